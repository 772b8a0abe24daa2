"""The coach on the page: hints, warnings and the review of a game. Each is imported when first needed."""

from spacebase_core.interspace.bots import MODULES

COACH = (*MODULES["admiral"], "interspace.coach.hints")
"""What it needs of the core. Imported all at once, these would hold the page up."""
