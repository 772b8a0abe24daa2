"""Triggering the end, finishing the round, ties and the turn limit."""

import pytest

from harness.card_tables import left_out, ship
from tests.spacebase.helpers import EDITIONS, position

both_editions = pytest.mark.parametrize("edition", EDITIONS)
ONE_SHORT = {"vp": 39, "stationed": {1: "malyshev"}}
GORDON = {"stationed": {7: "gordon"}, "charges": {"gordon": 1}}


@both_editions
@pytest.mark.parametrize("players", range(2, 8))
def test_at_40_vp_the_round_is_finished_so_that_all_have_had_as_many_turns(players, edition):
    table = position({}, ONE_SHORT, players=players, active=1, first=1, rolls=[(1, 2)], edition=edition)
    assert not table.finish_turns(players - 1).game.over
    assert table.asked == (0, "roll")
    assert table.finish_turns().game.winners == [1]


@both_editions
def test_39_vp_ends_nothing(edition):
    assert not position({"vp": 39}, edition=edition).finish_turns(6).view["ending"]


@both_editions
def test_40_vp_reached_on_the_last_players_turn_ends_the_game_with_that_turn(edition):
    table = position({"vp": 39, "deployed": {3: ["grechko"]}}, active=1, rolls=[(3, 4)], edition=edition)
    assert (table.finish_turns().game.winners, table.game.scores) == ([0], [40, 0])


@both_editions
def test_most_vp_wins_not_the_first_to_40(edition):
    rival = {"vp": 38, "stationed": {1: "walker"}}
    table = position(ONE_SHORT, rival, rolls=[(1, 2), (1, 2)], edition=edition).finish_turns(2)
    assert (table.game.winners, table.game.scores) == ([1], [40, 41])


@pytest.mark.parametrize(("edition", "triggered"), [(2022, False), (2018, True)])
def test_40_vp_lost_again_within_the_turn_triggers_the_end_only_in_2018(edition, triggered):
    table = position(GORDON, {"vp": 39, "deployed": {3: ["grechko"]}}, rolls=[(3, 4)], edition=edition)
    table.until(0, "buy").use("gordon").finish_turns()
    assert (table.seat(1).vp, table.view["ending"]) == (36, triggered)


@both_editions
def test_the_end_stays_triggered_when_the_leader_drops_below_40(edition):
    table = position(ONE_SHORT, GORDON, rolls=[(1, 2)], edition=edition).finish_turns()
    table.use("gordon").finish_turns()
    assert (table.game.winners, table.game.scores) == ([0], [36, 0])


def test_in_2022_a_tie_gets_one_more_round_and_is_then_shared():
    table = position({"vp": 41}, {"vp": 41}, {"vp": 40})
    assert not table.finish_turns(5).game.over
    assert table.finish_turns().game.winners == [0, 1]


def test_in_2018_a_tie_gets_more_rounds_until_one_player_leads():
    rolls = [(5, 6)] * 6 + [(1, 2)]
    table = position({**ONE_SHORT, "vp": 40}, {"vp": 40}, rolls=rolls, edition=2018)
    assert not table.finish_turns(7).game.over
    assert table.finish_turns().game.winners == [0]


@both_editions
def test_a_player_who_was_not_tied_may_win_the_extra_round(edition):
    third = {"vp": 38, "stationed": {1: "walker"}}
    table = position({"vp": 40}, {"vp": 40}, third, rolls=[(5, 6)] * 5 + [(1, 2)], edition=edition)
    assert table.finish_turns(6).game.winners == [2]


@both_editions
@pytest.mark.parametrize(("vp", "winners"), [(4, [1]), (3, [0, 1])])
def test_the_turn_limit_counts_rounds_and_most_vp_wins_with_no_extra_round(edition, vp, winners):
    table = position({"vp": 3}, {"vp": vp}, {}, turn_limit=2, edition=edition)
    assert not table.finish_turns(5).game.over
    assert table.finish_turns().game.winners == winners
    assert table.events("won")[0][1] == "turn_limit"


def test_there_is_no_turn_limit_by_default():
    assert not position().finish_turns(2 * 210).game.over


@pytest.mark.parametrize(("turn_limit", "rounds"), [(None, 200), (230, 230)])
def test_a_game_with_your_own_cards_ends_even_if_no_vp_is_within_reach(turn_limit, rounds):
    cards = [*left_out("start", "1", "2", "3"), ship("out-of-reach", "1 vp", cost=999)]
    table = position(cards=cards, turn_limit=turn_limit).finish_turns(1000)
    assert (table.game.winners, table.view["round"]) == ([0, 1], rounds)
