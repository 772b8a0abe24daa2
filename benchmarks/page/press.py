"""Time from a press to the updated page, late in five-player games of Space Base.

python -m benchmarks.press [--games N] [--odds]
"""

import argparse
import statistics
from random import Random

from playwright.sync_api import Page

from benchmarks.page.timed_page import import_save, in_the_first_format, timed_page
from spacebase_core import Seating, bot, new_game
from spacebase_core.table.game import open_decision

PLAYERS = 5
LATE_VP = 20
# From the click's own time stamp to when the page's handler has returned, and to the end of the next frame.
STOPWATCH = """window.presses = [];
addEventListener("click", (click) => {
    if (!click.composedPath().some((element) => element.hasAttribute?.("data-do"))) return;
    const handled = performance.now() - click.timeStamp;
    window.painted = new Promise(requestAnimationFrame).then(() => scheduler.postTask(
        () => presses.push([handled, performance.now() - click.timeStamp]), {priority: "user-blocking"}));
})"""
SETTLE = """async () => {
    do {
        document.getAnimations().forEach((animation) => animation.finish());
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    } while (document.getAnimations().length);
}"""


def late_game(seed: int) -> str:
    game = new_game("spacebase", players=PLAYERS, seed=seed)
    captains = [bot("captain", seed=seat) for seat in range(PLAYERS)]
    while not game.over and max(game.scores) < LATE_VP:
        game.apply(captains[open_decision(game).seat].choose(game))
    game.seating = Seating.unnamed(PLAYERS)._replace(players=("human", *["captain"] * (PLAYERS - 1)))
    return in_the_first_format(game)


def play_out(page: Page, save: str, chance: Random) -> None:
    import_save(page, save)
    while True:
        page.wait_for_selector("[data-choice], body[data-screen=result]", state="attached")
        choices = page.locator("[data-choice]")
        if not choices.count():
            return
        # A person's press comes when the table has settled, not while the last one is still being shown.
        page.evaluate(SETTLE)
        choices.nth(chance.randrange(choices.count())).click()
        page.evaluate("window.painted")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time presses late in five-player games.")
    parser.add_argument("--games", type=int, default=8, choices=range(1, 1001), metavar="N")
    parser.add_argument("--odds", action="store_true", help="with the odds overlay on")
    args = parser.parse_args()
    with timed_page(STOPWATCH) as page:
        page.get_by_role("switch", name="Show odds").set_checked(args.odds)
        page.evaluate("window.painted.then(() => { presses.length = 0 })")
        for seed in range(args.games):
            play_out(page, late_game(seed), Random(seed))
        presses = page.evaluate("presses")
    print(f"{len(presses)} presses in {args.games} games, from {LATE_VP} VP to the end, bots at instant pace")
    print(f"{'':28}{'median':>8}{'95th':>8}{'worst':>8}")
    for column, label in enumerate(("Document updated and saved", "Frame drawn")):
        times = [press[column] for press in presses]
        figures = statistics.median(times), statistics.quantiles(times, n=20)[-1], max(times)
        print(f"{label:28}" + "".join(f"{figure:5.0f} ms" for figure in figures))


if __name__ == "__main__":
    main()
