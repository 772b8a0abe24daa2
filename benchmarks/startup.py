"""Time to ready, beside stock Pyodide starting an empty page, and the size of a first visit.

python -m benchmarks.startup [--runs N]
"""

import argparse
import gzip
import statistics
import tempfile
import threading

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.chromium import FLAGS, find_chromium
from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.bytecode import PYODIDE_FILES
from spacebase_core.cli.site.downloads import fetch
from spacebase_core.cli.site.files import Files, read_npm_package
from spacebase_core.cli.site.pins import PYODIDE
from spacebase_core.cli.site.server import SiteServer

GAME_LINK = "?game=spacebase&seats=human,captain&seed=7&pace=instant"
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


def stock_pyodide() -> Files:
    """Under assets/, so that it is cached as well as our own files are."""
    pyodide = read_npm_package(fetch(PYODIDE))
    return {"index.html": STOCK_PAGE} | {f"assets/stock/{name}": pyodide[name] for name in PYODIDE_FILES}


def visit(playwright: Playwright, profile: str, url: str, *, works_offline: bool) -> float:
    """Each visit starts the browser anew, so a return visit finds only what is on disk."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(playwright), args=FLAGS
    ) as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        page.goto(url, timeout=TIMEOUT_MS)
        seconds = float(page.evaluate("window.timeToReady"))
        if works_offline:
            page.wait_for_selector("body[data-offline=ready]", state="attached", timeout=TIMEOUT_MS)
        return seconds


def first_and_return(playwright: Playwright, files: Files, link: str = "") -> tuple[float, float]:
    with SiteServer(0) as server, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        server.files = files
        threading.Thread(target=server.serve_forever, daemon=True).start()
        first, again = (
            visit(playwright, profile, server.url + link, works_offline="sw.js" in files) for _ in range(2)
        )
        server.shutdown()
    return first, again


def summary(seconds: list[float]) -> str:
    return f"{statistics.median(seconds):.2f} s ({min(seconds):.2f}-{max(seconds):.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the page's start beside stock Pyodide's.")
    parser.add_argument("--runs", type=int, default=5, choices=range(1, 101), metavar="N")
    runs = parser.parse_args().runs
    site, stock_site = assemble_site(), stock_pyodide()
    with sync_playwright() as playwright:
        # Taken in turns, so that a busy spell on the machine slows both alike.
        results = [
            (first_and_return(playwright, site, GAME_LINK), first_and_return(playwright, stock_site))
            for _ in range(runs)
        ]
    print(f"Time to ready, median (range) of {runs}")
    print(f"{'':14}{'Space Base':24}{'Stock Pyodide':24}Ratio")
    for index, label in enumerate(["First visit", "Return visit"]):
        ours = [game[index] for game, _ in results]
        stock = [empty[index] for _, empty in results]
        ratio = statistics.median(ours) / statistics.median(stock)
        print(f"{label:14}{summary(ours):24}{summary(stock):24}{ratio:.2f}")
    gzipped = sum(len(gzip.compress(content, 6)) for content in site.values())
    print(f"First visit, with the whole offline copy: {gzipped / 1e6:.2f} MB gzipped")


if __name__ == "__main__":
    main()
