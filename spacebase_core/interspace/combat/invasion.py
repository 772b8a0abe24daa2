"""Attacks on planets: bombardment and conquest."""

from math import comb

from .. import hooks
from ..economy.tables import half_up
from ..model import dice, ratings
from ..model.losses import destroy
from ..model.planets import depopulate, take_over
from ..model.state import State, Unit
from ..movement.support import is_stranded
from ..vocabulary.options import Option
from ..vocabulary.values import Kind

BOMBARDMENT = ((11, 3), (6, 2), (3, 1))  # the least damage for each number of industrial levels lost


def levels_lost(damage: int) -> int:
    return next((steps for least, steps in BOMBARDMENT if damage >= least), 0)


def planet_attacks(state: State, stack: list[Unit]) -> list[Option]:
    """What a stack of the active seat, alone in its hex, may do to the planet there."""
    planet = state.planet_at(stack[0].hex)
    if planet is None or planet.owner in (None, state.active) or f"invade {planet.name}" in state.used:
        return []
    if not hooks.OPEN_TO_ATTACK.apply(state, True, planet):
        return []
    boats = len(able(state, planet.name, "assault_boat"))
    if not state.settings.standard:
        needed = half_up(planet.industry)
        return [("invade", planet.name, needed)] if boats >= needed else []
    battleships = 0 if f"bombard {planet.name}" in state.used else len(able(state, planet.name, "battleship"))
    return [
        *(("bombard", planet.name, count) for count in range(battleships, 0, -1)),
        *(("invade", planet.name, count) for count in range(boats, 0, -1)),
    ]


def bombard(state: State, name: str, ships: list[Unit]) -> None:
    planet, side = state.planets[name], ships[0].seat
    state.used += (f"bombard {name}",)
    rolled = dice.roll_many(state, f"bombard/{side}/{name}", len(ships))
    damage = sum(
        dice.hits(die, ratings.combat_rating(state, ship)) for die, ship in zip(rolled, ships, strict=True)
    )
    lost = min(levels_lost(damage), planet.industry)
    state.emit(("bombarded", side, name, rolled, damage, lost))
    hooks.BOMBARDED.notify(state, side, lost)
    if lost == planet.industry:
        depopulate(state, name)
    elif lost:
        state.change_planet(name, industry=planet.industry - lost, yard=(), yard_strains=())


def invade(state: State, name: str, count: int) -> None:
    planet, seat = state.planets[name], state.active
    assert planet.owner is not None
    state.used += (f"invade {name}",)
    lost: list[Unit] = []
    if state.settings.standard:
        rolled = dice.roll_many(state, f"planet fire/{seat}/{name}", planet.industry)
        shot_down = min(count, sum(die <= half_up(planet.tech) for die in rolled))
        state.emit(("invaded", seat, name, count, rolled, shot_down))
        lost = sorted(able(state, name, "assault_boat"), key=lambda boat: len(boat.cards))[:shot_down]
        for boat in lost:
            destroy(state, boat, "invasion")
            hooks.SHOT_DOWN.notify(state, boat, planet.owner)
        if shot_down == count:
            return
    state.emit(("conquered", seat, name, planet.owner))
    take_over(state, seat, name)
    hooks.CONQUERED.notify(state, name, lost)


def conquest_chance(state: State, name: str, boats: int) -> float:
    planet = state.planets[name]
    if not hooks.OPEN_TO_ATTACK.apply(state, True, planet):
        return 0.0
    if not state.settings.standard:
        return float(boats >= half_up(planet.industry))
    shots, hitting = planet.industry, half_up(planet.tech)
    ways = sum(
        comb(shots, hits) * hitting**hits * (dice.FACES - hitting) ** (shots - hits)
        for hits in range(min(boats, shots + 1))
    )
    return float(ways / dice.FACES**shots)


def able(state: State, name: str, kind: Kind) -> list[Unit]:
    """The active seat's ships of a kind that can attack a planet."""
    stack = state.stack_of(state.active, state.board.named[name])
    return [unit for unit in stack if unit.kind == kind and not is_stranded(state, unit)]
