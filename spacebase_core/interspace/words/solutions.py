"""A puzzle's answer in words: each move, and what it is for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...table.game import Game
from ...table.puzzling import Remark
from ...table.story import capital, counted, joined
from ..economy.tables import half_up
from ..model import ratings
from ..model.state import STEPS, State
from ..model.units import STATIONS, UNITS
from ..movement.support import support_range
from ..turn.scoring import scores
from ..vocabulary.options import Option
from .speaker import Speaker, fleet_name

_PICKING = ("pick", "pick_all")


class _Move(NamedTuple):
    before: State  # with any group picked
    length: int
    option: Option  # its last
    after: State


def remark(game: Game[State], seat: int, line: Sequence[Option]) -> Remark:
    move = next(_moves(game.state, line))
    deed = _deed(game, move)
    if not deed:
        return Remark(move.length, "")
    before, now = (scores(state)[seat] for state in (move.before, move.after))
    total = [f"You now have {now} VP."] * (now != before)
    return Remark(move.length, " ".join([f"{capital(deed)}.", *_reasons(game, move, seat), *total]))


def summary(game: Game[State], seat: int, line: Sequence[Option]) -> str:
    """The moves that score tell the story: the others only lead to them."""
    moves = [move for move in _moves(game.state, line) if scores(move.after) != scores(move.before)]
    return joined([_deed(game, move) for move in moves])


def _moves(state: State, line: Sequence[Option]) -> Iterator[_Move]:
    length = 0
    for option in line:
        after, length = state.copy(), length + 1
        STEPS.apply(after, option)
        if option[0] not in _PICKING:
            yield _Move(state, length, option, after)
            length = 0
        state = after


def _speaker(game: Game[State]) -> Speaker:
    return Speaker(game.seating.shown_names if game.seating else ())


def _deed(game: Game[State], move: _Move) -> str:
    state, place = move.before, _speaker(game).place
    match move.option:
        case ("raise", name, track):
            return f"raise {track} on {place(name)}"
        case ("build", name, kind):
            return f"build {fleet_name([kind])} at {place(name)}"
        case ("go", goal):
            group = state.group(state.picked)
            start = state.planet_at(group[0].hex)
            origin = f" from {place(start.name)}" if start else ""
            fleet = fleet_name([unit.kind for unit in group])
            return f"send {fleet}{origin} to {place(state.board.label(goal))}"
        case ("colonize", name):
            return f"colonize {place(name)}"
        case ("invade", name, _):
            return f"invade {place(name)}"
    return ""


def _reasons(game: Game[State], move: _Move, seat: int) -> Iterator[str]:
    before, now, place = move.before, move.after, _speaker(game).place
    faster = {
        unit.kind: ratings.movement_rate(now, unit)
        for unit in before.units_of(seat)
        if ratings.movement_rate(now, unit) > ratings.movement_rate(before, unit)
    }
    if faster:
        rates = joined([f"your {UNITS[kind].name}s move {rate}" for kind, rate in faster.items()])
        yield f"It scores nothing, but at civilization level {now.civilizations[seat].level} {rates}."
    if move.option[0] == "build":
        yield "It can move in this same turn."
    if move.option[0] != "go":
        return
    group, target = before.group(before.picked), now.planet_at(move.option[1])
    if group[0].kind in STATIONS:
        gained = support_range(now, seat) - support_range(before, seat)
        planets = [place(name) for name in now.planets if now.board.named[name] in gained]
        if planets:
            yield f"From there it supports your ships at {joined(planets)}."
    elif group[0].kind == "assault_boat" and target and target.owner not in (None, seat):
        yield f"With industry {target.industry}, it falls to {counted(half_up(target.industry), 'boat')}."
