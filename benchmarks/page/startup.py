"""Time to a playable table, beside stock Pyodide starting an empty page, and the size of a first visit.

python -m benchmarks.startup [--runs N]
"""

import argparse
import gzip
import statistics
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.page.timed_page import import_save, in_the_first_format
from harness.browser.chromium import FLAGS, find_chromium
from spacebase_core import Seating, bot, new_game
from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.bytecode import PYODIDE_FILES
from spacebase_core.cli.site.downloads import fetch
from spacebase_core.cli.site.files import Files, read_npm_package
from spacebase_core.cli.site.pins import PYODIDE
from spacebase_core.cli.site.server import SiteServer

GAME_LINK = "?game=spacebase&seats=human,captain&seed=7&pace=instant"
RESUMED_TURN = 40
BROWSER_SETTLES_MS = 1_000
TIMEOUT_MS = 120_000
STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><body><script type="module">
import { loadPyodide } from "/assets/stock/pyodide.mjs";
(await loadPyodide()).runPython("pass");
document.body.dataset.state = "ready";
</script>"""
# Timed inside the page, from the start of navigation, so that the driver's own delays do not count.
STOPWATCH = """window.timeToReady = new Promise((resolve, reject) => new MutationObserver(() => {
    if (document.body.dataset.state === "ready") resolve(performance.now() / 1000);
    if (document.body.dataset.state === "failed") reject(Error(document.body.innerText));
}).observe(document, {subtree: true, attributeFilter: ["data-state"]}))"""
# Our page must also have drawn a frame with something to press. Stock Pyodide's has no #app.
UNTIL_PLAYABLE = """window.timeToPlay = timeToReady.then(async (seconds) => {
    if (!document.getElementById("app")) return seconds;
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector("[data-screen=table] [data-choice]"));
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now() / 1000;
})"""
DROP_SNAPSHOT = "async () => (await caches.open((await caches.keys())[0])).delete('snapshot')"
VISITS = ("First visit", "Return visit", "Return, no snapshot")


def stock_pyodide() -> Files:
    """Under assets/, so that it is cached as well as our own files are."""
    pyodide = read_npm_package(fetch(PYODIDE))
    return {"index.html": STOCK_PAGE} | {f"assets/stock/{name}": pyodide[name] for name in PYODIDE_FILES}


def game_in_hand() -> str:
    """A save from the middle of a four-player game, at the start of the person's turn."""
    game, captain = new_game("spacebase", players=4, seed=7), bot("captain")
    while game.turn < RESUMED_TURN or game.view(None)["active"] != 0:
        game.apply(captain.choose(game))
    game.seating = Seating(("You", "Ada", "Bo", "Cy"), ("human", *["captain"] * 3))
    return in_the_first_format(game)


@contextmanager
def visit(playwright: Playwright, profile: str, url: str, times: list[float]) -> Iterator[Page]:
    """Each visit starts the browser anew, so a return visit finds only what is on disk."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(playwright), args=FLAGS
    ) as context:
        page = context.pages[0]
        page.set_default_timeout(TIMEOUT_MS)
        page.add_init_script(f"{STOPWATCH}; {UNTIL_PLAYABLE}")
        page.wait_for_timeout(BROWSER_SETTLES_MS)
        page.goto(url, wait_until="commit")
        times.append(float(page.evaluate("window.timeToPlay")))
        yield page


def time_ours(playwright: Playwright, profile: str, url: str) -> list[float]:
    times: list[float] = []
    with visit(playwright, profile, url + GAME_LINK, times) as page:
        page.wait_for_selector("body[data-snapshot=ready]", state="attached")
        import_save(page, game_in_hand())
        page.wait_for_selector("body[data-screen=table][data-saved=true]", state="attached")
        table = page.url
    with visit(playwright, profile, table, times) as page:
        page.wait_for_selector("body[data-snapshot=ready]", state="attached")
        page.evaluate(DROP_SNAPSHOT)
    with visit(playwright, profile, table, times):
        return times


def time_stock(playwright: Playwright, profile: str, url: str) -> list[float]:
    times: list[float] = []
    for _ in range(2):
        with visit(playwright, profile, url, times):
            pass
    return [*times, times[-1]]


def on_a_new_device(
    playwright: Playwright, files: Files, time_visits: Callable[[Playwright, str, str], list[float]]
) -> list[float]:
    """The seconds that each of the VISITS takes."""
    with SiteServer(0) as server, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        server.files = files
        threading.Thread(target=server.serve_forever, daemon=True).start()
        times = time_visits(playwright, profile, server.url)
        server.shutdown()
    return times


def summary(seconds: list[float]) -> str:
    return f"{statistics.median(seconds):.2f} s ({min(seconds):.2f}-{max(seconds):.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the page's start beside stock Pyodide's.")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 101), metavar="N")
    runs = parser.parse_args().runs
    site, stock_site = assemble_site(), stock_pyodide()
    with sync_playwright() as playwright:
        # Taken in turns, so that a busy spell on the machine slows both alike.
        results = [
            (
                on_a_new_device(playwright, site, time_ours),
                on_a_new_device(playwright, stock_site, time_stock),
            )
            for _ in range(runs)
        ]
    print(f"Time to a playable table, or for stock Pyodide to an empty page: median (range) of {runs}")
    print(f"{'':22}{'Space Base':24}{'Stock Pyodide':24}Ratio")
    for index, label in enumerate(VISITS):
        ours = [game[index] for game, _ in results]
        stock = [empty[index] for _, empty in results]
        ratio = statistics.median(ours) / statistics.median(stock)
        print(f"{label:22}{summary(ours):24}{summary(stock):24}{ratio:.2f}")
    gzipped = sum(len(gzip.compress(content, 6)) for content in site.values())
    print(f"First visit, with the whole offline copy: {gzipped / 1e6:.2f} MB gzipped")


if __name__ == "__main__":
    main()
