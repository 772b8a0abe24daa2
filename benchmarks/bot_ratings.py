"""The bots' ratings, fitted to who finishes ahead of whom, beside those that the page uses.

python -m benchmarks.bot_ratings GAME [--seed S] [--share X]

It exits with 1 if a rating that the page uses lies outside its 95% interval.
"""

import argparse
import sys
from collections.abc import Sequence
from itertools import permutations
from math import log
from random import Random
from time import process_time

from spacebase_core import BOTS, GAMES
from spacebase_core.cli.simulation.match import Match
from spacebase_core.progress.opponents import BOT_RATINGS, CAPTAIN, SCALE, places

# How many games each table plays, by the usual rules of its game.
TABLES: dict[str, dict[tuple[str, ...], int]] = {
    "spacebase": {
        ("random", "cadet"): 200,
        ("cadet", "captain"): 600,
        ("captain", "admiral"): 300,
        ("cadet", "captain", "admiral"): 300,
    },
    "interspace": {
        ("random", "cadet"): 60,
        ("cadet", "captain"): 400,
        ("captain", "admiral"): 400,
        ("cadet", "captain", "admiral"): 120,
    },
}
OPTIONS = {"spacebase": {}, "interspace": {"turn_limit": 80}}
RESAMPLES, FITTING_STEPS = 200, 3_000

Ahead = dict[tuple[str, str], float]
"""How often the first bot finished ahead of the second. A shared place counts half."""


def play(match: Match, number: int) -> Ahead:
    game, bots = match.deal(number)
    while decision := game.decision:
        game.apply(bots[decision.seat].choose(game))
    by_seat = enumerate(places(game.scores, game.winners))
    place = {match.bots[match.entrant(number, seat)]: place for seat, place in by_seat}
    return {(a, b): (place[a] < place[b]) + (place[a] == place[b]) / 2 for a, b in permutations(place, 2)}


def total(games: Sequence[Ahead]) -> Ahead:
    pairs = dict.fromkeys(pair for game in games for pair in game)
    return {pair: sum(game.get(pair, 0) for game in games) for pair in pairs}


def fit(ahead: Ahead) -> dict[str, int]:
    """Bradley and Terry's model. Each pair is given one drawn game, so that no rating is infinite."""
    ahead = {pair: count + 0.5 for pair, count in ahead.items()}
    strength = {bot: 1.0 for bot, _ in ahead}
    for _ in range(FITTING_STEPS):
        for bot, own in strength.items():
            rivals = [rival for rival in strength if (bot, rival) in ahead]
            met = sum((ahead[bot, r] + ahead[r, bot]) / (own + strength[r]) for r in rivals)
            strength[bot] = sum(ahead[bot, rival] for rival in rivals) / met
    return {bot: round(CAPTAIN + SCALE * log(value / strength["captain"])) for bot, value in strength.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seed", type=int, default=17)
    parser.add_argument("--share", type=float, default=1.0, help="of the usual number of games")
    args = parser.parse_args()
    tables = []
    for index, (bots, count) in enumerate(TABLES[args.game].items()):
        match = Match(args.game, bots, args.seed * 100 + index, OPTIONS[args.game])
        tables.append(games := [play(match, number) for number in range(max(round(count * args.share), 1))])
        shares = {
            (a, b): n / len(games) for (a, b), n in total(games).items() if bots.index(a) > bots.index(b)
        }
        told = "; ".join(f"{a} ahead of {b} {share:.1%}" for (a, b), share in shares.items())
        print(f"{', '.join(bots)}, {len(games)} games: {told}", flush=True)

    chance, used = Random(args.seed), BOT_RATINGS[args.game]
    ratings = fit(total([game for games in tables for game in games]))
    resampled = [
        fit(total([game for games in tables for game in chance.choices(games, k=len(games))]))
        for _ in range(RESAMPLES)
    ]
    is_true = True
    for bot in BOTS:
        spread = sorted(sample[bot] for sample in resampled)
        low, high = spread[RESAMPLES // 40], spread[-1 - RESAMPLES // 40]
        print(f"{bot}: {ratings[bot]} ({low} to {high}); the page uses {used[bot]}")
        is_true &= low <= used[bot] <= high
    print(f"CPU: {process_time():.0f} s")
    sys.exit(not is_true)


if __name__ == "__main__":
    main()
