"""A position as the network sees it from one seat: blocks of whole numbers, all of them public."""

from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from ..cards.model import WINNING_VP, Effect
from ..console import Console
from ..miners import DICE, FACES, rolls_dice
from ..state import State
from . import fleet, market
from .fleet import Fleet, fleet_of
from .hauls import EARLY, KINDS, UNIT, amounts, charge_haul, reward_haul
from .market import MOST_CREDITS, Colonies, colonies_on_sale, row_features

Block = tuple[int, ...]

PER_ROLL = 36 * UNIT
"""A fleet's yields are sums of twelfths over 36 rolls."""
MOST_VP = 70
_CHARGES, _STANDING, _TABLE = len(KINDS) + 3, 28, 16
_SEAT = (fleet.FEATURES, _CHARGES, _STANDING)
BLOCK_SIZES = (*_SEAT, *_SEAT, _STANDING, *[market.ROW_FEATURES] * 3, market.COLONY_FEATURES, _TABLE)
"""The seat, its foremost rival, the next one's standing, the shipyard, the colonies and the table."""
_NO_CHARGES, _NOBODY = (0,) * _CHARGES, (0,) * _STANDING


class Runner(NamedTuple):
    """A seat in the race. The foremost sorts first."""

    time_to_finish: int  # in sixteenths of a round
    wait: int  # turns until its own
    seat: int
    vp: int
    reach: int  # VP with the best colony it can pay for, if it has a buy left
    fleet: Block
    charges: Block
    standing: Block


def runners(state: State, *, rolled: bool) -> list[Runner]:
    """By seat. `rolled`: the dice have paid, and the active seat is about to buy."""
    colonies = colonies_on_sale(state.colonies)
    return [_runner(state, seat, colonies, rolled) for seat in range(state.settings.players)]


def rivals_of(field: list[Runner], seat: int) -> list[Runner]:
    return sorted([runner for runner in field if runner.seat != seat])


def blocks(state: State, field: list[Runner], seat: int) -> tuple[Block, ...]:
    own, rivals, players = field[seat], rivals_of(field, seat), state.settings.players
    first = rivals[0]
    lead = own.vp - max([rival.vp for rival in rivals])
    reach_lead = own.reach - max([rival.reach for rival in rivals])
    ending = state.ending or state.round >= (state.settings.turn_limit or state.round + 1)
    time_left = 0 if ending else max(0, min(own.time_to_finish, first.time_to_finish))
    table = (
        int(players > 2),
        int(players > 3),
        max(0, players - 4),
        int(ending),
        int(state.settings.miners),
        time_left,
        min(time_left, 48),
        min(time_left, 24),
        _within(lead, 2),
        _within(lead, 8),
        _within(reach_lead, 2),
        _within(reach_lead, 8),
        _within(lead, 8) * ending,
        _within(reach_lead, 4) * ending,
        _within(first.time_to_finish - own.time_to_finish, 24),
        _within(rivals[2].time_to_finish - own.time_to_finish, 64) if players > 3 else 0,
    )
    return (
        own.fleet,
        own.charges,
        own.standing,
        first.fleet,
        first.charges,
        first.standing,
        rivals[1].standing if players > 2 else _NOBODY,
        row_features(state.rows[1], players),
        row_features(state.rows[2], players),
        row_features(state.rows[3], players),
        colonies_on_sale(state.colonies).features,
        table,
    )


def _runner(state: State, seat: int, colonies: Colonies, rolled: bool) -> Runner:
    console, players = state.consoles[seat], state.settings.players
    ships = fleet_of(console)
    wait = (seat - state.active) % players
    plays_this_round = (seat - state.first) % players >= (state.active - state.first) % players
    purse = console.vp, console.credits, console.income, console.tokens
    turn = wait, plays_this_round, rolled and not wait
    standing, time_to_finish, vp, colony_vp = _standing(ships, colonies, purse, console.dice, turn, players)
    reach = vp + colony_vp if plays_this_round or not state.ending else vp
    charges = _charge_features(console, ships) if console.charges else _NO_CHARGES
    return Runner(time_to_finish, wait, seat, vp, reach, ships.features, charges, standing)


@lru_cache(maxsize=256)
def _standing(
    ships: Fleet,
    colonies: Colonies,
    purse: tuple[int, int, int, int],
    dice: tuple[str, ...],
    turn: tuple[int, bool, bool],
    players: int,
) -> tuple[Block, int, int, int]:
    """A seat's standing, and from it the time to finish, its VP and the best colony it can pay for."""
    vp, credits, income, tokens = map(min, purse, (MOST_VP, MOST_CREDITS, 30, 8))
    wait, plays_this_round, buys_now = turn
    mined = _mining_yield(dice, players) if dice else (0, 0, 0)
    credit_flow = min(ships.credits_a_round + mined[0] + income * PER_ROLL, 60 * PER_ROLL)
    vp_flow = min(ships.vp_a_round + mined[2], 30 * PER_ROLL)
    missing = WINNING_VP - vp
    colony_vp = colonies.best_vp[credits]
    short_of_finishing = colonies.price_of[max(0, missing)] - credits
    time_to_finish = _time_to_score(
        missing * PER_ROLL - credits * PER_ROLL // 4, vp_flow + credit_flow // 5, players
    )
    standing = (
        vp,
        max(0, vp - 15),
        max(0, vp - 28),
        max(0, vp - 35),
        int(missing <= 0),
        credits,
        min(credits, 3),
        min(credits, 7),
        min(credits, 9),
        min(credits, 14),
        income,
        min(income, 7),
        min(max(0, credits - income), 6),
        tokens,
        *mined,
        credit_flow,
        vp_flow,
        colony_vp,
        max(0, min(short_of_finishing, 16)),
        int(short_of_finishing <= 0),
        max(0, vp + colony_vp - 32),
        time_to_finish,
        int(buys_now),
        credits * buys_now,
        int(plays_this_round),
        wait * 12 // players,
    )
    return standing, time_to_finish, vp, colony_vp


def _time_to_score(missing: int, pace: int, players: int) -> int:
    """Sixteenths of a round, if the pace grows as it usually does."""
    if missing <= 0:
        return max(-48, 4 * missing // PER_ROLL)
    growth = (players + 2) * PER_ROLL // 16
    return 16 * (isqrt(pace * pace + 2 * growth * missing) - pace) // growth


def _charge_features(console: Console, ships: Fleet) -> Block:
    held = ready = swap_progress = 0
    near_win = 0
    for card_id, count in console.charges.items():
        side = console.squared[card_id]
        price = side.price(console.players)
        one = charge_haul(side, console.players, EARLY)
        held += one * count
        ready += count // price
        swap_progress += ships.swap_gains.get(card_id, 0) * min(count, price) // price
        if side.ability and Effect("win") in side.ability.parts:
            near_win = max(near_win, 12 // (1 + max(0, price - count)))
    return (*amounts(held), min(ready, 8), swap_progress, near_win)


def _mining_yield(dice: tuple[str, ...], players: int) -> Block:
    """Credits, income and VP a round. A die with any other face counts by its weight, as credits."""
    haul = sum(reward_haul(DICE[die].reward, EARLY) for die in dice)
    rolls = players - 1 + rolls_dice(players, own_turn=True)
    credits, income, vp, *others = amounts(haul * (rolls * 36 // FACES))
    return credits + 2 * sum(others), income, vp


def _within(value: int, limit: int) -> int:
    return max(-limit, min(limit, value))
