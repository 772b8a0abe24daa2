"""The Techies need only one planet to raise their civilization, so the others send it what they can.

That is mostly ore: a growing colony has no IOUs to refine it with, and a planet that is saving has plenty.
"""

from ...model.resources import IOUS, ORE
from ...model.state import Planet
from ..fleet.orders import Transfer, send
from ..fleet.shipping import SAFE_CREW
from ..survey import Survey
from .errands import Errand

LONGEST_TRIP = 2  # in turns
LEAST_LOAD = 3
GROWN = 7  # the industry from which a planet earns more than it can invest


def treasury(survey: Survey) -> Planet:
    """The home world, unless a colony has ruins, where tech costs half."""
    ruins = (planet for planet in survey.planets if "ancient_ruins" in planet.cards)
    return next(ruins, survey.planets[0])


def payers(survey: Survey) -> list[Planet]:
    if not (survey.doctrine.levies and survey.planets):
        return []
    receiver = treasury(survey)
    carrier = survey.imagined("transport", survey.hex_of(receiver))
    return [
        planet
        for planet in survey.planets
        if planet != receiver
        and (planet.industry >= GROWN or planet.stock.get(ORE, 0) >= LEAST_LOAD)
        and survey.turns_to(carrier, survey.hex_of(planet)) <= LONGEST_TRIP
    ]


def carriers_lacking(survey: Survey) -> int:
    """One for each payer, and a second once it is grown."""
    wanted = sum(1 + (planet.industry >= GROWN) for planet in payers(survey))
    return max(SAFE_CREW, wanted + _miners(survey)) - survey.owned["transport"]


def errands(survey: Survey) -> list[Errand]:
    if not (survey.doctrine.levies and survey.planets):
        return []
    receiver, found = treasury(survey), []
    due = {
        survey.hex_of(planet): sum(planet.stock.get(resource, 0) for resource in _spared(planet))
        for planet in payers(survey)
    }
    carriers = survey.of_kind("transport")[_miners(survey) :]
    for unit in sorted(carriers, key=lambda unit: unit.hex not in due):
        unloading = [Transfer(unit.id, receiver.name, resource) for resource in (IOUS, ORE)]
        homeward = [*send([unit], survey.hex_of(receiver)), *unloading]
        if IOUS in unit.cargo or ORE in unit.cargo:
            found.append(Errand([unit], homeward))
        elif not unit.cargo and (places := [place for place, load in due.items() if load >= LEAST_LOAD]):
            place = min((survey.turns_to(unit, place), -due[place], place) for place in places)[-1]
            due[place] -= survey.numbers(unit).capacity
            payer = survey.state.planets[survey.board.tiles[place].name]
            loading = [Transfer(payer.name, unit.id, resource) for resource in _spared(payer)]
            orders = [*loading, *homeward] if unit.hex == place else [*send([unit], place), *loading]
            found.append(Errand([unit], orders))
    return found


def _miners(survey: Survey) -> int:
    """The oldest transports go on mining, while the home world can refine what they bring."""
    return SAFE_CREW * (survey.planets[0].stock.get(ORE, 0) < 2 * survey.doctrine.ore_load)


def _spared(planet: Planet) -> tuple[str, ...]:
    return (IOUS, ORE) if planet.industry >= GROWN else (ORE,)
