"""What an idle table costs, and what one tab holds as game follows game.

python -m benchmarks.memory [--games N] [--game NAME]
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.page.thinking import PLAY_ON, review
from harness.browser.chromium import launch_chromium
from harness.browser.games import open_home, seated, visit
from harness.browser.host import Host
from harness.browser.idling import COUNT_WAITS, left_in_hand
from harness.browser.pages import wait_for_body
from spacebase_core import GAMES, new_game
from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.files import Files
from spacebase_core.cli.site.sources import WEB

TURN_LIMITS = {"spacebase": 4, "interspace": 2}
GAME_TIMEOUT_MS = 600_000
IDLE_MS = 3_000
WARMING_GAMES = 2  # in which modules are imported
# Added to a copy of the site. A leaked proxy keeps its Python object alive, so these counts would show it.
PROBE = """
def _probe():
    import gc
    from pyodide.ffi import JsProxy, to_js
    gc.collect()
    objects = gc.get_objects()
    proxies = {id(held) for it in objects for held in gc.get_referents(it) if issubclass(type(held), JsProxy)}
    tables = sum(type(found).__name__ == "Match" for found in objects)
    return to_js([len(objects), len(proxies), tables])

import js, pyodide.ffi, pyodide_js
js.probe, js.pyodide = pyodide.ffi.create_proxy(_probe), pyodide_js
"""
# Not through the driver, which would keep hold of the file input, and so of the whole screen around it.
IMPORT_GAME = """save => {
    const input = document.querySelector("input[data-do*=import_game]"), chosen = new DataTransfer();
    chosen.items.add(new File([save], "game.json"));
    input.files = chosen.files;
    input.dispatchEvent(new Event("input", {bubbles: true}));
}"""
# The bytes of WebAssembly's memory that Python has allocated, which `mallinfo` gives as its eighth word.
IN_USE = """() => {
    const module = pyodide._module, figures = module._malloc(40);
    module._mallinfo(figures);
    const bytes = module.HEAPU32[figures / 4 + 7];
    module._free(figures);
    return bytes;
}"""
COLUMNS = (
    "Wasm kB",
    "In use kB",
    "Kept kB",
    "Py objects",
    "Proxies",
    "Matches",
    "JS kB",
    "Nodes",
    "Listeners",
)


def site_with_probe() -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        web = shutil.copytree(WEB, Path(scratch) / "web")
        with (web / "spacebase_web/app.py").open("a", encoding="utf-8") as app:
            app.write(PROBE)
        return assemble_site(web)


def holdings(page: Page) -> list[int]:
    """Once all garbage has been collected."""
    session = page.context.new_cdp_session(page)
    for _ in range(2):  # each side's garbage holds some of the other's
        session.send("HeapProfiler.collectGarbage")
        python = page.evaluate("probe()")
    document = session.send("Memory.getDOMCounters")
    script_bytes = session.send("Runtime.getHeapUsage")["usedSize"]
    session.detach()
    kept_bytes = page.evaluate(IN_USE)
    return [
        kept_bytes // 1000,
        *python,
        script_bytes // 1000,
        document["nodes"],
        document["jsEventListeners"],
    ]


def deal(page: Page, name: str, seed: int) -> None:
    game = seated(new_game(name, 3, seed, turn_limit=TURN_LIMITS[name]), take_backs=True)
    assert game.seating
    game.seating = game.seating.with_player(1, "admiral")
    visit(page, "games", "games")
    page.evaluate(IMPORT_GAME, game.dumps())
    page.wait_for_function("!!document.querySelector('[data-choice]')", polling=50)


def watch_it_idle(page: Page) -> str:
    left, session = left_in_hand(page), page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def spent() -> dict[str, float]:
        return {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}

    before = spent()
    page.wait_for_timeout(IDLE_MS)
    used = {name: value - before[name] for name, value in spent().items()}
    session.detach()
    return (
        f"In {IDLE_MS / 1000:.0f} s at an idle table: {1000 * used['ScriptDuration']:.1f} ms of scripts,"
        f" {1000 * used['TaskDuration']:.1f} ms of all tasks, {used['RecalcStyleCount']:.0f} restylings."
        f" Timers, frames and animations in hand: {', '.join(left) or 'none'}."
    )


def play_games(page: Page, name: str, games: int) -> None:
    """Each with hints, undo, a result and a review. Between the counts, the page collects its own garbage."""
    deal(page, name, 0)
    print(f"{name}\n{watch_it_idle(page)}")
    print(*(f"{column:>10}" for column in ("Games", *COLUMNS)))
    for number in range(1, games + 1):
        deal(page, name, number)
        page.wait_for_function(PLAY_ON, arg=True, polling=20, timeout=GAME_TIMEOUT_MS)
        review(page)
        visit(page, "", "home")
        figures = [
            number,
            *(page.evaluate(size) // 1000 for size in ("pyodide._module.HEAP8.length", IN_USE)),
        ]
        figures += holdings(page) if number in (WARMING_GAMES, games) or number % 10 == 0 else []
        print(*(f"{figure:10,}" for figure in figures), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play many games in one tab, and watch its memory.")
    parser.add_argument("--games", type=int, default=10, metavar="N", help="of each kind")
    parser.add_argument("--game", choices=GAMES, help="both by default")
    args = parser.parse_args()
    server = Host(site_with_probe())
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page = browser.new_page(viewport={"width": 820, "height": 600})
        page.on("pageerror", lambda error: print("Error on the page:", error.message))
        page.add_init_script(COUNT_WAITS)
        open_home(page, server)
        wait_for_body(page, "[data-snapshot]")  # until then, a first visit is still fetching and unpacking
        for name in [args.game] if args.game else GAMES:
            play_games(page, name, args.games)


if __name__ == "__main__":
    main()
