"""Rebels: a colony that breaks away, then grows and arms by the die."""

from ...model.factions import REBELS
from ...model.planets import change_level
from ...model.resources import NOTHING
from ...model.state import Planet, State, Unit
from ...model.units import STATIONS, UNITS, WARSHIPS
from ...movement.exploring import explorers_at
from ...vocabulary.values import HIGHEST_LEVEL, INDUSTRY, TECH, Hex, Track
from ..common import defect, gain, roll, without
from .colonies import keep_on_planet, name_at
from .drawing import when_drawn

CARD = "rebels"
BUILDS = {3: STATIONS, 4: STATIONS, 5: WARSHIPS, 6: WARSHIPS}  # on 1 and 2 they grow


@when_drawn(CARD, told=True)
def rebel(state: State, place: Hex) -> None:
    keep_on_planet(CARD, state, place)
    state.change_planet(name_at(state, place), owner=REBELS, stock=NOTHING, strains=())
    for unit in explorers_at(state, place):
        defect(state, unit._replace(cargo=NOTHING), REBELS)


def produce(state: State) -> None:
    for planet in state.planets_of(REBELS):
        (die,) = roll(state, REBELS, CARD)
        kinds = [kind for kind in UNITS if kind in BUILDS.get(die, ()) and UNITS[kind].tech <= planet.tech]
        if kinds:
            dearest = max(kinds, key=lambda kind: UNITS[kind].cost)
            gain(state, REBELS, dearest, state.board.named[planet.name], CARD)
        else:
            _grow(state, planet, INDUSTRY if die not in BUILDS and planet.industry < planet.tech else TECH)


def _grow(state: State, planet: Planet, track: Track) -> None:
    if planet.level(track) < HIGHEST_LEVEL:
        state.emit(("raised", REBELS, planet.name, track, change_level(state, planet.name, track, 1), 0))


def put_down(state: State, name: str, lost: list[Unit]) -> None:
    state.change_planet(name, cards=without(state.planets[name].cards, CARD))
