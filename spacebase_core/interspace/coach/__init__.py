"""The coach: hints, warnings and the review of a game. See docs/coach.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from ...table.coaching import Account, Advice, Mistake

if TYPE_CHECKING:
    from .hints import hint, hint_in_steps, plan, plan_in_steps
    from .judging import win_chances
    from .reviewing import Review, review, review_in_steps
    from .threats import dangers

__all__ = [
    "Account", "Advice", "Mistake", "Review", "dangers", "hint", "hint_in_steps", "plan", "plan_in_steps",
    "review", "review_in_steps", "win_chances",
]  # fmt: skip
_MODULES = ("threats", "judging", "hints", "reviewing")


def __getattr__(name: str) -> object:
    """A warning should not have to wait for the planner and the review to be imported."""
    for module in _MODULES if name in __all__ else ():
        if found := getattr(import_module(f".{module}", __name__), name, None):
            return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
