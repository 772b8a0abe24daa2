"""Time and bytes to a playable table, beside stock Pyodide starting an empty page.

python -m benchmarks.startup [--runs N] [--phone] [--against COMMIT]
"""

import argparse
import gzip
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.other_commit import ROOT, checked_out, python_in, site_of
from benchmarks.page.timed_page import LAPTOP, PHONE, PHONE_SLOWDOWN, TIMEOUT_MS, import_save
from harness.browser.chromium import FLAGS, find_chromium
from harness.browser.host import Host
from spacebase_core import GAMES
from spacebase_core.cli.site.downloads import fetch
from spacebase_core.cli.site.files import Files, read_npm_package
from spacebase_core.cli.site.node import PYODIDE_FILES
from spacebase_core.cli.site.pins import PYODIDE

GAME_LINK = "?game={}&seats=human,captain&seed=7&pace=instant"
RESUMED_TURNS = {"spacebase": 40, "interspace": 5}
# Run in the oldest tree, so that every site opens the save: a four-player game, at the person's turn.
GAME_IN_HAND = """
import sys
from spacebase_core import Seating, bot, new_game
game, captain = new_game(sys.argv[1], players=4, seed=7), bot("captain")
while game.turn < int(sys.argv[2]) or game.decision.seat != 0 or game.view(None).get("active", 0) != 0:
    game.apply(captain.choose(game))
game.seating = Seating(("You", "Ada", "Bo", "Cy"), ("human", *["captain"] * 3))
print(game.dumps())
"""
BROWSER_SETTLES_MS = 1_000
STAY_MS = 3_000  # Chromium keeps the machine code of WebAssembly that has run, after a pause of two seconds.
PHONE_LINK = {"offline": False, "latency": 0, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}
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
STOCK = "Stock Pyodide"

Figures = dict[str, float]
"""Seconds, or for a label that ends in MB, megabytes."""

gzipped = cache(partial(gzip.compress, compresslevel=6))


class GzippingHost(Host):
    sent = 0

    def content_for(self, url_path: str) -> bytes | None:
        if (content := super().content_for(url_path)) is None:
            return None
        self.sent += len(gzipped(content))
        return gzipped(content)

    def headers_for(self, url_path: str) -> dict[str, str]:
        headers = super().headers_for(url_path) | {"Content-Encoding": "gzip"}
        headers.pop("Content-Security-Policy")  # It is for our own page alone.
        return headers


class Device:
    """Each visit starts its browser anew, so a return visit finds only what is on disk."""

    def __init__(self, playwright: Playwright, host: GzippingHost, profile: str, *, is_phone: bool) -> None:
        self._playwright, self.host, self._profile, self._is_phone = playwright, host, profile, is_phone
        self.seconds = self.megabytes = 0.0  # until the latest visit was playable

    @contextmanager
    def visit(self, url: str) -> Iterator[Page]:
        with self._playwright.chromium.launch_persistent_context(
            self._profile,
            executable_path=find_chromium(self._playwright),
            args=FLAGS,
            viewport=PHONE if self._is_phone else LAPTOP,
        ) as context:
            page = context.pages[0]
            page.set_default_timeout(TIMEOUT_MS)
            page.add_init_script(f"{STOPWATCH}; {UNTIL_PLAYABLE}")
            page.wait_for_timeout(BROWSER_SETTLES_MS)
            devtools = context.new_cdp_session(page)
            if self._is_phone:
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", PHONE_LINK)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWDOWN})
            self.host.sent = 0
            page.goto(url, wait_until="commit")
            self.seconds = float(page.evaluate("window.timeToPlay"))
            self.megabytes = self.host.sent / 1e6
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})  # It spins a core while it is on.
            yield page


@contextmanager
def new_device(playwright: Playwright, files: Files, *, is_phone: bool) -> Iterator[Device]:
    for content in files.values():
        gzipped(content)  # now, and not while the clock runs
    host = GzippingHost(files)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        yield Device(playwright, host, profile, is_phone=is_phone)
    host.stop()


def stock_pyodide() -> Files:
    """Under assets/, so that it is cached as well as our own files are."""
    pyodide = read_npm_package(fetch(PYODIDE))
    return {"index.html": STOCK_PAGE} | {f"assets/stock/{name}": pyodide[name] for name in PYODIDE_FILES}


@cache
def game_in_hand(game: str, tree: Path = ROOT) -> str:
    return python_in(tree, "-c", GAME_IN_HAND, game, str(RESUMED_TURNS[game]))


def time_game(game: str, oldest: Path, device: Device) -> Figures:
    with device.visit(device.host.url + GAME_LINK.format(game)) as page:
        figures = {"first visit, MB": device.megabytes, "first visit": device.seconds}
        page.wait_for_selector("body[data-snapshot=ready]", state="attached")
        import_save(page, game_in_hand(game, oldest))
        page.wait_for_selector("body[data-screen=table][data-saved=true]", state="attached")
        page.wait_for_timeout(STAY_MS)
        table = page.url
    with device.visit(table):
        return figures | {"return visit": device.seconds}


def time_stock(device: Device) -> Figures:
    with device.visit(device.host.url) as page:
        figures = {"first visit, MB": device.megabytes, "first visit": device.seconds}
        page.wait_for_timeout(STAY_MS)
    with device.visit(device.host.url):
        return figures | {"return visit": device.seconds}


def report(results: Mapping[str, list[Figures]]) -> Iterator[str]:
    labels = list(results[STOCK][0])
    yield f"{'':24}" + "".join(f"{label:34}" for label in labels)
    for side, runs in results.items():
        cells = []
        for label in labels:
            figures, stock = [run[label] for run in runs], [run[label] for run in results[STOCK]]
            median = statistics.median(figures)
            spread = f"({min(figures):.2f}-{max(figures):.2f})"
            cells.append(f"{median:.2f} {spread} {median / statistics.median(stock):.2f}x")
        yield f"{side:24}" + "".join(f"{cell:34}" for cell in cells)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the page's start beside stock Pyodide's.")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 101), metavar="N")
    parser.add_argument("--phone", action="store_true", help="a processor 4 times as slow, and 10 Mbit/s")
    parser.add_argument("--against", metavar="COMMIT", help="time that commit's site too")
    parser.add_argument("--game", choices=GAMES, help="only that game")
    args = parser.parse_args()
    results: defaultdict[str, list[Figures]] = defaultdict(list)
    with ExitStack() as stack:
        oldest = stack.enter_context(checked_out(args.against)) if args.against else ROOT
        sites = {"now": site_of(ROOT)} | ({args.against: site_of(oldest)} if args.against else {})
        sides: dict[str, tuple[Files, Callable[[Device], Figures]]] = {STOCK: (stock_pyodide(), time_stock)}
        for name, site in sites.items():
            for game in [args.game] if args.game else GAMES:
                sides[f"{game}, {name}"] = site, partial(time_game, game, oldest)
        playwright = stack.enter_context(sync_playwright())
        for _ in range(args.runs):  # in turns, so that a busy spell on the machine slows all alike
            for side, (files, time_visits) in sides.items():
                with new_device(playwright, files, is_phone=args.phone) as device:
                    results[side].append(time_visits(device))
    print(f"Until a table is playable, in seconds: median (range) of {args.runs}, and its ratio to stock's")
    print(*report(results), sep="\n")
    for name, site in sites.items():
        print(f"The whole site, {name}: {sum(len(gzipped(file)) for file in site.values()) / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
