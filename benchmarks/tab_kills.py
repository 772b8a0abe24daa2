"""Kills the tab's process at random moments of play, and checks what the game resumes from.

python -m benchmarks.tab_kills [--kills N]
"""

import argparse
import os
import signal
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.chromium import launch_chromium
from e2e.support.games import game_link
from e2e.support.host import Host
from e2e.support.pages import START_TIMEOUT_MS, open_ready
from e2e.support.storage import save_id, stored
from spacebase_core import GAMES, loads
from spacebase_core.cli.site.assemble import assemble_site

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


def main() -> int:
    parser = argparse.ArgumentParser(description="Kill the tab in mid-game, and resume.")
    parser.add_argument("--kills", type=int, default=50, metavar="N", help="shared between the games")
    kills = parser.parse_args().kills
    server, tally = Host(assemble_site()), Counter[int]()
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for game in GAMES:
            with browser.new_context(viewport={"width": 820, "height": 600}) as context:
                for lost in islice(saves_lost(context, server, game), kills // len(GAMES)):
                    tally[lost] += 1
                    print(f"Kill {tally.total()}, {game}. Kills by saves lost: {dict(tally)}", flush=True)
    return 1 if max(tally, default=0) > 1 else 0


if __name__ == "__main__":
    sys.exit(main())
