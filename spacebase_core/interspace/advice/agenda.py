"""What a person may still want to do in a Movement or Contact Step, and which units move together."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from ..map import geometry
from ..model.resources import ORE
from ..model.state import State, Unit
from ..model.units import STARTING_UNITS, STATIONS, WARSHIPS
from ..movement.cargo import room_in
from ..vocabulary.options import Decision, Option, Verb
from ..vocabulary.values import Hex, Kind, UnitId
from . import queries

_CONTACT_VERBS: tuple[Verb, ...] = ("attack", "invade", "bombard", "join")


class Errand(NamedTuple):
    what: Literal["rescue", "unload", "move"]
    hex: Hex
    ids: tuple[UnitId, ...] = ()


def errands(state: State, busy: Collection[UnitId] = ()) -> list[Errand]:
    """For the seat being asked, the most pressing first. `busy` units have their orders already."""
    decision = state.decision
    if decision is None or decision.kind != "move":
        return []
    ready = state.group(option[1] for option in decision.options if option[0] == "pick")
    overdue = queries.patrol_boats_at_risk(state)
    found = [Errand("rescue", *group) for group in _parties([u for u in ready if u.id in overdue])]
    found += _deliveries(state, decision.options)
    idle = [
        unit
        for unit in ready
        if not (unit.moved or unit.id in busy or unit.id in overdue or _is_at_its_post(state, unit))
    ]
    return found + [Errand("move", *group) for group in _parties(idle)]


def natural_group(state: State, ids: Sequence[UnitId]) -> tuple[UnitId, ...]:
    """Which of a hex's ready units a first press picks: a fleet in space, but one party in a home port.

    Patrol boats stay to guard the port if other warships are there to go.
    """
    units = state.group(ids)
    ships = [unit for unit in units if unit.kind not in STATIONS] or units
    in_port = state.owner_at(units[0].hex) == units[0].seat
    if in_port or not any(unit.kind in WARSHIPS for unit in ships):
        party = state.group(_parties(ships)[0][1])
        return tuple(unit.id for unit in [it for it in party if it.kind != "patrol_boat"] or party)
    return tuple(unit.id for unit in ships)


def suggested_start(state: State, seat: int) -> list[Option]:
    """Places for the starting units still in hand: scouts on the rim, and transports where they earn."""
    home = state.home_hex(seat)
    ring = geometry.neighbours(home)
    mine = next((place for place in ring if state.board.has(place, "asteroids")), home)
    rim = ring[::2] if mine not in ring[::2] else ring[1::2]
    posts: dict[Kind, list[Hex]] = {
        "scout": list(rim),
        "transport": [mine, mine if state.settings.standard else home],
    }
    places = [(posts.get(kind) or [home]).pop() for kind in STARTING_UNITS]
    return [("deploy", place) for place in places[len(state.units_of(seat)) :]]


def _deliveries(state: State, options: Sequence[Option]) -> list[Errand]:
    """Transports that have just brought ore to one of their seat's planets."""
    arrived = dict.fromkeys(
        option[1]
        for option in options
        if option[0] == "transfer"
        and option[3] == ORE
        and isinstance(option[1], int)
        and state.units[option[1]].moved
        and isinstance(option[2], str)
        and state.planets[option[2]].owner == state.active
    )
    return [Errand("unload", state.units[number].hex) for number in arrived]


def _is_at_its_post(state: State, unit: Unit) -> bool:
    if unit.kind == "transport" and state.settings.standard:
        return state.board.has(unit.hex, "asteroids") and room_in(state, unit) > 2
    if unit.kind == "transport":
        capital = state.board.named[state.civilizations[unit.seat].capital]
        first = next(u for u in state.units_at(unit.hex) if (u.seat, u.kind) == (unit.seat, unit.kind))
        return unit == first and unit.hex in (capital, *queries.transport_bonus(state, unit.seat))
    if unit.kind == "scout":
        return not queries.explorations_left(state, unit.seat)
    if unit.kind == "colony_ship":
        planet = state.planet_at(unit.hex)
        return planet is not None and planet.owner is None
    return unit.kind in STATIONS


def _parties(units: Sequence[Unit]) -> list[tuple[Hex, tuple[UnitId, ...]]]:
    """Civilian ships go singly; a hex's warships go together."""
    parties: dict[tuple[Hex, int], list[UnitId]] = {}
    for unit in sorted(
        units, key=lambda unit: (unit.kind != "scout", unit.kind != "colony_ship", not unit.cargo)
    ):
        parties.setdefault((unit.hex, 0 if unit.kind in WARSHIPS else unit.id), []).append(unit.id)
    return [(place, tuple(ids)) for (place, _), ids in parties.items()]


def is_worth_a_bomb(state: State, decision: Decision) -> bool:
    """Whether to trouble a player out of turn: a rival is about to enter, or a bomb lies on a prize."""
    places = [state.units[option[1]].hex for option in decision.options if option[0] == "detonate"]
    return bool(decision.about) or any(state.owner_at(place) not in (None, decision.seat) for place in places)


def meetings(state: State, options: Iterable[Option]) -> dict[Hex, list[Option]]:
    """A Contact Step's options by hex: battles first, then attacks on planets, then peaceful meetings."""
    found: dict[Hex, list[Option]] = {}
    offered = [option for option in options if option[0] in _CONTACT_VERBS]
    for option in sorted(offered, key=lambda option: _CONTACT_VERBS.index(option[0])):
        match option:
            case ("attack" | "join", place):
                found.setdefault(place, []).append(option)
            case ("invade" | "bombard", name, _):
                found.setdefault(state.board.named[name], []).append(option)
    return found
