"""A match's memory to and from the `match` key of a save."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..shelf import assistance_of
from ..table import checks
from ..table.codec import Reader, write
from ..table.errors import GameError
from ..table.files.loading import partly_read
from ..table.files.scribe import Scribe
from ..table.game import Game
from ..table.history import Checkpoint
from ..table.journal import Written
from ..table.journal import write as write_text
from ..table.rules import Json
from .links.memory import Links
from .live.memory import Live
from .marks import Mark
from .memory import Memory, Unasked, UndoPoint

KEYS = ("id", "asked", "orders", "undo_points", "unasked", "checkpoint")
BETWEEN_DEVICES = {"live": Live | None, "links": Links | None, "hints": bool}
"""The further keys of a game between devices."""
MARKS = {"mark": Mark, "daily": str}
"""Keys that are left out while they have the default."""
NEAREST, FURTHEST = 96, 1_000
"""How many moves back the checkpoint lies. Resuming replays those; undoing further replays from the deal."""
_Order = tuple[int, str, tuple[str, ...]]
_UndoPoint = tuple[int, int, tuple[tuple[int, str, tuple[str, ...] | None], ...]]
_READER = Reader({})


class Writer:
    """Keeps the text that saves in a row share: the checkpoint's, and that of most of a large state."""

    def __init__(self) -> None:
        self._checkpoints: dict[int, tuple[Checkpoint[Any], Written]] = {}  # the last two used, by identity
        self._scribe = Scribe()

    def look_ahead(self, game: Game[Any], memory: Memory) -> None:
        """Do now what would make one of the next saves slow."""
        if not self._checkpoints:
            self.write(game, memory)
        chosen = _checkpoint(game, memory)
        later = [point for point in game.history.checkpoints if point.move > chosen.move]
        for point in (chosen, *later[:1]):
            self._text_of(point, game)

    def write(self, game: Game[Any], memory: Memory) -> str:
        self._scribe.turn_the_page()
        checkpoint = self._text_of(_checkpoint(game, memory), game)
        orders = [(seat, *order) for seat in sorted(memory.orders) for order in memory.orders[seat].items()]
        values = (memory.id, memory.asked, orders, memory.undo_points, memory.unasked, checkpoint)
        further = {key: write(getattr(memory, key)) for key in BETWEEN_DEVICES if memory.together}
        further |= {key: value for key in MARKS if (value := getattr(memory, key)) != getattr(Memory, key)}
        return game.dumps_with(dict(zip(KEYS, values, strict=True)) | further, self._snapshot_for(game))

    def _text_of(self, point: Checkpoint[Any], game: Game[Any]) -> Written:
        if not (known := self._checkpoints.pop(id(point), None)):
            saved = None
            if point.move > game.earliest_move:
                saved = {
                    "move": point.move,
                    "state": Written(write_text(self._snapshot_for(game)(point.state))),
                }
            known = point, Written(write_text(saved))
        self._checkpoints = dict([*self._checkpoints.items()][-1:]) | {id(point): known}
        return known[1]

    def _snapshot_for(self, game: Game[Any]) -> Callable[[Any], Json]:
        snapshot_with = getattr(game.rules, "snapshot_with", None)  # only a game with large states has it
        return partial(snapshot_with, self._scribe.write) if snapshot_with else game.rules.snapshot


def read_memory(
    game: Game[Any], saved: object, pages: Sequence[str], renumber: Callable[[int], int] | None = None
) -> Memory:
    """`renumber` takes the saved number of a move to its number in the game."""
    found = checks.record(saved, "The match", required=KEYS, allowed=BETWEEN_DEVICES | MARKS)
    reading = _Reading(game, renumber or int)
    memory = Memory(
        checks.text(found["id"], "The match's id"),
        checks.flag(found["asked"], "'asked'"),
        undo_points=partly_read(found["undo_points"], pages, reading.undo_point),
        unasked=partly_read(found["unasked"], pages, reading.unasked),
        **{
            key: _READER.read(hint, found[key], f"'{key}'")
            for key, hint in (BETWEEN_DEVICES | MARKS).items()
            if key in found
        },
    )
    for part in (memory.live, memory.links):
        if part:
            part.check(game.players)
    for seat, name, order in _READER.read(list[_Order], found["orders"], "'orders'"):
        reading.check_order(seat, name, order)
        memory.change_orders(seat, {name: order})
    return memory


class _Reading:
    def __init__(self, game: Game[Any], renumber: Callable[[int], int]) -> None:
        self._seat = partial(checks.whole, what="A seat", high=game.players - 1)
        self._moves = game.move_count
        self._is_sound = assistance_of(game.name).is_sound
        self._renumber = renumber

    def undo_point(self, saved: object) -> UndoPoint:
        move, seat, orders = _READER.read(_UndoPoint, saved, "An undo point")
        for order in orders:
            self.check_order(*order)
        return UndoPoint(self._move(move), self._seat(seat), orders)

    def unasked(self, saved: object) -> Unasked:
        move, seat, deed = _READER.read(tuple[int, int, str], saved, "A move of the assistant")
        return Unasked(self._move(move), self._seat(seat), deed)

    def check_order(self, seat: int, name: str, order: Sequence[str] | None) -> None:
        self._seat(seat)
        if order is not None and not self._is_sound(name, order):
            raise GameError(f"The standing order for {checks.shown(name)} makes no sense.")

    def _move(self, saved: int) -> int:
        return checks.whole(self._renumber(saved), "A move's number", 0, self._moves)


def _checkpoint(game: Game[Any], memory: Memory) -> Checkpoint[Any]:
    """The latest from which the next undo can be replayed, unless that lies too far back."""
    wanted = game.move_count - NEAREST
    if memory.undo_points and game.seating and game.seating.take_backs:
        wanted = min(wanted, memory.undo_points[-1].move)
    chosen = game.history.checkpoints[-1]
    for point in reversed(game.history.checkpoints):
        if chosen.move <= wanted or point.move < game.move_count - FURTHEST:
            break
        chosen = point
    return chosen
