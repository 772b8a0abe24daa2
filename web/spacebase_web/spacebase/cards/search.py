"""Finding cards by name, class, sector or reward."""

import re
import unicodedata
from functools import lru_cache

from spacebase_core.spacebase.cards import explain
from spacebase_core.spacebase.cards.model import DEPLOYED, SECTORS, STATION, Card
from spacebase_core.spacebase.cards.wording import write_effects
from spacebase_core.spacebase.words import cards as card_words

# A number keeps to the word that it counts: '2 vp', 'level 3', 'cost 9'.
_TERMS = re.compile(r"(?:level|cost) \d+|\d+ (?:vp?|c|cr[a-z]*|inc[a-z]*|pa[a-z]*)\b|\S+")
_SECTORS = {str(sector): sector for sector in SECTORS}


def matches(card: Card, typed: str) -> bool:
    """Every term must fit. A number from 1 to 12 that stands alone is a sector."""
    return all(_fits(card, term) for term in _terms(typed))


def is_named(card: Card, typed: str) -> bool:
    """Whether its name begins with one of the words."""
    return _folded(card.short_name).startswith(_terms(typed))


@lru_cache(maxsize=8)
def _terms(typed: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=\d)(?=[a-z])", " ", " ".join(_folded(typed).replace(",", " ").split()))
    return tuple(_TERMS.findall(re.sub(r"\bsector (?=\d)", "", spaced)))


def _fits(card: Card, term: str) -> bool:
    if term in _SECTORS:
        return _SECTORS[term] in card.sectors
    # With the spaces, '2 vp' does not find 12 VP, nor 'cost 1' a cost of 14.
    whole = f"{' ' * (' ' in term)}{term}{' ' * (' ' in term and term[-1].isdigit())}"
    return whole in _text(card)


@lru_cache(maxsize=4096)
def _text(card: Card) -> str:
    sides = [
        f"{explain.brief(card, side)} {write_effects(card.side(side).effects())}"
        for side in (STATION, DEPLOYED)
    ]
    facts = card.id, card.name, card.ship_class, card_words.deck_name(card), f"cost {card.cost}"
    return _folded(" ".join(["", *facts, *sides]))


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    """Without case or accents, so that 'jahn' finds Jähn."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
