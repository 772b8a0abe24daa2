"""When a press may be taken back. Each function gives the reason why not, or else an empty text."""

from collections.abc import Collection
from typing import Any

from ..table.game import Game
from ..table.seating import Seating
from .memory import Memory

NOTHING = "There is nothing to undo."


def obstacle(game: Game[Any], memory: Memory, seating: Seating) -> str:
    if not memory.undo_points:
        return NOTHING
    if not seating.take_backs and game.revealed_since(memory.undo_points[-1].move):
        advice = "" if memory.together else " A new table can allow take-backs."
        return f"Undo stops at the last roll or reveal.{advice}"
    return ""


def overtaken(game: Game[Any], memory: Memory, seating: Seating, seats: Collection[int]) -> str:
    """Between devices, nobody but these seats may have moved since the last press."""
    if not (memory.together and memory.undo_points):
        return ""
    last = memory.undo_points[-1]
    has_moved = last.seat not in seats
    if memory.live and not has_moved:
        later = game.history.choices.since(last.move)
        has_moved = bool(memory.live.early) or any(seating.is_bot(seat) for seat, _, _ in later)
    return "Someone else has moved since, so there is nothing to undo." if has_moved else ""
