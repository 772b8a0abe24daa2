"""The running page: one screen, perhaps a sheet over it, and the actions that any screen may use."""

import asyncio
import os
import sys
import traceback
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, TypeVarTuple

import js

from spacebase_core import GameError, Seating
from spacebase_core.match import Match
from spacebase_core.match.memory import new_id
from spacebase_core.reports import Attempt
from spacebase_core.table.seating import GUEST, LINK

from ..kit.actions import Action, Controller, Outcome, do
from ..kit.browser import Timer, date_now, listen, random_number, release, site_address
from ..kit.markup import Node, el
from .navigation import Navigation
from .overlays import Notice, Sheet, notice_view, page_layers, sheet_view, storage_warning
from .renderer import Renderer
from .settings import Settings
from .storage.logbook import Logbook
from .storage.store import Store
from .storage.summaries import Summary
from .storage.tab_locks import TabLocks
from .storage.transfers import Transfers
from .work import garbage

NOTICE_MS = 7_000
SEEDS = 10**9

Arguments = TypeVarTuple("Arguments")


class Screen(Controller):
    name = ""  # body's data-screen
    title = ""
    turn: int | None = None  # body's data-turn
    seat: int | None = None  # body's data-seat

    def __init__(self, app: "App") -> None:
        self.app = app

    def view(self) -> Node:
        return el("main")

    def helpers(self) -> Sequence[Controller]:
        """Other controllers that serve this screen."""
        return ()

    def drawn(self) -> None:
        """Called after each redraw."""

    def leave(self) -> None:
        """Called when another screen takes over."""

    def lock_lost(self) -> None:
        """Called when another tab takes over the game that this one was playing."""

    def evidence(self) -> tuple[Match[Any] | None, Attempt]:
        """For an error report: the match on show, and the move that was being made."""
        return None, Attempt()


class LiveGame(Controller):
    """A game with other devices. Pairing them takes effort, so it goes on while other screens are on show."""

    save_id = ""  # of the saved game whose lock it holds

    @abstractmethod
    def reminder(self) -> Node | None:
        """For above whichever screen is on show."""

    @abstractmethod
    def give_way(self) -> None:
        """End, or raise GameError if people are playing."""

    def lock_lost(self) -> None:
        """As for a screen."""


class App(Controller):
    def __init__(self, root: Any, screen_at: Callable[["App", str], Awaitable[Screen]]) -> None:
        self._screen_at = screen_at
        self.settings = Settings()
        self.store = Store(on_problem=self.draw, in_play=lambda: self.tab_locks.held)
        self.logbook = Logbook(site_address(), lambda text: self.tell(text, is_error=True))
        self.tab_locks = TabLocks(on_lost=lambda: self.run(self._lock_lost))
        self.renderer = Renderer(root)
        self.by_keyboard = False  # how the latest press was made
        self.navigation = Navigation(on_move=lambda: self.run(self.on_moved))
        self.transfers = Transfers(self)
        self.screen = self._on_show = Screen(self)
        self.live: LiveGame | None = None
        self.sheet: Callable[[], Sheet] | None = None
        self.notice: Notice | None = None
        self._route: str | None = None
        self._screens_opened = 0
        self._is_running = False
        self._notice_timer = Timer(lambda: self.run(self.on_dismiss))
        self._tasks: set[asyncio.Task[None]] = set()
        self._last_uncaught_on: int | None = None  # which of the screens opened
        listen(js.window, "error", self._uncaught)
        for change in ("storage", "pageshow"):  # a sleeping page hears of no change
            listen(js.window, change, lambda _: self.logbook.outdate())
        listen(js.window, "spacebase:update", lambda _: self.draw())

    @property
    def is_busy(self) -> bool:
        """Whether an action is still under way."""
        return bool(self._tasks)

    async def start(self) -> None:
        await self.store.open()
        await self._open(await self.transfers.follow_link() or self.navigation.route)

    def call(self, action: Action) -> None:
        """Run an action on whichever controller has it."""
        if self.screen is self._on_show:  # or else the control was on a screen that has gone
            always = (self, self.transfers, *filter(None, [self.live]))
            self.run(action.run, (self.screen, *self.screen.helpers(), *always))
            self.renderer.settle_focus()

    def run(self, method: Callable[[*Arguments], Outcome], *arguments: *Arguments) -> None:
        """Call a method, then redraw, once even if it runs others. Whatever goes wrong becomes a message."""
        is_within_another, self._is_running = self._is_running, True
        try:
            outcome = method(*arguments)
        except Exception as error:
            outcome = None
            self.report(error)
        finally:
            self._is_running = is_within_another
        if isinstance(outcome, Coroutine):
            task = asyncio.ensure_future(self._finish(outcome))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        elif not is_within_another:
            self.draw()

    def draw(self) -> None:
        try:
            self._draw()
        except Exception as error:
            self.report(error)
            self.screen.leave()
            self.screen, self.sheet, self._route = _Broken(self), None, None
            self._draw()

    def show(self, screen: Screen) -> None:
        """Put up a screen at the present address."""
        self.screen, self.sheet = screen, None
        self._screens_opened += 1
        self.draw()
        self.renderer.begin_screen()

    def report(self, error: Exception, news: str = "") -> None:
        """Tell of an error. One that is our own fault comes with a file to report it by."""
        if isinstance(error, GameError) and not news:
            self.tell(str(error), is_error=True)
            return
        js.console.error("".join(traceback.format_exception(error)))
        self.transfers.prepare_report(error, *self.screen.evidence())
        news = (
            news
            or "Something went wrong, and the fault is ours. Your game is saved up to its last good move."
        )
        self.tell(news, is_error=True, offer=("Save a report", do(Transfers.on_export_report)))

    def tell(self, text: str, *, is_error: bool = False, offer: tuple[str, Action] | None = None) -> None:
        """An error, or a notice with a button, stays until it is dismissed."""
        self.notice = Notice(text, is_error, offer)
        self._notice_timer.cancel()
        if not (is_error or offer):
            self._notice_timer.start(NOTICE_MS)

    def open_sheet(self, sheet: Callable[[], Sheet]) -> None:
        self.sheet = sheet
        self.navigation.enter_sheet()

    def fresh_seed(self, seating: Seating | None = None) -> int:
        """Between devices it is too long to be found by trying each against the dice seen so far."""
        is_shared = seating is not None and bool(seating.seats_of(GUEST, LINK))
        return int.from_bytes(os.urandom(8)) if is_shared else random_number(SEEDS)

    def add_match(self, match: Match[Any], link: str = "", pace: str = "") -> str:
        """Save a match as a new game, and return the route to its table."""
        summary = self.save(match, Summary.blank(new_id())._replace(link=link, pace=pace))
        self.store.ask_to_last()
        return f"play/{summary.id}"

    def save(self, match: Match[Any], summary: Summary) -> Summary:
        """Returns the summary as it now is."""
        summary = summary.brought_up_to(match, date_now(), release())
        self.store.put(summary, match.dumps())
        return summary

    def on_go(self, route: str, replace: bool = False) -> Coroutine[Any, Any, None]:
        """The address changes at once, so that a later Back or edit of it is not overruled."""
        self.notice = None
        if route == self._route and not replace:
            self.on_close_sheet()
            return asyncio.sleep(0)
        self.navigation.go(route, replace=replace)
        return self._open(route)

    def readdress(self, route: str) -> None:
        """Give the screen on show a more exact address, for Back, Forward and a reload to return to."""
        self._route = route
        self.navigation.go(route, replace=True)

    def on_back(self, fallback: str = "") -> Outcome:
        """To the screen that the player came from, or to the fallback route if they began on this one."""
        if not self.navigation.can_return:
            return self.on_go(fallback, replace=True)
        self.navigation.return_to_last_screen()
        return None

    async def on_moved(self) -> None:
        """Back or Forward was pressed, or the address was edited."""
        self.sheet = None
        if self.navigation.route != self._route:
            self.notice = None
            await self._open(self.navigation.route)

    def on_close_sheet(self) -> None:
        self.sheet = None
        self.navigation.leave_sheet()

    def on_dismiss(self) -> None:
        self.notice = None

    def on_set(self, name: str, value: object) -> None:
        self.settings.set(name, value)

    async def _open(self, route: str) -> None:
        self._route = route
        self.screen.leave()
        try:
            screen = await self._screen_at(self, route)
        except Exception as error:
            if not route:
                raise
            self.screen = Screen(self)
            self.report(error)
            self.navigation.go("", replace=True)
            await self._open("")
            return
        if route != self._route:  # overtaken while it loaded
            screen.leave()
            return
        self.show(screen)

    async def _finish(self, action: Awaitable[None]) -> None:
        try:
            await action
        except Exception as error:
            self.report(error)
        self.draw()

    def _lock_lost(self) -> None:
        (self.live if self.live and self.live.save_id else self.screen).lock_lost()

    def _uncaught(self, event: Any) -> None:
        """An error outside any action, as in an animation. Once a screen: each redraw may raise it again."""
        is_ours = getattr(event.error, "name", "") == "PythonError"
        if (
            is_ours
            and isinstance(sys.last_value, Exception)
            and self._last_uncaught_on != self._screens_opened
        ):
            self._last_uncaught_on = self._screens_opened
            self.report(sys.last_value)
            self.draw()

    def _draw(self) -> None:
        screen, problem = self.screen, self.store.problem
        view = screen.view()  # first, since it may have something to tell
        notices = (
            problem and storage_warning(problem, do(Transfers.on_export_unstored)),
            self.live.reminder() if self.live else None,
            self.notice and notice_view(self.notice, do(App.on_dismiss)),
        )
        sheet = self.sheet and sheet_view(self.sheet(), do(App.on_close_sheet))
        layers = page_layers(
            view, f"{self._screens_opened}/{screen.name}", notices, sheet, do(App.on_close_sheet)
        )
        self.renderer.draw(layers, has_sheet=bool(sheet), by_keyboard=self.by_keyboard)
        self._on_show = screen
        self.renderer.label(
            f"{screen.title} · Space Base" if screen.title else "Space Base",
            self.settings["theme"],
            el("body", data_screen=screen.name, data_turn=screen.turn or 0, data_seat=screen.seat),
        )
        screen.drawn()
        garbage.collect_soon()


class _Broken(Screen):
    name = title = "error"

    def view(self) -> Node:
        heading = el("h1", "This screen could not be drawn", tabindex=-1)
        return el("main.page", heading, el("a.button", "Go to the home screen", href="#/"))
