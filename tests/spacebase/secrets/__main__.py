"""The tests' search for leaked secrets in Space Base, over many more games.

python -m tests.spacebase.secrets [--games N] [--first-seed N]
"""

import argparse
from collections import Counter
from random import Random

from tests.spacebase.secrets.twins import check_light_speed, check_play, random_game


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare games that differ only in what a seat cannot know.")
    parser.add_argument("--games", type=int, default=100, metavar="N")
    parser.add_argument("--first-seed", type=int, default=0, metavar="N")
    arguments = parser.parse_args()
    compared: Counter[str] = Counter()
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.games):
        print(f"\rSeed {seed}", end="", flush=True)
        random = Random(seed)
        start = random_game(random, light_speed=True)
        for seat in (None, *range(start.players)):
            check_light_speed(start.copy(), seat, random)
        compared += check_play(random_game(random), random, share=0.01)
    print(f"\nNo leak in {arguments.games} light-speed starts, nor at {compared.total():,} later decisions:")
    print(", ".join(f"{count} {kind}" for kind, count in compared.most_common()))


if __name__ == "__main__":
    main()
