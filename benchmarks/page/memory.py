"""Many short games in one tab, the two kinds in turn, and what the tab holds after each pair.

python -m benchmarks.memory [--games N]
"""

import argparse
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from harness.browser.chromium import launch_chromium
from harness.browser.games import open_home, seated, visit
from harness.browser.host import Host
from spacebase_core import new_game
from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.files import Files
from spacebase_core.cli.site.sources import WEB

TURN_LIMITS = {"spacebase": 6, "interspace": 2}
GAME_TIMEOUT_MS = 600_000
# Added to a copy of the site. A leaked proxy keeps its Python object alive, so these counts would show it.
PROBE = """
def _probe():
    import gc
    from pyodide.ffi import JsProxy, to_js
    for found in gc.get_objects():  # each is bounded, and their filling would hide a leak
        if type(found).__name__ == "_lru_cache_wrapper" and found.cache_info().maxsize:
            found.cache_clear()
    gc.collect()
    objects = gc.get_objects()
    proxies = {id(held) for held in gc.get_referents(*objects) if issubclass(type(held), JsProxy)}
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
PLAY_TO_THE_END = """() => {
    if (document.body.dataset.screen === "result") return true;
    const choices = document.querySelectorAll("[data-choice]");
    const choice = choices[Math.floor(Math.random() * choices.length)] ?? document.querySelector(".answer");
    choice?.dispatchEvent(new MouseEvent("click", {bubbles: true}));
}"""
COLUMNS = ("Games", "Py objects", "Proxies", "Tables", "Wasm kB", "JS kB", "Nodes", "Listeners")


def site_with_probe() -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        web = shutil.copytree(WEB, Path(scratch) / "web")
        with (web / "spacebase_web/app.py").open("a", encoding="utf-8") as app:
            app.write(PROBE)
        return assemble_site(web)


def holdings(page: Page) -> list[int]:
    session = page.context.new_cdp_session(page)
    for _ in range(2):  # each side's garbage holds some of the other's
        session.send("HeapProfiler.collectGarbage")
        python = page.evaluate("probe()")
    document = session.send("Memory.getDOMCounters")
    script_bytes = session.send("Runtime.getHeapUsage")["usedSize"]
    session.detach()
    wasm_bytes = page.evaluate("pyodide._module.HEAP8.length")
    return [
        *python,
        wasm_bytes // 1000,
        script_bytes // 1000,
        document["nodes"],
        document["jsEventListeners"],
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Play many games in one tab, and watch its memory.")
    parser.add_argument("--games", type=int, default=20, metavar="N")
    pairs = parser.parse_args().games // len(TURN_LIMITS)
    server = Host(site_with_probe())
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page = browser.new_page(viewport={"width": 820, "height": 600})
        page.on("pageerror", lambda error: print("Error on the page:", error.message))
        open_home(page, server)
        print(*(f"{column:>10}" for column in COLUMNS))
        for pair in range(1, pairs + 1):
            for name, limit in TURN_LIMITS.items():
                visit(page, "games", "games")
                page.evaluate(IMPORT_GAME, seated(new_game(name, seed=pair, turn_limit=limit)).dumps())
                page.wait_for_function(PLAY_TO_THE_END, polling=10, timeout=GAME_TIMEOUT_MS)
            visit(page, "", "home")
            print(*(f"{figure:10,}" for figure in (pair * len(TURN_LIMITS), *holdings(page))), flush=True)


if __name__ == "__main__":
    main()
