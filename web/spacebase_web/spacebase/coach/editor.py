"""The position editor: enter a game from a real table, then ask for advice or play on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from spacebase_core import Game, GameError, Option, Seating
from spacebase_core.spacebase.cards.model import RESOURCES
from spacebase_core.spacebase.coach import Draft
from spacebase_core.spacebase.coach.draft import LARGEST_AMOUNT
from spacebase_core.table import checks
from spacebase_core.table.game import open_decision
from spacebase_core.table.story import joined

from ...kit.browser import find
from ...kit.markup import Node, el, icon
from ...kit.widgets import button
from ...shell.app import App, Screen
from ...shell.frames import page
from ...shell.play import dealing
from ...shell.screens.play import play_on
from . import drafts
from . import editor_panels as panels
from . import editor_sheets as sheets
from .hint import Hints


class Editor(Screen):
    name = "editor"
    title = "Position editor"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._draft = drafts.kept(app)
        self._seat = self._draft.taker
        self._typed: dict[str, str] = {}  # by number field: its text, which may be no number yet
        self._picker = sheets.Picker(None, 0)
        self._last_typed_in = ""
        self._refusals = 0  # a switch that was refused must be drawn anew, to spring back
        self._built: tuple[object, Node] | None = None
        self._hints = Hints(app, "play_with")

    def view(self) -> Node:
        """Typing in a sheet changes nothing behind it, so the form is built only when its inputs differ."""
        inputs = (
            self.app.settings["draft"],
            self._seat,
            dict(self._typed),
            self._refusals,
            drafts.can_undo(),
        )
        if self._built is None or self._built[0] != inputs:
            self._built = (inputs, self._form())
        return self._built[1]

    def leave(self) -> None:
        self._hints.dispose()

    def on_advise(self) -> None:
        draft, game = self._draft, self._seated(self._draft.game(deal=False))
        decision = open_decision(game)
        is_passed_over = draft.phase == "take" and (decision.seat != draft.taker or decision.kind == "buy")
        note = f"The dice leave {self._names()[draft.taker]} no choice, so this is the next question."
        self._hints.open(
            game, title="Advice", note=note * is_passed_over, press="Press one to play on with it."
        )

    async def on_play_with(self, *path: Option) -> None:
        game = self._seated(self._draft.game(self.app.fresh_seed()))
        for option in path:
            game.apply(option)
        await play_on(self.app, game)

    def on_undo(self) -> None:
        self._draft, self._typed, self._last_typed_in = drafts.undo(self.app), {}, ""

    def on_clear(self) -> None:
        self._replace(drafts.blank(self.app))

    def on_show_games(self) -> None:
        self.app.open_sheet(lambda: sheets.games_sheet(self.app.store.newest_first()))

    async def on_open_game(self, save_id: str) -> None:
        self.app.on_close_sheet()
        self._replace(Draft.of(await self.app.transfers.saved_game(save_id)))

    def on_pick_seat(self, seat: int) -> None:
        self._seat, self._typed = seat, {}

    def on_add_seat(self) -> None:
        with self._editing() as draft:
            draft.add_seat()
        self.on_pick_seat(len(draft.names) - 1)

    def on_remove_seat(self) -> None:
        with self._editing() as draft:
            draft.remove_seat(self._seat)
        self._typed = {}

    def on_name(self, name: str) -> None:
        with self._editing(f"name/{self._seat}") as draft:
            draft.names[self._seat] = name

    def on_player(self, player: str) -> None:
        with self._editing() as draft:
            draft.players[self._seat] = player

    def on_number(self, field: str, typed: int | str) -> None:
        """From a stepper's buttons, or from its text box at every keystroke."""
        self._typed[field] = str(typed)
        if field in self._faults():
            return
        number = _read(field, str(typed))
        with self._editing(f"{field}/{self._seat}") as draft:
            if field in RESOURCES:
                draft.set_amount(self._seat, field, number)
            elif field == "round":
                draft.table.round = number
            else:
                draft.set_option("turn_limit", number or None)

    def on_turn(self, what: str, value: Any) -> None:
        with self._editing() as draft:
            if what == "active":
                draft.set_turn(int(value))
            elif what == "first":
                draft.table.first = int(value)
            elif what == "taker":
                draft.taker = int(value)
            elif what == "phase":
                draft.phase = value
            else:
                draft.table.ending, draft.table.overtime = value != "", value == "overtime"

    def on_face(self, die: int, face: int) -> None:
        with self._editing() as draft:
            draft.dice[die] = face

    def on_option(self, name: str, value: object) -> None:
        if name == "cards":
            value = self.app.settings["own_cards"] if value else None
        try:
            with self._editing() as draft:
                draft.set_option(name, value)
        except GameError:
            self._refusals += 1
            raise

    def on_pick_cards(self, seat: int | None, sector: int = 0) -> None:
        self._picker = picker = sheets.Picker(seat, sector)
        self.app.open_sheet(lambda: sheets.cards_sheet(self._draft, self._names(), picker))

    on_show_sector = on_pick_cards

    def on_search(self, typed: str) -> None:
        self._picker.typed, self._picker.asking_sector = typed, ""

    def on_add_card(self, card_id: str, sector: int = 0) -> None:
        picker, card = self._picker, self._draft.table.settings.cards.by_id[card_id]
        sector = sector or picker.sector or (0 if card.variable else card.sector)
        if picker.seat is not None and not sector:
            picker.asking_sector = card_id
            return
        with self._editing(in_sheet=True) as draft:
            if picker.seat is None:
                draft.put_on_sale(card_id)
                picker.news = f"{card.short_name} is in the shipyard."
            else:
                deployed = draft.add_card(picker.seat, card_id, sector)
                stationed = [f"{card.short_name} is stationed"] * (deployed is not card)
                tucked = [f"{deployed.short_name} is deployed"] if deployed else []
                picker.news = f"Sector {sector}: {joined(stationed + tucked)}."
            if picker.typed:  # ready for the next name, with a phone's keyboard still up
                self.app.canvas.focus(find("#card-search"))
            picker.typed = picker.asking_sector = ""

    def on_remove_card(self, card_id: str) -> None:
        with self._editing(in_sheet=True) as draft:
            draft.remove_card(self._seat, card_id, self._picker.sector)

    def on_charges(self, card_id: str, count: int) -> None:
        with self._editing(in_sheet=True) as draft:
            draft.set_charges(self._seat, card_id, count)

    def on_swap(self, other: int) -> None:
        with self._editing(in_sheet=True) as draft:
            draft.swap_sectors(self._seat, self._picker.sector, other)
            self._picker.news = f"Sectors {self._picker.sector} and {other} are swapped."

    def on_for_sale(self, card_id: str, wanted: bool) -> None:
        with self._editing() as draft:
            (draft.put_on_sale if wanted else draft.take_off_sale)(card_id)

    def on_pick_dice(self, seat: int | None) -> None:
        self._picker = picker = sheets.Picker(seat, 0)
        self.app.open_sheet(lambda: sheets.dice_sheet(self._draft, picker))

    def on_add_die(self, die: str) -> None:
        with self._editing(in_sheet=True) as draft:
            draft.add_die(self._picker.seat, die)

    def on_remove_die(self, seat: int | None, index: int) -> None:
        with self._editing() as draft:
            draft.remove_die(seat, index)

    @contextmanager
    def _editing(self, typing_in: str = "", *, in_sheet: bool = False) -> Iterator[Draft]:
        """Keeps the change. A run of changes to one field is undone as one."""
        self._picker.news = self._picker.refusal = ""
        try:
            yield self._draft
        except GameError as error:
            if not in_sheet:
                raise
            self._picker.refusal = str(error)  # a notice would lie behind the sheet
        drafts.keep(self.app, self._draft, undoable=not typing_in or typing_in != self._last_typed_in)
        self._last_typed_in = typing_in

    def _form(self) -> Node:
        draft = self._draft
        self._seat = min(self._seat, len(draft.names) - 1)
        form = panels.Form(
            draft,
            self._names(),
            self._seat,
            self._typed,
            self._faults(),
            self.app.settings["own_cards"],
        )
        problems = self._problems()
        return page(
            self.title,
            el(
                "div.button-row.editor-tools",
                button("Undo", "undo", symbol="undo", disabled=not drafts.can_undo(), aria_keyshortcuts="U"),
                button("Open a game", "show_games", symbol="import"),
                button("Clear", "clear", symbol="trash"),
            ),
            el(
                "div.editor",
                panels.seat(form),
                panels.turn(form),
                panels.on_sale(form),
                el("div", panels.options(form), key=self._refusals),
            ),
            el(
                "div.editor-actions",
                el(
                    "div.editor-problems",
                    [el("p.chip.warning", icon("warning"), el("span", problem)) for problem in problems],
                    role="status",
                ),
                button(
                    "Get advice",
                    "advise",
                    symbol="hint",
                    kind="primary",
                    disabled=bool(problems),
                    aria_keyshortcuts="H",
                ),
                button("Play on", "play_with", symbol="play", disabled=bool(problems)),
            ),
            wide=True,
        )

    def _replace(self, draft: Draft) -> None:
        self._draft, self._last_typed_in = draft, ""
        self.on_pick_seat(draft.taker)
        drafts.keep(self.app, draft)

    def _names(self) -> Sequence[str]:
        return dealing.seat_names(self._draft.players, self.app.settings["name"], self._draft.names)

    def _faults(self) -> dict[str, str]:
        """By field, why what is typed there will not do."""
        faults = {}
        for field, typed in self._typed.items():
            try:
                _read(field, typed)
            except GameError as error:
                faults[field] = str(error)
        return faults

    def _problems(self) -> list[str]:
        problems, names = list(self._faults().values()), self._names()
        problems += [
            f"Two players are called “{name}”." for name in dict.fromkeys(names) if names.count(name) > 1
        ]
        return problems + self._draft.problems()

    def _seated(self, game: Game[Any]) -> Game[Any]:
        game.seating = Seating(tuple(self._names()), tuple(self._draft.players))
        return dealing.checked_for_page(game)


def _read(field: str, typed: str) -> int:
    """An empty box is the least that it may hold."""
    label, least = panels.NUMBER_LABELS[field], int(field == "round")
    return checks.whole(
        dealing.read_number(label, typed) if typed.strip() else least, label, least, LARGEST_AMOUNT
    )
