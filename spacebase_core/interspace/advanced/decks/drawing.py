"""Drawing and playing colonization and encounter cards."""

from collections import Counter
from collections.abc import Callable

from ... import hooks
from ...model import dice
from ...model.factions import FACTIONS
from ...model.state import STEPS, State
from ...vocabulary.values import Card, Hex
from ..agents.turns import enter_play, pieces
from ..cards import AGENTS, DECK_OF, DECKS, MARKERS
from ..common import took_effect

Play = Callable[[State, Hex], None]
PLAYS: dict[str, Play] = {}
TOLD: set[str] = set()
# Without the option that it needs, a card would only be discarded for another, so it is left out.
NEEDS = {
    "insight": "objectives",
    "telepaths": "objectives",
    "wisdom": "objectives",
    "knowledge": "breakthroughs",
}


def when_drawn(card: str, *, told: bool = False) -> Callable[[Play], Play]:
    """Register what a card does for the active seat, in the hex where it is drawn.

    With `told`, the story first tells that the card has taken effect.
    """
    if told:
        TOLD.add(card)
    return lambda play: PLAYS.setdefault(card, play)


def lay_out(state: State, dealt: bool) -> None:
    if state.settings.colonization_cards:
        _reshuffle(state, "colonization")
    if state.settings.encounters:
        _reshuffle(state, "encounter")


@STEPS.step("draw_card")
def draw_card(state: State, deck: str, place: Hex) -> None:
    if not any(DECK_OF[card] == deck for card in state.deck):
        _reshuffle(state, deck)
    pile = [card for card in state.deck if DECK_OF[card] == deck]
    if state.next_cards and state.next_cards[0] in pile:
        card, state.next_cards = state.next_cards[0], state.next_cards[1:]
    else:
        card = pile[dice.pick(state, f"{deck}/{state.active}", len(pile))]
    index = state.deck.index(card)
    state.deck = state.deck[:index] + state.deck[index + 1 :]
    state.emit(("drew", state.active, card))
    state.then(("play_card", card, place))
    hooks.CARD_DRAWN.notify(state, card, place)


@STEPS.step("play_card")
def play_card(state: State, card: Card, place: Hex) -> None:
    if card in TOLD:
        took_effect(state, state.active, card)
    if card in AGENTS:
        enter_play(state, card, place)
    if card not in MARKERS:  # they do nothing until their first turn
        PLAYS[card](state, place)


def _reshuffle(state: State, deck: str) -> None:
    """The discards are all the deck's cards that are not in play."""
    cards = [card for card in DECKS[deck] if card not in NEEDS or getattr(state.settings, NEEDS[card])]
    copies = Counter({card: DECKS[deck][card].copies for card in cards})
    state.deck = tuple(sorted([*state.deck, *(copies - Counter(_in_play(state))).elements()]))


def _in_play(state: State) -> set[str]:
    found = {card for unit in state.units.values() for card in unit.cards}
    found |= {card for planet in state.planets.values() for card in planet.cards}
    found |= {card for lost in state.adrift for card in (lost.card, *lost.unit.cards)}
    found |= {FACTIONS[unit.seat].card for unit in state.units.values() if unit.seat in FACTIONS}
    return found | {card for card in AGENTS if pieces(state, card)}
