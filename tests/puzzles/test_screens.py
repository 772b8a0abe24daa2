"""Trying a puzzle, reading its answer, the list, and practice, without a browser."""

import asyncio
import re
from itertools import count
from unittest.mock import Mock

import pytest

from spacebase_core import GAMES, GameError, Seating, bot
from spacebase_core.puzzles import practice
from spacebase_core.puzzles.answer import steps_of
from spacebase_core.puzzles.collection import next_of, puzzles_of, with_theme
from spacebase_core.puzzles.ledgers import PRACTICE, PUZZLES, Met
from spacebase_core.spacebase.coach import review
from spacebase_core.table.thinking import finished
from tests.progress.test_screens import Page
from tests.spacebase_page.tables import position

# isort: split
from spacebase_web.kit.actions import read_action
from spacebase_web.shell.puzzles import keeping, shelf
from spacebase_web.shell.puzzles.next_up import next_puzzle
from spacebase_web.shell.routes import screen_at
from spacebase_web.shell.storage import ledgers

ALL = [puzzle for game in GAMES for puzzle in puzzles_of(game)]


class Visitor(Page):
    def __init__(self, logbook):
        super().__init__(logbook)
        self.readdress, self.draw, self.notice = Mock(), Mock(), None

    def on_go(self, route, replace=False):
        self.screen, self.sheet = asyncio.run(screen_at(self, route)), None

    def play(self, *options):
        self.screen.device.choose(options)
        self.screen.match.run()
        self.screen.drawn()

    def follow(self, line):
        """The rivals must answer as the line has it, and nothing may be answered for the player."""
        match = self.screen.match
        while match.game.move_count < len(line):
            self.play(line[match.game.move_count])
        assert [move.option for move in match.game.moves()] == [*line]

    def says(self):
        return " ".join(self.texts("question"))


@pytest.fixture
def page(book, monkeypatch):
    for module in (shelf, keeping):
        monkeypatch.setattr(module, "date_now", count(1).__next__)
    return Visitor(book)


@pytest.mark.parametrize("puzzle", ALL[::40], ids=lambda puzzle: puzzle.id)
def test_a_solved_puzzle_is_noted_and_is_no_game(page, puzzle):
    page.on_go(f"puzzle/{puzzle.id}")
    assert puzzle.task in page.says()
    assert "Hint" not in page.says()
    page.follow(puzzle.solution)
    assert "Solved" in page.says()
    assert (next_puzzle(page.logbook)[1], page.saves) == ("1 solved", {})
    assert [*ledgers.all_lines(page.logbook)] == ["puzzles"]


@pytest.mark.parametrize("game", GAMES)
def test_a_miss_is_told_when_the_turn_is_over_and_may_be_undone_or_tried_again(page, game):
    puzzle = next(puzzle for puzzle in puzzles_of(game) if "vp" in puzzle.goal)
    page.on_go(f"puzzle/{puzzle.id}")
    page.follow(puzzle.tempting)
    short = puzzle.goal["vp"] - page.screen.match.game.scores[puzzle.seat]
    assert f"{short} short. Not this time" in page.says()
    page.press("Undo")
    assert page.screen.device.view.asking
    page.follow(puzzle.tempting)
    page.press("Try again")
    assert (page.screen.match.game.move_count, page.logbook.entries(PUZZLES)) == (0, {})


def test_the_table_offers_each_press_of_the_solutions_that_turn_on_the_dice(page):
    for puzzle in [*with_theme("spacebase", "arrows")[::6], *with_theme("spacebase", "shifts")[::6]]:
        page.on_go(f"puzzle/{puzzle.id}")
        presses = [
            read_action(node.attributes["data-do"]) for node in page.nodes() if node.has_class("answer")
        ]
        assert any([*press.arguments] == puzzle.solution[: len(press.arguments)] for press in presses)


def test_every_answer_is_played_to_its_end_and_its_figures_are_the_engines():
    for puzzle in ALL:
        game, goal = puzzle.start()
        names = ["You" if seat == puzzle.seat else f"Rival {seat}" for seat in range(game.players)]
        trap, *steps = steps_of(puzzle, Seating(tuple(names), ("human",) * game.players))
        assert trap.moves == 0
        for step in steps:
            passed = []
            while game.move_count < step.moves:
                game.apply(puzzle.solution[game.move_count])
                passed.append(game.view(puzzle.seat)["seats"][puzzle.seat])
            for said in re.findall(r"You now have ([^.]*)\.", step.text):
                for amount, unit in re.findall(r"(\d+) (VP|credit)", said):
                    held = [seat["vp" if unit == "VP" else "credits"] for seat in passed]
                    assert int(amount) in held, (puzzle.id, step.text)
        assert goal.verdict(game.state), puzzle.id


def test_an_answer_steps_both_ways_and_counts_as_seen_but_not_as_solved(page):
    first, second, *_ = puzzles_of("spacebase")
    page.on_go(f"answer/{first.id}")
    assert "The obvious play is to" in page.says()
    assert page.logbook.entries(PUZZLES) == {}
    page.press("Show a better way")
    assert page.screen.match.game.move_count > 0
    page.press("Previous step")
    assert page.screen.device.view.move_count == 0
    assert next_puzzle(page.logbook)[1] == "Find the best turn"
    page.on_go("puzzle/next")
    assert page.screen.title == f"Puzzle {second.number}"


def test_the_next_puzzle_follows_the_last_met_and_comes_round_to_those_only_looked_at():
    one, two, three = puzzles = puzzles_of("spacebase")[:3]
    assert next_of(puzzles, {two.id: Met(False, 5)}) == three
    assert next_of(puzzles, {two.id: Met(False, 5), three.id: Met(True, 4)}) == one
    assert next_of(puzzles, {one.id: Met(False, 6), two.id: Met(False, 5), three.id: Met(True, 4)}) == three
    assert next_of(puzzles, dict.fromkeys([one.id, two.id, three.id], Met(False, 1))) is None


def test_the_list_counts_a_puzzle_once_however_often_a_backup_is_restored(page):
    swap = with_theme("spacebase", "swaps")[0]
    page.logbook.note(PUZZLES, swap.id, Met(False, 9))
    for _ in range(2):
        ledgers.take_in(page.logbook, {"puzzles": [PUZZLES.line(swap.id, Met(True, 3))]})
    page.on_go("puzzles/spacebase/swaps")
    assert page.texts("solved") == [str(swap.number)]
    assert len(page.texts("puzzle-tile")) == len(with_theme("spacebase", "swaps"))


@pytest.mark.parametrize(
    ("route", "complaint"),
    [
        ("puzzle/sb-9999", "no puzzle called .sb-9999"),
        ("answer/", "no puzzle called"),
        ("puzzles/chess", "no game called"),
        ("puzzles/spacebase/forks", "theme .forks"),
        ("practice", "no such position"),
    ],
)
def test_an_unknown_name_is_refused_in_plain_words(page, route, complaint):
    with pytest.raises(GameError, match=complaint):
        page.on_go(route)


def test_a_reviews_mistake_comes_back_once_until_a_good_move_is_found(page):
    # In the game's last turn, the sum pays the 2 VP that win, and the two dice pay credits.
    own = {"vp": 39, "stationed": {"7": "allen"}}
    game = position(own, {"vp": 40}, first=1, rolls=[[3, 4]])
    game.seating = Seating(("You", "Vega"), ("human", "captain"))
    game.apply(("roll",))
    while not game.over:
        game.apply(bot("captain").choose(game) if game.decision.seat else game.decision.options[0])
    for _ in range(2):
        finished(keeping.keeping_for_practice(page, game, review(game)))
    (key,) = practice.waiting(page.logbook.entries(PRACTICE))

    def judge():
        assert "The coach is thinking" in page.says()
        worker = page.screen._worker
        worker.outcome = finished(worker._work)
        page.screen._judged(worker.outcome)

    page.on_go("practice")
    assert "Dice: 3 and 4" in [node.attributes.get("aria-label") for node in page.nodes()]
    page.screen.on_choose(("dice", 3, 4))
    judge()
    assert "points of your chance to win. There is better" in page.says()
    page.press("Show the answer")
    judge()
    assert "Take the sum of 7" in page.says()
    assert practice.waiting(page.logbook.entries(PRACTICE)) == [key]
    page.press("Try again")
    page.screen.on_choose(("sum", 7))
    judge()
    assert "Good choice" in page.says()
    finished(keeping.keeping_for_practice(page, game, review(game)))
    assert practice.waiting(page.logbook.entries(PRACTICE)) == []
