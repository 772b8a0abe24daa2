"""The Colonization Step."""

from ..table.decision import Decision, Option
from . import points, ratings
from .map.support import is_stranded
from .planets import take_over
from .resources import IOUS, NOTHING
from .state import DONE, STEPS, State, Unit

COLONY_IOUS = 6


@STEPS.step("colonization")
def begin_colonization(state: State) -> None:
    state.phase = "colonization"
    state.then(("colonize",))


@STEPS.step("colonize")
def ask_to_colonize(state: State) -> Decision | None:
    options = [("colonize", name) for name in _settlers(state)]
    return Decision(state.active, "colonize", [DONE, *options]) if options else None


@STEPS.answer("colonize")
def colonize(state: State, option: Option) -> None:
    if option == DONE:
        return
    state.then(("colonize",))
    name = option[1]
    ship = _settlers(state)[name]
    del state.units[ship.id]
    state.change_planet(
        name, industry=1, tech=1, stock={IOUS: COLONY_IOUS} if state.settings.standard else NOTHING
    )
    state.emit("colonized", state.active, name, ship.id)
    take_over(state, state.active, name)
    points.UNIT_RETIRED.notify(state, ship, name)
    points.COLONIZED.notify(state, name)


def _settlers(state: State) -> dict[str, Unit]:
    """A colony ship for each planet that the active seat may colonize."""
    found: dict[str, Unit] = {}
    for unit in state.units_of(state.active):
        planet = state.planet_at(unit.hex) if ratings.numbers(state, unit).settles else None
        if planet and planet.owner is None and not is_stranded(state, unit):
            found.setdefault(planet.name, unit)
    return found
