"""Messages that are not in order change nothing, and play goes on."""

import json
from random import Random

import pytest

from spacebase_core import new_game
from spacebase_core.match.live.guest import Guest
from spacebase_core.match.live.host import LONGEST_BURST, Host
from spacebase_core.match.live.messages import LONGEST_FROM_GUEST
from tests.fuzz.damage import damage, damaged_bytes
from tests.match.live.room import DICE, RELEASE, SUM, play_at_random, rolled, room
from tests.match.playing import seated

GAMES = [("spacebase", {"turn_limit": 6}), ("interspace", {"turn_limit": 2, "rules": "standard"})]


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_repeated_and_late_messages_change_nothing_on_either_side(name, options):
    table, random = room(name, "human,guest", 1, **options), Random(1)
    guest = table.guests[1]
    for _ in play_at_random(table, random):
        save, view = table.match.dumps(), guest.view
        for text in (table.said[1][-1], random.choice(table.said[1])):
            table.host.receive(1, text)
        for text in (table.heard[1][-1], random.choice(table.heard[1])):
            guest.receive(text)
        assert (table.match.dumps(), guest.view) == (save, view)
    assert guest.view.over


def test_a_double_press_answers_only_one_question():
    table = rolled("guest,human")
    table.press(0, SUM)
    table.press(1, SUM)
    table.guests[0].choose([("pass",)])
    table.guests[0].choose([("pass",)])
    table.deliver()
    assert [move.option for move in table.match.game.moves()].count(("pass",)) == 1


def test_a_press_that_was_lost_on_the_way_is_sent_again_and_made_once():
    table = rolled("guest,human")
    guest = table.guests[0]
    guest.choose([SUM])
    table.join(0, guest)  # which empties the channel
    table.settle()
    table.join(0, guest)
    table.settle()
    assert [move.option for move in table.match.game.moves()] == [("roll",), SUM]


@pytest.mark.parametrize(
    "options", [[], [["roll"]], [["sum", 4]], [SUM, SUM], [SUM, DICE, DICE], [[["sum"], 3]], [["sum", 3.0]]]
)
def test_a_guest_answers_only_its_own_question_with_one_of_its_options(options):
    table = rolled("guest,human,guest")
    save = table.match.dumps()
    table.forge(0, "choose", table.question(0), options, None)
    assert table.match.dumps() == save


def test_a_guest_who_is_not_asked_can_neither_answer_nor_undo():
    table = rolled("human,guest")
    table.press(1, SUM)
    table.press(0, SUM)
    save = table.match.dumps()
    table.forge(1, "choose", table.question(1), [["pass"]], None)
    table.forge(1, "give_orders", table.question(1), {"card": ["remind"]})
    assert table.match.dumps() == save
    table.press(0, ("pass",))
    save = table.match.dumps()
    table.forge(1, "undo", table.question(1))
    assert table.match.dumps() == save


def test_a_roll_stands_even_if_a_wrong_guess_follows_it_in_the_same_press():
    table = room("spacebase", "guest,guest", 1)
    seat = table.match.asked_seat
    table.forge(seat, "choose", table.question(seat), [["roll"], ["sum", 13]], None)
    assert table.guests[seat].view.table["dice"]


def test_orders_that_make_no_sense_or_are_too_many_are_refused():
    table = rolled()
    table.forge(1, "amend_orders", {"card": ["attack"]})
    assert not table.match.memory.orders_of(1)
    for batch in range(4):
        table.forge(1, "amend_orders", {f"{batch}-{number}": ["remind"] for number in range(400)})
    assert len(table.match.memory.orders_of(1)) == 800


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_garbled_messages_raise_nothing_and_make_no_move_for_another_seat(name, options):
    table, random = room(name, "human,guest", 2, **options), Random(2)
    for _ in play_at_random(table, random, presses=25):
        before = table.match.game.move_count
        for _ in range(8):
            table.host.receive(1, garbled(random.choice(table.said[1]), random))
        assert table.match.fault is None
        assert {move.seat for move in table.match.game.moves(before)} <= {1}
        onlooker = Guest(RELEASE)
        onlooker.receive(garbled(table.heard[1][0], random))
        table.join(1)
        table.settle()


def garbled(text, random):
    if random.random() < 0.5:
        return damaged_bytes(text, random).decode("latin-1")
    holder = {"message": json.loads(text)}
    damage(holder, random)
    return json.dumps(holder.get("message"))


def test_a_guest_that_misses_an_update_is_sent_the_whole_game_again():
    table = rolled("human,guest")
    table.device.choose([SUM])
    table.host.publish()
    table.down[1][0] = table.down[1][0][:-40]
    table.deliver()
    table.deliver()
    assert table.guests[1].view.log.since(-1) == table.match.game.events


def test_an_oversized_message_is_not_read():
    table = rolled("guest,human")
    table.guests[0].choose([SUM])
    table.up[0][-1] += " " * LONGEST_FROM_GUEST
    table.deliver()
    assert table.match.game.move_count == 1


def test_a_flood_is_dropped_and_the_guest_is_heard_again_after_it():
    time = [0.0]
    host = Host(seated(new_game("spacebase", seed=1), "human,guest"), RELEASE, lambda: time[0])
    guest = Guest(RELEASE)
    host.connect(1, guest.receive)
    guest.connect(lambda text: host.receive(1, text))
    for number in range(10 * LONGEST_BURST):
        guest.rename(f"Name {number}")
    assert int(host.places[0].name.split()[1]) < LONGEST_BURST
    time[0] += 1
    guest.rename("Calm")
    assert host.places[0].name == "Calm"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("<b>Di</b>", "<b>Di</b>"),
        ("ann", "ann 2"),
        ("You", "Bo"),
        (" ", "Bo"),
        ("a\nb\u202e", "a b"),
        ("x" * 99, "x" * 40),
    ],
)
def test_a_guests_name_is_one_line_of_text_and_its_own(typed, name):
    table = rolled()
    table.guests[1].rename(typed)
    table.deliver()
    assert table.guests[2].view.seating.names[1] == name


def test_another_release_is_told_so_and_is_sent_no_view():
    table = rolled()
    guest = table.join(1, Guest("r2"))
    table.heard[1].clear()
    table.deliver()
    assert (guest.status, table.host.places[0].status) == ("other_release", "other_release")
    assert [json.loads(text) for text in table.heard[1]] == [["other_release", 1, RELEASE]]
