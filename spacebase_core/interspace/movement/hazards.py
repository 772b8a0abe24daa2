"""Black holes, pulsars and null space."""

from .. import hooks
from ..model import dice, ratings
from ..model.losses import destroy
from ..model.state import State, Unit
from ..vocabulary.values import Hex
from .support import stranded_among

PULSAR_SURVIVAL = 0.5


def fears_pulsars(state: State, unit: Unit) -> bool:
    return ratings.shield_rating(state, unit) == 0 and ratings.terrains(state, unit)["pulsar"].burns


def is_trapped(state: State, unit: Unit) -> bool:
    return state.board.terrain(unit.hex, ratings.terrains(state, unit)).traps


def arrive(state: State, group: list[Unit], trail: tuple[Hex, ...]) -> None:
    """What becomes of a group at the end of a trail, however it came there."""
    suffer_terrain(state, group)
    if survivors := state.group(unit.id for unit in group):
        hooks.ARRIVED.notify(state, survivors, trail)


def suffer_terrain(state: State, units: list[Unit]) -> None:
    """What the hexes they are in do to these units."""
    for unit in units:
        if state.board.has(unit.hex, "null_space"):
            destroy(state, unit, "null_space")
        elif is_burnt(state, unit):
            destroy(state, unit, "pulsar")


def is_burnt(state: State, unit: Unit) -> bool:
    """Roll for a unit that is at the mercy of a pulsar."""
    if not (state.board.has(unit.hex, "pulsar") and fears_pulsars(state, unit)):
        return False
    die = dice.roll(state, f"pulsar/{unit.id}")
    state.emit(("pulsar", unit.seat, unit.id, die, die % 2 == 1))
    return die % 2 == 0


def break_free(state: State, group: list[Unit]) -> list[Unit]:
    """Those of a group that get out of its hex: all of them, unless it is a black hole."""
    group = [unit for unit in group if not hooks.PINNED.apply(state, False, unit)]
    if not group or not is_trapped(state, group[0]):
        return group
    stranded = stranded_among(state, group)
    free = []
    for unit in group:
        die = dice.roll(state, f"black hole/{unit.id}")
        escaped = die <= ratings.movement_rate(state, unit, stranded=unit.id in stranded)
        state.emit(("black_hole", unit.seat, unit.id, die, escaped))
        if escaped:
            free.append(unit)
    return free
