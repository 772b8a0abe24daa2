"""The Techies need only one planet to raise their civilization, so the others send it what they can.

That is mostly ore: a growing colony has no IOUs to refine it with, and a planet that is saving has plenty.
"""

from ...model.resources import IOUS, ORE
from ...model.state import Planet
from ..fleet.orders import Transfer, send
from ..fleet.shipping import SAFE_CREW
from ..outlook import Outlook
from .errands import Errand

LONGEST_TRIP = 2  # in turns
LEAST_LOAD = 3
GROWN = 7  # the industry from which a planet earns more than it can invest


def treasury(outlook: Outlook) -> Planet:
    """The home world, unless a colony has ruins, where tech costs half."""
    ruins = (planet for planet in outlook.planets if "ancient_ruins" in planet.cards)
    return next(ruins, outlook.planets[0])


def payers(outlook: Outlook) -> list[Planet]:
    if not (outlook.doctrine.levies and outlook.planets):
        return []
    receiver = treasury(outlook)
    carrier = outlook.imagined("transport", outlook.hex_of(receiver))
    return [
        planet
        for planet in outlook.planets
        if planet != receiver
        and (planet.industry >= GROWN or planet.stock.get(ORE, 0) >= LEAST_LOAD)
        and outlook.turns_to(carrier, outlook.hex_of(planet)) <= LONGEST_TRIP
    ]


def carriers_lacking(outlook: Outlook) -> int:
    """One for each payer, and a second once it is grown."""
    wanted = sum(1 + (planet.industry >= GROWN) for planet in payers(outlook))
    return max(SAFE_CREW, wanted + _miners(outlook)) - outlook.owned["transport"]


def errands(outlook: Outlook) -> list[Errand]:
    if not (outlook.doctrine.levies and outlook.planets):
        return []
    receiver, found = treasury(outlook), []
    due = {
        outlook.hex_of(planet): sum(planet.stock.get(resource, 0) for resource in _spared(planet))
        for planet in payers(outlook)
    }
    carriers = outlook.of_kind("transport")[_miners(outlook) :]
    for unit in sorted(carriers, key=lambda unit: unit.hex not in due):
        unloading = [Transfer(unit.id, receiver.name, resource) for resource in (IOUS, ORE)]
        homeward = [*send([unit], outlook.hex_of(receiver)), *unloading]
        if IOUS in unit.cargo or ORE in unit.cargo:
            found.append(Errand([unit], homeward))
        elif not unit.cargo and (places := [place for place, load in due.items() if load >= LEAST_LOAD]):
            place = min((outlook.turns_to(unit, place), -due[place], place) for place in places)[-1]
            due[place] -= outlook.numbers(unit).capacity
            payer = outlook.state.planets[outlook.board.tiles[place].name]
            loading = [Transfer(payer.name, unit.id, resource) for resource in _spared(payer)]
            orders = [*loading, *homeward] if unit.hex == place else [*send([unit], place), *loading]
            found.append(Errand([unit], orders))
    return found


def _miners(outlook: Outlook) -> int:
    """The oldest transports go on mining, while the home world can refine what they bring."""
    return SAFE_CREW * (outlook.planets[0].stock.get(ORE, 0) < 2 * outlook.doctrine.ore_load)


def _spared(planet: Planet) -> tuple[str, ...]:
    return (IOUS, ORE) if planet.industry >= GROWN else (ORE,)
