"""What planets produce, build and invest in."""
