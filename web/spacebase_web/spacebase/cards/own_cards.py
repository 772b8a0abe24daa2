"""Your own cards: export the set, import an edited one, and look it over before using it."""

from typing import Any

from spacebase_core import GameError
from spacebase_core.spacebase.cards import corrections, sheets
from spacebase_core.spacebase.cards.limits import check_limits
from spacebase_core.spacebase.cards.model import Card
from spacebase_core.spacebase.cards.sets import all_built_in, built_in
from spacebase_core.table.story import counted

from ...kit.actions import change, do
from ...kit.browser import download
from ...kit.markup import Child, Node, el
from ...kit.widgets import button, file_button, link, panel, suggestion, switch
from ...shell.app import App
from ...shell.frames import page
from ...shell.overlays import undo_bar
from .card_files import open_card_file
from .gallery import CardsScreen, card_button

CARD_FILES = ".csv,.tsv,.txt,text/csv,text/plain"
BATCH = 120


class OwnCards(CardsScreen):
    name = "own-cards"
    title = "Your own cards"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._in_use = sheets.read_sheet(app.settings["own_cards"]) if app.settings["own_cards"] else {}
        self._file: sheets.Sheet | None = None  # imported, and waiting to be accepted
        self._file_name = self._file_note = ""
        self._replaced = ""  # the set that Undo would bring back
        self._only_these = False
        self._unticked: set[str] = set()
        self._shown = BATCH

    def view(self) -> Node:
        if self._file is not None:
            return page(self.title, self._preview(), back="spacebase/cards", wide=True)
        undo, dismiss = do(OwnCards.on_use, self._replaced), do(OwnCards.on_forget_replaced)
        return page(
            self.title,
            self._instructions(),
            bool(self._in_use) and self._current(),
            self._replaced and undo_bar("Your earlier cards are set aside.", undo, dismiss),
            back="spacebase/cards",
            wide=True,
        )

    def on_export_cards(self, with_frontier: bool) -> None:
        cards = {**built_in("base"), **(built_in("frontier") if with_frontier else {}), **self._in_use}
        download("spacebase-cards.csv", sheets.BYTE_ORDER_MARK + sheets.write_sheet(cards), "text/csv")

    async def on_import_cards(self, file: Any) -> None:
        try:
            text, note = await open_card_file(file)
            sheet = sheets.read_sheet(sheets.normalised(text))
            check_limits((all_built_in() | sheet).values())
        except GameError as error:
            raise GameError(f"“{file.name}” was not imported. {error}") from None
        self._file_name, self._only_these, self._unticked, self._shown = file.name, False, set(), BATCH
        self._file, self._file_note = sheet, note
        self.app.on_dismiss()

    def on_only_these(self, wanted: bool) -> None:
        self._only_these = wanted

    def on_tick(self, card_id: str, wanted: bool) -> None:
        (self._unticked.discard if wanted else self._unticked.add)(card_id)

    def on_show_more(self) -> None:
        self._shown += BATCH

    def card(self, card_id: str) -> Card:
        card = (self._in_use if self._file is None else self._file)[card_id]
        assert card is not None
        return card

    def on_discard(self) -> None:
        self._file = None

    def on_accept(self) -> None:
        changes = self._ticked_changes()
        self.on_use(sheets.normalised(sheets.write_sheet(changes)) if changes else "")

    def on_use(self, text: str) -> None:
        from ..coach import drafts  # it brings the coach with it

        earlier = self.app.settings["own_cards"]
        stored = self.app.settings.set("own_cards", text)
        self._in_use, self._file = sheets.read_sheet(text) if text else {}, None
        news = "New tables use the standard cards."
        if text:
            news = "The tables that you set up will use these cards."
            self._switch_on_at_set_up()
        refusal = drafts.change_cards(self.app, earlier, text)
        if refusal:
            news += f" The position editor keeps its earlier cards. {refusal}"
        if not stored:
            news += " The browser would not store this, so it holds only until you close the page."
        self.app.tell(news, is_error=bool(refusal) or not stored)
        self._replaced = earlier

    def on_forget_replaced(self) -> None:
        self._replaced = ""

    def _switch_on_at_set_up(self) -> None:
        setups = self.app.settings["setups"]
        if last := setups.get("spacebase"):
            switched = last | {"options": last["options"] | {"own_cards": True}}
            self.app.settings.set("setups", setups | {"spacebase": switched})

    def _ticked_changes(self) -> sheets.Sheet:
        """A row that is not ticked is passed over, so the card that it would replace stays."""
        return {card_id: card for card_id, card in self._changes().items() if card_id not in self._unticked}

    def _changes(self) -> sheets.Sheet:
        assert self._file is not None
        return corrections.against_base(self._file, only_these=self._only_these)

    def _instructions(self) -> Node:
        steps = (
            "Export the cards, and open the file in a spreadsheet.",
            (
                "Change a row to replace that card, or add a row with a new id. To leave a card out, write"
                " “out” as its deck."
            ),
            "Save it as CSV and import it. You will see the cards before anything changes.",
        )
        controls = [
            button("Export the cards", do(OwnCards.on_export_cards, False), symbol="export"),
            button("Export with the Frontier fleet", do(OwnCards.on_export_cards, True), symbol="export"),
            file_button("Import a card set", change(OwnCards.on_import_cards), CARD_FILES, kind="primary"),
        ]
        return panel(
            "Correct a value, enter an expansion, or design your own",
            el("ol.steps", [el("li", step) for step in steps]),
            el("div.button-row", controls),
            el("p.muted", "The Frontier fleet's rows show how to write every Command Station effect."),
        )

    def _preview(self) -> Node:
        use = button(
            "Use these cards", do(OwnCards.on_accept), symbol="check", kind="primary", data_autofocus=True
        )
        only_these = "Leave out base cards that are not in this file"
        return panel(
            f"Preview of {self._file_name}",
            el("p", _tally(self._ticked_changes()), role="status"),
            self._file_note and suggestion(self._file_note, role="note"),
            switch(only_these, change(OwnCards.on_only_these), on=self._only_these),
            el("div.button-row", use, button("Cancel", do(OwnCards.on_discard))),
            self._listing(self._changes(), ticks=True),
        )

    def _current(self) -> Node:
        return panel(
            "In use at the tables that you set up",
            el("p", _tally(self._in_use)),
            el(
                "div.button-row",
                link("Set up a table", "setup/spacebase", symbol="play", kind="primary"),
                button("Go back to the standard cards", do(OwnCards.on_use, ""), symbol="trash"),
            ),
            self._listing(self._in_use, ticks=False),
        )

    def _listing(self, changes: sheets.Sheet, *, ticks: bool) -> Child:
        cards = [card for card in changes.values() if card]
        known = all_built_in()
        left_out = [known[card_id].short_name for card_id, card in changes.items() if card is None]
        entries = [
            el("div.previewed", card_button(card), ticks and self._tick(card), key=card.id)
            for card in cards[: self._shown]
        ]
        return [
            el("div.card-grid", entries),
            len(cards) > self._shown and button("Show more", do(OwnCards.on_show_more)),
            bool(left_out) and el("p", el("strong", "Left out: "), ", ".join(left_out)),
        ]

    def _tick(self, card: Card) -> Node:
        box = el(
            "input",
            type="checkbox",
            checked=card.id not in self._unticked,
            aria_label=f"Include {card.short_name}",
            toggle=change(OwnCards.on_tick, card.id),
        )
        standing = "replaces" if corrections.replaces(card.id) else "new"
        return el("label.tick", box, el("span", "Include"), el("small", standing))


def _tally(changes: sheets.Sheet) -> str:
    left_out = sum(card is None for card in changes.values())
    replaced = sum(card is not None and corrections.replaces(card_id) for card_id, card in changes.items())
    added = counted(len(changes) - left_out - replaced, "card")
    return f"{added} added, {replaced} replaced, {left_out} left out."
