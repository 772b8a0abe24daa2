"""A saved game's table, and once it is over, its result."""

import js
from pyodide.ffi import JsException

from spacebase_core import GameError

from ...kit.browser import Timer, site_address
from ...kit.markup import Node, el
from ...kit.widgets import button, link
from .. import tables
from ..app import App, Screen, Sheet
from ..games import SHELF
from ..session import Session
from ..settings import PACES
from ..store import Summary, summarise
from ..transfers import export
from .preferences import play_settings
from .result import result_view
from .table import TableScreen


async def open_screen(app: App, save_id: str) -> Screen:
    await app.store.refresh()
    game = await app.transfers.saved_game(save_id)
    summary = app.store.summaries.get(save_id) or summarise(save_id, game, [])
    return Play(app, Session(game, app.settings, summary.undo_points), summary)


class Play(TableScreen):
    def __init__(self, app: App, session: Session, summary: Summary) -> None:
        self._summary = summary
        self._copy_outcome = ""
        self._saved = (session.game, session.game.move_count)
        self._shows_result = session.game.over
        self._result_timer = Timer(lambda: app.call("show_result"))
        super().__init__(app, session)

    @property
    def pace_ms(self) -> int:
        return PACES[self._pace]

    @property
    def _pace(self) -> str:
        return self._summary.pace or str(self.app.settings["pace"])

    def view(self) -> Node:
        game = self.session.game
        self._save()  # first, so that a move is never on show without being saved
        self._shows_result = game.over and (self._shows_result or not self.pace_ms)
        self.name, self.title = ("result", "Result") if self._shows_result else ("table", "")
        self.turn = game.turn
        return result_view(self.session, self._summary.id) if self._shows_result else super().view()

    def drawn(self) -> None:
        if self.session.game.over and self.session.unshown and not self._has_left:
            self._result_timer.start(self.pace_ms * 1.5)  # time to see the last move
        super().drawn()

    def leave(self) -> None:
        if not self._has_left:
            self._result_timer.dispose()
        super().leave()

    def on_show_result(self) -> None:
        self._shows_result = self.session.game.over
        js.scrollTo(0, 0)

    def on_undo(self) -> None:
        if self.session.undo_obstacle:
            self.app.tell(self.session.undo_obstacle)
        else:
            self.session.undo()
            self.app.canvas.say(["Undone."])

    def on_set(self, name: str, value: object) -> None:
        self.app.on_set(name, value)
        if name == "pace" and self._summary.pace:
            self._summary = self._summary._replace(pace="")
            self.app.store.put(self._summary, self.session.game.dumps())

    def on_show_menu(self) -> None:
        self.app.open_sheet(self._menu)

    def on_export_game(self) -> None:
        export(self.session.game.name, self.session.game.dumps())

    def on_share(self) -> None:
        try:
            address = tables.write_link(site_address(), self.session.game)
        except GameError:
            self.app.on_close_sheet()
            raise
        self._copy_outcome = ""
        self.app.open_sheet(lambda: self._share_sheet(address))

    async def on_copy(self, address: str) -> None:
        try:
            await js.navigator.clipboard.writeText(address)
            self._copy_outcome = "Copied."
        except (JsException, AttributeError):
            self._copy_outcome = "This browser would not copy it. Select the link and copy it yourself."

    async def on_rematch(self) -> None:
        app, game = self.app, self.session.game
        again = tables.deal(game.name, self.session.seating, app.fresh_seed(), tables.rules_options(game))
        await app.on_go(app.add_game(again, pace=self._summary.pace))

    def _save(self) -> None:
        game, old = self.session.game, self._summary
        if self._saved != (game, game.move_count):
            self._saved = (game, game.move_count)
            self._summary = summarise(old.id, game, self.session.undo_points, old.link, old.pace)
            self.app.store.put(self._summary, game.dumps())

    def _menu(self) -> Sheet:
        references = SHELF[self.session.game.name].links
        return Sheet(
            "Menu",
            [
                el(
                    "div.button-row",
                    [link(label, route, symbol=symbol) for symbol, label, route in references],
                    button("Share this deal", "share", symbol="share"),
                    button("Export to a file", "export_game", symbol="export"),
                    link("Step through", f"replay/{self._summary.id}", symbol="previous"),
                    button("Keyboard", "show_shortcuts", symbol="keyboard"),
                ),
                play_settings(self.app.settings, self._pace),
            ],
        )

    def _share_sheet(self, address: str) -> Sheet:
        return Sheet(
            "Share this deal",
            [
                el(
                    "p",
                    (
                        "Whoever opens this link starts from the beginning, with the same cards and dice to"
                        " come."
                    ),
                ),
                el(
                    "input.input.share-link",
                    type="text",
                    readonly=True,
                    value=address,
                    aria_label="Link to this deal",
                ),
                el(
                    "div.button-row",
                    button("Copy the link", ("copy", address), kind="primary", data_autofocus=True),
                ),
                el("p", self._copy_outcome, role="status"),
            ],
        )
