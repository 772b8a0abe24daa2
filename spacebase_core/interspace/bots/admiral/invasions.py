"""Which planets to invade, when, and what it has to do it with."""

from collections.abc import Collection, Iterator

from ....table.thinking import Thought
from ...model.resources import IOUS
from ...model.state import Planet, Unit
from ...model.units import UNITS, WARSHIPS
from ...vocabulary.values import HIGHEST_LEVEL, Hex
from ..chart import FAR
from ..economy import growth
from ..forces import BOAT
from .appraisal import Appraisal
from .muster import Funds, Invasion, Muster, Recruit, discount, turns_to_cover

MOST_INVASIONS, MOST_TARGETS = 2, 5


def spare_funds(view: Appraisal) -> Funds:
    """As they will be when the planets next buy."""
    return {planet.name: _spare(view, planet) for planet in view.planets}


def _spare(view: Appraisal, planet: Planet) -> int:
    later, step = not view.is_planning, view.row(BOAT).cost
    ious = planet.stock.get(IOUS, 0) + planet.industry * later
    if not view.standard:
        return planet.industry * (planet.industry == HIGHEST_LEVEL)
    spare = 0
    while spare < ious:
        more = min(ious, spare + step)
        if -growth.gain_from(view, planet, -more, next_turn=later) * step > view.policy.growth_given * more:
            break
        spare = more
    return spare


def recruits(view: Appraisal, ships: list[Unit]) -> list[Recruit]:
    """These ships, and those that are still in the yards."""
    found = [Recruit(ship, 0) for ship in ships]
    for planet in view.planets:
        found += [Recruit(ship, not view.is_planning) for ship in view.in_yard(planet)]
        ordered = view.state.sheet(planet.name).ordered
        found += [Recruit(view.imagined(kind, view.hex_of(planet)), 1) for kind in ordered]
    return [recruit for recruit in found if recruit.ship.kind in WARSHIPS]


def whole_fleet(view: Appraisal) -> list[Recruit]:
    return recruits(view, view.units)


def plan(
    view: Appraisal, free: list[Recruit], funds: Funds, taken: Collection[str] = ()
) -> Thought[list[Invasion]]:
    """The one that pays best, then the best for what is left. Each takes its share of `free` and `funds`."""
    found: list[Invasion] = []
    while len(found) < MOST_INVASIONS:
        skipped = [*taken, *(invasion.planet.name for invasion in found)]
        invasion = yield from best(view, free, funds, skipped, is_first=not found)
        if invasion is None:
            break
        found.append(invasion)
    return found


def best(
    view: Appraisal, free: list[Recruit], funds: Funds, taken: Collection[str] = (), *, is_first: bool = True
) -> Thought[Invasion | None]:
    """It takes its share of `free` and `funds`. Only the first invasion can count on the stations to move."""
    chosen: Invasion | None = None
    for planet in targets(view, free, taken):
        yield
        for invasion in _ways(view, planet, free, funds, chosen.pay if chosen else 0, is_first=is_first):
            if invasion and invasion.pay > (chosen.pay if chosen else 0):
                chosen = invasion
            yield
    yield
    if chosen:
        for recruit in chosen.recruits:
            free.remove(recruit)
        for purchase in chosen.purchases:
            funds[purchase.planet] -= purchase.cost
    return chosen


def targets(view: Appraisal, free: list[Recruit], taken: Collection[str] = ()) -> list[Planet]:
    """The few that are nearest to the seat's boats or its home world."""
    starts = list(dict.fromkeys([view.base, *(each.ship.hex for each in free if each.ship.kind == BOAT)]))
    gaps = [
        (min(view.hexes_between(view.hex_of(planet), start) for start in starts), planet.name)
        for planet in view.rival_planets
        if planet.name not in taken
    ]
    return [view.state.planets[name] for gap, name in sorted(gaps)[:MOST_TARGETS] if gap < FAR]


def _ways(
    view: Appraisal, planet: Planet, free: list[Recruit], funds: Funds, to_beat: float, *, is_first: bool
) -> Iterator[Invasion | None]:
    """The soonest invasion, and the next if that is not sure. None is a turn on which there can be none."""
    place, policy, prize = view.hex_of(planet), view.policy, view.prize(planet)
    longest = policy.longest_campaign + view.state.turn // 8
    arrivals = sorted((_arrival(view, recruit, place), index) for index, recruit in enumerate(free))
    trips = {yard.name: view.turns_to(view.imagined(BOAT, view.hex_of(yard)), place) for yard in view.planets}
    turns = max(1, min([FAR, *(turns for turns, _ in arrivals), *(trip + 1 for trip in trips.values())]))
    supported = 0 if view.supports(place) else _turns_to_support(view, place) if is_first else FAR
    while turns <= longest and prize * discount(view, turns) > to_beat:
        muster = Muster(view, planet, turns, funds, trips)
        in_time = [free[index] for arrival, index in arrivals if arrival <= turns]
        if (turns >= supported or muster.buy_a_station()) and muster.gather(in_time):
            yield (invasion := muster.invasion())
            longest = min(longest, turns + (invasion.chance < policy.ample_chance))
        else:
            yield None
        turns += 1


def _arrival(view: Appraisal, recruit: Recruit, place: Hex) -> int:
    ship = recruit.ship
    turns = view.turns_to(ship, place)
    # A patrol boat must strike in one move from a base.
    return FAR if ship.kind == "patrol_boat" and turns > 1 else recruit.delay + turns


def _turns_to_support(view: Appraisal, place: Hex) -> int:
    later = view.state.phase == "movement"  # stations are the first to move
    stations = [Recruit(unit, later and unit.moved) for unit in view.stations()]
    for planet in view.planets:
        waiting = [kind for kind in view.waiting(planet) if UNITS[kind].support]
        stations += [Recruit(view.imagined(kind, view.hex_of(planet)), 1) for kind in waiting]
    return min((delay + turns_to_cover(view, station, place) for station, delay in stations), default=FAR)
