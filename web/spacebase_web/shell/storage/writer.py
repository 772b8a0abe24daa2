"""Gets changes into the database. Each stays in memory, and is tried again, until the database has it."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Literal, NamedTuple

from spacebase_core.match.memory import new_id

from .database import LOST, SUMMARIES, Database, StorageError
from .rescue import Rescue
from .summaries import Summary, parse_summary

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.5, 15.0


class Change(NamedTuple):
    summary: Summary
    text: str | None  # None deletes the game
    source: Literal["play", "backup", "rescue"] = "play"


class Writer:
    def __init__(
        self,
        database: Database,
        rescue: Rescue,
        *,
        on_stored: Callable[[], None],
        on_problem: Callable[[], None],
        on_overtaken: Callable[[Summary, Summary | None], None],
        check_reading: Callable[[], Awaitable[None]],
    ) -> None:
        self.unstored: dict[str, Change] = {}
        self.problem = ""  # why changes are not being stored
        self._database, self._rescue = database, rescue
        self._on_stored, self._on_problem, self._on_overtaken = on_stored, on_problem, on_overtaken
        self._check_reading = check_reading
        self._in_flight: dict[int, Change] = {}  # by identity: equal changes may be in flight together
        self._tasks: set[asyncio.Task[None]] = set()
        self._catching_up: asyncio.Task[None] | None = None
        self._next_try: asyncio.TimerHandle | None = None
        self._pause = FIRST_PAUSE_SECONDS

    @property
    def is_writing(self) -> bool:
        return bool(self._in_flight)

    def write(self, change: Change) -> None:
        """At once, since the tab may not live long."""
        is_behind = change.summary.id in self.unstored
        self.unstored[change.summary.id] = change
        if change.text is None:
            self._rescue.drop(change.summary)
        elif is_behind or self.problem:
            self._rescue.keep(change.summary, change.text)
        self._start(self._follow(self._send(change)))

    def rescue_all(self) -> None:
        for summary, text, source in self.unstored.values():
            if text is not None and source == "play":
                self._rescue.keep(summary, text)

    def catch_up(self) -> asyncio.Task[None]:
        """Try now to store whatever is waiting. If that fails, later tries follow by themselves."""
        if self._catching_up is None or self._catching_up.done():
            if self._next_try:
                self._next_try.cancel()
            self._catching_up = self._start(self._catch_up())
        return self._catching_up

    def warn(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            self._on_problem()

    async def give_way_if_overtaken(self, save_id: str) -> None:
        """If another tab has played on from the stored game, the one in memory becomes a game of its own."""
        stored = parse_summary(await self._database.get(SUMMARIES, save_id))
        ours = self.unstored.get(save_id)
        if ours and stored and stored.id == save_id and stored.updated > ours.summary.updated:
            del self.unstored[save_id]
            aside = None
            if ours.text is not None and ours.source != "rescue":  # that tab went on from the rescued copy
                aside = ours.summary._replace(id=new_id())
                self.write(ours._replace(summary=aside))
            self._rescue.drop(stored)
            self._on_overtaken(stored, aside)

    def _send(self, change: Change) -> Awaitable[None]:
        summary = change.summary
        self._in_flight[id(change)] = change
        written = self._database.write(summary.id, summary.dumps(), change.text)

        async def confirm() -> None:
            try:
                await written
            finally:
                del self._in_flight[id(change)]
            if self.unstored.get(summary.id) is change:
                del self.unstored[summary.id]
                self._rescue.drop(summary)
            self._on_stored()

        return confirm()

    async def _follow(self, sending: Awaitable[None]) -> None:
        try:
            await sending
        except StorageError as error:
            self.rescue_all()
            if error.cause != LOST:  # a new connection usually mends that before anyone could read a warning
                self.warn(error.cause)
        if self.problem or self._waiting():
            self.catch_up()

    async def _catch_up(self) -> None:
        try:
            await self._check_reading()
            while waiting := self._waiting():
                await self._database.connect()
                for change in waiting:
                    await self.give_way_if_overtaken(change.summary.id)
                    if self.unstored.get(change.summary.id) is change:
                        await self._send(change)
                await self._check_reading()
        except StorageError as error:
            self.rescue_all()
            self.warn(error.cause)
            self._next_try = asyncio.get_running_loop().call_later(self._pause, self.catch_up)
            self._pause = min(2 * self._pause, LONGEST_PAUSE_SECONDS)
        else:
            self._pause = FIRST_PAUSE_SECONDS
            if not self.unstored:
                self.warn("")

    def _waiting(self) -> list[Change]:
        """Moves before backups; and the smallest first, so that one that does not fit holds up no other."""
        waiting = [change for change in self.unstored.values() if id(change) not in self._in_flight]
        return sorted(waiting, key=lambda change: (change.source == "backup", len(change.text or "")))

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
