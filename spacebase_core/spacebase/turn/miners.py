"""Miners of Shy Pluto: the market of Shy Plutonium dice, and rolling the ones a player owns."""

from typing import NamedTuple

from ...table import chance
from ..cards.model import Reward
from ..cards.wording import read_reward
from ..payout.gains import gain
from ..state import STEPS, State
from ..vocabulary.options import BuyDie
from ..vocabulary.values import Seat

PRICES = (2, 2, 3, 3, 4, 4)
"""Patrol tokens, by space from the left. The manual names only 2, 3 and 4; the spread is assumed."""
FACES = 6
"""Each die shows its reward on one face; the others are blank."""
MOST_PLAYERS_ROLLING_ON_OWN_TURN = 3

_BOX = {
    "pink": {"2 credits": 3, "1 income": 1, "1 vp": 2},
    "red": {
        "3 credits": 1,
        "4 credits": 1,
        "5 credits": 1,
        "6 credits": 1,
        "1 income": 3,
        "2 income": 1,
        "3 income": 1,
        "1 vp": 2,
        "2 vp": 2,
        "3 vp": 2,
        "4 vp": 3,
        "bonus roll": 2,
        "place a charge": 2,
        "1 patrol token": 2,
    },
}


class Die(NamedTuple):
    colour: str
    reward: Reward
    copies: int


DICE = {
    f"{colour}-{face.replace(' ', '-')}": Die(colour, read_reward(face)[0], copies)
    for colour, faces in _BOX.items()
    for face, copies in faces.items()
}


def all_dice(colour: str | None = None) -> list[str]:
    return [name for name, die in DICE.items() if colour in (None, die.colour) for _ in range(die.copies)]


def open_market(state: State) -> None:
    state.market = tuple(chance.shuffled(all_dice("pink"), state.seed, "market"))
    state.bag = tuple(all_dice("red"))


def die_options(state: State, seat: int) -> list[BuyDie]:
    tokens = state.consoles[seat].tokens
    return [("buy_die", space) for space, die in enumerate(state.market) if die and PRICES[space] <= tokens]


def buy_die(state: State, seat: int, space: int) -> None:
    console, die = state.consoles[seat], state.market[space]
    assert die is not None
    console.tokens -= PRICES[space]
    console.dice += (die,)
    state.market = (*state.market[:space], None, *state.market[space + 1 :])
    state.events.append(("buy_die", seat, die, PRICES[space]))


def refill_market(state: State) -> None:
    """Slide the dice left, then draw from the bag into the empty spaces."""
    if None not in state.market:
        return
    market: list[str | None] = [die for die in state.market if die]
    bag = list(state.bag)
    while bag and len(market) < len(PRICES):
        die = bag.pop(chance.draw(state.seed, f"{state.turn}/bag/{len(market)}") % len(bag))
        market.append(die)
        state.events.append(("restock", None, die))
    state.market = tuple(market + [None] * (len(PRICES) - len(market)))
    state.bag = tuple(bag)


def rolls_dice(players: int, *, own_turn: bool) -> bool:
    return not own_turn or players <= MOST_PLAYERS_ROLLING_ON_OWN_TURN


def rolls_a_round(players: int) -> int:
    return players - 1 + rolls_dice(players, own_turn=True)


def queue_mining(state: State) -> None:
    for seat in reversed(state.settings.seats_from[state.active]):
        if state.consoles[seat].dice and rolls_dice(state.settings.players, own_turn=seat == state.active):
            state.pending.append(("mine", seat))


@STEPS.step("mine")
def mine(state: State, seat: Seat) -> None:
    hits = [
        die
        for index, die in enumerate(state.consoles[seat].dice)
        if chance.draw(state.seed, f"{state.turn}/mine/{seat}/{index}") % FACES == 0
    ]
    for die in hits:
        state.events.append(("mine", seat, die))
        if not DICE[die].reward.later:
            gain(state, seat, "mine", DICE[die].reward)
    state.pending += [part.step(seat, "") for die in reversed(hits) for part in DICE[die].reward.later]
