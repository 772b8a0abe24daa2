"""A link that does not follow on from the saved game says why, and changes nothing."""

import json
from functools import cache
from random import Random

import pytest

from harness.card_tables import card_table, ship
from harness.turn_links import Friends, dealt, opened, play_here
from spacebase_core import GameError
from spacebase_core.match import Match, load_match
from spacebase_core.match.links import packing, sending
from spacebase_core.match.links.refusals import LinkError
from spacebase_core.match.links.turn_link import MOST_MOVES, read_code
from spacebase_core.spacebase.turn import setup


@cache
def three_friends():
    return list(Friends(dealt("spacebase", "human,link,link", 4, turn_limit=3)).links())


def refusal(code, saved=None):
    before = saved and saved.dumps()
    with pytest.raises(LinkError) as refused:
        opened(code, saved)
    assert (saved and saved.dumps()) == before
    return refused.value


def with_head(code, change):
    head, _, moves = packing.unpack(code).partition(b"\n")
    entries = json.loads(head)
    change(entries)
    return packing.pack(json.dumps(entries).encode() + b"\n", moves)


def test_every_link_of_a_game_on_every_device_at_every_moment():
    sent, met = three_friends(), set()
    for now, latest in enumerate(sent):
        saved, device = latest.by, sending.own_device(latest.by)
        for number, link in enumerate(sent):
            if number > now and sending.own_device(link.by) == device:
                expected = "own"  # as if it was played on in another browser
            elif number > now and link.to in (device, None):
                assert opened(link.code, saved).match.game.moves() == link.by.game.moves()
                continue
            elif number >= now:
                expected = "own" if number == now else "for someone else"
            else:
                expected = "finished" if saved.game.over else "opened before" if number == now - 1 else "old"
            assert refusal(link.code, saved).reason == expected
            met.add(expected)
    assert len(met) == 5


def test_a_refusal_names_whom_the_link_is_for():
    first, second = three_friends()[2:4]
    names = first.by.seating.names
    assert f"for {names[first.to]} to open" in str(refusal(first.code, first.by))
    assert f"meant for {names[second.to]}." in str(refusal(second.code, first.by))


def test_a_link_cannot_be_opened_again_to_try_another_move():
    code = three_friends()[3].code
    match = opened(code).match
    assert match.undo_obstacle
    assert refusal(code, match).reason == "opened before"
    match.run()
    match.choose([("roll",)])
    assert match.undo_obstacle
    assert refusal(code, load_match(match.dumps())).reason == "opened before"


def test_a_turn_played_twice_forks_the_game():
    sent = three_friends()
    again = opened(sent[3].code).match
    other = play_here(again, "random", 1)
    assert again.game.moves() != sent[4].by.game.moves()
    assert refusal(other, sent[5].by).reason == "forked"
    assert refusal(sent[6].code, again).reason == "forked"


def test_undo_ends_when_the_link_is_let_go():
    match = dealt("interspace", "human,link", 1)
    match.choose([("rest_at_home",)])
    assert (sending.addressees(match), match.undo_obstacle) == ([1], "")
    code = sending.turn_link(match).code
    sending.let_go(match)
    assert load_match(match.dumps()).undo_obstacle
    assert sending.turn_link(match).code == code


def test_a_link_holds_no_move_that_was_undone():
    match = dealt("interspace", "human,link", 1)
    for _ in range(3):
        match.choose([match.game.decision.options[-1]])
    for _ in range(2):
        match.undo()
    match.choose([("rest_at_home",)])
    assert opened(sending.turn_link(match).code).match.game.moves() == match.game.moves()


def test_a_link_never_replaces_another_game_with_its_id():
    link = three_friends()[3]
    for other in (dealt("spacebase", "human,link,link", 5), dealt("spacebase", "human,cadet,cadet", 4)):
        assert refusal(link.code, other).reason == "other game"


def test_a_link_cut_anywhere_is_called_cut_short():
    code = three_friends()[-1].code
    assert code[-1] == "A"
    assert {refusal(code[:length]).reason for length in range(len(code) - 2)} == {"cut short"}


def test_a_changed_letter_is_damage_and_what_a_messenger_adds_is_not():
    code = three_friends()[3].code
    changed = (code[:at] + "AB"[code[at] == "A"] + code[at + 1 :] for at in range(3, len(code) - 3))
    assert {refusal(other).reason for other in changed} == {"damaged"}
    for dressed in (code + ").", code + " Good luck", f"{code[:70]}\r\n{code[70:]}"):
        assert read_code(dressed) == read_code(code)


def test_other_rules_are_told_from_damage(monkeypatch):
    sent = three_friends()
    monkeypatch.setattr(setup, "STANDARD_START", setup.LIGHT_SPEED_START)
    assert {refusal(link.code).reason for link in sent} == {"other rules"}


def test_those_who_have_the_game_saved_go_on_after_a_rule_that_it_met_is_corrected(monkeypatch):
    sent = three_friends()
    waiting, halfway = sent[2].by.dumps(), opened(sent[3].code).match
    halfway.run()
    halfway.choose([("roll",)])
    monkeypatch.setattr(setup, "STANDARD_START", setup.LIGHT_SPEED_START)
    updated = load_match(halfway.dumps())
    assert updated.game.earliest_move
    assert opened(play_here(updated), load_match(waiting)).match.game.moves() == updated.game.moves()


def test_what_only_a_later_release_knows(monkeypatch):
    link, saved = three_friends()[4], three_friends()[2].by
    unknown_option = with_head(link.code, lambda head: head[2].update(pirates=True))
    assert {refusal(unknown_option, it).reason for it in (None, saved)} == {"other rules"}
    assert (
        refusal(with_head(link.code, lambda head: head.__setitem__(6, "0" * 8)), saved).reason
        == "other rules"
    )

    def harmless(head):
        head.append("more")
        for seat in head[3]:
            seat[3] = "a new order"

    assert play_here(opened(with_head(link.code, harmless), saved).match)
    with monkeypatch.context() as later:
        later.setattr(packing, "VERSION", 2)
        newer = packing.pack(b"anything")
    assert refusal(newer).reason == "newer release"


def test_links_past_the_limits_are_refused_before_any_move_is_played(monkeypatch):
    head = packing.unpack(three_friends()[0].code).partition(b"\n")[0]
    with monkeypatch.context() as lax:
        lax.setattr(packing, "LARGEST_CONTENT", 10**8)
        bomb = packing.pack(bytes(5 * 10**6))
    monkeypatch.setattr(Match, "follow", None)
    for code, cause in (
        (bomb, "1 MB"),
        ("A" * 10**6, "60,000 characters"),
        (packing.pack(head + b"\n", bytes(MOST_MOVES + 1)), "20,000 moves"),
    ):
        assert cause in str(refusal(code))


def test_own_cards_travel_in_the_link_until_they_are_too_long():
    cards = card_table(*(ship(f"ship{number}", "1 vp") for number in range(30)))
    match = dealt("spacebase", "human,link", 1, cards=cards)
    assert opened(play_here(match)).match.game.options["cards"] == cards
    link = sending.turn_link(match)
    with pytest.raises(GameError, match="too long for a turn link"):
        assert link._replace(options={"cards": Random(1).randbytes(50_000).hex()}).code


def test_any_index_and_any_name_come_through():
    link = read_code(three_friends()[0].code)
    link.links.picks, link.links.received = [0, 254, 255, 256, 510, 3000, 10], 7
    link = link._replace(seating=link.seating._replace(names=("Zoë 🚀", '<b>"', "שרה")))
    assert read_code(link.code) == link
