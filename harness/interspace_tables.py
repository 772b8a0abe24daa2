"""Seeded games of InterSpace over many kinds of table, on which the coach is fitted and checked."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from spacebase_core import Game, bot, loads, new_game
from spacebase_core.interspace.coach.judging import is_milestone
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.scenarios.goals import GREAT_POWERS

SEATS = (2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 6, 8)
LONGEST_GAME = 40
LAPSES = (0.0, 0.0, 0.025)  # the chance at each choice that a seat ends its step early, as a person may


def played(scenario: str, player: str, seed: int, folder: Path | None = None) -> Game[State]:
    """A whole game with that bot in every seat. A folder keeps it, so that it is played only once."""
    path = folder and folder / f"{scenario}-{player}-{seed}.json"
    if path and path.exists():
        return loads(path.read_text("utf-8"))
    random = Random(f"{scenario}/{seed}")
    game: Game[State] = new_game("interspace", seed=seed, **_table(scenario, random))
    bots = [bot(player, seat) for seat in range(game.players)]
    lapses = [random.choice(LAPSES) for _ in bots]
    while decision := game.decision:
        is_lapse = decision.kind in ("economy", "move") and random.random() < lapses[decision.seat]
        game.apply(("done",) if is_lapse else bots[decision.seat].choose(game))
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(game.dumps(), "utf-8")
    return game


def milestones(game: Game[State]) -> Iterator[Game[State]]:
    """The game at each point of the review's chart but the last. It is one object, which moves on."""
    replay = game.at(0)
    for move in game.moves()[:-1]:
        if is_milestone(replay.apply(move.option)):
            yield replay


def _table(scenario: str, random: Random) -> dict[str, Any]:
    players = random.choice(SEATS)
    rules = random.choice(("standard", "standard", "standard", "advanced", "advanced", "basic"))
    if rules == "basic" and (players > 4 or scenario != "rulebook"):
        rules = "standard"
    longest = None if scenario == GREAT_POWERS else LONGEST_GAME  # that scenario has a limit of its own
    return {
        "players": players,
        "scenario": scenario,
        "rules": rules,
        "secrecy": rules != "basic" and random.random() < 0.15,
        "turn_limit": random.choice((6, 8, 12)) if random.random() < 0.08 else longest,
    }
