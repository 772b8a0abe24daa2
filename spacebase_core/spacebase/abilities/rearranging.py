"""Abilities that move cards about a console: swap and exchange."""

from ..cards.model import DEPLOYED, RELAY, STATION, Card
from ..console import Console, Place
from ..state import STEPS, State
from ..vocabulary.options import Decision, Exchange
from ..vocabulary.values import Cause, Seat, Sector


@STEPS.step("swap")
def swap(state: State, seat: Seat, card_id: Cause, one: Sector, other: Sector) -> None:
    stationed, deployed = state.consoles[seat].stationed, state.consoles[seat].deployed
    stationed[one], stationed[other] = stationed[other], stationed[one]
    deployed[one], deployed[other] = deployed[other], deployed[one]
    state.events.append(("swap", seat, one, other))


def exchange_options(state: State, seat: int, card_id: str) -> list[Exchange]:
    console = state.consoles[seat]
    own = _place_of(console, card_id)
    # A colony never moves, and nothing may come to be deployed in its sector.
    if console.is_closed(own.sector) or own.card.deck == RELAY:
        return []
    options: list[Exchange] = [
        ("exchange", card.id, side, sector)
        for card, side, sector in console.places()
        if (side, sector) != (own.side, own.sector)
        and not console.is_closed(sector)
        and card.deck != RELAY
        and (side == STATION or state.settings.edition == 2022)
    ]
    return list(dict.fromkeys(options))


@STEPS.step("exchange")
def ask_which_ship(state: State, seat: Seat, card_id: Cause) -> Decision | None:
    options = exchange_options(state, seat, card_id)
    return Decision(seat, "exchange", options, card_id) if options else None


@STEPS.answer("exchange")
def exchange(state: State, option: Exchange, seat: Seat, card_id: Cause) -> None:
    console = state.consoles[seat]
    _, other_id, side, sector = option
    own, other = _place_of(console, card_id), Place(state.settings.cards.by_id[other_id], side, sector)
    _replace(console, own, other.card)
    _replace(console, other, own.card)
    console.rearranged()
    state.events.append(("exchange", seat, card_id, sector, other_id, own.sector))


def _place_of(console: Console, card_id: str) -> Place:
    return next(place for place in console.places() if place.card.id == card_id)


def _replace(console: Console, place: Place, card: Card) -> None:
    if place.side == DEPLOYED:
        stack = console.deployed[place.sector]
        index = stack.index(place.card)
        console.deployed[place.sector] = (*stack[:index], card, *stack[index + 1 :])
    else:
        console.stationed[place.sector] = card
