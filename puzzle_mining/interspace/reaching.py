"""A ceiling on the VP that a seat can have at the end of its turn. It may be too high, but never too low."""

from functools import lru_cache

from spacebase_core.interspace.economy.tables import half_up
from spacebase_core.interspace.map.board import Board
from spacebase_core.interspace.model import ratings
from spacebase_core.interspace.model.state import Planet, State, Unit
from spacebase_core.interspace.movement.support import support_range
from spacebase_core.interspace.turn.scoring import VP_PER_INDUSTRY, scores
from spacebase_core.interspace.vocabulary.values import Hex, Kind

TAKERS: tuple[Kind, ...] = ("assault_boat", "colony_ship")


def ceiling(state: State, without: str) -> int:
    """Once the economy is over, and as if there were no blockers. `without` is a theme that is barred."""
    idle = {"conquest": "assault_boat", "settling": "colony_ship"}.get(without)
    units = [unit for unit in state.units_of(state.active) if unit.kind in TAKERS and unit.kind != idle]
    supported = support_range(state, state.active)
    # Ships never leave support, and only a station extends it before they have all moved.
    is_confined = without == "support" and all(unit.hex in supported for unit in units)
    planets = list(state.planets.values())
    sendings = {(0,) * len(planets)}  # how many units go to each planet
    for unit in units:
        goals = [
            planet
            for planet in targets(state, unit)
            if not is_confined or state.board.named[planet.name] in supported
        ]
        sendings |= {
            (*sent[:at], sent[at] + 1, *sent[at + 1 :])
            for at in map(planets.index, goals)
            for sent in sendings
            if sent[at] < needed(planets[at])
        }
    prizes = [(needed(planet), worth(planet)) for planet in planets]
    gains = (
        sum(vp for (least, vp), count in zip(prizes, sent, strict=True) if count == least)
        for sent in sendings
    )
    return scores(state)[state.active] + max(gains)


def targets(state: State, unit: Unit) -> list[Planet]:
    """The planets that it might help to take."""
    is_free = state.phase == "movement" and not unit.halted
    rate = ratings.movement_rate(state, unit)
    places = _reach(state.board, unit.hex, unit.spent, rate) if is_free else {unit.hex}
    return [
        planet
        for planet in state.planets.values()
        if state.board.named[planet.name] in places and suits(unit, planet)
    ]


def suits(unit: Unit, planet: Planet) -> bool:
    return planet.owner is None if unit.kind == "colony_ship" else planet.owner not in (None, unit.seat)


def needed(planet: Planet) -> int:
    return max(1, half_up(planet.industry))


def worth(planet: Planet) -> int:
    return VP_PER_INDUSTRY * max(1, planet.industry)


@lru_cache(maxsize=4096)
def _reach(board: Board, start: Hex, spent: int, rate: int) -> frozenset[Hex]:
    least, waiting, reached = {start: spent}, [start], {start}
    for place in waiting:
        for onward in filter(board.tiles.__contains__, board.exits(place)):
            terrain, used = board.terrain(onward), least[place]
            if terrain.cost and used and used + terrain.cost > rate:
                continue
            reached.add(onward)
            if not terrain.stops and used + terrain.cost < least.get(onward, 99):
                least[onward] = used + terrain.cost
                waiting.append(onward)
    return frozenset(reached)
