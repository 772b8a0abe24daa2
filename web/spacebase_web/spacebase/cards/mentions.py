"""The cards that a text names, and the slips that show them beside it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from spacebase_core.spacebase.cards.model import DEPLOYED, RELAY, STATION, Card, CardSet
from spacebase_core.table.caches import game_cache

from ...kit.markup import PICTURE, Node, el
from .. import symbols
from . import faces
from .art import ship

_WORD = re.compile(r"\w+|\S")
_Words = tuple[str, ...]


class Mentions:
    """A player's name is never taken for a card's, even if they are the same."""

    def __init__(self, cards: CardSet, names: Sequence[str]) -> None:
        self._players = len(names)
        meanings: dict[str, Card | None] = {card.short_name: card for card in cards.by_id.values()}
        meanings |= dict.fromkeys(names)
        self._by_first_word: dict[str, list[tuple[_Words, Card | None]]] = {}
        for name in sorted(meanings, key=len, reverse=True):
            if words := tuple(_WORD.findall(name)):
                self._by_first_word.setdefault(words[0], []).append((words, meanings[name]))

    def cards_in(self, text: str) -> list[Card]:
        """Each once, in the order of the text."""
        words, found, resume = tuple(_WORD.findall(text)), [], 0
        for at, word in enumerate(words):
            for name, card in self._by_first_word.get(word, ()):
                if at >= resume and words[at : at + len(name)] == name:
                    resume = at + len(name)
                    found.append(card)
        return [card for card in dict.fromkeys(found) if card]

    def slips(self, text: str) -> list[Node]:
        return [slip(card, self._players) for card in self.cards_in(text)]


@lru_cache(maxsize=4)
def mentions_at(cards: CardSet, *names: str) -> Mentions:
    return Mentions(cards, names)


@game_cache(64)
def thumbnail(card: Card, sector: int | None = None) -> Node:
    """Its ship, with the sector where it lies or else the one printed on it."""
    mark = sector or faces.sector_mark(card)
    return el(
        "span.card.thumbnail", ship(card), classes=f"deck-{card.deck}", data_sector=mark, aria_hidden=True
    )


@game_cache(64)
def slip(card: Card, players: int, *, brief: bool = False) -> Node:
    """A card in two lines. In brief, an ability is only a sign."""
    if card.is_colony:
        sides = [el("span.side.colony", symbols.amount("vp", card.colony_vp))]
    else:
        names = (DEPLOYED,) if card.deck == RELAY else (STATION, DEPLOYED)
        sides = [
            faces.summary((card,), name) if brief else faces.band(card.side(name), name, players)
            for name in names
        ]
    return el(
        "span.slip",
        thumbnail(card),
        el("span.slip-sides", sides, data_name=card.short_name),
        **PICTURE,
    )
