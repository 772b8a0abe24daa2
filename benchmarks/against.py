"""The engine, the start and a press, as ratios to those of another commit.

python -m benchmarks.against COMMIT [--runs N]
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.other_commit import ROOT, checked_out, python_in, site_of
from benchmarks.page import press, startup
from benchmarks.page.timed_page import timed_page
from spacebase_core.cli.site.files import Files

GAMES_OF_PRESSES = 3
# Run in each tree, so it uses only the first release's API. It prints microseconds of CPU time for a move.
RANDOM_PLAY = """
import sys, time
from spacebase_core import bot, new_game
name, games = sys.argv[1], int(sys.argv[2])
new_game(name, seed=0)
player, moves, start = bot("random"), 0, time.process_time()
for seed in range(games):
    game = new_game(name, players=4, seed=seed, turn_limit=15)
    while not game.over:
        game.apply(player.choose(game))
    moves += game.move_count
print(1e6 * (time.process_time() - start) / moves)
"""


def figures(tree: Path, site: Files, oldest: Path) -> Iterator[tuple[str, float]]:
    yield "A move of Space Base, µs", float(python_in(tree, "-c", RANDOM_PLAY, "spacebase", "400"))
    yield "A move of InterSpace, µs", float(python_in(tree, "-c", RANDOM_PLAY, "interspace", "8"))
    with sync_playwright() as playwright, startup.new_device(playwright, site, is_phone=False) as device:
        start = startup.time_game("spacebase", oldest, device)
    yield from ((f"A {visit}, ms", 1000 * start[visit]) for visit in ("first visit", "return visit"))
    with timed_page(press.STOPWATCH, site=site) as page:
        for game in press.GAMES:
            saves = [press.late_game(seed, game, oldest) for seed in range(GAMES_OF_PRESSES)]
            presses = [each for seed, save in enumerate(saves) for each in press.play(page, save, seed)]
            yield f"A press in {game}, ms", statistics.median(painted for _, painted, _ in presses)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time this checkout beside another commit.")
    parser.add_argument("commit")
    parser.add_argument("--runs", type=int, default=5, choices=range(1, 101), metavar="N")
    args = parser.parse_args()
    results: defaultdict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    with checked_out(args.commit) as other:
        sides = [(tree, site_of(tree)) for tree in (other, ROOT)]
        for _ in range(args.runs):  # in turns, so that a busy spell on the machine slows both alike
            for index, side in enumerate(sides):
                for label, figure in figures(*side, other):
                    results[label][index].append(figure)
    print(f"{f'Median of {args.runs}':30}{args.commit:>10}{'now':>10}{'Ratio':>8}")
    for label, both in results.items():
        then, now = map(statistics.median, both)
        print(f"{label:30}{then:10.1f}{now:10.1f}{now / then:8.2f}")


if __name__ == "__main__":
    main()
