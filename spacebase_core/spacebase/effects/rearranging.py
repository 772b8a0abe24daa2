"""Abilities that move cards about a console: swap and exchange."""

from collections.abc import Iterator

from ..cards.model import DEPLOYED, RELAY, SECTORS, STATION, Card
from ..console import Console, Place
from ..payout.board import BELOW
from ..state import STEPS, State
from ..vocabulary.options import Decision, Exchange, Option
from ..vocabulary.values import Cause, Seat, Sector
from .definition import Definition, Phrase, Question
from .worth import Appraiser, Changes, Prices


@STEPS.step("swap")
def swap(state: State, seat: Seat, card_id: Cause, one: Sector, other: Sector) -> None:
    state.consoles[seat].swap(one, other)
    state.events.append(("swap", seat, one, other))


def _swap_fault(one: int, other: int) -> str:
    if one not in SECTORS or other not in SECTORS:
        return "names a sector outside 1 to 12"
    return "needs two different sectors" * (one == other)


def _swap_worth(prices: Prices, sectors: tuple[int, ...]) -> float:
    board, swapped = prices.board, prices.board.swapped(*sectors)
    own, others = (swapped.mean_roll(side) - board.mean_roll(side) for side in (0, BELOW))
    return prices.swap * max(0.0, own + prices.rivals * others) * prices.rounds


def _swap_gain(captain: Appraiser, card_id: str, credits: int, one: int, other: int) -> float:
    cards_at, moves = captain.console.cards_at, ((one, other), (other, one))
    return captain.gain_from_changing(
        {(side, to): cards_at(side, source) for side in (STATION, DEPLOYED) for to, source in moves}
    )


def _exchange_options(state: State, seat: int, card_id: str) -> list[Exchange]:
    return list(dict.fromkeys(_exchanges(state, seat, card_id)))


def _exchanges(state: State, seat: int, card_id: str) -> Iterator[Exchange]:
    console = state.consoles[seat]
    own = console.place_of(card_id)
    # A colony never moves, and nothing may come to be deployed in its sector.
    if console.is_closed(own.sector) or own.card.deck == RELAY:
        return
    for card, side, sector in console.places():
        is_elsewhere = sector != own.sector or side != own.side
        may_move = not console.is_closed(sector) and card.deck != RELAY
        if is_elsewhere and may_move and (side == STATION or state.settings.edition == 2022):
            yield "exchange", card.id, side, sector


@STEPS.step("exchange")
def ask_which_ship(state: State, seat: Seat, card_id: Cause) -> Decision | None:
    options = _exchange_options(state, seat, card_id)
    return Decision(seat, "exchange", options, card_id) if options else None


@STEPS.answer("exchange")
def exchange(state: State, option: Exchange, seat: Seat, card_id: Cause) -> None:
    console = state.consoles[seat]
    _, other_id, side, sector = option
    own, other = console.place_of(card_id), Place(state.settings.cards.by_id[other_id], side, sector)
    _replace(console, own, other.card)
    _replace(console, other, own.card)
    console.rearranged()
    state.events.append(("exchange", seat, card_id, sector, other_id, own.sector))


def _replace(console: Console, place: Place, card: Card) -> None:
    if place.side == DEPLOYED:
        stack = console.deployed[place.sector]
        index = stack.index(place.card)
        console.deployed[place.sector] = (*stack[:index], card, *stack[index + 1 :])
    else:
        console.stationed[place.sector] = card


def _can_exchange(state: State, seat: int, card_id: str) -> bool:
    """An ability that does more may be used for the rest."""
    ability = state.consoles[seat].ability_of(card_id)
    return len(ability.parts) > 1 or any(_exchanges(state, seat, card_id))


def _exchange_gain(captain: Appraiser, card_id: str, option: Exchange) -> float:
    own, other = captain.console.place_of(card_id), Place(captain.card(option[1]), *option[2:])
    changes: Changes = {}
    for (old, side, sector), new in ((own, other.card), (other, own.card)):
        cards = captain.console.cards_at(side, sector)
        changes[side, sector] = tuple(new if card is old else card for card in cards)
    return captain.gain_from_changing(changes)


def _best_exchange(captain: Appraiser, card_id: str, credits: int) -> float:
    options = _exchange_options(captain.state, captain.seat, card_id)
    return max([_exchange_gain(captain, card_id, option) for option in options], default=0.0)


def _choose_exchange(captain: Appraiser) -> Option:
    card_id = captain.decision.about or ""
    options = _exchange_options(captain.state, captain.seat, card_id)
    return max(options, key=lambda option: _exchange_gain(captain, card_id, option))


_WHICH_SHIP = Question(
    "exchange",
    "Trade places with which ship?",
    "Trade places with {0} in sector {2}".format,
    choose=_choose_exchange,
)

EFFECTS = (
    Definition(
        "swap",
        Phrase(r"swap (\d+) and (\d+)", "swap {} and {}".format, "swap 5 and 8", _swap_fault),
        sentence="swap all your cards in sectors {} and {}".format,
        worth=_swap_worth,
        may=("move cards",),
        ceiling="nothing",
        gain_now=_swap_gain,
        counts_as=lambda *_: ("swap", 1),
    ),
    Definition(
        "exchange",
        Phrase.fixed("exchange"),
        sentence="make this card trade places with another of your ships".format,
        worth=lambda prices, _: 0.1 * prices.charge * prices.rounds,
        usable=_can_exchange,
        asks=(_WHICH_SHIP,),
        may=("move cards", "turn cards over"),
        ceiling="nothing",
        lack="no ship to trade places with",
        gain_now=_best_exchange,
        counts_as=lambda: ("exchange", 1),
    ),
)
