"""Colony ships, scouts and the stations that support them, and scrapping those that have no more use."""

from ....economy.standard_offers import scrap_value
from ....model.resources import IOUS
from ....model.state import Planet, Unit
from ....movement import exploring
from ....vocabulary.values import HIGHEST_LEVEL, Hex
from ...economy import growth
from ...fleet import scouting, settling, stations
from .. import threats
from ..appraisal import Appraisal
from ..reasons import Reason
from .purse import Choice, Purse

WORTH_A_COLONY_SHIP = 12  # the growth, in tenths of a level, that a colony gives up to build one
LAND_RUSH = 6  # the turns in which rivals race for every planet that is found
MOST_SCOUTS = 2


def buy_colony_ships(purse: Purse, least_levels: int) -> None:
    """For planets that would have time to grow so many levels, each from where it would arrive soonest."""
    view = purse.view
    claimed = [place for _, place in settling.assignments(view)]
    places = [place for place in settling.prospects(view) if place not in claimed]
    places = [place for place in places if not _is_contested(view, place)]
    for place in places[purse.owned["colony_ship"] - len(claimed) :]:
        offers = [
            (trip + wait, index, wait)
            for index, planet in enumerate(view.planets)
            if (wait := _turns_to_afford(purse, planet)) is not None
            and (trip := view.turns_to(view.imagined("colony_ship", view.hex_of(planet)), place))
        ]
        if offers and view.turns_left + 1 - min(offers)[0] >= least_levels:
            _, index, wait = min(offers)
            planet = view.planets[index]
            if wait or not purse.buy(planet, "colony_ship", Reason("settle", place)):
                purse.owned["colony_ship"] += 1  # it is saved for
            purse.spare[planet.name] -= view.row("colony_ship").cost


def _is_contested(view: Appraisal, place: Hex) -> bool:
    """Near a rival's home world, a colony ship is likely to be beaten to the planet or destroyed."""
    if view.state.turn > LAND_RUSH or view.is_long_race or view.card == "parasites":
        return False
    gap = view.hexes_between(view.base, place) + view.policy.head_start
    homes = map(view.state.home_hex, view.state.rivals_of(view.seat))
    return any(view.hexes_between(home, place) < gap for home in homes)


def _turns_to_afford(purse: Purse, planet: Planet) -> int | None:
    """A growing colony builds one now or not at all."""
    view, cost, cash = purse.view, purse.view.row("colony_ship").cost, purse.cash[planet.name]
    if not purse.can_build(planet, "colony_ship") or (
        view.card == "parasites" and view.seat not in planet.strains
    ):
        return None
    if planet.industry == HIGHEST_LEVEL:
        return max(0, -((purse.spare[planet.name] - cost) // planet.industry))
    spent = planet.stock.get(IOUS, 0) - cash + cost
    return 0 if cost <= cash and -growth.gain_from(view, planet, -spent) <= WORTH_A_COLONY_SHIP else None


def buy_explorers(purse: Purse) -> None:
    view = purse.view
    scouts = sum(unit.kind == "scout" for unit in view.state.units.values())
    lasts = min(view.turns_left - 1, exploring.hexes_left(view.state) // (scouts + 1))
    is_lacking = purse.owned["scout"] < min(MOST_SCOUTS, scouting.scouts_wanted(view))
    if is_lacking and (lasts >= view.doctrine.scouting_turns or not view.has_rivals_in_reach):
        purse.buy_or_save(purse.home, "scout", Reason("explore"))
    if not view.stations_owned() and stations.is_one_lacking(view, None):
        purse.buy_or_save(purse.home, "system_station", Reason("support"))


def scrap(view: Appraisal, planet: Planet) -> Choice | None:
    """Scouts with nothing left to find and colony ships with nowhere to go fetch half their cost."""
    place = view.hex_of(planet)
    for unit in view.units_at(place):
        if not unit.cards and _is_idle(view, unit, planet):
            return Choice(("scrap", planet.name, unit.kind), Reason("scrap", place))
    return None


def _is_idle(view: Appraisal, unit: Unit, planet: Planet) -> bool:
    if unit.kind == "colony_ship":
        is_surplus = not scouting.planets_in_box(view) and settling.ships_needed(view) < 0
        return is_surplus and all(ship.hex != unit.hex for ship, _ in settling.assignments(view))
    if unit.kind != "scout" or view.explores or view.holds("jamming"):
        return False
    garrison, value = view.units_at(unit.hex), scrap_value(view.state, view.seat, "scout")
    fewer = [other for other in garrison if other != unit]
    return all(
        threats.harm(view, threat, fewer) - threats.harm(view, threat, garrison) < value
        for threat in threats.threats(view, moves=1)
        if threat.planet == planet
    )
