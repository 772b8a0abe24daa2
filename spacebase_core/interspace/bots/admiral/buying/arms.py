"""Guards, a line of battle, and the ships for an invasion."""

from math import sqrt

from ....model.state import Planet, Unit
from ....vocabulary.values import TECH, Kind
from ...economy import growth
from ...forces import BOAT
from .. import invasions, threats
from ..forecast import power
from ..muster import ESCORTS, SUPPORTS, Invasion, Recruit
from ..reasons import Reason, percent
from .purse import Purse

GUARDS: tuple[Kind, ...] = ("patrol_boat", *SUPPORTS)
BOATS_IN_RESERVE = 6  # with so many, spare IOUs go on larger warships


def buy_guards(purse: Purse) -> None:
    """What is bought now stands guard from next turn, so it answers fleets that are two moves away."""
    view = purse.view
    for threat in threats.threats(view, moves=2):
        planet, place = threat.planet, view.hex_of(threat.planet)
        garrison = [
            unit
            for unit in view.units
            if unit.kind != "colony_ship"
            if unit.hex == place or (unit.kind in ESCORTS and view.turns_to(unit, place) <= 1)
        ]
        garrison += [view.imagined(kind, place) for kind in view.waiting(planet)]
        reason = Reason("guard", place, percent(threats.risk(view, threat, garrison)))
        for guard in _best_guards(purse, threat, garrison):
            if purse.buy(planet, guard.kind, reason):
                purse.spare[planet.name] -= view.row(guard.kind).cost


def _best_guards(purse: Purse, threat: threats.Threat, garrison: list[Unit]) -> list[Unit]:
    """Those for which the harm that is left, their cost and the growth forgone come to least."""
    view, planet = purse.view, threat.planet
    best: list[Unit] = []
    least = threats.harm(view, threat, garrison)
    for kind in (kind for kind in GUARDS if purse.can_build(planet, kind)):
        price = view.row(kind).cost
        for count in range(1, 1 + min(purse.room[planet.name], purse.cash[planet.name] // price)):
            guards, cost = [view.imagined(kind, view.hex_of(planet))] * count, count * price
            forgone = -view.growth_worth(growth.gain_from(view, planet, -cost))
            if (total := threats.harm(view, threat, garrison + guards) + cost + forgone) < least:
                best, least = guards, total
    return best


def match_the_neighbours(purse: Purse) -> list[Recruit]:
    """Where fleets meet, the one with more power destroys the other and keeps most of its own ships.

    So before any invasion it catches up with its strongest neighbour. Returns the ships that it bought.
    """
    view, bought = purse.view, []
    wanted = view.policy.superiority * threats.strongest_neighbour(view)
    fleet = [recruit.ship for recruit in invasions.whole_fleet(view) if recruit.ship.kind != "patrol_boat"]
    for planet in sorted(view.planets, key=lambda planet: -planet.tech):
        while power(view.line(fleet)) < wanted and (ship := _most_power_for_an_iou(purse, planet, fleet)):
            if not purse.buy_or_save(planet, ship.kind, Reason("guard", ship.hex)):
                break
            fleet.append(ship)
            bought.append(Recruit(ship, 1))
    return bought


def _most_power_for_an_iou(purse: Purse, planet: Planet, fleet: list[Unit]) -> Unit | None:
    """Power grows as the square of a fleet's size, so it is the square root that each ship adds to."""
    view, now = purse.view, sqrt(power(purse.view.line(fleet)))
    ships = [
        view.imagined(kind, view.hex_of(planet)) for kind in (*ESCORTS, BOAT) if purse.can_build(planet, kind)
    ]

    def gain(ship: Unit) -> float:
        return (sqrt(power(view.line([*fleet, ship]))) - now) / view.row(ship.kind).cost

    return max(ships, key=gain, default=None)


def buy_for(purse: Purse, invasion: Invasion | None) -> None:
    """A ship that can wait does so only while its IOUs are needed to refine ore."""
    if invasion is None:
        return
    for name, item, cost, slack in invasion.purchases:
        planet = purse.view.state.planets[name]
        if item == TECH:
            purse.raise_tech(planet)
        elif not slack or purse.cash[name] - cost >= purse.working_capital(planet):
            purse.buy(planet, item, invasion.reason(purse.view))


def spend_the_rest(purse: Purse, planet: Planet, reason: Reason) -> None:
    """On enough assault boats for any landing, and then on the largest warship that the planet can build."""
    while True:
        larger = ESCORTS if purse.owned[BOAT] >= BOATS_IN_RESERVE else ()
        kind: Kind = next((each for each in larger if purse.can_build(planet, each)), BOAT)
        if purse.spare[planet.name] < purse.view.row(kind).cost or not purse.buy_or_save(
            planet, kind, reason
        ):
            return
