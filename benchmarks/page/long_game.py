"""A press, an undo and a resume in a game of 14,000 moves, beside the same in a game of 500.

python -m benchmarks.long_game [--runs N]

The game has eight seats and the Advanced rules. By its end there is much more on the table, so the same late
position is also timed with only its last 500 moves behind it: that shows what the length alone costs.
"""

import argparse
import json
import statistics
from typing import Any

from playwright.sync_api import Page

from benchmarks.page import press, startup
from benchmarks.page.timed_page import import_save, timed_page
from harness.browser.games import answer, wait_until_saved
from harness.browser.pages import wait_for_body
from spacebase_core import Game, Seating, bot, new_game
from spacebase_core.interspace.advice.agenda import errands
from spacebase_core.table.game import open_decision

SHORT, LONG, SEATS = 500, 14_000, 8
PRESSES_A_RUN = 6
FIGURES = ("A press", "An undo", "A resume", "Elements in the log")


def played_to(moves: int) -> Game[Any]:
    """Random bots play on until a seat has two groups of units left to move. A person takes it."""
    game, player = new_game("interspace", SEATS, seed=1, rules="advanced"), bot("random")
    while True:
        decision = open_decision(game)
        is_due = game.move_count >= moves and decision.kind == "move"
        if is_due and sum(errand.what == "move" for errand in errands(game.state)) > 1:
            players = tuple("human" if seat == decision.seat else "random" for seat in range(SEATS))
            game.seating = Seating.unnamed(SEATS)._replace(players=players)
            return game
        game.apply(player.choose(game))


def with_a_short_past(game: Game[Any]) -> str:
    save, skipped = json.loads(game.dumps()), game.move_count - SHORT
    base = {"choices": 0, "state": game.rules.snapshot(game.at(skipped).state)}
    past = {"choices": save["choices"][skipped:], "events": save["events"][skipped:]}
    return json.dumps(save | past | {"base": base})


def timed(page: Page) -> float:
    """The latest press, up to its frame."""
    page.evaluate("window.painted")
    wait_until_saved(page)
    page.evaluate(press.SETTLE)
    return float(page.evaluate("presses.at(-1)[1]"))


def measure(page: Page, address: str) -> tuple[float, ...]:
    page.goto("about:blank")
    page.goto(address)
    resume = 1000 * page.evaluate("window.timeToReady")
    wait_for_body(page, "[data-screen=table][data-snapshot]")
    presses, undos = [], []
    for _ in range(PRESSES_A_RUN):
        while not page.locator("#question").get_by_role("button", name="Stay").count():
            page.keyboard.press("n")
        page.evaluate(press.SETTLE)
        answer(page, "Stay")
        presses.append(timed(page))
        page.get_by_role("button", name="Undo", exact=True).click()
        undos.append(timed(page))
    page.get_by_role("button", name="Log", exact=True).click()
    return statistics.median(presses), statistics.median(undos), resume, page.locator("#sheet *").count()


def main() -> None:
    parser = argparse.ArgumentParser(description="Time a press, an undo and a resume in a very long game.")
    parser.add_argument("--runs", type=int, default=7, choices=range(1, 101), metavar="N")
    runs, short, long = parser.parse_args().runs, played_to(SHORT), played_to(LONG)
    saves = {
        f"{short.move_count:,} moves": short.dumps(),
        f"late, {SHORT} kept": with_a_short_past(long),
        f"{long.move_count:,} moves": long.dumps(),
    }
    with timed_page(f"{press.STOPWATCH}; {startup.STOPWATCH}", returning=True) as page:
        wait_for_body(page, "[data-snapshot]")
        addresses = []
        for save in saves.values():
            import_save(page, save)
            wait_for_body(page, "[data-screen=table][data-saved=true]")
            addresses.append(page.url)
        # Taken in turns, so that a busy spell on the machine slows all alike.
        results = [[measure(page, address) for address in addresses] for _ in range(runs)]
    print(f"{f'Milliseconds, median of {runs}':28}" + "".join(f"{name:>16}" for name in saves))
    for index, label in enumerate(FIGURES):
        medians = [statistics.median(run[column][index] for run in results) for column in range(len(saves))]
        ratios = f"{medians[2] / medians[0]:.2f} and {medians[2] / medians[1]:.2f} times"
        print(f"{label:28}" + "".join(f"{median:16.0f}" for median in medians), f"  {ratios}")


if __name__ == "__main__":
    main()
