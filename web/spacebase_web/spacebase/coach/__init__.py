"""The coach on the page: hints, the review of a game, and the position editor."""
