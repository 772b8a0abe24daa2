"""Which planets to colonize, and with which ships."""

from ...model.state import Unit
from ...model.values import Hex
from ..advanced import hosts
from ..outlook import Outlook
from . import scouting
from .orders import Order, send


def prospects(outlook: Outlook) -> list[Hex]:
    """Uninhabited planets within a fair trip, which no rival's colony ship would reach first; and hosts."""
    ships = [*outlook.of_kind("colony_ship"), outlook.imagined("colony_ship", outlook.base)]
    rivals = [unit for stack in outlook.rival_stacks.values() for unit in stack if unit.kind == "colony_ship"]
    found = []
    for planet in outlook.state.planets.values():
        place = outlook.hex_of(planet)
        is_free = planet.owner is None and not outlook.holds("nova_bombs")
        if (is_free or hosts.is_target(outlook, planet)) and place not in outlook.blockades:
            turns = min(outlook.turns_to(ship, place) for ship in ships)
            if turns <= _longest_trip(outlook) and not (
                is_free and any(outlook.turns_to(rival, place) < turns for rival in rivals)
            ):
                found.append((turns, place))
    return [place for _, place in sorted(found)]


def ships_needed(outlook: Outlook) -> int:
    """For the planets already found."""
    return len(prospects(outlook)) - outlook.owned["colony_ship"]


def wants_a_spare(outlook: Outlook) -> bool:
    return (
        outlook.doctrine.keeps_a_spare
        and ships_needed(outlook) == 0
        and not outlook.holds("nova_bombs")
        and len(outlook.planets) + outlook.owned["colony_ship"] < outlook.doctrine.planets_wanted
        and scouting.planets_in_box(outlook) > 0
    )


def assignments(outlook: Outlook) -> list[tuple[Unit, Hex]]:
    """Ships and planets paired off, the shortest trips first."""
    ships = outlook.of_kind("colony_ship")
    places = prospects(outlook) if ships else []
    trips = sorted(
        (outlook.turns_to(ship, place), ship.id, place)
        for ship in ships
        for place in places
        if hosts.suits(outlook, ship, outlook.state.planet_at(place))
    )
    taken: dict[int, Hex] = {}
    for _, number, place in trips:
        if number not in taken and place not in taken.values():
            taken[number] = place
    return [(outlook.state.units[number], place) for number, place in taken.items()]


def orders(outlook: Outlook) -> list[Order]:
    return [order for ship, place in assignments(outlook) for order in send([ship], place)]


def _longest_trip(outlook: Outlook) -> int:
    # The longer a game lasts, the further it pays to go.
    return outlook.doctrine.settling_turns + outlook.state.turn // 8
