"""How long admiral and the coach take in the browser, and the longest that they hold the page up.

python -m benchmarks.thinking [--games N] [--game spacebase|interspace]
"""

import argparse
import statistics
from itertools import pairwise
from typing import Any

from playwright.sync_api import Locator, Page

from benchmarks.page.press import SETTLE, late_game
from benchmarks.page.timed_page import import_save, timed_page
from spacebase_core import GAMES, Game, Seating, new_game

TABLES = ((2, False), (4, False), (7, True))
"""Seats, and whether Miners is on."""
INTERSPACE_TABLES = (
    (2, "standard", "rulebook"),
    (4, "advanced", "rulebook"),
    (2, "standard", "great_powers"),
    (4, "standard", "great_powers"),
)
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
    import_save(page, save)


def watch_a_game(page: Page, game: Game[Any]) -> tuple[list[float], float]:
    """With an admiral in every seat: how long each turn takes, and the longest task."""
    game.seating = Seating.unnamed(game.players)._replace(players=("admiral",) * game.players)
    bring(page, game.dumps())
    page.wait_for_selector("body[data-screen=result]", state="attached")
    times = [time for _, time in page.evaluate("turns")]
    longest = page.evaluate(LONGEST_TASK, [times[0], times[-1]])
    return [later - earlier for earlier, later in pairwise(times)], longest


def watch_games(page: Page, name: str, games: int, **options: Any) -> tuple[float, float]:
    """The 95th percentile of the turns, and the longest task."""
    watched = [watch_a_game(page, new_game(name, seed=seed, **options)) for seed in range(games)]
    waits, longest = [wait for turns, _ in watched for wait in turns], max(task for _, task in watched)
    return statistics.quantiles(waits, n=20)[-1], longest


def watch_interspace(page: Page, games: int) -> None:
    """A turn of the game holds each admiral's own, and the page's drawing of them all."""
    for players, rules, scenario in INTERSPACE_TABLES:
        usual, longest = watch_games(
            page, "interspace", games, players=players, rules=rules, scenario=scenario
        )
        print(
            f"InterSpace, {rules}, {scenario}, {players} admirals: a turn of them all takes {usual:.0f} ms"
            f" at the 95th percentile, which is {usual / players:.0f} ms for each; {_held(longest)}",
            flush=True,
        )


def watch_admirals(page: Page, players: int, miners: bool, games: int) -> None:
    """A turn holds every seat's answers to it, so no single answer takes longer."""
    usual, longest = watch_games(page, "spacebase", games, players=players, miners=miners)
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
    parser.add_argument("--game", choices=GAMES, help="both by default")
    args = parser.parse_args()
    with timed_page(WATCH) as page:
        if args.game != "spacebase":
            watch_interspace(page, args.games)
        if args.game == "interspace":
            return
        for players, miners in TABLES:
            watch_admirals(page, players, miners, args.games)
        bring(page, late_game(0))
        time_the_coach(
            page,
            "a hint, late in a five-player game,",
            page.get_by_role("button", name="Hint"),
            "with each option",
        )
        page.evaluate("location.hash = '#/settings'")
        page.get_by_role("radio", name="Fast").check()
        _, longest = watch_a_game(page, new_game("spacebase", players=4, seed=0))
        print(f"4 admirals at the fast pace, with every move animated: {_held(longest)}")


if __name__ == "__main__":
    main()
