"""Fits the weights by which the InterSpace coach estimates the chances of winning.

python -m training.interspace_judge [--captains N] [--admirals N] [--keep FOLDER]

It plays that many games of each scenario with each bot, and rewrites `interspace/coach/weights.py`.
"""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from harness.interspace_tables import milestones, played
from spacebase_core import Game
from spacebase_core.interspace.coach import judging, weights
from spacebase_core.interspace.coach.standing import Standing
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.scenarios.goals import LONG, SCENARIOS

Floats = NDArray[np.float64]
Example = tuple[Floats, Floats]
"""A position: the terms of each seat in play, and each one's share of the win."""

TERMS = len(Standing._fields)
SHRINKING, SMOOTHING = 1.0, 6.0  # toward the prior, and toward the neighbouring stages
POSITIONS_A_GAME = 1.5  # how many independent ones a game is taken to be worth
NEWTON_STEPS = 8
LONG_GAMES = 1 / 3  # they take longer, and differ little


def examples(game: Game[State]) -> Iterator[Example]:
    for position in milestones(game):
        rows = judging.terms(position.redeal(None, 0).state)
        shares = [(seat in game.winners) / len(game.winners) for seat in rows]
        yield np.array([*rows.values()]), np.array(shares)


def fitted(games: Iterable[list[Example]], prior: Floats | None = None) -> Floats:
    """A multinomial logit by Newton's method. No weight is negative, so no gain can lower a seat's chance."""
    weighed = [(example, POSITIONS_A_GAME / len(game)) for game in games for example in game]
    size = TERMS * len(judging.STAGES)
    terms, shares = (np.concatenate([example[part] for example, _ in weighed]) for part in (0, 1))
    seats = np.array([len(won) for (_, won), _ in weighed])
    firsts, counts = seats.cumsum() - seats, np.repeat([count for _, count in weighed], seats)

    def by_position(combine: np.ufunc, values: Floats) -> Floats:
        combined: Floats = np.repeat(combine.reduceat(values, firsts), seats, axis=0)
        return combined

    between = np.eye(size)[TERMS:] - np.eye(size)[:-TERMS]
    penalty = SHRINKING * np.eye(size) + SMOOTHING * between.T @ between
    prior, found = np.zeros(size) if prior is None else prior, np.zeros(size)
    for _ in range(NEWTON_STEPS):
        marks = terms @ found
        chances = np.exp(marks - by_position(np.maximum, marks))
        chances /= by_position(np.add, chances)
        slope = (counts * (shares - chances)) @ terms - penalty @ (found - prior)
        spread = terms - by_position(np.add, chances[:, None] * terms)
        scaled = spread * np.sqrt(counts * chances)[:, None]
        found = _best_step(found, slope, scaled.T @ scaled + penalty)
    return found


def _best_step(start: Floats, slope: Floats, curvature: Floats) -> Floats:
    """The top of the quadratic among weights of 0 or more, one coordinate at a time."""
    found, slope = start.copy(), slope.copy()
    for _ in range(40):
        for index in range(len(found)):
            change = max(-found[index], slope[index] / curvature[index, index])
            found[index] += change
            slope -= change * curvature[index]
    return found


def write(by_style: dict[str, Floats]) -> None:
    lines = [
        '"""Written by `python -m training.interspace_judge`: each term\'s weight at each stage."""',
        "",
        "WEIGHTS = {",
    ]
    for style, found in sorted(by_style.items()):
        stages = found.reshape(len(judging.STAGES), TERMS).T.round(3).tolist()
        rows = [
            f'        "{name}": {tuple(row)},' for name, row in zip(Standing._fields, stages, strict=True)
        ]
        lines += [f'    "{style}": {{', *rows, "    },"]
    Path(weights.__file__).write_text("\n".join([*lines, "}", ""]), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--captains", type=int, default=150)
    parser.add_argument("--admirals", type=int, default=60)
    parser.add_argument("--keep", type=Path, help="a folder in which played games are kept for the next run")
    args = parser.parse_args()
    by_style: dict[str, list[list[Example]]] = {}
    for scenario in SCENARIOS:
        for player, count in (("captain", args.captains), ("admiral", args.admirals)):
            for seed in range(0, count, round(1 / LONG_GAMES) if scenario == LONG else 1):
                game = played(scenario, player, seed, args.keep)
                by_style.setdefault(judging.style_of(game.state), []).append([*examples(game)])
    growth = fitted(by_style["growth"])
    write({"growth": growth, "war": fitted(by_style["war"], growth)})


if __name__ == "__main__":
    main()
