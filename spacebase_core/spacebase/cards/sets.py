"""The cards a game is dealt from: the base box, what the options add, and the table's own."""

from copy import copy
from functools import cache, lru_cache

from ...table.files.shipped import shipped_beside
from . import playable
from .model import RELAY, Ability, Card, CardSet, Effect, Reward, Side
from .reading import Sheet, read_numbered, read_sheet

CREDITS_PER_TOKEN = 2
"""This project's rule: without Miners there are no dice to buy, so a patrol token is paid as credits."""


@cache
def built_in(name: str) -> dict[str, Card]:
    """The cards of one of our tables: 'base', 'relays' or 'frontier'."""
    source = shipped_beside(__name__, f"{name}.csv").decode()
    return {card_id: card for card_id, card in read_sheet(source).items() if card}


def all_built_in() -> dict[str, Card]:
    return built_in("base") | built_in("relays") | built_in("frontier")


def own_cards(source: str | bytes, under: Sheet | None = None) -> Sheet:
    """A table that makes a playable set when it is laid over other cards: by default, the base box."""
    sheet, rows = read_numbered(source)
    playable.check_left_out(sheet, rows, all_built_in())
    cards = [card for card in {**(under or built_in("base")), **sheet}.values() if card]
    playable.check_starting_ships(cards, rows)
    playable.check_game_can_end(cards)
    return sheet


@lru_cache(maxsize=16)
def card_set(
    *, relays: bool = False, frontier: bool = False, tokens: bool = True, custom: str | None = None
) -> CardSet:
    cards: dict[str, Card | None] = dict(built_in("base"))
    if relays:
        cards |= built_in("relays")
    if frontier:
        cards |= built_in("frontier")
    if custom is not None:
        cards |= own_cards(custom)
    kept = [card for card in cards.values() if card and (relays or card.deck != RELAY)]
    return CardSet(kept if tokens else map(_paying_credits_for_tokens, kept))


def _paying_credits_for_tokens(card: Card) -> Card:
    if not any(part.kind == "tokens" for part in card.effects()):
        return card
    converted = copy(card)
    converted.station, converted.deployed = _converted_side(card.station), _converted_side(card.deployed)
    return converted


def _converted_side(side: Side) -> Side:
    return Side(
        Reward(_converted_parts(side.reward.parts)),
        side.hard_way and Reward(_converted_parts(side.hard_way.parts)),
        side.squares,
        side.linked,
        side.ability
        and Ability(side.ability.colour, _converted_parts(side.ability.parts), side.ability.moment),
    )


def _converted_parts(parts: tuple[Effect, ...]) -> tuple[Effect, ...]:
    gains = Reward(parts)
    if not gains.tokens:
        return parts
    total = Effect("credits", (gains.credits + gains.tokens * CREDITS_PER_TOKEN,))
    return (total, *(part for part in parts if part.kind not in ("credits", "tokens")))
