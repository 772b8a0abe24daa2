"""Start-up and the list of saved games, with 10 games in storage and with 1,000.

python -m benchmarks.many_games [--runs N]
"""

import argparse
import statistics

from playwright.sync_api import Page, sync_playwright

from benchmarks.page.startup import STOPWATCH
from harness.browser.chromium import launch_chromium
from harness.browser.games import bring, late_game, open_home, played_until, visit
from harness.browser.host import Host
from harness.browser.pages import open_ready, wait_for_body
from harness.browser.storage import copy_games, stored
from spacebase_core.cli.site.assemble import assemble_site

COUNTS = (10, 1_000)
TIME_THE_LIST = """() => new Promise(resolve => {
    const start = performance.now();
    new MutationObserver(() => document.querySelector(".save") && resolve(performance.now() - start))
        .observe(document.body, {attributeFilter: ["data-screen"]});
    document.querySelector("a[href='#/games']").click();
})"""
# Storage is all that differs, and this part of the start is far less noisy than the whole.
NOTE_WHEN_STORAGE_OPENS = """const open = IDBFactory.prototype.open;
IDBFactory.prototype.open = function (...given) {
    window.storageOpened = performance.now();
    return open.apply(this, given);
}"""
FIGURES = ("Start-up", "of it, from opening storage", "The list")


def fill_storage(page: Page, server: Host, count: int) -> None:
    """Finished games of Space Base, and one in ten an unfinished game of InterSpace."""
    open_home(page, server)
    wait_for_body(page, "[data-snapshot]")
    for game in (played_until(lambda _: False, players=3), late_game(players=2, turn=4)):
        bring(page, game)
    visit(page, "", "home")
    finished, unfinished = stored(page)
    copy_games(
        page, {f"copy{number}": finished if number % 10 else unfinished for number in range(count - 2)}
    )


def measure(page: Page, server: Host) -> tuple[float, ...]:
    page.goto("about:blank")
    open_ready(page, server.url)
    ready = 1000 * page.evaluate("window.timeToReady")
    wait_for_body(page, "[data-snapshot]")
    return ready, ready - page.evaluate("window.storageOpened"), page.evaluate(TIME_THE_LIST)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time start-up and the list with few and many saved games.")
    parser.add_argument("--runs", type=int, default=5, metavar="N")
    runs = parser.parse_args().runs
    server = Host(assemble_site())
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        pages = [browser.new_page() for _ in COUNTS]
        for page, count in zip(pages, COUNTS, strict=True):
            page.add_init_script(f"{STOPWATCH}; {{ {NOTE_WHEN_STORAGE_OPENS} }}")
            fill_storage(page, server, count)
        # Taken in turns, so that a busy spell on the machine slows both alike.
        results = [[measure(page, server) for page in pages] for _ in range(runs)]
    print(f"Milliseconds, median (least) of {runs}, with {COUNTS[0]} and {COUNTS[1]:,} games")
    for index, label in enumerate(FIGURES):
        columns = [[result[index] for result in column] for column in zip(*results, strict=True)]
        print(f"{label:30}", *(f"{statistics.median(ms):8.0f} ({min(ms):.0f})" for ms in columns))


if __name__ == "__main__":
    main()
