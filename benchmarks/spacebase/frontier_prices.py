"""Checks the Frontier fleet's prices in Miners games among captains. Exits with 1 if a target is missed.

python -m benchmarks.frontier_prices [--games N] [--seed S] [--players N] [--cards FILE]
"""

import argparse
import sys
from pathlib import Path
from statistics import quantiles

from spacebase_core.cli.simulation.match import Match
from spacebase_core.cli.simulation.progress import Progress
from spacebase_core.cli.simulation.report import cards_for_sale, interval
from spacebase_core.cli.simulation.tally import Tally
from spacebase_core.cli.simulation.workers import play_match, usable_cores
from spacebase_core.spacebase.cards.model import LEVELS, Card
from spacebase_core.spacebase.cards.sets import built_in
from spacebase_core.spacebase.cards.sheets import read_file

LEAST_BUY_RATE = 0.05
LEAST_DICE_A_PLAYER = 2


def base_band(tally: Tally, level: int) -> tuple[float, float]:
    """The 10th and 90th percentile of the buyers' win rates, over the level's base ships that were bought."""
    rates = [tally.buyers_win_rate(card.id) for card in built_in("base").values() if card.level == level]
    deciles = quantiles([rate for rate in rates if rate is not None], n=10, method="inclusive")
    return deciles[0], deciles[-1]


def print_ship(tally: Tally, card: Card, band: tuple[float, float]) -> bool:
    """Print a ship's figures, and return whether they meet the targets."""
    bought, buy_rate = tally.bought[card.id], tally.buy_rate(card.id) or 0.0
    win_rate = tally.buyers_win_rate(card.id) or 0.0
    low, high = interval(win_rate * bought, bought) if bought else (0.0, 1.0)
    checks = {
        "seldom bought": buy_rate < LEAST_BUY_RATE,
        "weak": win_rate < band[0],
        "strong": win_rate > band[1],
    }
    misses = [miss for miss, applies in checks.items() if applies]
    print(
        f"  {card.id:12} cost {card.cost:2}  bought {buy_rate:6.1%} ({bought:4})"
        f"  buyers win {win_rate:5.1%} ({low:.0%} to {high:.0%})  {', '.join(misses)}".rstrip()
    )
    return not misses


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--cards", type=Path, help="a card table with changes to try")
    args = parser.parse_args()
    options = {"miners": True, "cards": args.cards and read_file(args.cards)}
    match = Match("spacebase", ["captain"] * args.players, args.seed, options, count_cards=True)
    with Progress(args.games) as progress:
        tally = play_match(match, args.games, args.jobs, progress)

    fleet = [card for card in cards_for_sale(match) if card.id not in built_in("base")]
    passed = 0
    for level in LEVELS:
        band = base_band(tally, level)
        print(f"Level {level}: the base ships' buyers win {band[0]:.1%} to {band[1]:.1%}")
        passed += sum(print_ship(tally, card, band) for card in fleet if card.level == level)
    dice = tally.dice_bought / ((tally.games - tally.unfinished) * args.players)
    print(
        f"{passed} of {len(fleet)} ships meet both targets. The average player buys {dice:.2f} dice a game."
    )
    return int(passed < len(fleet) or dice < LEAST_DICE_A_PLAYER)


if __name__ == "__main__":
    sys.exit(main())
