"""How long bots and the coach take in the browser, and the longest that anything holds up a table.

python -m benchmarks.thinking [--against COMMIT] [--phone] [--game NAME] [--table TEXT] [--games N] [--whole]
"""

import argparse
import json
import statistics
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Page

from benchmarks.other_commit import ROOT, python_in
from benchmarks.page.timed_page import import_save, in_turns, pages_beside
from spacebase_core import GAMES, loads
from spacebase_core.match import Match
from spacebase_core.match.memory import Memory
from spacebase_core.progress import entries
from spacebase_core.progress.ledger import Moment, Signed


class Table(NamedTuple):
    title: str
    game: str
    seats: tuple[str, ...]
    late: int  # captains play up to so many VP in Space Base, and up to this turn in InterSpace
    options: dict[str, Any] = {}  # noqa: RUF012
    pace: str = "Instant"
    is_reviewed: bool = False
    is_rated: bool = False  # then the person asks for no hint

    def can_be_played_in(self, tree: Path) -> bool:
        """A person's presses are made for today's page."""
        has_scenarios = (tree / "spacebase_core/interspace/scenarios").exists()
        return "human" not in self.seats and (has_scenarios or "scenario" not in self.options)


POWERS = {"scenario": "great_powers"}
LARGEST = {**POWERS, "rules": "advanced"}
TABLES = (
    Table("2 admirals", "spacebase", ("admiral",) * 2, 0, is_reviewed=True),
    Table("7 admirals, Miners", "spacebase", ("admiral",) * 7, 30, {"miners": True}),
    Table("4 bots, animated", "spacebase", ("admiral", "captain", "cadet", "random"), 34, pace="Fast"),
    Table("A person with hints", "spacebase", ("human", *["captain"] * 4), 25),
    Table("A rated game's end", "spacebase", ("human", "admiral"), 30, is_rated=True),
    Table("2 admirals", "interspace", ("admiral",) * 2, 7, is_reviewed=True),
    Table("4 admirals, Advanced", "interspace", ("admiral",) * 4, 6, {"rules": "advanced"}),
    Table("4 admirals, Great Powers", "interspace", ("admiral",) * 4, 7, POWERS),
    Table("8 bots, Great Powers", "interspace", ("admiral", "captain", "cadet", "random") * 2, 6, LARGEST),
    Table("A person with hints, Great Powers", "interspace", ("human", *["captain"] * 3), 7, POWERS),
)
LAST_TURNS = 2  # of InterSpace, after which a turn limit ends the game
EARLIER_GAMES = 500  # in the records, which a rating goes through
# Run in the oldest tree, so that every site can open the save. So it uses only the first release's API.
PLAY_UNTIL_LATE = """
import json, sys
from spacebase_core import Seating, bot, new_game
name, seats, late, options = json.loads(sys.argv[1])
game, captains = new_game(name, players=len(seats), **options), [bot("captain", seed=0) for _ in seats]
while not (game.over or (max(game.scores) if name == "spacebase" else game.turn) >= late):
    game.apply(captains[game.decision.seat].choose(game))
game.seating = Seating.unnamed(len(seats))._replace(players=tuple(seats), take_backs=True)
print(game.dumps())
"""
# The browser reports every task of 50 ms or more. They count from the end of the table's first frame.
WATCH = """window.turns = []; window.tasks = [];
new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({type: "longtask"});
addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
    const {screen} = document.body.dataset, turn = Number(document.body.dataset.turn) + (screen === "result");
    if (!turn || turn === turns.at(-1)?.[0]) return;
    const note = () => { window.shown = performance.now() };
    if (!turns.length) requestAnimationFrame(() => scheduler.postTask(note, {priority: "user-blocking"}));
    turns.push([turn, performance.now()]);
}).observe(document.body, {attributeFilter: ["data-turn"]}))"""
LONGEST_TASK = """async (from) => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return Math.max(0, ...tasks.filter((task) => task.startTime > from).map((task) => task.duration));
}"""
# Each call makes at most one press. It takes a hint for every third, and now and then undoes one.
PLAY_ON = """(takesHints) => {
    const find = (selector) => document.querySelector(selector);
    const does = (action) => find(`[data-do^='["${action}"']:not([disabled], [aria-disabled=true])`);
    const says = (words) => words.test(find("#sheet").textContent + find("main").textContent);
    if (document.body.dataset.screen === "result") return !says(/Working out|Drawing the/);
    if (!find("[data-choice]") || says(/coach is (thinking|making sure)/)) return false;
    const count = (window.pressed = (window.pressed ?? 0) + 1);
    const choices = document.querySelectorAll("[data-choice]");
    const control = find(".advice.best") ?? does("accept_hint") ?? does("confirm") ?? does("close_hint")
        ?? (takesHints && (count % 3 === 0 ? find("#hint") : count % 11 === 0 ? does("undo") : null) || null)
        ?? (count % 2 && does("next") || choices[(count * 7) % choices.length]);
    control.dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 1}));
}"""
REVIEWED = "document.querySelector('main').textContent.includes('Luck and skill')"
PRESS_GAP_MS, LONGEST_GAME_MS = 100, 1_800_000


class Watched(NamedTuple):
    turns: list[float]
    longest: float


def save_of(table: Table, seed: int, tree: Path, *, whole: bool) -> str:
    options = {**table.options, "seed": seed}
    if table.game == "interspace" and not whole:
        options["turn_limit"] = table.late + LAST_TURNS - 1
    wanted = [table.game, table.seats, 0 if whole else table.late, options]
    save = python_in(tree, "-c", PLAY_UNTIL_LATE, json.dumps(wanted))
    return Match(loads(save), Memory(mark="fresh")).dumps() if table.is_rated else save


def fill_the_records(page: Page) -> None:
    outcome, seats = entries.Outcome((Signed(40), Signed(30)), (0,)), ("human", "admiral")
    played = entries.Played(Moment(0), "spacebase", ("A", "B"), seats, outcome, is_rated=True, save_id="a")
    lines = [entries.GAMES.line(str(at), played._replace(at=Moment(at))) for at in range(EARLIER_GAMES)]
    page.evaluate(
        """(text) => {
            localStorage[`spacebase progress ${new URL(".", location.href)} games`] = text;
            dispatchEvent(new Event("storage"));
        }""",
        "\n".join(lines),
    )


def watch_a_game(page: Page, table: Table, save: str) -> Watched:
    """Up to its result, with the rating and the charts."""
    page.evaluate("location.hash = '#/settings'")
    page.get_by_role("radio", name=table.pace).check()
    if table.is_rated:
        fill_the_records(page)
    page.evaluate("turns.length = window.pressed = 0")
    import_save(page, save)
    page.wait_for_function(PLAY_ON, arg=not table.is_rated, polling=PRESS_GAP_MS, timeout=LONGEST_GAME_MS)
    turns = []
    for (first, start), (last, end) in pairwise(page.evaluate("turns")):  # one drawing may bring several
        turns += [(end - start) / (last - first)] * (last - first)
    return Watched(turns, page.evaluate(LONGEST_TASK, page.evaluate("window.shown")))


def review(page: Page) -> float | None:
    """From a result. Returns the page's time at the press, or None if its release has no such coach."""
    start: float | None = page.evaluate("""() => {
        const link = document.querySelector("a[href^='#/review']");
        return link?.click() ?? (link && performance.now());
    }""")
    if start is not None:
        page.wait_for_function(REVIEWED, polling=PRESS_GAP_MS, timeout=LONGEST_GAME_MS)
    return start


def watch_the_review(page: Page) -> Watched | None:
    if (start := review(page)) is None:
        return None
    return Watched([page.evaluate("performance.now()") - start], page.evaluate(LONGEST_TASK, start))


def rows(title: str, by_site: dict[str, list[Watched]], *, is_timed: bool = True) -> Iterator[str]:
    for site, games in by_site.items():
        times, longest = [time for game in games for time in game.turns], max(game.longest for game in games)
        usual = f"{statistics.mean(times):,.0f} ms" if times and is_timed else ""
        most = f"{max(times):,.0f} ms" if times and is_timed else ""
        freeze = f"{longest:,.0f} ms" if longest else "< 50 ms"
        yield f"{title:48}{site:>9}{usual:>11}{most:>11}{freeze:>10}"


def watch_a_table(table: Table, pages: dict[str, Page], saves: list[str]) -> Iterator[str]:
    games: dict[str, list[Watched]] = {}
    reviews: dict[str, list[Watched]] = {}
    for save in saves:
        for site, page in in_turns(pages):  # so that a busy spell slows both alike
            games.setdefault(site, []).append(watch_a_game(page, table, save))
            if table.is_reviewed and (reviewed := watch_the_review(page)):
                reviews.setdefault(site, []).append(reviewed)
            page.evaluate("location.hash = '#/settings'")  # where nothing moves
    is_timed = table.pace == "Instant" and "human" not in table.seats
    yield from rows(f"{table.game}: {table.title}", games, is_timed=is_timed)
    yield from rows("  its review", reviews)


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Time bots and the coach, and the longest freeze of a table."
    )
    parser.add_argument("--against", metavar="COMMIT", help="also time this commit, where it has the table")
    parser.add_argument("--phone", action="store_true", help="on a small screen, with a slow processor")
    parser.add_argument("--game", choices=GAMES, help="both by default")
    parser.add_argument("--table", default="", metavar="TEXT", help="only the tables with this in their name")
    parser.add_argument("--games", type=int, default=1, choices=range(1, 1001), metavar="N", help="at each")
    parser.add_argument("--whole", action="store_true", help="play each game from its deal")
    args = parser.parse_args()
    tables = [table for table in TABLES if args.game in (None, table.game) and args.table in table.title]
    print(f"{'Table':48}{'Site':>9}{'A turn':>11}{'Longest':>11}{'Freeze':>10}")
    with pages_beside(args.against, WATCH, phone=args.phone) as (oldest, pages):
        for table in tables:
            tree, able = (oldest, pages) if table.can_be_played_in(oldest) else (ROOT, {"now": pages["now"]})
            saves = [save_of(table, seed, tree, whole=args.whole) for seed in range(args.games)]
            print(*watch_a_table(table, able, saves), sep="\n", flush=True)


if __name__ == "__main__":
    main()
