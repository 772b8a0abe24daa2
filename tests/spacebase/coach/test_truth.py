"""The coach ranks nothing above what beats it, misses no certain win, and says only what is true."""

import re
from itertools import islice

import pytest

from spacebase_core import bot, new_game
from spacebase_core.spacebase.coach import hint
from tests.spacebase.coach import order, sentences
from tests.spacebase.coach.positions import in_a_game, in_a_last_turn
from tests.spacebase.coach.sweep import ErraticJudge, Sweep

JUDGES = {"admiral": None, "erratic": ErraticJudge()}


def dealt(**position):
    return new_game("spacebase", len(position["seats"]), 1, position=position)


def two_credits_or_one():
    return dealt(phase="take", rolls=[[1, 2]], shipyard=[], seats=[{"credits": 12}, {}, {}])


def a_colony_that_wins():
    return dealt(phase="buy", first=0, active=1, shipyard=[], seats=[{"vp": 5}, {"vp": 38, "credits": 9}])


def test_a_ships_time_is_judged_after_it_has_taken_the_credits_for_a_colony():
    seats = [{"vp": 20}, {"vp": 35, "credits": 15}]
    ranked = hint(dealt(phase="buy", first=0, active=1, shipyard=["aldrin"], seats=seats))
    (reason,) = [advice.reason for advice in ranked if "Aldrin" in advice.title]
    assert re.match(r"On average adds [\d.]+ VP", reason)


@pytest.mark.parametrize("judge", JUDGES.values(), ids=JUDGES)
def test_the_larger_payment_comes_first(judge):
    game = two_credits_or_one()
    assert [advice.path for advice in hint(game, judge)] == [(("dice", 1, 2),), (("sum", 3),)]
    assert bot("admiral").choose(game) == ("dice", 1, 2)


@pytest.mark.parametrize("judge", JUDGES.values(), ids=JUDGES)
def test_a_colony_that_wins_comes_before_buying_nothing(judge):
    game = a_colony_that_wins()
    best, *others = hint(game, judge)
    assert (best.path, best.chance) == ((("buy", "frisch-outpost", 1),), 1)
    assert best.reason.endswith("This wins the game.")
    assert all(advice.chance < 1 for advice in others)
    assert bot("admiral").choose(game) == best.path[0]


@pytest.mark.parametrize("judge", JUDGES.values(), ids=JUDGES)
def test_at_the_round_limit_a_ship_that_can_add_no_vp_is_rated_as_buying_nothing(judge):
    for seed in range(6):
        game = new_game("spacebase", 2 + seed % 2, seed, turn_limit=1)
        while game.decision.kind != "buy":
            game.apply(game.decision.options[0])
        ranked = hint(game, judge)
        (passing,) = [advice for advice in ranked if advice.path == (("pass",),)]
        assert {advice.chance for advice in ranked if "no VP" in advice.reason} == {passing.chance}


def test_options_that_the_judge_cannot_tell_apart_say_so():
    class Undecided:
        def rate_in_steps(self, game):
            yield
            return [(option, 0.5) for option in game.decision.options]

    game = dealt(phase="buy", shipyard=["bregovoy"], colonies=[], seats=[{"credits": 5}, {}])
    assert [advice.too_close for advice in hint(game, Undecided())] == [True, True]


def test_the_checks_catch_a_wrong_order_a_missed_win_and_a_false_reason():
    game = two_credits_or_one()
    best, worst = ranked = hint(game)
    assert list(order.beaten_options(game.state, [worst._replace(chance=1), best]))
    assert list(sentences.untrue_sentences(game.state, ranked, best._replace(reason="Pays 3 credits.")))
    game = a_colony_that_wins()
    assert list(order.wrong_wins(game.state, hint(game)[::-1], Sweep().seen, 100))


@pytest.mark.parametrize(("judge", "numbers"), [("admiral", [12]), ("erratic", [0, 19, 44])])
def test_hints_through_whole_games(judge, numbers):
    sweep = Sweep(JUDGES[judge], lines_a_hint=1, most_positions=300)
    for number in numbers:
        for game in islice(in_a_game(number), 0, None, 7):
            sweep.check(game)
    assert not sweep.faults
    assert sweep.seen["reasons read"] > 10


def test_hints_in_last_turns_that_are_crowded_with_abilities():
    sweep = Sweep(ErraticJudge(), lines_a_hint=1, most_positions=300)
    for number in range(0, 48, 6):
        for game in in_a_last_turn(number):
            sweep.check(game)
    assert not sweep.faults
    assert sweep.seen["with a certain win"] > 0


def test_an_option_that_beats_a_proven_win_is_searched_too_when_the_effort_has_run_out():
    game = next(game for game in in_a_last_turn(1384) if game.move_count == 15)
    assert not list(order.beaten_options(game.state, hint(game)))
