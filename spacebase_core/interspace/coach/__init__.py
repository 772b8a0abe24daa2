"""The coach: hints, warnings and the review of a game. See docs/coach.md."""

from typing import TYPE_CHECKING

from ...table.coaching import Account, Advice, Mistake
from ...table.importing import name_in

if TYPE_CHECKING:
    from .hints import hint, hint_in_steps, plan, plan_in_steps
    from .judging import win_chances
    from .reviewing import Review, review, review_in_steps
    from .threats import dangers

__all__ = [
    "Account", "Advice", "Mistake", "Review", "dangers", "hint", "hint_in_steps", "plan", "plan_in_steps",
    "review", "review_in_steps", "win_chances",
]  # fmt: skip
_HOMES = {
    **dict.fromkeys(("hint", "hint_in_steps", "plan", "plan_in_steps"), "hints"),
    **dict.fromkeys(("Review", "review", "review_in_steps"), "reviewing"),
    "win_chances": "judging",
    "dangers": "threats",
}


def __getattr__(name: str) -> object:
    """A warning should not have to wait for the planner and the review to be imported."""
    return name_in(__name__, _HOMES, name)
