"""The Colonization Step."""

from typing import Literal

from .. import hooks
from ..model import ratings
from ..model.planets import take_over
from ..model.resources import IOUS, NOTHING
from ..model.state import STEPS, State, Unit
from ..movement.support import is_stranded
from ..vocabulary.options import DONE, Decision, Done, Landing, Option

COLONY_IOUS = 6


@STEPS.step("colonization")
def begin_colonization(state: State) -> None:
    state.phase = "colonization"
    state.then(("colonize",))


@STEPS.step("colonize")
def ask_to_colonize(state: State) -> Decision | None:
    options = ship_options("colonize", settlers(state))
    return Decision(state.active, "colonize", [DONE, *options]) if options else None


@STEPS.answer("colonize")
def colonize(state: State, option: Done | Landing) -> None:
    if option[0] == "done":
        return
    state.then(("colonize",))
    name = option[1]
    ship = chosen_ship(state, option, settlers(state))
    del state.units[ship.id]
    state.change_planet(
        name, industry=1, tech=1, stock={IOUS: COLONY_IOUS} if state.settings.standard else NOTHING
    )
    state.emit(("colonized", state.active, name, ship.id))
    take_over(state, state.active, name)
    hooks.UNIT_RETIRED.notify(state, ship, name)
    hooks.COLONIZED.notify(state, name)


def ship_options(verb: Literal["colonize", "infest"], ships: dict[str, list[Unit]]) -> list[Option]:
    """For each planet, its first ship goes without saying, and one of each other sort is named."""
    options: list[Option] = []
    for name, here in ships.items():
        sorts: dict[object, Unit] = {}
        for ship in here:
            sorts.setdefault((ship.strains, ship.cards), ship)
        options += [(verb, name), *((verb, name, ship.id) for ship in list(sorts.values())[1:])]
    return options


def chosen_ship(state: State, option: Landing, ships: dict[str, list[Unit]]) -> Unit:
    return state.units[option[2]] if len(option) == 3 else ships[option[1]][0]


def settlers(state: State) -> dict[str, list[Unit]]:
    """The colony ships at each planet that the active seat may colonize."""
    found: dict[str, list[Unit]] = {}
    for unit in state.units_of(state.active):
        planet = state.planet_at(unit.hex) if ratings.numbers(state, unit).settles else None
        if planet and planet.owner is None and not is_stranded(state, unit):
            found.setdefault(planet.name, []).append(unit)
    return found
