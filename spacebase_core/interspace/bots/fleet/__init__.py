"""Where the bots send their units."""
