"""Writes the sample pickles. Run it with a checkout of the first release as the only entry of PYTHONPATH."""

import pickle
from pathlib import Path

from spacebase_core import BOTS, Seating, bot, new_game
from spacebase_core.spacebase.coach import hint, review

FOLDER = Path(__file__).with_name("pickles")


def table(name, turn, kind, **options):
    """A game with every kind of bot, stopped where captain is in the middle of a turn."""
    game = new_game(name, len(BOTS), 7, **options)
    game.seating = Seating(("Zoë", "Vega", "Orion", "Lyra"), BOTS)
    bots = [bot(player, seat) for seat, player in enumerate(BOTS)]
    while not (game.turn >= turn and (BOTS[game.decision.seat], game.decision.kind) == ("captain", kind)):
        game.apply(bots[game.decision.seat].choose(game))
    return game, bots


def main():
    spacebase = table("spacebase", 6, "buy", miners=True)
    game = spacebase[0]
    samples = {
        "spacebase": spacebase,
        "interspace": table("interspace", 1, "send", rules="advanced"),
        "values": (game.decision, game.moves()[-1], game.seating, game.story()[-1]),
        "coaching": (hint(game), review(game)),
    }
    for name, sample in samples.items():
        (FOLDER / f"{name}.pickle").write_bytes(pickle.dumps(sample))


if __name__ == "__main__":
    main()
