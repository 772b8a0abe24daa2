"""Whole games passed from device to device."""

from functools import cache

import pytest

from harness.turn_links import Friends, dealt, opened
from spacebase_core.match import Device
from spacebase_core.match.links import sending
from spacebase_core.match.links.playback import Playback
from spacebase_core.match.links.turn_link import ORDINARY_LINK

TABLES = {
    "two": ("spacebase", "human,link", {}),
    "mixed": ("spacebase", "link,human,cadet,human,link", {"turn_limit": 4, "frontier": True}),
    "draft": ("spacebase", "human,link,link", {"turn_limit": 4, "light_speed": True, "miners": True}),
    "seven": ("spacebase", "human" + ",link" * 6, {"turn_limit": 2, "edition": 2018}),
    "basic": ("interspace", "human,link,cadet", {"rules": "basic", "turn_limit": 3}),
    "secrecy": ("interspace", "link,human,link", {"rules": "advanced", "secrecy": True, "turn_limit": 2}),
}
GAMES = [
    (table, seed) for table, (name, _, _) in TABLES.items() for seed in range(1 + 2 * (name == "spacebase"))
]


@cache
def played(table, seed):
    name, seats, options = TABLES[table]
    friends = Friends(dealt(name, seats, seed + 1, **options), reloads=not seed)
    return friends, list(friends.links())


@pytest.mark.parametrize(("table", "seed"), GAMES)
def test_all_devices_end_with_the_same_game_and_each_keeps_its_own_seats(table, seed):
    friends, sent = played(table, seed)
    last, seats = sent[-1].by.game, TABLES[table][1].split(",")
    assert last.over
    for match in (*friends.matches.values(), opened(sent[-1].code).match):
        assert (match.game.moves(), match.game.view(0)) == (last.moves(), last.view(0))
        assert not match.is_sealed
    here = [seat for seat, player in enumerate(seats) if player == "human"]
    expected = [here, *([seat] for seat, player in enumerate(seats) if player == "link")]
    assert sorted(match.seating.people for match in friends.matches.values()) == sorted(expected)
    assert max(len(link.code) for link in sent) < ORDINARY_LINK / 2


@pytest.mark.parametrize(("table", "seed"), [game for game in GAMES if TABLES[game[0]][0] == "spacebase"])
def test_space_base_takes_one_link_for_each_turn_or_draft_that_falls_to_another_device(table, seed):
    _, sent = played(table, seed)
    match = sent[-1].by
    links, game = sending.links_of(match), match.game
    turns = [(0, seat) for seat in range(game.players) if game.options["light_speed"]]
    turns += [(event[2], event[1]) for event in game.events if event[0] == "turn"]
    expected, holder = [], sending.own_device(sent[0].by)
    for number, seat in turns:
        if not match.seating.is_bot(seat) and links.devices[seat] != holder:
            holder = links.devices[seat]
            expected.append((number, holder))
    assert [(link.by.game.turn, link.to) for link in sent[:-1]] == expected


@pytest.mark.parametrize("table", TABLES)
def test_a_fresh_browser_takes_the_seats_that_a_link_is_for_and_plays_back_from_their_last_turn(table):
    _, sent = played(table, 0)
    for number in (0, len(sent) // 2):
        link = sent[number]
        arrival = opened(link.code)
        own = [earlier.by.game.move_count for earlier in sent[:number] if holder(earlier) == link.to]
        assert sending.own_device(arrival.match) == link.to
        assert (arrival.seen, arrival.is_newcomer) == (own[-1] if own else 0, not own)


def holder(link):
    return sending.own_device(link.by)


@pytest.mark.parametrize("table", ["draft", "secrecy"])
def test_playback_shows_one_seats_view_and_stops_only_at_what_all_may_see(table):
    _, sent = played(table, 0)
    match = opened(sent[4].code).match
    (seat,) = match.seating.people
    playback, told = Playback(match, 0), []
    device = Device(playback.moment)
    while not playback.is_over:
        events = playback.step()
        assert events or playback.is_over
        view = device.view
        assert (view.seat, view.decision, view.game.options["seed"]) == (seat, None, 0)
        assert view.table == match.game.at(view.move_count).view(seat)
        told += device.take_news()
    assert told == match.log(match.game).since(0)
    assert [*playback.moment.memory.unasked] == [*match.memory.unasked]


def test_the_result_can_be_passed_on_but_not_back():
    friends, sent = played("draft", 0)
    first = holder(sent[-1])
    second, third = (device for device in friends.matches if device != first)
    assert sending.addressees(friends.matches[second]) == [third]
    passed_on = sending.turn_link(friends.matches[second]).code
    before = next(link.by for link in reversed(sent) if holder(link) == third)
    assert opened(passed_on, before).match.game.over
    friends, sent = played("two", 0)
    assert sending.addressees(friends.matches[1 - holder(sent[-1])]) == []
