"""Kills the tab's process at random moments of play, and checks what the game resumes from."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from playwright.sync_api import BrowserContext, Page

from harness.browser.games import game_link
from harness.browser.host import Host
from harness.browser.pages import START_TIMEOUT_MS, open_ready
from harness.browser.storage import save_id, stored
from spacebase_core import loads

LONGEST_LIFE_MS = 1_500
PRESS_EVERY_MS = 200
# The page hands each move to storage before it shows it, so this hears of all that a player can have seen.
TELL_OF_SAVES = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (text, id) {
    if (this.name === "saves") console.debug("moves", JSON.parse(text).choices.length);
    return put.call(this, text, id);
}"""
KEEP_PRESSING = """([interval, patient]) => setInterval(() => {
    if (patient && document.body.dataset.saved === "false") return;
    const choices = document.querySelectorAll("[data-choice]");
    const choice = choices[Math.floor(Math.random() * choices.length)] ?? document.querySelector(".answer");
    choice?.dispatchEvent(new MouseEvent("click", {bubbles: true}));
}, interval)"""


def kill_tab(page: Page) -> None:
    """As the system does when short of memory: no handler runs. Only this browser's processes are touched."""
    assert page.context.browser
    devtools = page.context.browser.new_browser_cdp_session()

    def renderers() -> set[int]:
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"] for process in processes if process["type"] == "renderer"}

    doomed = renderers()
    with page.expect_event("crash"):
        for process in doomed:
            with suppress(ProcessLookupError):
                os.kill(process, getattr(signal, "SIGKILL", signal.SIGTERM))
    # The spare renderer died too. Until the browser has noticed, it would hand that one to the next tab.
    deadline = time.monotonic() + START_TIMEOUT_MS / 1000
    while doomed & renderers():
        assert time.monotonic() < deadline, "The browser still lists a killed process."
    page.close()


def play_until_killed(page: Page, life_ms: float, *, patient: bool) -> list[int]:
    """The number of moves in each save that the page made."""
    counts: list[int] = []
    page.on("console", lambda said: counts.append(int(said.text[6:])) if said.type == "debug" else None)
    page.evaluate(f"() => {{ {TELL_OF_SAVES} }}")
    with page.expect_console_message(lambda said: said.type == "debug", timeout=START_TIMEOUT_MS):
        page.evaluate(KEEP_PRESSING, [PRESS_EVERY_MS, patient])
    page.wait_for_timeout(life_ms)  # the random moment
    kill_tab(page)
    return counts


def saves_lost(context: BrowserContext, server: Host, game: str, *, patient: bool = False) -> Iterator[int]:
    """How many saves each kill cost. A patient player never presses while a move is being stored."""
    random, page = Random(game), context.new_page()
    while True:
        open_ready(page, game_link(server, "human,captain,captain", game=game, seed=random.randrange(10**6)))
        address, key, kept = page.url, save_id(page), loads(stored(page)[save_id(page)])
        while not kept.over:
            counts = play_until_killed(page, random.uniform(0, LONGEST_LIFE_MS), patient=patient)
            page = context.new_page()
            page.goto(server.url + "licences.html")  # to see the save before bots play on
            earlier, kept = kept, loads(stored(page)[key])
            assert kept.earliest_move == 0
            assert kept.moves()[: earlier.move_count] == earlier.moves()
            open_ready(page, address)
            assert page.get_attribute("body", "data-screen") in ("table", "result")
            assert int(page.get_attribute("body", "data-turn") or 0) >= kept.turn
            yield len({count for count in counts if count > kept.move_count})
            if page.get_attribute("body", "data-screen") == "result":
                break
