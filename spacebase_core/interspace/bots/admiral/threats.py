"""What rivals and free agents could do to the seat's planets and ships."""

from typing import NamedTuple

from ...model.factions import BERSERKER
from ...model.resources import IOUS
from ...model.state import Planet, Unit
from ...model.units import UNITS, WARSHIPS
from ...movement import support
from ...vocabulary.values import Hex
from ..forces import BOAT
from .appraisal import Appraisal
from .forecast import Line, forecast, power

NEIGHBOURING = 8  # in hexes
TEMPTING = 0.6  # a rival with less of a chance than this is the less likely to try
# The chance that an agent destroys a unit, by the hexes between them as the turn ends.
BERSERKER_RISK, STORM_RISK, AMOEBA_RISK = (0.3, 1 / 6), (0.5, 1 / 12), (1.0, 1.0, 0.3)


class Threat(NamedTuple):
    planet: Planet
    seat: int
    fleet: Line


def threats(view: Appraisal, moves: int) -> list[Threat]:
    """To each planet, from the strongest fleet with assault boats that is so many moves away. Worst first."""
    ships = [(unit, 0) for stack in view.rival_stacks.values() for unit in stack if unit.kind in WARSHIPS]
    ships = [(ship, 0) for ship, _ in ships if view.can_set_out(ship)]
    for planet in view.players_planets:
        ships += [(unit, not view.is_planning) for unit in view.in_yard(planet) if unit.kind in WARSHIPS]
    invaders = dict.fromkeys(ship.seat for ship, _ in ships if ship.kind == BOAT)
    found = []
    for planet in view.planets:
        place, fleets = view.hex_of(planet), []
        for seat in invaders:
            near = [
                ship
                for ship, delay in ships
                if ship.seat == seat
                and view.rival_turns_to(ship, place) <= (1 if ship.kind == "patrol_boat" else moves) - delay
            ]
            if any(ship.kind == BOAT for ship in near) and _can_support(view, seat, place, moves):
                fleets.append(Threat(planet, seat, view.line(near)))
        if fleets:
            found.append(max(fleets, key=lambda threat: harm(view, threat, [])))
    return sorted(found, key=lambda threat: -harm(view, threat, []))


def _can_support(view: Appraisal, seat: int, place: Hex, moves: int) -> bool:
    if not view.standard:
        return True
    stride = view.pace([view.imagined("system_station", place)._replace(seat=seat)]).rate
    return any(
        view.hexes_between(base, place) <= reach + moves * stride * (reach > support.PLANET_RANGE)
        for base, reach in support.bases(view.state, seat)
    )


def strongest_neighbour(view: Appraisal) -> float:
    """The power of its warships, with the assault boats that its IOUs would buy."""
    powers = [0.0]
    for rival in view.enmities:
        planets = view.state.planets_of(rival)
        if any(view.hexes_between(view.base, view.hex_of(planet)) <= NEIGHBOURING for planet in planets):
            ships = view.state.units_of(rival) + [unit for planet in planets for unit in view.in_yard(planet)]
            ious = sum(planet.stock.get(IOUS, 0) for planet in planets)
            ships += [view.imagined(BOAT, view.base)._replace(seat=rival)] * (ious // UNITS[BOAT].cost)
            powers.append(power(view.line(ships, attacking=True)))
    return max(powers)


def risk(view: Appraisal, threat: Threat, garrison: list[Unit]) -> float:
    """The chance that the planet falls, if the fleet comes."""
    return view.landing(threat.planet, threat.fleet, view.line(garrison)).chance


def harm(view: Appraisal, threat: Threat, garrison: list[Unit]) -> float:
    """In IOUs, on average."""
    chance = risk(view, threat, garrison)
    return view.alarm * min(1.0, chance / TEMPTING) * chance * view.stake(threat.planet, threat.seat)


def exposure(view: Appraisal, units: list[Unit], place: Hex) -> float:
    """The chance that a rival could destroy these units there with its next move."""
    if view.board.has(place, "nebula"):
        return 0.0
    hunters: dict[int, list[Unit]] = {}
    distances = view.board.distances(place)
    for start, rate, ships in view.rival_fleets:
        if distances.get(start, rate + 1) <= rate:
            hunters.setdefault(ships[0].seat, []).extend(ships)
    wins = (forecast(view.line(ships), view.line(units)).win for ships in hunters.values())
    win = max(wins, default=0.0)
    return win * min(1.0, win / TEMPTING)


def peril(view: Appraisal, units: list[Unit], place: Hex) -> float:
    """The chance that a free agent destroys one of these units there as the turn ends."""
    state = view.state
    if not state.settings.encounters:
        return 0.0
    sources: list[tuple[Hex | None, tuple[float, ...]]] = [
        (unit.hex, BERSERKER_RISK)
        for unit in state.units_of(BERSERKER)
        if view.battle([unit], units).win > TEMPTING / 2 and not view.board.has(place, "nebula")
    ]
    if "ion_storm" in state.agents and any(not view.numbers(unit).shields for unit in units):
        sources.append((state.agents["ion_storm"].hex, STORM_RISK))
    if "space_amoeba" in state.agents and any(view.numbers(unit).settles for unit in units):
        sources.append((state.agents["space_amoeba"].hex, AMOEBA_RISK))
    gaps = [(view.hexes_between(source, place), risks) for source, risks in sources if source]
    return max((risks[gap] for gap, risks in gaps if gap < len(risks)), default=0.0)
