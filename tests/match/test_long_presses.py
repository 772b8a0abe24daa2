"""A press of many moves is played in steps, and comes to the same as one that is played at once."""

from functools import cache

import pytest

from spacebase_core import GameError, bot, new_game
from spacebase_core.interspace.coach import plan
from spacebase_core.match import Device
from spacebase_core.match.memory import Memory
from tests.match.playing import reopenings, saved, seated

NO_OPTION = ("pick", 99_999)


@cache
def a_large_fleet():
    game, captain = new_game("interspace", 2, 1, scenario="great_powers"), bot("captain")
    while not ((game.decision.seat, game.decision.kind) == (0, "move") and len(path := plan(game).path) > 8):
        game.apply(captain.choose(game))
    return game, path


def match_in_steps(seats="human,captain", most_at_once=3):
    game, path = a_large_fleet()
    match = seated(game.copy(), seats, take_backs=True, memory=Memory("same"))
    match.most_at_once = most_at_once
    return match, path


def rest_of_the_press(match):
    return [event for _ in iter(lambda: match.is_mid_press, False) for event in match.step() or ()]


@pytest.mark.parametrize("seats", ["human,captain", "guest,human", "human,link"])
def test_it_tells_and_saves_the_same_as_a_press_played_at_once(seats):
    (whole, path), (match, _) = match_in_steps(seats, None), match_in_steps(seats)
    start, events = match.game.move_count, match.choose(path)
    assert (match.game.move_count, match.asked_seat, match.moves_by_itself) == (start + 1, None, True)
    assert events + rest_of_the_press(match) == whole.choose(path)
    for key in ("choices", "events", "state"):
        assert saved(match)[key] == saved(whole)[key]
    assert [*match.memory.undo_points] == [*whole.memory.undo_points] == [(start, 0, ())]
    assert not match.memory.unasked


@pytest.mark.parametrize("steps", [0, 2, 5])
def test_meanwhile_a_press_does_nothing_and_undo_takes_back_all_of_it_even_after_a_reload(steps):
    match, path = match_in_steps()
    before = saved(match)
    match.choose(path)
    for _ in range(steps):
        match.step()
    midway = saved(match)
    Device(match).choose([match.game.decision.options[0]])
    assert saved(match) == midway
    for each in (*reopenings(match), match):
        assert each.asked_seat == (None if each is match else 0)
        each.undo()
        assert (saved(each)["state"], each.asked_seat, each.moves_by_itself) == (before["state"], 0, False)


def test_an_illegal_option_takes_back_those_before_it():
    match, path = match_in_steps()
    before = saved(match)
    match.choose([*path[:4], NO_OPTION, *path[4:]])
    with pytest.raises(GameError, match="not an option"):
        match.run()
    assert (saved(match), match.asked_seat) == (before, 0)


def test_the_host_is_not_told_of_a_guests_illegal_option():
    match, path = match_in_steps("guest,human")
    start = match.game.move_count
    match.choose([*path[:4], NO_OPTION])
    match.run()
    assert (match.game.move_count, match.asked_seat, match.fault) == (start, 0, None)
