"""The Planetary Grid."""

from ...combat.sides import current, fleet
from ...model.state import STEPS, Planet, State, Unit
from ...vocabulary.options import DONE, Decision, Option
from ...vocabulary.values import HIGHEST_LEVEL, Hex, Seat
from ..common import holds, took_effect

CARD = "planetary_grid"


def keeper(state: State, place: Hex) -> int | None:
    """The seat with a grid in this hex, if any has."""
    planet = state.planet_at(place)
    return None if planet is None or is_exposed(state, True, planet) else planet.owner


def exposed_units(state: State, place: Hex) -> list[Unit]:
    """Those that a free agent can reach. With no battle to fight, all that can be inside a grid are."""
    sheltered = keeper(state, place)
    return [unit for unit in state.units_at(place) if unit.seat != sheltered]


def exposed_planet(state: State, place: Hex) -> Planet | None:
    """The inhabited planet in a hex, unless it has a grid."""
    planet = state.planet_at(place)
    return planet if planet and planet.owner is not None and is_exposed(state, True, planet) else None


def is_exposed(state: State, exposed: bool, planet: Planet) -> bool:
    return exposed and not (
        planet.owner is not None and planet.tech == HIGHEST_LEVEL and holds(state, planet.owner, CARD)
    )


def raise_grid(state: State) -> None:
    seat = keeper(state, current(state).hex)
    if seat is not None:
        state.then(("grid", seat))


@STEPS.step("grid")
def ask_who_shelters(state: State, seat: Seat) -> Decision | None:
    options = offer_shelter(state, [], seat)
    return Decision(seat, "grid", [DONE, *options], current(state).hex) if options else None


@STEPS.answer("grid")
def choose_shelter(state: State, option: Option, seat: Seat) -> None:
    if option[0] != "done":
        state.then(("grid", seat))
        shelter(state, seat, option)


def offer_shelter(state: State, options: list[Option], seat: int) -> list[Option]:
    outside = fleet(state, (seat,)) if keeper(state, current(state).hex) == seat else []
    return [*options, ("shelter_all",), *(("shelter", unit.id) for unit in outside)] if outside else options


def shelter(state: State, seat: int, option: Option) -> None:
    numbers = (option[1],) if option[0] == "shelter" else tuple(unit.id for unit in fleet(state, (seat,)))
    current(state).sheltered += numbers
    took_effect(state, seat, CARD, len(numbers))
