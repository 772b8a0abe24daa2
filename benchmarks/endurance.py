"""Random games over all options, checked with the invariants of the property tests.

python -m benchmarks.endurance spacebase|interspace [--games N] [--first SEED]
"""

import argparse
import sys
import time
import traceback
from collections.abc import Callable
from random import Random
from typing import Any

from harness import interspace_play, spacebase_play
from harness.invented_cards import invented_set
from spacebase_core import Game, new_game
from spacebase_core.interspace.settings import DECKS, RULE_SETS, SWITCHES

THOROUGH_EVERY = 100
"""These games get every check of the tests, which costs many times as much as playing."""
MOVES_BETWEEN_COUNTS = 100
OWN_CARD_SETS = [invented_set(Random(seed)) for seed in range(200)]
GAMES_A_CARD_SET = 100  # in a row, since reading a set takes longer than a game


def play_spacebase(seed: int) -> Game[Any]:
    random = Random(seed)
    options: dict[str, Any] = {name: random.random() < 0.5 for name in ("light_speed", "miners", "frontier")}
    options |= {"edition": random.choice((2022, 2018)), "turn_limit": random.choice((None, None, None, 12))}
    if random.random() < 0.2:
        options["cards"] = OWN_CARD_SETS[seed // GAMES_A_CARD_SET % len(OWN_CARD_SETS)]
    game = new_game("spacebase", random.randint(2, 7), seed, **options)
    if seed % THOROUGH_EVERY == 0:
        spacebase_play.play_checked(game, random)
        return game
    cards = spacebase_play.all_cards(game.state)
    while not game.over:
        play_some(game, random.choice)
        spacebase_play.check_consoles(game.state)
        spacebase_play.check_dice(game.state)
    assert spacebase_play.all_cards(game.state) == cards
    spacebase_play.check_events(game)
    return game


def play_interspace(seed: int) -> Game[Any]:
    random = Random(seed)
    rules = RULE_SETS[seed % len(RULE_SETS)]
    options: dict[str, Any] = {}
    if rules != "basic":
        switches = SWITCHES if rules == "standard" else [name for name in SWITCHES if name not in DECKS]
        options = {name: random.random() < 0.25 for name in switches}
        options["variable_space"] = random.choice((0, 0, -20, 20))
    players = random.choice((2, 2, 2, 3, 3, 4) if rules == "basic" or seed % 10 else (5, 6, 7, 8))
    turns = 40 if seed % 4 == 0 else random.randint(1, 40)
    game = new_game("interspace", players, seed, rules=rules, turn_limit=turns, **options)
    while not game.over:
        play_some(game, lambda _: interspace_play.lively_choice(game, random))
        interspace_play.check_counts(game)
    assert game.story()
    if seed % 10 == 0:
        spacebase_play.check_save(game)
    return game


def play_some(game: Game[Any], choose: Callable[[Any], Any]) -> None:
    assert game.move_count < spacebase_play.MOST_MOVES, "The game does not end."
    for _ in range(MOVES_BETWEEN_COUNTS):
        if game.decision is None:
            return
        options = game.decision.options
        assert 0 < len(options) == len(set(options))
        game.apply(choose(options))


GAMES = {"spacebase": (play_spacebase, 20_000), "interspace": (play_interspace, 1_000)}


def main() -> int:
    parser = argparse.ArgumentParser(description="Play many random games, checking invariants.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, metavar="N")
    parser.add_argument("--first", type=int, default=0, metavar="SEED", help="the seed of the first game")
    args = parser.parse_args()
    play, games = GAMES[args.game]
    games = args.games or games
    moves = failures = 0
    for played, seed in enumerate(range(args.first, args.first + games), 1):
        try:
            game = play(seed)
            assert game.winners
            moves += game.move_count
        except Exception:
            failures += 1
            print(f"Seed {seed} failed:\n{traceback.format_exc()}", flush=True)
        if played % max(games // 100, 1) == 0 or played == games:
            seconds = time.process_time()
            print(f"{played:,} games, {moves:,} moves, {failures} failed, {seconds:.0f} s of CPU", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
