"""The search and the miner's checks, on positions whose answers follow from the cards."""

import pytest

from puzzle_mining.interspace import prospecting
from puzzle_mining.proving import faults, proved
from puzzle_mining.vein import dig
from spacebase_core import new_game
from spacebase_core.puzzles.collection import puzzles_of
from spacebase_core.puzzles.puzzle import Goal, Puzzle
from spacebase_core.puzzles.search import Search
from spacebase_core.table.thinking import finished
from tests.interspace_page.tables import unit
from tests.spacebase_page.tables import position

ONE_VP_SHIPS = ["malyshev", "tuan", "tamayo-mendez", "kizim", "strekalov", "savinykh"]


def search(game, vp=None):
    return Search(Goal(game, 0, 1, vp), 10_000)


def draft(goal, *seats, **table):
    return Puzzle("", {"game": "spacebase", **position(*seats, **table).options}, 0, 1, goal, (), (), (), 0)


@pytest.mark.parametrize(("ships", "is_forced"), [(6, True), (5, False)])
def test_a_goal_is_forced_only_if_no_roll_misses_it(ships, is_forced):
    stationed = {str(sector): ship for sector, ship in enumerate(ONE_VP_SHIPS[:ships], 1)}
    game = position({"stationed": stationed}, rolls=[[1, 2]], shipyard=[], colonies=[])
    assert finished(search(game, vp=1).forces(game.state)) == is_forced


def test_a_rival_finds_the_one_take_that_stops_a_win():
    rival = {"vp": 40, "deployed": {"1": ["young"], "3": ["walker"]}}  # 4 credits, or 2 VP
    game = position({"vp": 41}, rival, first=1, phase="take", rolls=[[1, 2]], shipyard=[], colonies=[])
    assert not finished(search(game).forces(game.state))
    game.apply(("sum", 3))
    assert finished(search(game).defence(game.state)) == ("sum", 3)


def test_an_interspace_goal_that_needs_a_die_is_not_forced():
    def invasion(rules):
        table = {
            "step": "contact",
            "hexes": {"0:2,0": "Mervtu"},
            "planets": {"Mervtu": {"owner": 1, "industry": 2, "tech": 2}},
            "units": [unit(0, "assault_boat", "0:2,0")],
            "dice": [6, 6],
        }
        game = new_game("interspace", rules=rules, seed=1, position=table)
        return finished(search(game, game.scores[0] + 4).forces(game.state))

    assert (invasion("basic"), invasion("standard")) == (True, False)


def test_a_position_becomes_a_puzzle_only_if_greed_misses_its_goal():
    # Sarafanov makes 33 credits: two colonies for 15 and 18 give 11 VP, and the dearest for 27 gives 9.
    seat = {"credits": 29, "stationed": {"2": "sarafanov"}, "charges": {"sarafanov": 1}}
    table = {
        "phase": "buy",
        "shipyard": [],
        "colonies": ["samuelson-outpost", "kuznets-outpost", "leontief-base"],
    }
    puzzle = proved(draft({"vp": 11}, seat, **table), lambda _: True)
    assert (puzzle.themes, [*faults(puzzle)]) == (["charges", "colonies"], [])
    assert [proved(draft({"vp": vp}, seat, **table), lambda _: True) for vp in (9, 12)] == [None, None]
    assert [*faults(puzzle._replace(themes=["arrows"]))] == ["it does not need arrows"]
    assert [*faults(puzzle._replace(grade=0))] == [f"its grade should be {puzzle.grade}"]
    assert "its solution does not force the goal" in faults(puzzle._replace(goal={"vp": 12}))
    assert "an obvious player meets the goal" in faults(puzzle._replace(goal={"vp": 9}))


def test_the_script_finds_a_published_puzzle_again():
    vein = next(vein for vein in prospecting.VEINS if vein.theme == "support")
    found = next(dig(vein, prospecting.drafts))
    assert (found.options, found.goal) in [
        (puzzle.options, puzzle.goal) for puzzle in puzzles_of("interspace")
    ]
