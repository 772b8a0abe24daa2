"""How long admiral and the coach take in the browser, and the longest that they hold the page up.

python -m benchmarks.thinking [--games N]
"""

import argparse
import statistics
import threading
from itertools import pairwise

from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.chromium import launch_chromium
from benchmarks.press import SETTLE, TIMEOUT_MS, late_game
from spacebase_core import Seating, new_game
from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.server import SiteServer

TABLES = ((2, False), (4, False), (7, True))
"""Seats, and whether Miners is on."""
# The browser reports every task of 50 ms or more. They count from when the table has been drawn.
WATCH = """window.turns = []; window.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({type: "longtask"});
addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
    const turn = document.body.dataset.turn;
    if (turn !== "0" && turn !== turns.at(-1)?.[0]) turns.push([turn, performance.now()]);
}).observe(document.body, {attributeFilter: ["data-turn"]}))"""
LONGEST_TASK = """async ([from, to]) => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return Math.max(0, ...tasks.filter((task) => task.startTime > from && task.startTime + task.duration < to)
        .map((task) => task.duration));
}"""


def bring(page: Page, save: str) -> None:
    page.evaluate("location.hash = '#/games'")
    page.wait_for_selector("body[data-screen=games]", state="attached")
    page.evaluate("turns.length = 0")
    page.get_by_label("Import a game").set_input_files(
        {"name": "game.json", "mimeType": "application/json", "buffer": save.encode()}
    )


def watch_admirals(page: Page, players: int, miners: bool, games: int) -> None:
    """A turn holds every seat's answers to it, so no single answer takes longer."""
    waits, longest = [], 0.0
    for seed in range(games):
        game = new_game("spacebase", players=players, seed=seed, miners=miners)
        game.seating = Seating(tuple(f"Player {seat + 1}" for seat in range(players)), ("admiral",) * players)
        bring(page, game.dumps())
        page.wait_for_selector("body[data-screen=result]", state="attached")
        times = [time for _, time in page.evaluate("turns")]
        waits += [later - earlier for earlier, later in pairwise(times)]
        longest = max(longest, page.evaluate(LONGEST_TASK, [times[0], times[-1]]))
    usual = statistics.quantiles(waits, n=20)[-1]
    table = f"{players} admirals{', Miners' * miners}"
    print(f"{table}: a turn takes {usual:.0f} ms at the 95th percentile; {_held(longest)}")
    time_the_coach(
        page, "a review of such a game", page.get_by_role("link", name="Coach’s review"), "Luck and skill"
    )


def time_the_coach(page: Page, what: str, control: Locator, outcome: str) -> None:
    control.wait_for()
    start = page.evaluate(f"async () => {{ await ({SETTLE})(); return performance.now() }}")
    control.click()
    page.get_by_text(outcome).first.wait_for()
    end = page.evaluate("performance.now()")
    longest = page.evaluate(LONGEST_TASK, [start, end + 100])
    print(f"  {what} takes {(end - start) / 1000:.1f} s; {_held(longest)}")


def _held(longest: float) -> str:
    return f"the page is held up for {f'at most {longest:.0f}' if longest else 'under 50'} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--games", type=int, default=3, choices=range(1, 1001), metavar="N", help="at each table"
    )
    args = parser.parse_args()
    with SiteServer(0) as server, sync_playwright() as playwright, launch_chromium(playwright) as browser:
        server.files = assemble_site()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page(viewport={"width": 1440, "height": 900}, service_workers="block")
        page.set_default_timeout(TIMEOUT_MS)
        page.add_init_script(WATCH)
        page.goto(server.url + "#/settings")
        page.get_by_role("radio", name="Instant").check()
        for players, miners in TABLES:
            watch_admirals(page, players, miners, args.games)
        bring(page, late_game(0))
        time_the_coach(
            page,
            "a hint, late in a five-player game,",
            page.get_by_role("button", name="Hint"),
            "with each option",
        )
        server.shutdown()


if __name__ == "__main__":
    main()
