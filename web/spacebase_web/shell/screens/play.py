"""A saved game's table, and once it is over, its result."""

from collections.abc import Sequence
from importlib.util import resolve_name
from typing import TYPE_CHECKING, Any

import js

from spacebase_core import Game, GameError
from spacebase_core.match import Match
from spacebase_core.match.memory import Memory
from spacebase_core.table.seating import GUEST, HUMAN, LINK

from ...kit.actions import Controller, do
from ...kit.browser import Timer, page_address
from ...kit.markup import Child, Node, el
from ...kit.sharing import copy
from ...kit.widgets import button, link
from .. import parts
from ..app import App, Screen
from ..game_page import page_of
from ..games import SHELF
from ..overlays import Sheet
from ..play import dealing
from ..play.actions import PlayActions
from ..progress.days import link_to
from ..progress.scoring import Scoring
from ..settings_values import PACES
from ..storage.summaries import Summary
from ..storage.transfers import export
from ..work import garbage
from ..work.worker import Worker
from .elsewhere import Elsewhere
from .result import charting, result_view
from .table import TableScreen

if TYPE_CHECKING:
    from ..progress.aftermath import Aftermath

QUIET_MS = 50  # after a save, so that its frame comes first
# The module of the shell whose `open_table(app, match, summary)` shows a game between devices.
_TOGETHER = {GUEST: "live.host_table", LINK: "links.table"}


async def play_on(app: App, game: Game[Any]) -> None:
    """Go to a new table with this game as it stands. For the coach, its question is put even if obvious."""
    game.seating = game.seating and game.seating.with_people_as(HUMAN)
    await app.on_go(app.add_match(Match(game, Memory(asked=SHELF[game.name].has_coach, mark="branch"))))


async def open_screen(app: App, save_id: str, *, take_over: bool = False) -> Screen:
    if app.live and app.live.save_id not in ("", save_id):  # a tab holds one game's lock at a time
        app.live.give_way()
    if not await app.tab_locks.acquire(save_id, take_over=take_over):
        return _elsewhere(app, save_id)
    try:
        summary = await app.store.summary_of(save_id)
        if summary.game in SHELF:
            await parts.fetch(summary.game)
            page_of(summary.game)  # imported first, so that no collection is left to walk it at the table
        garbage.make_room_for(save_id)
        match = await app.transfers.saved_match(save_id, summary)
        await parts.fetch(*(f"{match.game.name}.{player}" for player in match.seating.players))
        if name := _TOGETHER.get(match.memory.together):
            module = await parts.imported(resolve_name(f"..{name}", __package__))
            screen: Screen = await module.open_table(app, match, summary)
            return screen
        return Play(app, match, summary)
    except BaseException:
        app.tab_locks.release(save_id)
        raise


def _elsewhere(app: App, save_id: str) -> Screen:
    return Elsewhere(app, lambda: open_screen(app, save_id, take_over=True))


class Play(TableScreen, PlayActions):
    def __init__(self, app: App, match: Match[Any], summary: Summary) -> None:
        self._summary = summary
        self._copy_outcome = ""
        self._saved = match.revision if summary.game else -1  # a damaged summary is written afresh at once
        self._scoring = Scoring(app, match, summary.id)
        self._aftermath: Aftermath | None = None
        self._charts: Worker[Child] | None = None
        self._shows_result = self._has_ended = match.game.over
        self._result_timer = Timer(lambda: app.run(self.on_show_result))
        self._quiet_moment = Timer(match.prepare_to_save)
        self._quiet_moment.start(QUIET_MS)
        super().__init__(app, match)

    def is_result_of(self, save_id: str) -> bool:
        return self._summary.id == save_id and self.match.game.over

    @property
    def pace_ms(self) -> int:
        return PACES[self._pace]

    @property
    def _pace(self) -> str:
        return self._summary.pace or str(self.app.settings["pace"])

    def view(self) -> Node:
        game = self.match.game
        self._save()  # first, so that a move is never on show without being saved
        self._shows_result = game.over and (self._shows_result or not self.pace_ms)
        self.name, self.title = ("result", "Result") if self._shows_result else ("table", "")
        self.turn = game.turn
        if self._shows_result:
            return result_view(
                self.match, self._summary.id, self._above_result(), self._outcome(), self._panels()
            )
        self._drop_aftermath()
        return super().view()

    def helpers(self) -> Sequence[Controller]:
        return (*super().helpers(), self._scoring, *(self._aftermath.helpers if self._aftermath else ()))

    def drawn(self) -> None:
        has_ended = self._shows_result or (self.match.game.over and not self.table.is_busy)
        if has_ended and not (self._has_ended or self._has_left):
            self._result_timer.start(self.pace_ms * 1.5)  # time to see the last move
        self._has_ended = has_ended
        super().drawn()

    def leave(self) -> None:
        if not self._has_left:
            self._result_timer.dispose()
            self._quiet_moment.dispose()
            self._scoring.leave()
            self._drop_aftermath()
            self.app.tab_locks.release(self._summary.id)
        super().leave()

    def lock_lost(self) -> None:
        self.leave()
        self.app.on_close_sheet()
        self.app.show(_elsewhere(self.app, self._summary.id))

    def on_show_result(self) -> None:
        self._shows_result = self.match.game.over
        js.scrollTo(0, 0)

    def on_undo(self) -> None:
        takes_back = not self.device.view.undo_obstacle and self.match.is_undo_a_take_back
        if not takes_back or self._scoring.allows("take_back", "Take it back", do(Play.on_undo)):
            self._undo()

    def on_hint(self) -> None:
        """It hears the table's action first, and passes it on."""
        if self._scoring.allows("hint", "Show the hint", ask := do(Play.on_hint)):
            ask.run(self.helpers())

    async def on_edit_position(self) -> None:
        """The editor gives advice."""
        if self._scoring.allows("hint", "Open the editor", do(Play.on_edit_position)):
            await super().on_edit_position()

    def on_set(self, name: str, value: object) -> None:
        self.app.on_set(name, value)
        if name == "pace" and self._summary.pace:
            self._summary, self._saved = self._summary._replace(pace=""), -1

    def on_show_menu(self) -> None:
        self.app.open_sheet(lambda: self._menu_with(self._menu_items(), self._pace, self._scoring.note()))

    def on_export_game(self) -> None:
        export(self.match.game.name, self.match.dumps())

    def on_share(self) -> None:
        try:
            day = self._scoring.keeper.day
            address = link_to(day) if day else dealing.write_link(page_address(), self.match.game)
        except GameError:
            self.app.on_close_sheet()
            raise
        self._copy_outcome = ""
        self.app.open_sheet(lambda: self._share_sheet(address))

    async def on_copy(self, address: str) -> None:
        self._copy_outcome = await copy(address)

    async def on_rematch(self) -> None:
        await self.app.on_go(self._deal_again())

    def _deal_again(self) -> str:
        """Returns the route to the new table."""
        app, game, seating = self.app, self.match.game, self.match.seating
        options = dealing.rules_options(game) | {"position": None}  # a rematch begins at the beginning
        again = dealing.deal(game.name, seating, app.fresh_seed(seating), options)
        before = self.match.memory
        memory = Memory(
            hints=before.hints, links=before.links.afresh() if before.links else None, mark="fresh"
        )
        return app.add_match(Match(again, memory), pace=self._summary.pace)

    def _above_result(self) -> Child:
        return None

    def _save(self) -> None:
        if self._saved != self.match.revision and not self._has_left:
            self._scoring.about_to_save()
            self._saved = self.match.revision
            self._summary = self.app.save(self.match, self._summary)
            self._quiet_moment.start(QUIET_MS)

    def _outcome(self) -> Child:
        from ..progress.aftermath import Aftermath

        if not (self._aftermath or self._has_left):
            self._aftermath = Aftermath(self.app, self.match, self._scoring.keeper)
        return self._aftermath.view() if self._aftermath else None

    def _panels(self) -> Child:
        if not (self._charts or self._has_left):
            self._charts = Worker(self.app)
            self._charts.start(charting(self.match.game))
        charts = self._charts
        return (charts.outcome or el("p.muted", charts.failure or "Drawing the charts…")) if charts else None

    def _drop_aftermath(self) -> None:
        if self._charts:
            self._charts.dispose()
            self._charts = None
        if self._aftermath:
            self._aftermath.dispose()
            self._aftermath = None

    def _menu_items(self) -> list[Child]:
        if self.match.is_sealed:
            return []
        game = self.match.game
        # Stepping through a secret setup would show how many choices each rival made.
        in_secret_setup = not (game.turn or game.over) and self.match.assistance.is_secret(game.state)
        return [
            button("Share this deal", do(Play.on_share), symbol="share"),
            button("Export to a file", do(Play.on_export_game), symbol="export"),
            not in_secret_setup and link("Step through", f"replay/{self._summary.id}", symbol="previous"),
            SHELF[game.name].has_editor
            and button("Edit this position", do(Play.on_edit_position), symbol="edit"),
        ]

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
                    button("Copy the link", do(Play.on_copy, address), kind="primary", data_autofocus=True),
                ),
                el("p", self._copy_outcome, role="status"),
            ],
        )
