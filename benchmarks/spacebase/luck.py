"""How much of admiral's result against captain is the luck of the dice and of the shipyard's draws.

python -m benchmarks.luck [--games N] [--seed S] [--jobs N]

The games are those of `benchmarks.strength admiral`. The luck of a roll is admiral's chance after it, less
the mean over all that could have been rolled. A draw is compared with other cards of its deck. So luck comes
to nothing on average however wrong the network is, and the wins less the luck are a closer measure of skill.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

import numpy as np

from benchmarks.spacebase.strength import ADMIRALS_SEED, TRIALS
from spacebase_core.cli.simulation.match import Match
from spacebase_core.cli.simulation.report import Z_95, interval
from spacebase_core.cli.simulation.workers import usable_cores
from spacebase_core.spacebase.admiral.judge import chances_in
from spacebase_core.spacebase.certainty.last_round import throws
from spacebase_core.spacebase.state import STEPS, State
from spacebase_core.spacebase.vocabulary.options import Option
from spacebase_core.spacebase.vocabulary.values import Dice

OTHER_DRAWS = 3


def chance_after(
    state: State, option: Option, seat: int, rolls: tuple[Dice, ...] = (), cut: int = 0
) -> float:
    """With the game's own dice unless `rolls` are given, and with each deck cut by so many cards."""
    twin = state.copy()
    twin.rolls = rolls
    twin.decks = {level: deck[cut:] + deck[:cut] for level, deck in state.decks.items()}
    STEPS.apply(twin, option)
    return chances_in(twin)[seat]


def luck_of_a_roll(state: State, option: Option, seat: int) -> float:
    rolls, ways = zip(*throws(state, option), strict=True)
    due = fmean([chance_after(state, option, seat, (dice,)) for dice in rolls], ways)
    return chance_after(state, option, seat) - due


def luck_of_a_draw(state: State, option: Option, seat: int) -> float:
    drawn, *others = (chance_after(state, option, seat, cut=cut) for cut in range(1 + OTHER_DRAWS))
    return drawn - fmean(others)


def play(match: Match, number: int) -> tuple[float, float, float]:
    """The first bot's share of the win, and its luck with the dice and with the draws."""
    game, bots = match.deal(number)
    seat, dice, draws = -number % len(bots), 0.0, 0.0
    while decision := game.decision:
        before, option = game.state.copy(), bots[decision.seat].choose(game)
        events = game.apply(option)
        if option[0] in ("roll", "reroll"):
            dice += luck_of_a_roll(before, option, seat)
        elif any(event[0] == "refill" for event in events):
            draws += luck_of_a_draw(before, option, seat)
    return (seat in game.winners) / len(game.winners), dice, draws


def main() -> None:
    trial = TRIALS["admiral"][0]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=trial.games)
    parser.add_argument("--seed", type=int, default=ADMIRALS_SEED)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        games = pool.map(partial(play, Match("spacebase", trial.bots, args.seed)), range(args.games))
        wins, dice, draws = np.array(list(games)).T

    luck, (low, high) = dice + draws, interval(wins.sum(), args.games)
    print(f"Admiral wins {wins.mean():.2%} ({low:.1%} to {high:.1%}) of {args.games} games.")
    for name, points in {"Its luck": luck, "Its wins less its luck": wins - luck}.items():
        print(f"{name}: {points.mean():.1%} ± {Z_95 * points.std() / args.games**0.5:.1%}")
    for name, points in {"the dice": dice, "the dice and the draws": luck}.items():
        explained = np.corrcoef(wins, points)[0, 1] ** 2
        print(f"The share of the results' variance that {name} explain: {explained:.0%}")
    quarters = ", ".join(f"{quarter.mean():.1%}" for quarter in np.array_split(wins[np.argsort(luck)], 4))
    print(f"Its wins in each quarter of the games, from the unluckiest to the luckiest: {quarters}")


if __name__ == "__main__":
    main()
