"""The coach on the page: hints, the review of a game, and the position editor."""

from spacebase_core.spacebase.bots import MODULES

COACH = (*MODULES["admiral"], "spacebase.coach")
"""What it needs of the core. Imported all at once, these would hold the page up."""
