"""What the bots build, invest in and trade."""
