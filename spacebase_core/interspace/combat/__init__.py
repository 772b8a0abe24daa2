"""Contact, battles and attacks on planets."""
