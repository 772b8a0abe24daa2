"""Choosing a roll at the same moment, undo, hints, and handing a seat over."""

from collections import Counter
from random import Random

import pytest

from spacebase_core import GameError, new_game
from spacebase_core.match import load_match
from spacebase_core.match.live.guest import Guest
from spacebase_core.match.live.host import Host
from spacebase_core.match.memory import Memory
from tests.match.live.room import DICE, RELEASE, SUM, Room, always_asked, play_at_random, rolled, room
from tests.match.playing import seated


def gains(table):
    return [(seat["credits"], seat["vp"]) for seat in table.match.game.view()["seats"]]


def test_everyone_is_asked_how_to_take_a_roll_at_once_and_sees_whom_they_wait_for():
    table = rolled()
    assert [screen.view.decision.options for screen in table.asked()] == [(DICE, SUM)] * 3
    table.press(2, SUM)
    assert [table.screen(seat).view.awaited for seat in range(3)] == [[0, 1]] * 3
    table.press(0, DICE)
    table.press(1, DICE)
    assert gains(table)[1:] == [(2, 0), (0, 1)]
    assert (table.device.view.decision.kind, table.guests[1].view.awaited) == ("buy", [0])


def test_the_host_also_chooses_early_on_a_guests_roll():
    table = rolled("guest,human,guest")
    table.press(1, SUM)
    assert not table.device.view.asking
    table.press(0, DICE)
    assert gains(table)[1] == (0, 1)


def test_an_early_answer_that_crosses_the_rollers_on_the_way_still_counts():
    table = rolled()
    table.guests[1].choose([SUM])
    table.device.choose([DICE])
    table.host.publish()
    table.settle()
    assert gains(table)[1] == (0, 1)


def test_an_early_answer_survives_the_hosts_reload():
    table = rolled()
    table.press(1, SUM)
    table.open(load_match(table.match.dumps(), always_asked))
    table.join(1), table.join(2)
    table.settle()
    table.press(0, DICE)
    assert gains(table)[1] == (0, 1)


@pytest.mark.parametrize("seed", range(4))
def test_every_choice_is_the_one_that_its_person_made_and_none_is_asked_twice(seed):
    table = room("spacebase", "human,guest,guest", seed, always_asked, turn_limit=16, frontier=seed % 2 == 1)
    random, pressed, early = Random(seed), Counter(), 0
    while not table.match.game.over:
        view = random.choice(table.asked()).view
        option = random.choice(view.decision.options[-3:])
        pressed[view.viewer, option] += 1
        early += table.match.asked_seat != view.viewer
        table.press(view.viewer, option)
    unasked = {mark.move for mark in table.match.memory.unasked}
    moves = table.match.game.moves()
    made = Counter((move.seat, move.option) for number, move in enumerate(moves) if number not in unasked)
    assert not pressed - made
    assert {option[0] for _, option in made - pressed} <= {
        "pass",
        "follow",
        "shift",
        "double",
        "sum",
    }  # forced
    assert early > 10


def test_undo_takes_back_an_early_answer():
    table = rolled()
    table.press(2, SUM)
    table.guests[2].undo()
    table.settle()
    assert table.guests[2].view.decision.options == (DICE, SUM)


def test_undo_needs_nobody_else_to_have_moved():
    table = rolled()
    table.press(0, SUM)
    assert not table.device.view.undo_obstacle
    assert table.guests[1].view.undo_obstacle
    table.press(2, SUM)
    with pytest.raises(GameError, match="Someone else has moved"):
        table.device.undo()
    table.press(1, SUM)
    assert table.device.view.undo_obstacle
    assert table.guests[1].view.undo_obstacle


def test_a_bots_move_also_ends_the_chance_to_undo():
    table = rolled("guest,captain,human")
    table.press(0, SUM)
    assert table.guests[0].view.undo_obstacle


def test_a_guest_undoes_its_own_press_on_every_screen():
    table = rolled("guest,guest,human")
    before = table.guests[1].view.log.since(-1)
    table.press(0, SUM)
    table.guests[0].undo()
    table.settle()
    assert table.guests[1].view.log.since(-1) == before
    assert table.guests[0].view.decision.options == (DICE, SUM)


@pytest.mark.parametrize("allowed", [False, True])
def test_hints_are_off_unless_the_table_allows_them(allowed):
    match = seated(new_game("spacebase", seed=1), "human,guest", memory=Memory(hints=allowed))
    table = Room(load_match(match.dumps()))
    assert (table.device.view.hints, table.guests[1].view.hints) == (allowed, allowed)


def test_a_table_between_devices_has_no_take_backs():
    assert not seated(new_game("spacebase", seed=1), "human,guest", take_backs=True).seating.take_backs


@pytest.mark.parametrize("player", ["human", "captain"])
def test_a_seat_is_played_by_a_bot_or_the_host_until_its_guest_returns(player):
    table = room("spacebase", "human,guest", 2, turn_limit=4)
    table.host.disconnect(1)
    del table.guests[1]
    table.host.hand_over(1, player)
    table.settle()
    list(play_at_random(table, Random(2), presses=8))
    assert any(move.seat == 1 and move.kind == "buy" for move in table.match.game.moves())
    table.open(load_match(table.match.dumps()))
    guest = table.join(1)
    table.settle()
    assert (table.match.seating.players[1], table.device.view.viewer) == ("guest", 0)
    list(play_at_random(table, Random(2)))
    assert guest.view.over


def test_play_begins_when_every_seat_is_filled_or_handed_over():
    host, guest = (
        Host(seated(new_game("spacebase", 3, 1), "human,guest,guest"), RELEASE),
        Guest(RELEASE, "Zed"),
    )
    host.connect(1, guest.receive)
    guest.connect(lambda text: host.receive(1, text))
    host.publish()
    assert (guest.status, [place[1:3] for place in guest.places]) == (
        "waiting",
        [("Zed", "here"), ("Cy", "empty")],
    )
    host.hand_over(2, "cadet")
    host.publish()
    assert (host.has_begun, guest.status) == (True, "playing")
