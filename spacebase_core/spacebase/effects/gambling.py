"""Effects that turn up something unknown: a bonus roll, and a peek at a deck to buy from it."""

from ..cards.model import LEVELS, VACANT
from ..state import STEPS, State
from ..turn import shipyard
from ..turn.rolling import throw
from ..vocabulary.options import PASS, BonusRoll, Buy, Decision, Option, Pass, Peek
from ..vocabulary.values import Cause, Seat
from .acquiring import BUYING, choose_exact_buy
from .definition import Definition, Phrase, Question
from .worth import Appraiser

MOST_BONUS_ROLLS = 10
PEEKED_CARDS = 2


@STEPS.step("bonus_roll")
def bonus_roll(state: State, seat: Seat, card_id: Cause) -> None:
    purpose = f"bonus/{seat}"
    number = state.count(purpose)
    if number <= MOST_BONUS_ROLLS:
        state.bonus_dice = throw(state, f"{purpose}/{number}")
        state.events.append(("bonus_roll", seat, *state.bonus_dice))
        state.pending += [("take", seat), ("keep_dice", seat)]


@STEPS.step("peek")
def ask_which_deck(state: State, seat: Seat, card_id: Cause) -> Decision | None:
    options = _deck_options(state)
    return Decision(seat, "peek", options, card_id) if options else None


@STEPS.step("bonus_or_peek")
def ask_bonus_or_peek(state: State, seat: Seat, card_id: Cause) -> Decision:
    return Decision(seat, "bonus_or_peek", [("bonus_roll",), *_deck_options(state)], card_id)


@STEPS.answer("peek")
@STEPS.answer("bonus_or_peek")
def peek_or_roll(state: State, option: Peek | BonusRoll, seat: Seat, card_id: Cause) -> None:
    if option[0] == "bonus_roll":
        state.pending.append(("bonus_roll", seat, card_id))
        return
    state.hands = {**state.hands, seat: shipyard.draw(state, option[1], PEEKED_CARDS)}
    state.events.append(("peek", seat, option[1]))
    state.pending.append(("peek_buy", seat))


@STEPS.step("peek_buy")
def ask_peek_buy(state: State, seat: Seat) -> Decision:
    # Asked even when neither card can be bought: skipping it would tell the others so.
    options = shipyard.buy_options(state.consoles[seat], state.hands.get(seat, ()))
    return Decision(seat, "peek_buy", [PASS, *options])


@STEPS.answer("peek_buy")
def peek_buy(state: State, option: Pass | Buy, seat: Seat) -> None:
    if option[0] != "pass":
        shipyard.buy_from_hand(state, seat, option)
    shipyard.bury_hand(state, seat)


def _deck_options(state: State) -> list[Peek]:
    return [("peek", level) for level in LEVELS if state.decks[level]]


def _choose_gamble(captain: Appraiser) -> Option:
    def worth(option: Option) -> float:
        return _peek_worth(captain, option[1]) if option[0] == "peek" else captain.prices.own_roll

    return max(captain.decision.options, key=worth)


def _peek_worth(captain: Appraiser, level: int) -> float:
    """The mean gain of the better of two ships, taking the row on sale as a sample of its deck."""
    credits, price = captain.console.credits, captain.prices.credit
    gains = [
        max(0.0, captain.best_gain(card) - card.cost * price) if card.cost <= credits else 0.0
        for card in captain.state.rows[level]
        if card is not VACANT
    ]
    total = 0.0
    for one in gains:
        for other in gains:
            total += max(one, other)
    return total / max(1, len(gains) * len(gains))


def _title(level: int = 0) -> str:
    return f"Peek at the level {level} deck" if level else "Make a bonus roll"


_BONUS_ROLL = "make a bonus roll that pays your station rewards, to you alone"
_PEEK = "look at the top two ships of a deck and buy up to one at its exact cost"

_WHICH_DECK = Question("peek", "Peek at which deck?", _title, choose=_choose_gamble)
_WHICH_SHIP = Question(
    "peek_buy", "Buy one of these at its exact cost?", BUYING, "Buy neither", choose_exact_buy
)

EFFECTS = (
    Definition(
        "bonus_roll",
        Phrase.fixed("bonus roll"),
        sentence=_BONUS_ROLL.format,
        worth=lambda prices, _: prices.own_roll,
        printed_in="both",
        may=("pay station cards",),
        lack="no more bonus rolls this turn",
        leaves=("bonus_roll",),
        counts_as=lambda: ("repeat", 1),
    ),
    Definition(
        "peek",
        Phrase.fixed("peek and buy"),
        sentence=_PEEK.format,
        worth=lambda prices, _: prices.extra_buy,
        printed_in="both",
        skipped_in_bonus_roll=True,
        asks=(_WHICH_DECK, _WHICH_SHIP),
        may=("peek", "spend credits"),
        ceiling="nothing",
        lack="the decks are empty",
        leaves=(),
        best_at_the_buy=True,
        counts_as=lambda: ("buy", 1),
    ),
    Definition(
        "bonus_or_peek",
        Phrase.fixed("bonus roll or peek and buy"),
        sentence=f"either {_BONUS_ROLL}, or {_PEEK}".format,
        worth=lambda prices, _: prices.own_roll,
        asks=(Question("bonus_or_peek", "A bonus roll, or peek and buy?", _title, choose=_choose_gamble),),
        may=("peek", "spend credits", "pay station cards"),
        counts_as=lambda: ("repeat", 1),
    ),
)
