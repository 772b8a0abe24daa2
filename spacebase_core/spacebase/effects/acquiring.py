"""Abilities and rewards that gain cards: extra buys and claims. All are 'up to'."""

from collections.abc import Iterable

from ...table.story import counted, joined
from ..cards.model import SECTORS
from ..state import STEPS, State
from ..turn import shipyard
from ..vocabulary.options import PASS, Buy, Claim, Decision, Option, Pass
from ..vocabulary.values import Cause, Seat, Sector
from .definition import Definition, Phrase, Question
from .worth import Appraiser, Prices


@STEPS.step("buy")
def ask_extra_buy(state: State, seat: Seat, card_id: Cause, left: int) -> Decision | None:
    options = shipyard.buys_on_sale(state, state.consoles[seat])
    return Decision(seat, "extra_buy", [PASS, *options], card_id) if left and options else None


@STEPS.answer("buy")
def extra_buy(state: State, option: Pass | Buy, seat: Seat, card_id: Cause, left: int) -> None:
    if option[0] != "pass":
        _buy_at_exact_cost(state, seat, option)
        state.pending.append(("buy", seat, card_id, left - 1))


@STEPS.step("buy_into")
def ask_buy_into(state: State, seat: Seat, card_id: Cause, low: Sector, high: Sector) -> Decision | None:
    options = _buys_into(state, seat, state.consoles[seat].credits, low, high)
    return Decision(seat, "buy_into", [PASS, *options], card_id) if options else None


@STEPS.answer("buy_into")
def buy_into(state: State, option: Pass | Buy, seat: Seat, *_: object) -> None:
    if option[0] != "pass":
        _buy_at_exact_cost(state, seat, option)


@STEPS.step("claim")
def ask_claim(state: State, seat: Seat, card_id: Cause, *levels: int) -> Decision | None:
    console = state.consoles[seat]
    options: list[Claim] = [
        ("claim", card.id, sector)
        for card in shipyard.ships_on_sale(state)
        if card.level in levels
        for sector in card.sectors
        if not console.is_closed(sector)
    ]
    return Decision(seat, "claim", [PASS, *options], card_id) if options else None


@STEPS.answer("claim")
def claim(state: State, option: Pass | Claim, seat: Seat, card_id: Cause, *levels: int) -> None:
    if option[0] != "pass":
        card = shipyard.take_from_sale(state, option[1])
        shipyard.acquire(state, seat, card, option[2], None)
        left = list(levels)
        left[left.index(card.level)] = 0
        state.pending.append(("claim", seat, card_id, left[0], left[1], left[2]))


def _buy_at_exact_cost(state: State, seat: int, option: Buy) -> None:
    card = shipyard.take_from_sale(state, option[1])
    shipyard.acquire(state, seat, card, option[2], card.cost)


def _buys_into(state: State, seat: int, credits: int, low: int, high: int) -> list[Buy]:
    return [
        ("buy", card.id, sector)
        for card in shipyard.ships_on_sale(state)
        if card.cost <= credits
        for sector in range(low, high + 1)
        if not state.consoles[seat].is_closed(sector)
    ]


def _range_fault(low: int, high: int) -> str:
    if low not in SECTORS or high not in SECTORS:
        return "names a sector outside 1 to 12"
    return "must name the lower sector first" * (low > high)


def _claim_sentence(*levels: int) -> str:
    wanted = [counted(levels.count(level), f"level {level} ship") for level in (3, 2, 1) if level in levels]
    return f"take up to {joined(wanted)} from the shipyard for free"


def choose_exact_buy(captain: Appraiser) -> Option:
    return _best_buy(captain, captain.decision.options, captain.console.credits)[1]


def _best_buy(captain: Appraiser, options: Iterable[Option], credits: int) -> tuple[float, Option]:
    """What the best of these buys gains over making none. The other credits are left for the normal buy."""
    worth_left = {}
    best: tuple[float, Option] = 0.0, PASS
    for option in options:
        if option[0] == "buy":
            card = captain.card(option[1])
            if card not in worth_left:
                worth_left[card] = captain.credits_worth(credits - card.cost, without=card)
            gain = captain.gain(*option[1:]) + worth_left[card] - captain.credits_worth(credits)
            if gain > best[0]:
                best = gain, option
    return best


def _buy_gain(captain: Appraiser, card_id: str, credits: int, count: int) -> float:
    richer = captain.console.copy()
    richer.credits = credits
    return _best_buy(captain, shipyard.buys_on_sale(captain.state, richer), credits)[0]


def _buy_into_gain(captain: Appraiser, card_id: str, credits: int, low: int, high: int) -> float:
    return _best_buy(captain, _buys_into(captain.state, captain.seat, credits, low, high), credits)[0]


def _choose_claim(captain: Appraiser) -> Option:
    options = captain.decision.options  # the pass comes first, so it wins a tie
    return max(options, key=lambda option: captain.gain(*option[1:]) if option[0] == "claim" else 0.0)


def _claim_worth(prices: Prices, levels: tuple[int, ...]) -> float:
    first, second, third = ((0, 3.5, 7.5, 12)[level] * prices.ship * prices.claim for level in levels)
    return first + second + third


def _claim_gain(captain: Appraiser, card_id: str, credits: int, *levels: int) -> float:
    ships = shipyard.ships_on_sale(captain.state)
    return max([captain.best_gain(card) for card in ships if card.level in levels], default=0.0)


BUYING = "Buy {} for sector {}".format

_WHICH_CLAIM = Question(
    "claim",
    "Pick a ship to claim for free",
    "Claim {} for sector {}".format,
    "Claim nothing more",
    _choose_claim,
)
_WHICH_BUY = Question(
    "extra_buy", "Pick a card to buy at its exact cost", BUYING, "Buy nothing more", choose_exact_buy
)
_WHICH_BUY_INTO = Question(
    "buy_into", "Pick a ship to buy at its exact cost", BUYING, "Buy nothing", choose_exact_buy
)

EFFECTS = (
    Definition(
        "claim",
        Phrase(
            r"claim l([123])(?: l([123]))?(?: l([123]))?",
            lambda *levels: "claim " + " ".join(f"L{level}" for level in levels if level),
            "claim L2 L1",
        ),
        sentence=_claim_sentence,
        worth=_claim_worth,
        printed_in="both",
        skipped_in_bonus_roll=True,
        asks=(_WHICH_CLAIM,),
        may=("take from sale",),
        ceiling="nothing",
        lack="no ship to claim",
        leaves=(),
        gain_now=_claim_gain,
        counts_as=lambda *levels: ("claim", sum((0, 3, 8, 13)[level] for level in levels)),
    ),
    Definition(
        "buy",
        Phrase(r"buy ([1-9])", "buy {}".format, "buy 1"),
        sentence=lambda count: f"buy up to {counted(count, 'extra card')}, paying only the exact cost",
        worth=lambda prices, values: prices.extra_buy * values[0],
        printed_in="both",
        skipped_in_bonus_roll=True,
        asks=(_WHICH_BUY,),
        may=("take from sale", "spend credits"),
        ceiling="buys",
        lack="no card to buy",
        leaves=(),
        gain_now=_buy_gain,
        best_at_the_buy=True,
        counts_as=lambda count: ("buy", count),
    ),
    Definition(
        "buy_into",
        Phrase(r"buy 1 into (\d+)-(\d+)", "buy 1 into {}-{}".format, "buy 1 into 7-12", _range_fault),
        sentence="buy a ship at its exact cost and station it in any sector from {} to {}".format,
        worth=lambda prices, _: 2 * prices.extra_buy,
        asks=(_WHICH_BUY_INTO,),
        may=("take from sale", "spend credits"),
        ceiling="nothing",
        lack="no ship to buy",
        gain_now=_buy_into_gain,
        best_at_the_buy=True,
        counts_as=lambda *_: ("buy", 2),
    ),
)
