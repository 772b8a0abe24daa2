"""How a battle is likely to end, without fighting it.

A side's power is the sum, over each hit that it can take, of the fire that it still has then. Both sides lose
power at the same rate, so the difference holds on average, and tells which of the winner's units are left.
Only the four operations and square roots are used, since those agree on every machine.
"""

from math import sqrt
from typing import NamedTuple

from ....table.caches import game_cache
from ...combat.battle import STALEMATE_ROUNDS
from ...model.dice import FACES

# Fitted to the engine's battles. `benchmarks.interspace_fleets` shows how near they come.
FIRST_FIRE, PARTING_SHOT = 0.5, 0.1
HITS_A_VOLLEY = 1.5  # in a fight so small that it may stall


class Fighter(NamedTuple):
    """Fighters sort in the order in which a sound enemy shoots at them."""

    rank: float
    fire: float  # hits a round
    rating: int
    hits: int  # that it takes to destroy it
    tech: int
    worth: float
    lands: bool


Line = tuple[Fighter, ...]


class Forecast(NamedTuple):
    win: float  # the chance that the attackers are left alone in the hex
    boats: tuple[float, ...]  # the chance of that with at least one assault boat, at least two, and so on
    losses: float  # the attackers', on average
    kills: float


class _Side(NamedTuple):
    power: float
    fire: float
    variance: float  # of a round's hits
    silence: float  # the chance of no hit in a round
    overshoot: float  # the hits by which a volley passes any given total, on average
    floors: list[float]  # for each fighter, the power that is left once it is destroyed


def fighter(fire: float, rating: int, hits: int, tech: int, worth: float, *, lands: bool) -> Fighter:
    return Fighter(-fire / hits, fire, rating, hits, tech, worth, lands)


def power(line: Line) -> float:
    return _side(line).power


@game_cache(8192)
def forecast(attack: Line, defence: Line) -> Forecast:
    if not attack:
        return Forecast(0.0, (), 0.0, 0.0)
    if not defence:
        return Forecast(1.0, (1.0,) * sum(unit.lands for unit in attack), 0.0, 0.0)
    ours, theirs = _side(attack), _side(defence)
    margin = ours.power + theirs.overshoot * ours.fire - theirs.power - ours.overshoot * theirs.fire
    margin += FIRST_FIRE * (
        _first_fire(attack, defence) * theirs.fire - _first_fire(defence, attack) * ours.fire
    )
    spread, exchange = _spread(ours, theirs), PARTING_SHOT * ours.fire * theirs.fire
    decided = 1 - _stalemate(ours, theirs, sum(unit.hits for unit in defence))
    living = [_normal((margin - exchange - floor) / spread) for floor in ours.floors]
    holding = [_normal((-margin - exchange - floor) / spread) for floor in theirs.floors]
    losses = kills = 0.0
    for unit, chance in zip(attack, living, strict=True):
        losses += unit.worth * (1 - chance)
    for unit, chance in zip(defence, holding, strict=True):
        kills += unit.worth * (1 - chance)
    boats = [chance * decided for unit, chance in zip(attack, living, strict=True) if unit.lands]
    return Forecast(living[-1] * decided, tuple(reversed(boats)), losses, kills * decided)


@game_cache(2048)
def _side(line: Line) -> _Side:
    total = fire = variance = overshoot = 0.0
    silence, floors = 1.0, []
    for unit in reversed(line):
        floors.append(total)
        fire += unit.fire
        total += fire * unit.hits
        mean_hit = (2 * unit.rating + 1) / 3  # weighted by size, as the hit that crosses a total is
        variance += unit.fire * (mean_hit - min(unit.fire, (unit.rating + 1) * unit.rating / (2 * FACES)))
        overshoot += unit.fire * (mean_hit - 1) / 2
        silence *= 1 - min(unit.rating, FACES) / FACES
    return _Side(total, fire, variance, silence, overshoot / fire if fire else 0.0, floors[::-1])


def _first_fire(line: Line, foes: Line) -> float:
    best, fire = max(unit.tech for unit in foes), 0.0
    for unit in line:
        fire += unit.fire * (unit.tech > best)
    return fire


def _spread(ours: _Side, theirs: _Side) -> float:
    if not (ours.fire and theirs.fire):
        return 0.001
    rounds = min(ours.power, theirs.power) / (ours.fire * theirs.fire) + 0.5
    noise = ours.variance * theirs.fire * theirs.fire + theirs.variance * ours.fire * ours.fire
    return sqrt(rounds * noise)


def _stalemate(ours: _Side, theirs: _Side, hits: int) -> float:
    quiet = 1.0
    for _ in range(STALEMATE_ROUNDS):
        quiet *= ours.silence * theirs.silence
    spells = max(1.0, hits / HITS_A_VOLLEY)
    return quiet * spells / (1 + quiet * (spells - 1))


def _normal(deviations: float) -> float:
    """Within 0.01 of the normal distribution."""
    x = deviations / 4.8 + 0.5
    return 0.0 if x <= 0 else 1.0 if x >= 1 else x * x * x * (10 + x * (6 * x - 15))
