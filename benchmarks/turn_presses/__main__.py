"""The presses that a middle-game turn of InterSpace takes on a phone, with standing orders and without.

python -m benchmarks.turn_presses [--games N] [--strength N] [--players N] [--rules RULES]

One person plays against captains in the real page, at the instant pace. Every press counts: selecting,
dismissing, and answering in rivals' turns. `--strength` plays more games without the page, to show how
well each way of playing does.
"""

import argparse
from collections import Counter
from statistics import mean, median
from typing import Any, get_args

from playwright.sync_api import Page

from benchmarks.page.timed_page import timed_page
from harness.browser.games import bring, seated, wait_for_question
from harness.browser.storage import stored_at_rest
from spacebase_core import Game, new_game
from spacebase_core.match import Device, Match
from spacebase_core.match.opening import resume_match

from .hands import DRAGS, Hands
from .player import Style, next_wish

MIDDLE_GAME = range(4, 9)
PURPOSES = ("economy", "movement", "other questions", "dismissals")
COUNT_CLICKS = "window.clicks = 0; addEventListener('click', () => clicks++, {capture: true})"


def dealt(arguments: argparse.Namespace, seed: int) -> Game[Any]:
    return seated(new_game("interspace", arguments.players, seed, rules=arguments.rules, turn_limit=40))


def presses_by_turn(page: Page, game: Game[Any], style: Style) -> list[Counter[str]]:
    bring(page, game)
    hands, turns = Hands(page), dict[int, Counter[str]]()
    clicks = page.evaluate("clicks")
    while wait_for_question(page):
        seen = Device(resume_match(stored_at_rest(page))).view
        if seen.game.turn > MIDDLE_GAME[-1]:
            break
        hands.count = turns.setdefault(seen.game.turn, Counter[str]())
        hands.carry_out(seen.game.state, next_wish(seen, style))
    assert page.evaluate("clicks") - clicks == sum(
        count[name] for count in turns.values() for name in PURPOSES
    )
    return [count for turn, count in turns.items() if turn in MIDDLE_GAME]


def result(game: Game[Any], style: Style) -> tuple[float, int]:
    """The person's share of the win, and their VP."""
    match = Match(game)
    device = Device(match)
    match.run()
    while not match.game.over:
        options, orders = next_wish(device.view, style)
        if orders:
            device.give_orders(orders)
        else:
            device.choose(options)
        match.run()
    return (0 in match.game.winners) / len(match.game.winners), match.game.scores[0]


def print_presses(arguments: argparse.Namespace) -> None:
    headings = ("turns", "mean", "median", "most", *PURPOSES, DRAGS)
    print(f"{f'Turns {MIDDLE_GAME[0]} to {MIDDLE_GAME[-1]}':14}", *headings, sep="  ")
    with timed_page(COUNT_CLICKS) as page:
        page.set_viewport_size({"width": 390, "height": 664})
        page.emulate_media(reduced_motion="reduce")
        for style in arguments.styles:
            games = (dealt(arguments, arguments.first_seed + number) for number in range(arguments.games))
            turns = [count for game in games for count in presses_by_turn(page, game, style)]
            totals = [sum(count[name] for name in PURPOSES) for count in turns]
            parts = [mean(count[name] for count in turns) for name in (*PURPOSES, DRAGS)]
            figures = zip(
                (len(turns), mean(totals), median(totals), max(totals), *parts), headings, strict=True
            )
            print(
                f"{style:14}",
                *(f"{figure:{len(name)}.{1 - (name in ('turns', 'most'))}f}" for figure, name in figures),
                sep="  ",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the presses in a turn of InterSpace.")
    parser.add_argument("--games", type=int, default=12, choices=range(1001), metavar="N")
    parser.add_argument("--strength", type=int, default=0, choices=range(10_001), metavar="N")
    parser.add_argument("--players", type=int, default=2, choices=range(2, 8), metavar="N")
    parser.add_argument("--rules", default="standard", choices=("basic", "standard"))
    parser.add_argument("--styles", nargs="+", default=get_args(Style), choices=get_args(Style))
    parser.add_argument("--first-seed", type=int, default=1_000)
    arguments = parser.parse_args()
    if arguments.games:
        print_presses(arguments)
    for style in arguments.styles if arguments.strength else ():
        seeds = range(arguments.first_seed, arguments.first_seed + arguments.strength)
        wins, scores = zip(*(result(dealt(arguments, seed), style) for seed in seeds), strict=True)
        print(f"{style:14}wins {mean(wins):.0%} of {len(wins)} games, with {mean(scores):.1f} VP", flush=True)


if __name__ == "__main__":
    main()
