"""The coach on the page: hints, warnings and the review of a game. Each is imported when first needed."""

COACH = ("interspace.bots", "interspace.bots.admiral", "interspace.coach.hints")
"""What it needs of the core. Imported all at once, these would hold the page up."""
