"""The Parasites. Every seat's strain is traced as if it were theirs, which keeps the secret."""

from ...table.decision import Decision, Option
from .. import points, ratings
from ..state import DONE, STEPS, State, Unit
from .common import remove
from .objectives import reveal


@points.GAME_BEGUN.attach
def infest_first_planets(state: State, dealt: bool) -> None:
    for seat in range(state.settings.players) if state.settings.objectives else ():
        for planet in state.planets_of(seat):
            state.change_planet(planet.name, strains=planet.strains or (seat,))


@points.UNIT_PLACED.attach
def board(state: State, number: int, name: str) -> None:
    if ratings.numbers(state, state.units[number]).settles:
        state.change_unit(number, strains=state.planets[name].strains)


@points.UNIT_RETIRED.attach
def settle(state: State, ship: Unit, name: str) -> None:
    if state.phase == "colonization":
        state.change_planet(name, strains=ship.strains)


@points.CONTACT_OVER.attach
def look_for_hosts(state: State) -> None:
    if state.settings.objectives:
        state.then(("infest",))


@STEPS.step("infest")
def ask_to_infest(state: State) -> Decision | None:
    civilization, carriers = state.civilizations[state.active], _carriers(state)
    if carriers and civilization.objective == "parasites":
        return Decision(state.active, "infest", [*(("infest", name) for name in carriers), DONE])
    # Were only the Parasites asked, the question would give them away.
    return Decision(state.active, "infest", [DONE]) if carriers and not civilization.revealed else None


@STEPS.answer("infest")
def infest(state: State, option: Option) -> None:
    if option == DONE:
        return
    seat, name = state.active, option[1]
    reveal(state, seat)
    remove(state, _carriers(state)[name], "parasites")
    state.change_planet(name, strains=tuple(sorted((*state.planets[name].strains, seat))))
    state.emit("infested", seat, name)
    state.then(("infest",))


def _carriers(state: State) -> dict[str, Unit]:
    """A colony ship of the active seat's strain at each inhabited planet that lacks it."""
    seat, found = state.active, {}
    for unit in state.units_of(seat):
        planet = state.planet_at(unit.hex) if seat in unit.strains else None
        if planet is None or planet.owner is None or seat in planet.strains:
            continue
        if ratings.numbers(state, unit).settles and points.OPEN_TO_ATTACK.apply(state, True, planet):
            found[planet.name] = unit
    return found
