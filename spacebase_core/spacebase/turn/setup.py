"""Dealing a game: the decks, each player's first ships, and the turn order with its bonuses."""

from collections.abc import Collection

from ...table import chance
from ..cards.model import LEVELS, SECTORS, Reward
from ..cards.wording import read_reward
from ..payout.gains import gain
from ..state import STEPS, State
from ..vocabulary.options import PASS, Buy, Decision, Pass
from ..vocabulary.values import Seat
from . import miners, shipyard
from .light_speed import reveal_finished


def _gains(written: str) -> Reward:
    return read_reward(written)[0]


STANDARD_START = _gains("5 credits")
LIGHT_SPEED_START = _gains("15 credits + 1 income")
MINERS_START = _gains("1 patrol token")
STANDARD_HAND = {1: 1}
LIGHT_SPEED_HAND = {1: 4, 2: 2}
# From the second player on. The sixth and seventh are assumed from the pattern.
TURN_ORDER_BONUSES = (_gains("1 credit"), _gains("2 credits"), *[_gains("1 income")] * 4)


def deal(state: State, *, light_speed: bool) -> None:
    shuffle_decks(state)
    hand_sizes = _open_shipyard(state, LIGHT_SPEED_HAND if light_speed else STANDARD_HAND)
    state.colonies = tuple(state.settings.cards.colonies)
    if state.settings.miners:
        miners.open_market(state)
    for seat, console in enumerate(state.consoles):
        for relay in state.settings.cards.relays:
            console.deployed[relay.sector] += (relay,)
            console.rearranged()
        gain(state, seat, "setup", LIGHT_SPEED_START if light_speed else STANDARD_START)
        if state.settings.miners:
            gain(state, seat, "setup", MINERS_START)
        hand = [card for level, count in hand_sizes.items() for card in shipyard.draw(state, level, count)]
        state.hands = {**state.hands, seat: tuple(hand)}
    state.pending += [("begin_turn",), ("turn_order", light_speed)]
    seats = reversed(range(state.settings.players))
    state.pending += [("draft" if light_speed else "first_ship", seat) for seat in seats]


def _open_shipyard(state: State, wanted: dict[int, int]) -> dict[int, int]:
    """Lay out the rows, and return the size of a hand by level.

    A small deck of your own cards goes to equal hands first, so that no seat is dealt less than another.
    """
    players = state.settings.players
    hand_sizes = {level: min(wanted.get(level, 0), len(state.decks[level]) // players) for level in LEVELS}
    spare = {level: len(state.decks[level]) - players * hand_sizes[level] for level in LEVELS}
    state.rows = {
        level: shipyard.draw(state, level, min(shipyard.ROW_LENGTH, spare[level])) for level in LEVELS
    }
    state.short_rows = LEVELS
    return hand_sizes


def shuffle_decks(state: State, without: Collection[str] = ()) -> None:
    state.decks = {
        level: tuple(
            [card for card in chance.shuffled(ships, state.seed, f"deck/{level}") if card.id not in without]
        )
        for level, ships in state.settings.cards.ships.items()
    }


@STEPS.step("first_ship")
def ask_first_ship(state: State, seat: Seat) -> Decision | None:
    """The ship must be bought. Only a variable sector leaves a choice, made with the ship face up."""
    options: list[Buy] = [
        ("buy", card.id, sector) for card in state.hands.get(seat, ()) for sector in card.sectors
    ]
    if len(options) > 1:
        return Decision(seat, "first_ship", options, options[0][1])
    first_ship(state, options[0] if options else PASS, seat)
    return None


@STEPS.answer("first_ship")
def first_ship(state: State, option: Pass | Buy, seat: Seat) -> None:
    if option[0] != "pass":
        shipyard.buy_from_hand(state, seat, option)
    shipyard.bury_hand(state, seat)


@STEPS.step("turn_order")
def settle_turn_order(state: State, light_speed: bool) -> None:
    def precedence(seat: int) -> tuple[int, int, int]:
        console = state.consoles[seat]
        highest_bought = max([sector for sector in SECTORS if console.stationed[sector].level], default=0)
        return console.credits if light_speed else 0, highest_bought, chance.draw(state.seed, f"first/{seat}")

    reveal_finished(state)
    state.first = state.active = max(range(state.settings.players), key=precedence)
    state.events.append(("first", state.first))
    for seat, bonus in zip(state.settings.seats_from[state.first][1:], TURN_ORDER_BONUSES, strict=False):
        gain(state, seat, "setup", bonus)
