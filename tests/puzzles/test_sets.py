"""The puzzles as `spacebase puzzles --json` gives them, checked with nothing but the game's own interface."""

import hashlib
import io
import json
from collections import Counter
from contextlib import redirect_stdout
from itertools import combinations_with_replacement

import pytest

from spacebase_core import bot, new_game
from spacebase_core.cli.main import main

ROLLS = [*combinations_with_replacement(range(1, 7), 2)]
THEME_EVENTS = {"arrows": {"arrow"}, "shifts": {"shift"}, "swaps": {"swap", "exchange"}}


@pytest.fixture(scope="module")
def puzzles():
    with redirect_stdout(io.StringIO()) as printed:
        assert main(["puzzles", "--json"]) == 0
    return json.loads(printed.getvalue())


def of(game, puzzles):
    return [puzzle for puzzle in puzzles if puzzle["options"]["game"] == game]


def is_met(puzzle, game):
    if "vp" in puzzle["goal"]:
        return game.scores[puzzle["seat"]] >= puzzle["goal"]["vp"]
    return game.winners == [puzzle["seat"]]


def played(puzzle, line, **changes):
    game = new_game(**puzzle["options"] | changes)
    last_turn = game.turn + puzzle["turns"] - 1
    assert game.decision.seat == puzzle["seat"]
    for option in line:
        assert game.turn <= last_turn
        assert not is_met(puzzle, game)
        game.apply(option)
    return game


def can_be_forced(puzzle, game, turn, barred=()):
    """Plain minimax, with every roll."""
    if is_met(puzzle, game) or game.over or game.turn > turn:
        return is_met(puzzle, game)

    def holds(option):
        for dice in ROLLS if option[0] in ("roll", "reroll") else ROLLS[:1]:
            after = game.copy()
            after.state.rolls = (dice,)
            is_barred = any(
                kind in barred and seat == puzzle["seat"] for kind, seat, *_ in after.apply(option)
            )
            if is_barred or not can_be_forced(puzzle, after, turn, barred):
                return False
        return True

    return (any if game.decision.seat == puzzle["seat"] else all)(map(holds, game.decision.options))


def test_there_are_enough_of_each_game_theme_and_grade(puzzles):
    spacebase = of("spacebase", puzzles)
    assert len(spacebase) >= 200
    assert len(of("interspace", puzzles)) >= 20
    assert len({json.dumps(puzzle["options"]["position"]) for puzzle in puzzles}) == len(puzzles)
    themes = Counter(theme for puzzle in spacebase for theme in puzzle["themes"])
    assert min(themes[theme] for theme in ("arrows", "shifts", "charges", "swaps", "colonies")) >= 25
    assert min(Counter(puzzle["grade"] for puzzle in spacebase)[grade] for grade in (1, 2, 3)) >= 40
    assert sum(puzzle["goal"] == {"win": True} for puzzle in spacebase) >= 40


@pytest.mark.parametrize(
    ("game", "count", "digest"),
    [("spacebase", 218, "36581efe5e22c815"), ("interspace", 24, "4fc42a5d8e84e20d")],
)
def test_a_published_id_keeps_its_position_and_goal(puzzles, game, count, digest):
    published = [[puzzle[key] for key in ("id", "options", "goal")] for puzzle in of(game, puzzles)[:count]]
    assert hashlib.sha256(json.dumps(published).encode()).hexdigest()[:16] == digest


def test_every_solution_meets_its_goal_whatever_the_seed_and_the_tempting_line_does_not(puzzles):
    for puzzle in puzzles:
        end = played(puzzle, puzzle["solution"])
        assert is_met(puzzle, end), puzzle["id"]
        assert not end.over or puzzle["seat"] in end.winners, puzzle["id"]
        assert is_met(puzzle, played(puzzle, puzzle["solution"], seed=-1)), puzzle["id"]
        assert not is_met(puzzle, played(puzzle, puzzle["tempting"])), puzzle["id"]


def test_the_note_beside_the_goal_of_a_win_is_true(puzzles):
    for puzzle in [puzzle for puzzle in puzzles if "win" in puzzle["goal"]]:
        end = played(puzzle, puzzle["solution"]).view(None)
        if puzzle["options"]["game"] == "spacebase":
            assert (puzzle["seat"] + 1) % puzzle["options"]["players"] == end["first"]
        else:
            assert {planet["owner"] for planet in end["planets"].values()} == {puzzle["seat"]}


def test_no_interspace_solution_meets_a_die_a_drawn_hex_or_a_rivals_choice(puzzles):
    for puzzle in of("interspace", puzzles):
        game = played(puzzle, puzzle["solution"][:-1])
        assert not game.revealed_since(0), puzzle["id"]
        assert {move.seat for move in game.moves()} == {game.decision.seat} == {puzzle["seat"]}
        game.apply(puzzle["solution"][-1])
        assert not {"battle", "invaded", "discovered"} & {event[0] for event in game.events}


def test_a_plain_search_forces_a_sample_of_the_goals_but_not_without_their_themes(puzzles):
    duels = [puzzle for puzzle in of("spacebase", puzzles) if puzzle["options"]["players"] == 2]
    duels.sort(key=lambda puzzle: len(puzzle["solution"]))  # so plain a search is slow on the others
    before_the_roll = [puzzle for puzzle in duels if ["roll"] in puzzle["solution"]]
    wins = [puzzle for puzzle in duels if "win" in puzzle["goal"]]
    for puzzle in (*before_the_roll[:1], *wins[:4]):
        game = new_game(**puzzle["options"])
        assert can_be_forced(puzzle, game, game.turn), puzzle["id"]
    for theme, events in THEME_EVENTS.items():
        for puzzle in [puzzle for puzzle in duels if theme in puzzle["themes"]][:2]:
            game = new_game(**puzzle["options"])
            assert can_be_forced(puzzle, game, game.turn), puzzle["id"]
            assert not can_be_forced(puzzle, game, game.turn, events), puzzle["id"]


@pytest.mark.parametrize("name", ["cadet", "captain"])
def test_the_simpler_bots_miss_a_sample_of_the_hard_goals(puzzles, name):
    for puzzle in [puzzle for puzzle in of("spacebase", puzzles) if puzzle["grade"] == 3][::5]:
        game = new_game(**puzzle["options"])
        turn = game.turn
        while game.turn == turn and not game.over:
            game.apply(bot(name).choose(game))
        assert not is_met(puzzle, game), puzzle["id"]
