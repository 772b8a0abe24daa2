"""Every card, to search and to open."""

from abc import abstractmethod
from functools import lru_cache

from spacebase_core.spacebase.cards.model import SECTORS, Card
from spacebase_core.spacebase.cards.sets import built_in, card_set
from spacebase_core.spacebase.words import cards as card_words
from spacebase_core.table.story import counted

from ...kit.actions import change, do
from ...kit.markup import Node, el
from ...kit.widgets import link, select
from ...shell.app import App, Screen
from ...shell.frames import page
from ...shell.overlays import Sheet
from ..panels.sheets import explanation
from . import faces, search

DRAWN_FOR_PLAYERS = 2
FRONTIER = "Frontier fleet (this project's own design)"
OWN = "Your own cards"


class CardsScreen(Screen):
    """Any screen with card buttons."""

    @abstractmethod
    def card(self, card_id: str) -> Card: ...

    def on_show_card(self, card_id: str) -> None:
        card = self.card(card_id)
        self.app.open_sheet(lambda: Sheet(card.short_name, explanation(card, None)))


class Gallery(CardsScreen):
    name = "cards"
    title = "Cards"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cards = card_set(relays=True, frontier=True, custom=app.settings["own_cards"] or None).by_id
        self._filters = {"words": "", "group": "", "sector": ""}
        self._groups: dict[str, list[Card]] = {}
        for card in self._cards.values():
            self._groups.setdefault(_group(card), []).append(card)

    def view(self) -> Node:
        words, group, sector = self._filters.values()
        found = {
            name: [card for card in cards if _matches(card, words, sector)]
            for name, cards in self._groups.items()
            if group in ("", name)
        }
        search_box = el(
            "input.input",
            type="search",
            value=words,
            placeholder="Search names, classes and effects",
            aria_label="Search the cards",
            change=change(Gallery.on_filter, "words"),
        )
        groups = {"": "All decks"} | {name: name for name in self._groups}
        sectors = {"": "All sectors"} | {str(n): f"Sector {n}" for n in SECTORS}
        return page(
            "Cards",
            el(
                "div.filters",
                search_box,
                select("Deck", change(Gallery.on_filter, "group"), groups, group),
                select("Sector", change(Gallery.on_filter, "sector"), sectors, sector),
                link(OWN, "spacebase/own-cards", symbol="import"),
            ),
            el("p.muted", counted(sum(map(len, found.values())), "card"), role="status"),
            [_section(name, cards) for name, cards in found.items() if cards],
            wide=True,
        )

    def card(self, card_id: str) -> Card:
        return self._cards[card_id]

    def on_filter(self, name: str, value: str) -> None:
        self._filters[name] = value


def _section(name: str, cards: list[Card]) -> Node:
    grid = el("div.card-grid", map(card_button, cards), data_arrows=True)
    return el("section", el("h2", name), grid, key=name)


@lru_cache(maxsize=4096)
def card_button(card: Card) -> Node:
    return faces.card_button(card, DRAWN_FOR_PLAYERS, do(CardsScreen.on_show_card, card.id))


def _group(card: Card) -> str:
    if card is built_in("frontier").get(card.id):
        return FRONTIER
    if card is built_in("base").get(card.id) or card is built_in("relays").get(card.id):
        return "Colonies" if card.is_colony else f"{card_words.deck_name(card)}s"
    return OWN


def _matches(card: Card, words: str, sector: str) -> bool:
    return (not sector or int(sector) in card.sectors) and search.matches(card, words)
