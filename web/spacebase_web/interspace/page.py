"""InterSpace as the shell sees it: see `shell.games.GamePage`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from spacebase_core import Event, Game
from spacebase_core.table.game import open_decision

from ..kit.markup import Child
from ..shell.app import App, Screen
from ..shell.games import Field
from ..shell.lessons import Lesson
from ..shell.session import Session
from .autopilot import automatic
from .table import Table

__all__ = ["automatic"]

SEATS = range(2, 5)
FIELDS = (
    Field(
        "rules",
        "Rules",
        "standard",
        "Basic is lighter: one action a planet, and no ore, cargo or support range.",
        {"basic": "Basic", "standard": "Standard"},
    ),
    Field("secrecy", "Secrecy", False, "Standard rules only. Rivals' stacks and stocks are hidden."),
    Field("turn_limit", "Turn limit", None, "After this many turns, the most VP wins."),
)
SHORTCUTS = {
    "N": "The next thing to do",
    "E": "End the step",
    "G": "Go to the map. There, arrows move from hex to hex and Enter presses one",
    "Shift+arrows, + and −": "On the map: pan and zoom",
    "0": "Show the whole map, or go back",
    "A": "Pick all the units in the hex, or none",
    "P": "Go to the panel, or to the battle",
    "F": "Fight it out for me",
    "S and X": "Show support range, and hexes open to exploring",
    "T": "Open the atlas",
    "R": "What happened since you last moved",
}
_PAUSES = {"moved": 0.14, "colonized": 0.5, "conquered": 1.0, "bombarded": 0.8, "joined": 1.8}
# What a person's own ships find or fight is worth a longer look.
_OWN_PAUSES = {"discovered": 0.8, "fired": 0.8, "shield": 0.25, "lost": 0.4}

table = Table


def is_undo_point(game: Game[Any]) -> bool:
    return open_decision(game).kind == "move"


def is_secret(game: Game[Any]) -> bool:
    state = game.state
    return state.opening is not None or (state.settings.secrecy and state.battle is None)


def pause(session: Session, events: Sequence[Event]) -> float:
    people, battle = session.seating.people, session.game.state.battle
    is_own_battle = battle is not None and any(seat in people for seat in battle.attackers + battle.defenders)
    pauses = [_PAUSES.get(event[0], 0.0) for event in events]
    pauses += [_OWN_PAUSES.get(event[0], 0.0) for event in events if is_own_battle or event[1] in people]
    return max(pauses, default=0.0)


def setup_notes(app: App, seats: int, options: Mapping[str, Any]) -> Child:
    return None


def setup_options(app: App, chosen: Mapping[str, Any]) -> dict[str, Any]:
    return {"secrecy": False} if chosen.get("rules") == "basic" else {}


def result_panels(game: Game[Any]) -> Child:
    from .afterwards import panels

    return panels(game)


def lessons() -> Sequence[Lesson]:
    from .lessons import LESSONS

    return LESSONS


def screen(name: str) -> Callable[[App], Screen] | None:
    from .reference import Reference

    return Reference if name == "rules" else None
