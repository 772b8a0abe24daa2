"""The position editor: enter a game from a real table, then ask for advice or play on."""

from collections import Counter

from spacebase_core import Game, Seating
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.vocabulary.options import Option
from spacebase_core.table.game import open_decision

from ...kit.actions import do
from ...kit.markup import Node, el, icon
from ...kit.widgets import button
from ...shell.app import App
from ...shell.frames import page
from ...shell.screens.play import play_on
from . import drafts
from . import editor_panels as panels
from . import editor_sheets as sheets
from .editing import Editing, Picker
from .hint import Hints


class Editor(Editing):
    name = "editor"
    title = "Position editor"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._built: tuple[object, Node] | None = None
        self._hints = Hints(app, lambda path: do(Editor.on_play_with, *path))

    def view(self) -> Node:
        """Typing in a sheet changes nothing behind it, so the form is built only when its inputs differ."""
        kept = self.app.settings["draft"]
        inputs = kept, self._seat, dict(self._typed), self._refusals, drafts.can_undo()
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

    def on_pick_cards(self, seat: int | None, sector: int = 0) -> None:
        self._picker = picker = Picker(seat, sector)
        self.app.open_sheet(lambda: sheets.cards_sheet(self._draft, self._names(), picker))

    def on_pick_dice(self, seat: int | None) -> None:
        self._picker = picker = Picker(seat, 0)
        self.app.open_sheet(lambda: sheets.dice_sheet(self._draft, picker))

    def _form(self) -> Node:
        draft = self._draft
        self._seat = min(self._seat, len(draft.names) - 1)
        form = panels.Form(
            draft, self._names(), self._seat, self._typed, self._faults(), self.app.settings["own_cards"]
        )
        tools = [
            button(
                "Undo",
                do(Editor.on_undo),
                symbol="undo",
                disabled=not drafts.can_undo(),
                aria_keyshortcuts="U",
            ),
            button("Open a game", do(Editor.on_show_games), symbol="import"),
            button("Clear", do(Editor.on_clear), symbol="trash"),
        ]
        options = el("div", panels.options(form), key=self._refusals)
        problems = [el("p.chip.warning", icon("warning"), el("span", text)) for text in self._problems()]
        return page(
            self.title,
            el("div.button-row.editor-tools", tools),
            el("div.editor", panels.seat(form), panels.turn(form), panels.on_sale(form), options),
            el(
                "div.editor-actions",
                el("div.editor-problems", problems, role="status"),
                button(
                    "Get advice",
                    do(Editor.on_advise),
                    symbol="hint",
                    kind="primary",
                    disabled=bool(problems),
                    aria_keyshortcuts="H",
                ),
                button("Play on", do(Editor.on_play_with), symbol="play", disabled=bool(problems)),
            ),
            wide=True,
        )

    def _problems(self) -> list[str]:
        names = self._names()
        twins = [f"Two players are called “{name}”." for name, count in Counter(names).items() if count > 1]
        return [*self._faults().values(), *twins, *self._draft.problems()]

    def _seated(self, game: Game[State]) -> Game[State]:
        game.seating = Seating(tuple(self._names()), tuple(self._draft.players))
        return game
