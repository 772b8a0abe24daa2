"""Adds the kept saves of today's format that are missing. It never replaces one: players have saves like it.

python -m tests.kept_saves.make
"""

from pathlib import Path

from harness.card_tables import card_table, ship
from spacebase_core import Seating, bot, new_game
from spacebase_core.match import Match
from spacebase_core.table.files.save_format import SAVE

FOLDER = Path(__file__).parent
OWN_CARDS = card_table(
    ship("comet", "2 vp", "1 patrol token", sector="7+"), ship("ride", "3 credits", "1 vp")
)
# The game, its options, and the turn and kind of decision to stop at.
TABLES = {
    "spacebase-2022": ("spacebase", {}, 12, "take"),
    "spacebase-2018": ("spacebase", {"edition": 2018, "light_speed": True}, 12, "buy"),
    "spacebase-miners-own-cards": ("spacebase", {"miners": True, "cards": OWN_CARDS}, 12, "roll"),
    "interspace-basic": ("interspace", {"rules": "basic"}, 3, "move"),
    "interspace-standard": ("interspace", {"rules": "standard", "secrecy": True}, 3, "economy"),
    "interspace-advanced": ("interspace", {"rules": "advanced"}, 3, "send"),
}


def path_of(table, version):
    return FOLDER / f"format-{version}-{table}.json"


def _an_order(game):
    if game.name == "spacebase":
        return {"ride": ("remind",)}
    return {str(unit.id): ("guard", unit.hex, "") for unit in game.state.units_of(0)[-1:]}


def main():
    for table, (name, options, turn, kind) in TABLES.items():
        path = path_of(table, SAVE.version)
        if path.exists():
            continue
        game, captain = new_game(name, seed=7, **options), bot("captain")
        game.seating = Seating(("Zoë", "Vega"), ("human", "captain"))
        match = Match(game)
        while game.turn < turn or game.decision.kind != kind:
            if match.moves_by_itself:
                match.step()
            else:
                match.choose([captain.choose(game)], _an_order(game))
        path.write_text(match.dumps() + "\n", "utf-8")
        print(f"Wrote {path.name}")


if __name__ == "__main__":
    main()
