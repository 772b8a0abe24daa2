"""A press, an undo, a save and a resume in the longest and the largest games, beside the same in a short one.

python -m benchmarks.long_game [--runs N]

Each game has eight seats and the Advanced rules. Random bots play one for 14,000 moves. By its end there is
much more on the table, so the same late position is also timed with only its last 500 moves behind it: that
shows what the length alone costs. Captains play each of our scenarios to its last turn. The freeze is the
longest task among the moves and undos, or 0 if none took 50 ms.
"""

import argparse
import json
import statistics
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Page

from benchmarks.page import press, startup, thinking
from benchmarks.page.timed_page import import_save, timed_page
from harness.browser.games import answer, wait_until_saved
from harness.browser.pages import wait_for_body
from spacebase_core import Game, Seating, bot, new_game
from spacebase_core.interspace.advice.agenda import errands
from spacebase_core.table.game import open_decision

SHORT, LONG, SEATS = 500, 14_000, 8
PRESSES_A_RUN = 6
FIGURES = ("A move", "An undo", "A plan", "A save", "A resume", "Freeze", "Log elements")
# From the latest click to when storage has the game.
UNTIL_SAVED = """addEventListener("click", (click) => { window.clicked = click.timeStamp }, {capture: true});
new MutationObserver(() => { window.saving = performance.now() - window.clicked })
    .observe(document, {subtree: true, attributeFilter: ["data-saved"]})"""


def has_moves_left(game: Game[Any]) -> bool:
    return sum(errand.what == "move" for errand in errands(game.state)) > 1


def with_a_person(game: Game[Any], rivals: str) -> Game[Any]:
    """In the seat that is asked."""
    players = tuple("human" if seat == open_decision(game).seat else rivals for seat in range(SEATS))
    game.seating = Seating.unnamed(SEATS)._replace(players=players, take_backs=True)
    return game


def played_to(moves: int) -> Game[Any]:
    """Random bots play on until a seat that has a planet has two groups of units left to move."""
    game, player = new_game("interspace", SEATS, seed=1, rules="advanced"), bot("random")
    while not (
        game.move_count >= moves and has_moves_left(game) and game.state.planets_of(open_decision(game).seat)
    ):
        game.apply(player.choose(game))
    return with_a_person(game, "random")


def at_its_largest(scenario: str) -> Game[Any]:
    """The Movement Step of the last turn in which the seat has the most units."""
    game, player = new_game("interspace", SEATS, seed=1, rules="advanced", scenario=scenario), bot("captain")
    steps = []
    while decision := game.decision:
        if decision.kind == "move" and has_moves_left(game):
            steps.append((game.turn, len(game.state.units_of(decision.seat)), -game.move_count))
        game.apply(player.choose(game))
    return with_a_person(game.at(-max(steps)[-1]), "captain")


def at_its_economy(game: Game[Any]) -> Game[Any]:
    """The same game as the person began to plan this turn."""
    seat, moves = open_decision(game).seat, [*game.history.choices.since(0)]
    last = max(number for number, (who, kind, _) in enumerate(moves) if (who, kind) == (seat, "economy"))
    while moves[last - 1][:2] == (seat, "economy"):
        last -= 1
    earlier = game.at(last)
    earlier.seating = game.seating
    return earlier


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


def resumed(page: Page, address: str) -> float:
    page.goto("about:blank")
    page.goto(address)
    seconds = float(page.evaluate("window.timeToReady"))
    wait_for_body(page, "[data-screen=table][data-snapshot]")
    return 1000 * seconds


def undone(page: Page) -> float:
    page.get_by_role("button", name="Undo", exact=True).click()
    return timed(page)


def measure(page: Page, moving: str, planning: str) -> tuple[float, ...]:
    """A plan is a press on a planet's usual action, or else on something that it can buy."""
    resume, moves, undos, plans, saves = resumed(page, moving), [], [], [], []
    for _ in range(PRESSES_A_RUN):
        while not page.locator("#question").get_by_role("button", name="Stay").count():
            page.keyboard.press("n")
        page.evaluate(press.SETTLE)
        answer(page, "Stay")
        moves.append(timed(page))
        saves.append(page.evaluate("window.saving"))
        undos.append(undone(page))
    freeze = page.evaluate(thinking.LONGEST_TASK, page.evaluate("window.shown"))
    page.get_by_role("button", name="Log", exact=True).click()
    elements = page.locator("#sheet *").count()
    resumed(page, planning)
    if not page.locator("#inspector [data-choice]").count():
        page.locator(".is-holding-name").first.click()
    for _ in range(PRESSES_A_RUN):
        page.evaluate(press.SETTLE)
        page.locator("#inspector [data-choice]").first.click()
        plans.append(timed(page))
        undone(page)
    return (*map(statistics.median, (moves, undos, plans, saves)), resume, freeze, elements)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time a press, a save and a resume in very large games.")
    parser.add_argument("--runs", type=int, default=7, choices=range(1, 101), metavar="N")
    runs, short, long = parser.parse_args().runs, played_to(SHORT), played_to(LONG)
    games: list[tuple[str, Game[Any], Callable[[Game[Any]], str]]] = [
        ("Random", short, Game.dumps),
        (f"Random, {SHORT} kept", long, with_a_short_past),
        ("Random", long, Game.dumps),
        *((scenario, at_its_largest(scenario), Game.dumps) for scenario in ("long", "great_powers")),
    ]
    saves = [[write(moment) for moment in (game, at_its_economy(game))] for _, game, write in games]
    stopwatches = f"{press.STOPWATCH}; {startup.STOPWATCH}; {UNTIL_SAVED}; {thinking.WATCH}"
    with timed_page(stopwatches, returning=True) as page:
        wait_for_body(page, "[data-snapshot]")
        addresses = [[_imported(page, save) for save in pair] for pair in saves]
        # Taken in turns, so that a busy spell on the machine slows all alike.
        results = [[measure(page, *pair) for pair in addresses] for _ in range(runs)]
    print(
        f"{f'Milliseconds, median of {runs}':28}"
        + "".join(f"{name:>13}" for name in ("Moves", "Units", *FIGURES))
    )
    for row, (name, game, _) in enumerate(games):
        medians = map(statistics.median, zip(*(run[row] for run in results), strict=True))
        figures = (game.move_count, len(game.state.units), *medians)
        print(f"{name:28}" + "".join(f"{figure:13,.0f}" for figure in figures))


def _imported(page: Page, save: str) -> str:
    """Returns its address."""
    import_save(page, save)
    wait_for_body(page, "[data-screen=table][data-saved=true]")
    return page.url


if __name__ == "__main__":
    main()
