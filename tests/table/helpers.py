"""Games part of the way through, for the tests of the table layer."""

from spacebase_core import bot, new_game


def play(game, moves=10**6, seed=0):
    chooser = bot("random", seed)
    for _ in range(moves):
        if game.over:
            break
        game.apply(chooser.choose(game))
    return game


def under_way(moves=120, players=3, seed=7, **options):
    return play(new_game("spacebase", players=players, seed=seed, **options), moves)
