"""Making a match's memory from what earlier releases saved."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..shelf import assistance_of
from ..table.game import Game
from ..table.rules import Json
from ..table.seating import Seating
from .memory import new_id


class Beside(NamedTuple):
    """What the browser kept beside a save of format 1."""

    id: str
    undo_points: Sequence[int]
    notes: Mapping[str, Any]


def renumbering(game: Game[Any], saved_choices: Sequence[Any]) -> Callable[[int], int]:
    """A save's moves get other numbers if today's rules ask more or fewer questions than its own did."""
    today, numbers, place = list(game.history.choices), [], 0
    for seat, kind, option in saved_choices:
        wanted = (seat, kind, tuple(option))
        if kind not in game.rules.SOMETIMES_DROPPED:
            while place < len(today) and today[place] != wanted:
                place += 1
        numbers.append(place)
        place += today[place : place + 1] == [wanted]
    return lambda number: numbers[number] if number < len(numbers) else len(today) + number - len(numbers)


def memory_for(game: Game[Any], beside: Beside | None, renumber: Callable[[int], int]) -> Json:
    """The `match` key for a save that has none. Whatever in the notes is damaged is left out."""
    choices, people = game.history.choices, (game.seating or Seating.unnamed(game.players)).people
    if beside is None:
        # A file does not say which moves the assistant made; passing is the usual one.
        points = [n for n, (seat, _, option) in enumerate(choices) if seat in people and option != ("pass",)]
    else:
        points = [renumber(point) for point in beside.undo_points if point >= 0]
    deeds = _mapping(beside, "unasked").items()
    unasked = {renumber(int(n)): deed for n, deed in deeds if _is_number(n) and isinstance(deed, str)}
    return {
        "id": beside.id if beside else new_id(),
        "asked": beside is not None,  # it may have been, and asking again gives nothing up
        "orders": list(_orders(game, beside)),
        "undo_points": [(move, choices[move][0], ()) for move in points if move < len(choices)],
        "unasked": [(move, choices[move][0], deed) for move, deed in unasked.items() if move < len(choices)],
        "checkpoint": None,
    }


def _orders(game: Game[Any], beside: Beside | None) -> Iterator[tuple[int, str, Sequence[str]]]:
    """Only InterSpace had any. Each was kept with the number of regions that had been joined before it."""
    assistance = assistance_of(game.name)
    joins = [event for event in game.events if event[0] == "joined"]
    for name, kept in _mapping(beside, "orders").items():
        match kept:
            case [str(kind), str(goal), str(source), int(joined)] if 0 <= joined <= len(joins):
                order = (kind, goal, source)
                if _is_number(name) and assistance.is_sound(name, order) and int(name) in game.state.units:
                    carried = assistance.carried({name: order}, joins[joined:])
                    yield game.state.units[int(name)].seat, name, carried[name]


def _mapping(beside: Beside | None, key: str) -> Mapping[str, object]:
    found = beside.notes.get(key) if beside else None
    return found if isinstance(found, dict) else {}


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10
