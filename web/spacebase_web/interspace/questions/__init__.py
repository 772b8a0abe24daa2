"""What each decision asks, and its answers."""
