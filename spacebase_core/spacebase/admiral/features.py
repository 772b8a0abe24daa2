"""A position as the network sees it: for each seat, blocks of whole numbers, all of them public."""

from math import isqrt
from typing import NamedTuple

from ...table.caches import game_cache
from ..cards.model import LEVELS, WINNING_VP, Side
from ..state import State
from ..turn.miners import DICE, FACES, rolls_a_round
from . import fleet, market
from .fleet import Fleet, fleet_of
from .hauls import EARLY, KINDS, UNIT, amounts, charge_haul, reward_haul
from .layers import Block, Blocks
from .market import MOST_CREDITS, Colonies, Market, market_of, offer_features

PER_ROLL = 36 * UNIT
"""A fleet's yields are sums of twelfths over 36 rolls."""
MOST_VP = 70
_VP_STEPS, _INCOME_STEPS = (0, 10, 20, 27, 32, 36, 39, 44), (2, 4, 7, 12, 30)
_PRICE_STEPS = (2, 3, 4, 5, 7, 8, 9, 12, 13, 14)
_CHARGES, _PURSE, _PACE, _TURN, _TABLE = len(KINDS) + 3, 29, 11, 5, 7
OWN_SIZES = (_CHARGES, _PURSE, _PACE, _TURN, *[market.OFFER_FEATURES] * len(LEVELS))
BLOCK_SIZES = (
    *fleet.BLOCK_SIZES,
    *OWN_SIZES,
    *[market.ROW_FEATURES] * len(LEVELS),
    market.COLONY_FEATURES,
    _TABLE,
)
_Charges = tuple[tuple[str, Side, int], ...]
"""Each charged card's id, the side that it shows, and its charges."""


class Seat(NamedTuple):
    """All that a seat's inputs are made from. It is much quicker to make and to hash than they are."""

    ships: Fleet
    market: Market
    charges: _Charges
    purse: tuple[int, int, int]  # VP, credits and income
    tokens: int
    dice: tuple[str, ...]
    place: int  # in turn order
    turn: Block
    table: Block


class SeatBlocks(tuple[Block, ...]):
    """A network adds further blocks of its own, by showing `seat` to its appraiser."""

    seat: Seat


def seat_blocks(state: State) -> list[SeatBlocks]:
    """By seat, at the start of a turn or at its buy."""
    found = []
    for seat in seats_of(state):
        found.append(SeatBlocks((*seat.ships.blocks, *own_blocks(seat), *seat.market.blocks, seat.table)))
        found[-1].seat = seat
    return found


def seats_of(state: State) -> list[Seat]:
    settings = state.settings
    market = market_of(tuple(map(state.rows.__getitem__, LEVELS)), state.colonies, settings.players)
    ending = state.ending or state.round >= (settings.turn_limit or state.round + 1)
    table = _table(settings.players, ending, state.overtime, settings.miners)
    turns = _turns(settings.players, state.first, state.active, state.dice is not None)
    return [
        Seat(
            fleet_of(console, settings.edition),
            market,
            tuple([(card, console.squared[card], count) for card, count in console.charges.items()]),
            (min(console.vp, MOST_VP), min(console.credits, MOST_CREDITS), min(console.income, 30)),
            min(console.tokens, 8),
            console.dice,
            place,
            turn,
            table,
        )
        for console, (place, turn) in zip(state.consoles, turns, strict=True)
    ]


def own_blocks(seat: Seat) -> Blocks:
    """Those between the fleet's and the market's."""
    ships, market, charges, purse, tokens, dice, _, turn, _ = seat
    _, turns_to_wait, _, _, rolled = turn
    return (
        _charge_features(charges, ships),
        _purse(*purse, tokens, rolled and not turns_to_wait),
        _pace(ships, market.colonies, purse, dice, ships.players),
        turn,
        *[offer_features(row, ships, purse[1], ships.players) for row in market.rows],
    )


@game_cache(16)
def _table(players: int, *rules: bool) -> Block:
    return (*[int(players > size) for size in (2, 3, 4, 5)], *map(int, rules))


@game_cache(32)
def _turns(players: int, first: int, active: int, rolled: bool) -> list[tuple[int, Block]]:
    """By seat: its place, and how far the round has come for it."""
    played, turns = (active - first) % players, list[tuple[int, Block]]()
    for seat in range(players):
        place = (seat - first) % players
        counts = (seat - active) % players, place, players - played - rolled
        turns.append(
            (place, (int(place >= played), *[count * 12 // players for count in counts], int(rolled)))
        )
    return turns


@game_cache(1024)
def _purse(vp: int, credits: int, income: int, tokens: int, buys_now: bool) -> Block:
    return (
        *[max(0, vp - step) for step in _VP_STEPS],
        int(vp >= WINNING_VP),
        credits,
        *[int(credits >= step) for step in _PRICE_STEPS],
        *[min(income, step) for step in _INCOME_STEPS],
        min(max(0, credits - income), 6),
        tokens,
        int(buys_now),
        credits * buys_now,
    )


@game_cache(256)
def _pace(
    ships: Fleet, colonies: Colonies, purse: tuple[int, int, int], dice: tuple[str, ...], players: int
) -> Block:
    """What a seat gains in a round, and how near that and the colonies bring it to the finish."""
    vp, credits, income = purse
    mined = _mining_yield(dice, players) if dice else (0, 0, 0)
    credit_flow = min(ships.credits_a_round + mined[0] + income * PER_ROLL, 60 * PER_ROLL)
    vp_flow = min(ships.vp_a_round + mined[2], 30 * PER_ROLL)
    missing = WINNING_VP - vp
    colony_vp = colonies.best_vp[credits]
    short_of_finishing = colonies.price_of[max(0, missing)] - credits
    time_to_finish = _time_to_score(
        missing * PER_ROLL - credits * PER_ROLL // 4, vp_flow + credit_flow // 5, players
    )
    return (
        *mined,
        credit_flow,
        vp_flow,
        colony_vp,
        max(0, min(short_of_finishing, 16)),
        int(short_of_finishing <= 0),
        max(0, vp + colony_vp - 32),
        time_to_finish,
        min(time_to_finish, 48),
    )


def _time_to_score(missing: int, pace: int, players: int) -> int:
    """Sixteenths of a round, if the pace grows as it usually does."""
    if missing <= 0:
        return 0
    growth = (players + 2) * PER_ROLL // 16
    return 16 * (isqrt(pace * pace + 2 * growth * missing) - pace) // growth


@game_cache(256)
def _charge_features(charges: _Charges, ships: Fleet) -> Block:
    held = ready = swap_progress = near_win = 0
    for card_id, side, count in charges:
        price = side.price(ships.players)
        one = charge_haul(side, ships.players, EARLY)
        held += one * count
        ready += count // price
        swap_progress += ships.swap_gains.get(card_id, 0) * min(count, price) // price
        if side.ability and side.ability.has("win"):
            near_win = max(near_win, 12 // (1 + max(0, price - count)))
    return (*amounts(held), min(ready, 8), swap_progress, near_win)


def _mining_yield(dice: tuple[str, ...], players: int) -> Block:
    """Credits, income and VP a round. A die with any other face counts by its weight, as credits."""
    haul = sum(reward_haul(DICE[die].reward, EARLY) for die in dice)
    credits, income, vp, *others = amounts(haul * (rolls_a_round(players) * 36 // FACES))
    return credits + 2 * sum(others), income, vp
