"""Plays a game of each kind through a reload, a visit to another page, lost storage and a lost host."""

import tempfile
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.browsers.browser import Browser, RefusedError
from harness.browser.games import game_link
from harness.browser.host import Host
from spacebase_core.cli.site.assemble import assemble_site

TURN_LIMITS = {"spacebase": 12, "interspace": 6}
FEW_PRESSES, MOST_PRESSES = 5, 2_000
READY = "body[data-state=ready]"
AT_REST = f"{READY}[data-screen=result], {READY} #question.asking"
PRESSABLE = "button[data-choice]:not(details:not([open]) *), .answer"


class Engine(NamedTuple):
    start: Callable[[Path, Host], AbstractContextManager[Browser]]
    keeps_a_profile: bool = True  # so that it can be restarted
    storage_process: str = ""  # to end in mid-game


class Tour:
    def __init__(self, name: str, engine: Engine, screenshots: Path | None) -> None:
        self._name, self._engine, self._screenshots = name, engine, screenshots
        self._random = Random(1)
        self._site = Host(assemble_site())
        self._begun: dict[str, tuple[str, str]] = {}  # by game: its route and its log
        self._browser: Browser

    def run(self) -> None:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            with self._engine.start(Path(profile), self._site) as self._browser:
                self._say(f"started {self._browser.version}".strip())
                self._play_online()
                self._site.stop()
                if not self._engine.keeps_a_profile:
                    self._finish_offline()
                    return
            with self._engine.start(Path(profile), self._site) as self._browser:
                self._say("restarted")
                self._finish_offline()

    def _play_online(self) -> None:
        browser = self._browser
        for game, limit in TURN_LIMITS.items():
            self._open(game_link(self._site, game=game, turn_limit=limit))
            self._play(FEW_PRESSES)
            browser.wait_for("body[data-offline=ready][data-snapshot]")
            self._check_nothing_is_lost(browser.reload, f"{game}: reloaded")
            self._check_nothing_is_lost(self._leave_and_come_back, f"{game}: left and came back")
            if self._engine.storage_process:
                before = self._log()
                browser.end_process(self._engine.storage_process)
                self._play(FEW_PRESSES)
                assert self._log() != before
                self._check_nothing_is_lost(browser.reload, f"{game}: lost storage, played on and reloaded")
            self._begun[game] = browser.run("return location.hash"), self._log()

    def _check_nothing_is_lost(self, interrupt: Callable[[], None], news: str) -> None:
        log = self._log()
        self._browser.wait_for("body[data-saved=true]")
        interrupt()
        assert self._log() == log, f"{news}, and moves were lost."
        self._say(f"{news} ({self._browser.run('return document.body.dataset.start')} start)")

    def _leave_and_come_back(self) -> None:
        self._browser.open(self._site.url + "licences.html")
        self._browser.back()

    def _finish_offline(self) -> None:
        browser = self._browser
        for game, (route, log) in self._begun.items():
            self._open(self._site.url)
            self._photograph("home")
            self._press(f"a[href='{route}']")
            assert self._log() == log, "The game did not resume where it was left."
            self._photograph(f"{game}-table")
            self._play(MOST_PRESSES)
            browser.wait_for("body[data-screen=result][data-saved=true]")
            self._photograph(f"{game}-result")
            self._say(f"{game}: finished offline: {browser.text_of('.result-headline')}")
        self._open(self._site.url)
        self._press("a[href='licences.html']")
        browser.wait_for("a[href='licences/python.txt']")
        self._say("opened the licences offline")

    def _open(self, address: str) -> None:
        browser = self._browser
        browser.open(address)
        browser.wait_for(f"{READY}, body[data-state=failed]")
        assert browser.count(READY), browser.text_of("#boot-cause")
        colour = browser.run("return getComputedStyle(document.body).backgroundColor")
        assert colour.startswith("rgb("), "The page has no colours."

    def _press(self, selector: str) -> None:
        self._browser.wait_for(selector)
        self._browser.click(selector)

    def _play(self, presses: int) -> None:
        """Random choices. Stops early at the result."""
        browser = self._browser
        for _ in range(presses):
            browser.wait_for(AT_REST)
            assert not (complaint := browser.text_of(".notice.error")), complaint
            if browser.count("body[data-screen=result]"):
                return
            with suppress(RefusedError):  # something is moving over it, or the page has redrawn
                browser.click(PRESSABLE, int(self._random.random() * browser.count(PRESSABLE)))

    def _log(self) -> str:
        browser = self._browser
        browser.wait_for(AT_REST)
        self._press("button[aria-label=Log]")
        browser.wait_for("#sheet[open]")
        log = browser.text_of("#sheet .sheet-content")
        browser.back()
        browser.wait_for("#sheet:not([open])")
        assert log
        return log

    def _photograph(self, name: str) -> None:
        if self._screenshots and (picture := self._browser.screenshot()):
            self._screenshots.mkdir(parents=True, exist_ok=True)
            (self._screenshots / f"{self._name}-{name}.png").write_bytes(picture)

    def _say(self, news: str) -> None:
        print(f"{self._name}: {news}", flush=True)
