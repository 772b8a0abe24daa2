"""The Parasites. Every seat's strain is traced as if it were theirs, which keeps the secret."""

from ... import hooks
from ...model import ratings
from ...model.state import STEPS, State, Unit
from ...turn.colonization import chosen_ship, ship_options
from ...vocabulary.options import DONE, Decision, Done, Landing
from ...vocabulary.values import Kind, UnitId
from ..common import remove
from .objectives import reveal

SHIP: Kind = "colony_ship"


def infest_first_planets(state: State, dealt: bool) -> None:
    for seat in range(state.settings.players) if state.settings.objectives else ():
        for planet in state.planets_of(seat):
            state.change_planet(planet.name, strains=planet.strains or (seat,))


def board(state: State, number: UnitId, name: str) -> None:
    planet, ship = state.planets[name], state.units[number]
    if ship.kind == SHIP:
        strains, *later = planet.yard_strains or [planet.strains]
        state.change_planet(name, yard_strains=tuple(later))
        state.change_unit(number, strains=strains if ratings.numbers(state, ship).settles else ())


def settle(state: State, ship: Unit, name: str) -> None:
    if state.phase == "colonization":
        state.change_planet(name, strains=ship.strains)


def look_for_hosts(state: State) -> None:
    if state.settings.objectives:
        state.then(("infest",))


@STEPS.step("infest")
def ask_to_infest(state: State) -> Decision | None:
    civilization, carriers = state.civilizations[state.active], carriers_at_planets(state)
    if carriers and civilization.objective == "parasites":
        return Decision(state.active, "infest", [*ship_options("infest", carriers), DONE])
    # Were only the Parasites asked, the question would give them away.
    return Decision(state.active, "infest", [DONE]) if carriers and not civilization.revealed else None


@STEPS.answer("infest")
def infest(state: State, option: Done | Landing) -> None:
    if option[0] == "done":
        return
    seat, name = state.active, option[1]
    reveal(state, seat)
    remove(state, chosen_ship(state, option, carriers_at_planets(state)), "parasites")
    planet = state.planets[name]
    unmarked = planet.yard.count(SHIP) - len(planet.yard_strains)
    state.change_planet(
        name,
        strains=tuple(sorted((*planet.strains, seat))),
        yard_strains=planet.yard_strains + (planet.strains,) * unmarked,
    )
    state.emit(("infested", seat, name))
    state.then(("infest",))


def carriers_at_planets(state: State) -> dict[str, list[Unit]]:
    """The colony ships of the active seat's strain at each inhabited planet that lacks it, newest first."""
    seat = state.active
    found: dict[str, list[Unit]] = {}
    for unit in state.units_of(seat):
        planet = state.planet_at(unit.hex) if seat in unit.strains else None
        if planet is None or planet.owner is None or seat in planet.strains:
            continue
        if ratings.numbers(state, unit).settles and hooks.OPEN_TO_ATTACK.apply(state, True, planet):
            found.setdefault(planet.name, []).insert(0, unit)
    return found
