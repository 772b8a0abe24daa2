"""The Royalists and the Techies turn IOUs into VP at home, so grown colonies send theirs there."""

from ...resources import IOUS
from ...state import Planet
from ...values import HIGHEST_LEVEL
from ..orders import Transfer, send
from ..outlook import Outlook
from .errands import Errand

LONGEST_TRIP = 2  # in turns
LEAST_LOAD = 4
CARRIERS_A_COLONY = 2


def payers(outlook: Outlook) -> list[Planet]:
    if not (outlook.doctrine.levies and outlook.planets):
        return []
    carrier = outlook.imagined("transport", outlook.base)
    return [
        planet
        for planet in outlook.planets[1:]
        if planet.industry == HIGHEST_LEVEL
        and outlook.turns_to(carrier, outlook.hex_of(planet)) <= LONGEST_TRIP
    ]


def carriers_lacking(outlook: Outlook) -> int:
    return CARRIERS_A_COLONY * len(payers(outlook)) - outlook.owned["transport"]


def errands(outlook: Outlook) -> list[Errand]:
    colonies = payers(outlook)
    if not colonies:
        return []
    home, found = outlook.planets[0], []
    due = {outlook.hex_of(planet): planet.stock.get(IOUS, 0) for planet in colonies}
    for unit in sorted(outlook.of_kind("transport"), key=lambda unit: unit.hex not in due):
        homeward = [*send([unit], outlook.base), Transfer(unit.id, home.name, IOUS)]
        if IOUS in unit.cargo:
            found.append(Errand([unit], homeward))
        elif not unit.cargo and (places := [place for place, ious in due.items() if ious >= LEAST_LOAD]):
            place = min((outlook.turns_to(unit, place), place) for place in places)[1]
            due[place] -= outlook.numbers(unit).capacity
            loading = Transfer(outlook.board.tiles[place].name, unit.id, IOUS)
            orders = [loading, *homeward] if unit.hex == place else [*send([unit], place), loading]
            found.append(Errand([unit], orders))
    return found
