"""Plays and keeps each pinned game that is missing. Delete a game's file only to correct a rule that it met.

python -m tests.pinned_games.make
"""

import json
from pathlib import Path
from random import Random

from spacebase_core import bot, new_game
from tests.kept_saves.make import OWN_CARDS

FOLDER = Path(__file__).parent
SHARE_OF_RANDOM_MOVES = 0.1  # these reach the rules that a sound player avoids
SPACEBASE_POSITION = {"seats": [{"credits": 30, "income": 9}, {"credits": 30, "vp": 5}]}
TABLES = {
    "spacebase-2022": ("spacebase", {"players": 2}),
    "spacebase-2018": ("spacebase", {"players": 3, "edition": 2018}),
    "spacebase-seven-seats": ("spacebase", {"players": 7}),
    "spacebase-light-speed": ("spacebase", {"players": 4, "light_speed": True}),
    "spacebase-frontier": ("spacebase", {"players": 3, "frontier": True}),
    "spacebase-miners": ("spacebase", {"players": 5, "miners": True}),
    "spacebase-2018-everything": (
        "spacebase",
        {"players": 6, "edition": 2018, "miners": True, "light_speed": True},
    ),
    "spacebase-turn-limit": ("spacebase", {"players": 2, "turn_limit": 8}),
    "spacebase-own-cards": ("spacebase", {"players": 2, "miners": True, "cards": OWN_CARDS}),
    "spacebase-position": ("spacebase", {"players": 2, "position": SPACEBASE_POSITION}),
    "interspace-basic": ("interspace", {"players": 3, "rules": "basic"}),
    "interspace-standard": ("interspace", {"players": 2}),
    "interspace-secrecy": ("interspace", {"players": 3, "secrecy": True}),
    "interspace-crowded": ("interspace", {"players": 7, "turn_limit": 6}),
    "interspace-limits": ("interspace", {"players": 2, "limits": {"scout": 4}, "variable_space": -15}),
    "interspace-plus-counters": ("interspace", {"players": 2, "plus_counters": True, "variable_space": 20}),
    "interspace-fair-exploration": ("interspace", {"players": 2, "non_random_exploration": True}),
    "interspace-encounters": ("interspace", {"players": 4, "encounters": True, "colonization_cards": True}),
    "interspace-objectives": ("interspace", {"players": 3, "objectives": True, "breakthroughs": True}),
    "interspace-advanced": ("interspace", {"players": 2, "rules": "advanced"}),
    "interspace-advanced-secrecy": ("interspace", {"players": 4, "rules": "advanced", "secrecy": True}),
    "interspace-advanced-five-seats": ("interspace", {"players": 5, "rules": "advanced"}),
    "interspace-long": ("interspace", {"players": 2, "scenario": "long"}),
}


def path_of(table):
    return FOLDER / f"{table}.jsonl"


def played(name, options, seed):
    """A line for the deal, one for each move and its number of options, and one for the result."""
    game, chance = new_game(name, seed=seed, **options), Random(seed)
    captain, erratic = bot("captain"), bot("random", seed)
    yield {"game": name, "options": {"seed": seed, **options}, "events": game.events}
    while decision := game.decision:
        option = (erratic if chance.random() < SHARE_OF_RANDOM_MOVES else captain).choose(game)
        yield [decision.seat, decision.kind, len(decision.options), option, game.apply(option)]
    yield {"winners": game.winners, "scores": game.scores}


def main():
    for seed, (table, (name, options)) in enumerate(TABLES.items()):
        if not path_of(table).exists():
            lines = [json.dumps(line, separators=(",", ":")) for line in played(name, options, seed)]
            path_of(table).write_text("\n".join(lines) + "\n", "utf-8")
            print(f"Wrote {path_of(table).name}")


if __name__ == "__main__":
    main()
