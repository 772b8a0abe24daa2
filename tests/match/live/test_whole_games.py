"""Guests play whole games, and see what their seats would see at the host's own screen."""

import json
from random import Random

import pytest

from spacebase_core.match import load_match
from spacebase_core.match.opening import resume_match
from tests.match.live.room import always_asked, play_at_random, room

TABLES = {
    "two seats": ("spacebase", "human,guest", {"turn_limit": 14}),
    "light speed": (
        "spacebase",
        "guest,cadet,human,guest",
        {"light_speed": True, "miners": True, "turn_limit": 5},
    ),
    "seven seats": ("spacebase", "human,human" + ",guest" * 5, {"frontier": True, "turn_limit": 2}),
    "basic": ("interspace", "guest,guest", {"turn_limit": 3}),
    "secrecy": ("interspace", "human,guest,random", {"rules": "advanced", "secrecy": True, "turn_limit": 2}),
}


def dealt(table, seed):
    name, seats, options = TABLES[table]
    return room(name, seats, seed, always_asked, **options)


def check_views(table):
    match = table.match
    for seat, guest in table.guests.items():
        view, question = guest.view, match.question_of(seat)
        assert json.dumps(view.table) == json.dumps((question or match.game).view(seat))
        assert view.over == match.game.over
        assert view.decision == (question and question.decision)
        assert view.log.since(-1) == match.game.events
        assert view.seating.people == [seat]


def play_and_check(table, random):
    """Returns the number of presses."""
    presses = 0
    for _ in play_at_random(table, random):
        presses += 1
        screen = random.choice([table.device, *table.guests.values()])
        if random.random() < 0.2 and not screen.view.undo_obstacle:
            screen.undo()
            table.settle()
        check_views(table)
    game = table.match.game
    assert game.over
    for guest in table.guests.values():
        kept = load_match(guest.record.dumps()).game
        assert (kept.winners, kept.scores, kept.events) == (game.winners, game.scores, game.events)
    return presses


@pytest.mark.parametrize("name", TABLES)
def test_each_guest_sees_its_seats_view_from_the_deal_to_the_result(name):
    assert play_and_check(dealt(name, 1), Random(1)) > 20


@pytest.mark.parametrize("name", ["light speed", "secrecy"])
def test_no_death_of_a_guest_or_the_host_loses_a_move(name):
    table, random = dealt(name, 5), Random(5)
    for _ in play_at_random(table, random):
        shown = {
            seat: (guest.view.log.since(-1), guest.view.decision) for seat, guest in table.guests.items()
        }
        if random.random() < 0.1:
            table.open(resume_match(table.match.dumps(), always_asked))
            for seat, guest in table.guests.items():
                table.join(seat, guest)
        elif random.random() < 0.1:
            table.join(random.choice([*table.guests]))
        table.settle()
        assert shown == {seat: (it.view.log.since(-1), it.view.decision) for seat, it in table.guests.items()}
    assert table.match.game.over


def test_a_guests_log_marks_what_its_assistant_did_as_the_hosts_own_log_would():
    table = room("spacebase", "human,guest", 3, turn_limit=10)
    list(play_at_random(table, Random(3)))
    match, log = table.match, table.guests[1].view.log
    match.memory.unasked.recent = [mark for mark in match.memory.unasked if mark.seat == 1]
    match.memory.unasked.pages = ()
    true_log = match.log(match.game)
    lines = [line for turn in log.latest(99) for line in log.lines(turn)]
    assert lines == [line for turn in true_log.latest(99) for line in true_log.lines(turn)]
    assert any(is_unasked for _, is_unasked in lines)
