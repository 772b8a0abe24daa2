"""Which planets to colonize, and with which ships."""

from ...model.state import Unit
from ...vocabulary.values import Hex
from ..advanced import hosts
from ..survey import Survey
from . import scouting
from .orders import Order, first_come, send


def prospects(survey: Survey) -> list[Hex]:
    """Uninhabited planets within a fair trip, which no rival's colony ship would reach first; and hosts."""
    ships = [*survey.of_kind("colony_ship"), survey.imagined("colony_ship", survey.base)]
    rivals = [unit for stack in survey.rival_stacks.values() for unit in stack if unit.kind == "colony_ship"]
    # The longer a game lasts, the further it pays to go.
    longest = survey.doctrine.settling_turns + survey.state.turn // 8
    found = []
    for planet in survey.state.planets.values():
        place = survey.hex_of(planet)
        is_free = planet.owner is None and not survey.holds("nova_bombs")
        if (is_free or hosts.is_target(survey, planet)) and place not in survey.blockades:
            turns = min(survey.turns_to(ship, place) for ship in ships)
            if turns <= longest and not (
                is_free and any(survey.turns_to(rival, place) < turns for rival in rivals)
            ):
                found.append((turns, place))
    return [place for _, place in sorted(found)]


def ships_needed(survey: Survey) -> int:
    """For the planets already found."""
    return len(prospects(survey)) - survey.owned["colony_ship"]


def wants_a_spare(survey: Survey) -> bool:
    return (
        survey.doctrine.keeps_a_spare
        and ships_needed(survey) == 0
        and not survey.holds("nova_bombs")
        and len(survey.planets) + survey.owned["colony_ship"] < survey.doctrine.planets_wanted
        and scouting.planets_in_box(survey) > 0
    )


def assignments(survey: Survey) -> list[tuple[Unit, Hex]]:
    """Ships and planets paired off, the shortest trips first."""
    ships = survey.of_kind("colony_ship")
    places = prospects(survey) if ships else []
    trips = (
        (survey.turns_to(ship, place), ship.id, place)
        for ship in ships
        for place in places
        if hosts.suits(survey, ship, survey.state.planet_at(place))
    )
    return first_come(survey, trips)


def orders(survey: Survey) -> list[Order]:
    return [order for ship, place in assignments(survey) for order in send([ship], place)]
