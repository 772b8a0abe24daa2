"""The likely result of an attack, found by fighting it out on copies."""

from typing import NamedTuple

from ...table.thinking import Thought, finished
from ..model.resources import size
from ..model.state import STEPS, State
from ..model.units import UNITS
from ..vocabulary.options import Decision, Option
from ..vocabulary.values import Hex, UnitId
from . import fire, retreat  # noqa: F401 - importing a module registers its steps
from .battle import begin_battle
from .sides import current, rating, side_of


class Odds(NamedTuple):
    win: float  # the share of battles that leave the attacker alone in the hex
    own_losses: float  # on average, in IOUs
    rival_losses: float


def plain_choice(state: State, decision: Decision) -> Option:
    """A sound answer to any decision in a battle: stand, and shoot first at what is strong and frail."""
    targets = [option[1] for option in decision.options if option[0] == "hit"]
    if decision.kind == "hit":
        return ("hit", max(targets, key=lambda number: _worth_of_hit(state, number)))
    if decision.kind == "absorb":
        return ("hit", min(targets, key=lambda number: _harm_of_hit(state, number)))
    if decision.kind == "counter_attack":
        return ("counter_attack",)
    return ("no",) if decision.kind == "consent" else decision.options[0]


def battle_odds(
    state: State, seat: int, place: Hex, joining: tuple[UnitId, ...] = (), trials: int = 60
) -> Odds:
    """For an attack by the seat's units in a hex, with others brought there. It has dice of its own."""
    return finished(odds_in_steps(state, seat, place, joining, trials))


def odds_in_steps(
    state: State, seat: int, place: Hex, joining: tuple[UnitId, ...], trials: int
) -> Thought[Odds]:
    start = state.copy()
    start.active, start.pending, start.next_dice, start.opening, start.picked = seat, [], (), None, ()
    start.draws = {}
    for number in joining:
        start.change_unit(number, hex=place)
    stack = start.units_at(place)
    wins = own = rivals = 0
    for seed in range(trials):
        trial = start.copy()
        trial.seed = seed
        begin_battle(trial, place)
        yield from _fight_out(trial)
        wins += {unit.seat for unit in trial.units_at(place)} == {seat}
        lost = [unit for unit in stack if unit.id not in trial.units]
        own += sum(UNITS[unit.kind].cost for unit in lost if unit.seat == seat)
        rivals += sum(UNITS[unit.kind].cost for unit in lost if unit.seat != seat)
    return Odds(wins / trials, own / trials, rivals / trials)


def chance_from_here(state: State, seat: int, trials: int) -> Thought[float]:
    """That the seat's side is left alone, by fighting the round under way and all after it so many times."""
    start, battle = state.copy(), current(state)
    first = max(n for n, step in enumerate(state.pending) if step[0] in ("retreats", "end_round"))
    start.pending, start.next_dice, start.picked, start.draws = start.pending[first:], (), (), {}
    wins = 0
    for number in range(trials):
        trial = start.copy()
        trial.seed = state.seed * 1000 + number
        yield from _fight_out(trial)
        left = {unit.seat for unit in trial.units_at(battle.hex)}
        wins += bool(left) and left.issubset(side_of(battle, seat))
    return wins / trials


def _fight_out(trial: State) -> Thought[None]:
    STEPS.advance(trial)
    yield
    while trial.decision is not None:
        STEPS.apply(trial, plain_choice(trial, trial.decision))
        yield


def _harm_of_hit(state: State, number: UnitId) -> tuple[bool, int, int]:
    """A shield is the least to lose, and then the cheapest unit that carries no card."""
    unit = state.units[number]
    return not current(state).shields[number], len(unit.cards), UNITS[unit.kind].cost + size(unit.cargo)


def _worth_of_hit(state: State, number: UnitId) -> tuple[float, int]:
    """Fire silenced for each hit that it takes to destroy the unit."""
    unit = state.units[number]
    best_die = rating(state, unit)
    return best_die * (best_die + 1) / (current(state).shields[number] + 1), UNITS[unit.kind].cost
