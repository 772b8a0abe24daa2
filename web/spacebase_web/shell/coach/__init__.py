"""What the coaches of both games show alike: a piece of advice, and the review of a game."""
