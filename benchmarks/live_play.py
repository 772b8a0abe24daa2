"""Live play on loopback: the time from a guest's press to the other screens, and the largest tables.

python -m benchmarks.live_play [--games N] [--presses N] [--guests N] [--only PART]

Every device is a page of one browser here, so they share this machine's cores, as real devices do not.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import islice
from random import Random

from playwright.sync_api import Browser, Page, sync_playwright

from harness.browser.chromium import launch_chromium
from harness.browser.games import game_link, is_over
from harness.browser.host import Host
from harness.browser.pages import START_TIMEOUT_MS, open_ready
from harness.browser.together import on_loopback, pair, play_together, press_once, wait_for_tables
from spacebase_core import GAMES
from spacebase_core.cli.site.assemble import assemble_site

TARGET_MS = 150
INTERSPACE_TURNS = 16
QUIET_MS = 400
# When each press was made, and when the frame was drawn that followed each change to the document.
STOPWATCH = """{
    const clock = () => performance.timeOrigin + performance.now();
    Object.assign(window, {pressedAt: 0, changedAt: [], drawnAt: []});
    addEventListener("click", () => { pressedAt = clock() }, true);
    addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
        changedAt.push(clock());
        const note = () => drawnAt.push(clock());
        requestAnimationFrame(() => scheduler.postTask(note, {priority: "user-blocking"}));
    }).observe(document.getElementById("app"), {subtree: true, childList: true, characterData: true}));
}"""
SETTLE = """async quiet => {
    for (let seen = -1; seen !== changedAt.length; ) {
        seen = changedAt.length;
        await new Promise((resolve) => setTimeout(resolve, quiet));
    }
}"""
RESET = "() => { changedAt.length = drawnAt.length = 0 }"


@contextmanager
def live_table(browser: Browser, server: Host, guests: int, **options: object) -> Iterator[list[Page]]:
    """The host's page and then its guests', each the size of a phone."""
    with ExitStack() as stack:
        pages = []
        for _ in range(1 + guests):
            context = browser.new_context(
                viewport={"width": 390, "height": 664}, service_workers="block", reduced_motion="reduce"
            )
            stack.enter_context(context).set_default_timeout(START_TIMEOUT_MS)
            context.add_init_script(STOPWATCH)
            pages.append(on_loopback(context.new_page()))
        open_ready(pages[0], game_link(server, ",".join(["human", *["guest"] * guests]), **options))
        for guest in pages[1:]:
            pair(pages[0], guest)
        wait_for_tables(pages)
        yield pages


def timed_presses(pages: Sequence[Page], chance: Random) -> Iterator[tuple[float, float]]:
    """For each guest's press that others see: when the last of their screens changed, and was drawn."""
    while not all(map(is_over, pages)):
        for page in pages:
            for each in pages:
                each.evaluate(RESET)
            if press_once(page, chance) != "pressed":
                continue
            pages[0].evaluate(SETTLE, QUIET_MS)
            others = [other.evaluate("[changedAt[0], drawnAt[0]]") for other in pages if other is not page]
            if page is not pages[0] and (shown := [times for times in others if all(times)]):
                start = page.evaluate("pressedAt")
                yield max(times[0] for times in shown) - start, max(times[1] for times in shown) - start


def measure_latency(browser: Browser, server: Host, games: int, most: int, guests: int) -> bool:
    is_met = True
    print(f"{'From a guest’s press':42}{'presses':>8}{'median':>10}{'95th':>10}{'worst':>10}")
    for game in GAMES:
        presses: list[tuple[float, float]] = []
        for seed in range(games):
            with live_table(browser, server, guests, game=game, seed=seed) as pages:
                presses += islice(timed_presses(pages, Random(seed)), most)
        for column, label in enumerate(("all other pages updated", "their frames drawn")):
            times = [press[column] for press in presses]
            figures = statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times)
            print(f"{game:12}{label:30}{len(times):8}" + "".join(f"{figure:7.0f} ms" for figure in figures))
            is_met &= figures[1] <= TARGET_MS
    return is_met


def play_seven_seats(browser: Browser, server: Host) -> bool:
    return _play(browser, server, "Space Base, seven seats, a whole game", 6, Random(1))


def play_eight_seats(browser: Browser, server: Host) -> bool:
    title = f"InterSpace, eight seats, {INTERSPACE_TURNS} turns"
    return _play(browser, server, title, 7, None, game="interspace", turn_limit=INTERSPACE_TURNS)


def _play(
    browser: Browser, server: Host, title: str, guests: int, chance: Random | None, **options: object
) -> bool:
    with live_table(browser, server, guests, **options) as pages:
        start = time.monotonic()
        play_together(pages, chance)
        seconds, turns = time.monotonic() - start, pages[0].get_attribute("body", "data-turn")
        do_agree = len({page.inner_text(".ranking") for page in pages}) == 1
    print(f"{title}: {turns} turns in {seconds:.0f} s. The results {'agree' if do_agree else 'DIFFER'}.")
    return do_agree


def main() -> None:
    parser = argparse.ArgumentParser(description="Time live play, and play at the largest tables.")
    parser.add_argument("--games", type=int, default=1, choices=range(1, 101), metavar="N")
    parser.add_argument(
        "--presses", type=int, default=150, choices=range(2, 10_001), metavar="N", help="timed in each game"
    )
    parser.add_argument("--guests", type=int, default=2, choices=range(1, 7), help="at the timed tables")
    parser.add_argument("--only", choices=("latency", "seven", "eight"))
    args = parser.parse_args()
    server = Host(assemble_site())
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        verdicts = [
            args.only not in (None, "latency")
            or measure_latency(browser, server, args.games, args.presses, args.guests),
            args.only not in (None, "seven") or play_seven_seats(browser, server),
            args.only not in (None, "eight") or play_eight_seats(browser, server),
        ]
    server.stop()
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
