"""How long turn links grow, and how many a turn takes, over whole games with a person in every seat.

python -m benchmarks.turn_links [--games N] [--player BOT] [--order ORDER] [--game NAME]
"""

import argparse
import sys
from collections.abc import Iterator
from statistics import mean
from typing import Any, NamedTuple

from harness.turn_links import Friends, dealt
from spacebase_core import BOTS, GAMES
from spacebase_core.match.links.turn_link import ORDINARY_LINK

ADDRESS = "https://some-ones-board-games.example.org/space-base/#/turn/"
SEED = 2**63  # as long as the page's own
VARIANTS: dict[str, list[tuple[str, range, dict[str, Any]]]] = {
    "spacebase": [
        ("plain", range(2, 8), {}),
        ("everything", range(2, 8), {"edition": 2018, "light_speed": True, "miners": True}),
    ],
    "interspace": [
        ("basic", range(2, 5), {"rules": "basic"}),
        ("standard", range(2, 9), {}),
        ("advanced", range(2, 9), {"rules": "advanced"}),
    ],
}


class Record(NamedTuple):
    longest: int  # characters
    links: int
    turns: int  # of single players
    moves: int


def play(game: str, size: int, seed: int, options: dict[str, Any], player: str, order: str) -> Record:
    first = dealt(game, ",".join(["human", *["link"] * (size - 1)]), SEED + seed, **options)
    lengths = []
    for sent in Friends(first, player, order).links():
        lengths.append(len(ADDRESS + sent.code))
        played = sent.by.game
    turns = sum(event[0] == ("turn" if game == "spacebase" else "active") for event in played.events)
    return Record(max(lengths), len(lengths), turns, played.move_count)


def tables(games: list[str]) -> Iterator[tuple[str, str, int, dict[str, Any]]]:
    for game in games:
        for variant, sizes, options in VARIANTS[game]:
            yield from ((game, variant, size, options) for size in sizes)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the turn links of whole games.")
    parser.add_argument("--games", type=int, default=10, metavar="N", help="at each table")
    parser.add_argument("--player", choices=BOTS, default="captain", help="whom the people play like")
    parser.add_argument("--order", default="", help="everyone's standing order, such as ask")
    parser.add_argument("--game", choices=GAMES, action="append")
    args = parser.parse_args()
    print(f"{'table':<26}{'moves':>7}{'links a turn':>14}{'mean length':>13}{'longest':>9}")
    longest = 0
    for game, variant, size, options in tables(args.game or [*GAMES]):
        records = [play(game, size, seed, options, args.player, args.order) for seed in range(args.games)]
        lengths, links, turns, moves = zip(*records, strict=True)
        longest = max(longest, *lengths)
        figures = (
            f"{mean(moves):>7.0f}{sum(links) / sum(turns):>14.2f}{mean(lengths):>13.0f}{max(lengths):>9}"
        )
        print(f"{f'{game} {variant} {size}':<26}{figures}", flush=True)
    print(f"The longest link has {longest:,} characters; the limit is {ORDINARY_LINK:,}.")
    return int(longest >= ORDINARY_LINK)


if __name__ == "__main__":
    sys.exit(main())
