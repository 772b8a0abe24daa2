"""The coach: hints, the review of a game, and positions entered by hand. See docs/coach.md."""

from ...table.coaching import Account, Advice, Mistake, Review
from .draft import Draft
from .hints import hint, hint_in_steps
from .judging import Judge
from .reviewing import review, review_in_steps

__all__ = [
    "Account",
    "Advice",
    "Draft",
    "Judge",
    "Mistake",
    "Review",
    "hint",
    "hint_in_steps",
    "review",
    "review_in_steps",
]
