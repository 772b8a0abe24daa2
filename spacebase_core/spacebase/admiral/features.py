"""A position as the network sees it: for each seat, blocks of whole numbers, all of them public."""

from math import isqrt

from ...table.caches import game_cache
from ..cards.model import LEVELS, WINNING_VP
from ..console import Console
from ..state import Cards, State
from ..turn.miners import DICE, FACES, rolls_a_round
from . import fleet, market
from .fleet import Fleet, fleet_of
from .hauls import EARLY, KINDS, UNIT, amounts, charge_haul, reward_haul
from .layers import Block, Blocks  # noqa: F401 - the first release offered both here
from .market import MOST_CREDITS, Colonies, colonies_on_sale, offer_features, row_features

PER_ROLL = 36 * UNIT
"""A fleet's yields are sums of twelfths over 36 rolls."""
MOST_VP = 70
_VP_STEPS, _INCOME_STEPS = (0, 10, 20, 27, 32, 36, 39, 44), (2, 4, 7, 12, 30)
_PRICE_STEPS = (2, 3, 4, 5, 7, 8, 9, 12, 13, 14)
_CHARGES, _PURSE, _PACE, _TURN, _TABLE = len(KINDS) + 3, 29, 11, 5, 7
BLOCK_SIZES = (
    *fleet.BLOCK_SIZES,
    _CHARGES,
    _PURSE,
    _PACE,
    _TURN,
    *[market.OFFER_FEATURES] * len(LEVELS),
    *[market.ROW_FEATURES] * len(LEVELS),
    market.COLONY_FEATURES,
    _TABLE,
)
_NO_CHARGES = (0,) * _CHARGES


class SeatBlocks(tuple[Block, ...]):
    """A network adds further blocks of its own, by showing `shopper` to its appraiser."""

    shopper: tuple[Fleet, tuple[Cards, ...], int]  # with the shipyard's rows and the seat's credits


def seat_blocks(state: State) -> list[SeatBlocks]:
    """By seat, at the start of a turn or at its buy."""
    players, rolled = state.settings.players, state.dice is not None
    colonies, rows = colonies_on_sale(state.colonies), tuple(map(state.rows.__getitem__, LEVELS))
    ending = state.ending or state.round >= (state.settings.turn_limit or state.round + 1)
    sizes = [int(players > size) for size in (2, 3, 4, 5)]
    table = (*sizes, int(ending), int(state.overtime), int(state.settings.miners))
    shared = (*[row_features(row, players) for row in rows], colonies.features, table)
    turns_played = (state.active - state.first) % players
    seats = []
    for seat, console in enumerate(state.consoles):
        ships, place = fleet_of(console, state.settings.edition), (seat - state.first) % players
        vp, credits = min(console.vp, MOST_VP), min(console.credits, MOST_CREDITS)
        income = min(console.income, 30)
        buys_now = rolled and seat == state.active
        turn = (
            int(place >= turns_played),
            (seat - state.active) % players * 12 // players,
            place * 12 // players,
            (players - turns_played - rolled) * 12 // players,
            int(rolled),
        )
        blocks = SeatBlocks(
            (
                *ships.blocks,
                _charge_features(console, ships) if console.charges else _NO_CHARGES,
                _purse(vp, credits, income, min(console.tokens, 8), buys_now),
                _pace(ships, colonies, (vp, credits, income), console.dice, players),
                turn,
                *[offer_features(row, ships, credits, players) for row in rows],
                *shared,
            )
        )
        blocks.shopper = ships, rows, credits
        seats.append(blocks)
    return seats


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


def _charge_features(console: Console, ships: Fleet) -> Block:
    held = ready = swap_progress = near_win = 0
    for card_id, count in console.charges.items():
        side = console.squared[card_id]
        price = side.price(console.players)
        one = charge_haul(side, console.players, EARLY)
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
