"""The coach on the page: hints, warnings and the review of a game. Each is imported when first needed."""
