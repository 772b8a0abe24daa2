"""The checks of `test_whole_games.py` on many more tables: python -m tests.match.live [GAMES [FIRST SEED]]"""

import sys
from random import Random

from spacebase_core.match import Preferences
from tests.interspace.properties.test_secrets import secretive_game
from tests.match.live.room import Room, always_asked
from tests.match.live.test_whole_games import play_and_check
from tests.match.playing import seated
from tests.spacebase.secrets.twins import random_game


def main(games=100, first=0):
    presses = 0
    for seed in range(first, first + games):
        random = Random(seed)
        game = secretive_game(seed // 2) if seed % 2 else random_game(random)
        seats = ["guest", *random.choices(["guest", "guest", "human", "random"], k=game.players - 1)]
        random.shuffle(seats)
        preferences = random.choice([Preferences, always_asked])
        print(seed, game.name, *seats, flush=True)
        presses += play_and_check(
            Room(seated(game, ",".join(seats), preferences=preferences), preferences), random
        )
    print(f"Every guest's view was right before each of {presses:,} presses in {games} games.")


main(*map(int, sys.argv[1:]))
