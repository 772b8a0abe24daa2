"""The coach on the page: hints, the review of a game, and the position editor."""

COACH = ("spacebase.bots", "spacebase.certainty.wins", "spacebase.admiral.player", "spacebase.coach")
"""What it needs of the core. Imported all at once, these would hold the page up."""
