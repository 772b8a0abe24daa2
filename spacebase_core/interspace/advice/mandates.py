"""Standing orders that decide for themselves: a planet's governor, and a scout that explores.

Once a turn each takes note of its alarms. One that it did not know stops it for that turn.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ..advanced.agents.wanderers import AMOEBA
from ..advanced.decks.colonies import UNGUARDED
from ..model import ratings
from ..model.factions import PLAGUE
from ..model.state import Planet, State, Unit
from ..model.units import WARSHIPS
from ..movement.exploring import hexes_left
from ..vocabulary.options import Option
from ..vocabulary.values import HIGHEST_LEVEL, Hex, UnitId
from . import planet_plans, queries, scouting

GOVERN, EXPLORE = "govern", "explore"
WARNING_TURNS = 2  # a guard that is bought now is on the map in the next turn
NEAR = 2  # in hexes
FOUND, STUCK, ALL_KNOWN = "found", "stuck", "all_known"
ALARM = (
    f"fleet [0-9]{{1,2}} [0-9]{{1,2}}|agent (plague|{AMOEBA})|neighbour [0-7]|natives|grown|no_ore"
    f"|{FOUND} [A-Za-z-]{{1,20}}|{STUCK}|{ALL_KNOWN}"
)
"""A pattern for every alarm: a word, and what it is about."""


class Mandate(tuple[str, ...]):
    """Its kind, the turn in which it last took note, the alarm that was new then, and all that it noted.

    It is kept under its planet's name or its scout's id.
    """

    __slots__ = ()

    @property
    def kind(self) -> str:
        return self[0]

    @property
    def known(self) -> tuple[str, ...]:
        return self[3:]

    @property
    def knows_a_neighbour(self) -> bool:
        return any(alarm.startswith("neighbour") for alarm in self.known)

    def has_looked(self, state: State) -> bool:
        return self[1] == str(state.turn)

    def stopped_by(self, state: State) -> str:
        """Empty unless it has left this turn to its person."""
        return self[2] if self.has_looked(state) else ""


Mandates = Mapping[str, Mandate]


def given(state: State, name: str) -> Mandate:
    """For a planet or a scout. Whoever gives it has seen the table, so no alarm is new."""
    kind = GOVERN if name in state.planets else EXPLORE
    return Mandate((kind, str(state.turn), "", *_alarms(state, name)))


def holds(state: State, seat: int, name: str, mandate: Mandate) -> bool:
    if mandate.kind == GOVERN:
        return name in state.planets and state.planets[name].owner == seat
    scout = state.units.get(UnitId(int(name)))
    is_over = ALL_KNOWN in mandate.known and not mandate.stopped_by(state)
    return scout is not None and (scout.seat, scout.kind) == (seat, "scout") and not is_over


def is_due(state: State, mandate: Mandate) -> bool:
    """Whether its step has come, and it has yet to take note in this turn."""
    step = "economy" if mandate.kind == GOVERN else "move"
    return state.decision is not None and state.decision.kind == step and not mandate.has_looked(state)


def after_a_look(state: State, name: str, mandate: Mandate) -> Mandate:
    alarms = _alarms(state, name)
    new = [alarm for alarm in alarms if alarm not in mandate.known]
    if mandate.kind == EXPLORE:  # what others have found is only noted
        own_find = f"{FOUND} {state.board.label(state.units[UnitId(int(name))].hex)}"
        new = [alarm for alarm in new if alarm == own_find or not alarm.startswith(FOUND)]
    return Mandate((mandate.kind, str(state.turn), new[0] if new else "", *alarms))


def governed(state: State, seat: int, mandates: Mandates) -> list[str]:
    """The planets whose governors act in this turn. One that has asked goes on from its person's answer."""
    names = [planet.name for planet in planet_plans.planets_in_order(state, seat) if planet.name in mandates]
    return [
        name for name in names if not mandates[name].stopped_by(state) or planet_plans.has_acted(state, name)
    ]


def next_plan(state: State, seat: int, mandates: Mandates) -> Sequence[Option]:
    plans = (planet_plans.usual_plan(state, name) for name in governed(state, seat, mandates))
    return next(filter(None, plans), ())


def next_legs(state: State, mandates: Mandates) -> Iterator[list[Option]]:
    assert state.decision is not None
    for name, mandate in mandates.items():
        if mandate.kind == EXPLORE and not mandate.stopped_by(state) and STUCK not in mandate.known:
            scout = state.units[UnitId(int(name))]
            if not scout.moved and state.decision.allows(("pick", scout.id)):
                yield scouting.next_leg(state, scout)


def _alarms(state: State, name: str) -> list[str]:
    """The gravest first."""
    if name in state.planets:
        return [*_of_a_planet(state, state.planets[name])]
    return [*_of_a_scout(state, state.units[UnitId(int(name))])]


def _of_a_planet(state: State, planet: Planet) -> Iterator[str]:
    seat, place = planet.owner, state.board.named[planet.name]
    assert seat is not None
    distances = state.board.distances(place)
    # Patrol boats cannot harm a planet.
    invaders = [
        ship
        for ship in _rival_warships(state, seat)
        if ship.kind != "patrol_boat"
        and ship.hex in distances
        and distances[ship.hex] <= WARNING_TURNS * ratings.movement_rate(state, ship)
    ]
    yield from _fleets(state, invaders)
    blights = [(unit.hex, "plague") for unit in state.units_of(PLAGUE)]
    blights += [(agent.hex, card) for card, agent in state.agents.items() if card == AMOEBA and agent.hex]
    yield from (f"agent {card}" for near, card in blights if distances.get(near, NEAR + 1) <= NEAR)
    if planet == planet_plans.chief_planet(state, seat):
        yield from _neighbours(state, seat, place)
    if planet.cards and any(offer.reason == UNGUARDED for offer in queries.offers(state, planet.name)):
        yield "natives"
    if planet.industry == HIGHEST_LEVEL:
        yield "grown"
    if not planet.has_ore:
        yield "no_ore"


def _of_a_scout(state: State, scout: Unit) -> Iterator[str]:
    distances = state.board.distances(scout.hex)
    near = [ship for ship in _rival_warships(state, scout.seat) if distances.get(ship.hex, NEAR + 1) <= NEAR]
    yield from _fleets(state, near)
    yield from (f"{FOUND} {name}" for name in sorted(state.board.named) if not name.startswith("Home"))
    yield from _neighbours(state, scout.seat, scout.hex)
    if not hexes_left(state):
        yield ALL_KNOWN
    elif scouting.nearest_unknown(state, scout) is None:
        yield STUCK


def _rival_warships(state: State, seat: int) -> list[Unit]:
    return [unit for unit in state.units.values() if unit.seat != seat and unit.kind in WARSHIPS]


def _fleets(state: State, ships: Sequence[Unit]) -> Iterator[str]:
    """A fleet is new again each time that it doubles. Whole stacks count, since their size is no secret."""
    stacks = {(ship.seat, ship.hex) for ship in ships}
    sizes = Counter(unit.seat for unit in state.units.values() if (unit.seat, unit.hex) in stacks)
    return (f"fleet {side} {step}" for side, size in sizes.items() for step in range(size.bit_length()))


def _neighbours(state: State, seat: int, place: Hex) -> Iterator[str]:
    distances = state.board.distances(place)
    return (f"neighbour {rival}" for rival in state.rivals_of(seat) if state.home_hex(rival) in distances)
