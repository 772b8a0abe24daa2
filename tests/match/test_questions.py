"""A question that has been put to a person is answered by nobody else."""

import pytest

from spacebase_core import GameError, new_game
from spacebase_core.match import BotError, Preferences, load_match
from spacebase_core.spacebase.assistance import REMINDER
from tests.match.playing import TABLES, dealt, press, presses, reopenings, saved, seated


def test_a_question_that_undo_has_opened_is_still_open_after_a_reload():
    match = dealt("spacebase", "human,captain", 7)
    for option in ("roll",), ("pass",), ("roll",):
        press(match, option)
    assert match.game.decision.kind == "buy"  # the assistant has taken the dice
    match.undo()
    for again in (match, *reopenings(match)):
        assert (again.run(), again.asked_seat, again.game.decision.kind) == ([], 0, "take")


def test_a_question_that_a_reminder_has_opened_is_still_open_after_a_reload():
    def at_the_next_question(reminders):
        seats = [{"deployed": {"3": ["grissom"]}, "charges": {"grissom": 2}}, {}, {}]
        position = {"first": 0, "active": 1, "rolls": [[5, 6]], "seats": seats}
        match = seated(new_game("spacebase", 3, 1, position=position), "human,cadet,cadet")
        match.choose([("pass",)])
        match.amend_orders(0, reminders)
        match = load_match(match.dumps())  # the reminder is saved too
        match.run()
        return match

    match = at_the_next_question({"grissom": REMINDER})
    assert match.game.move_count < at_the_next_question({}).game.move_count
    assert not match.memory.orders_of(0)  # it stops play once
    for again in reopenings(match):
        assert (again.run(), again.game.decision) == ([], match.game.decision)
        assert ("use", "grissom") in again.game.decision.options


def test_a_question_stays_open_when_its_person_asks_to_be_asked_less():
    wanted = [Preferences(take_dice=False)]
    game = new_game("spacebase", 2, 1, position={"rolls": [[1, 2]]})
    match = seated(game, "human,cadet", preferences=lambda: wanted[0])
    press(match, ("roll",))
    wanted[0] = Preferences()
    match.reconsider()
    assert (match.run(), match.game.decision.kind) == ([], "take")


@pytest.mark.parametrize("table", TABLES)
def test_a_match_is_the_same_match_after_a_reload_at_any_question(table):
    for number, (match, _) in enumerate(presses(table, 3, 130, take_backs=True)):
        if number % 13 == 12:
            for again in reopenings(match):
                assert (saved(again), again.asked_seat) == (saved(match), match.asked_seat)
                assert again.id == match.id


def test_a_press_with_an_illegal_option_in_it_changes_nothing():
    match = dealt("spacebase", "human,captain", 7)
    before = saved(match)
    with pytest.raises(GameError, match="not an option"):
        match.choose([("roll",), ("warp",)], {"grissom": REMINDER})
    assert saved(match) == before


def test_nobody_answers_for_a_bot_and_no_bot_for_a_person():
    match = seated(new_game("spacebase", 2, 1, position={"active": 1}), "human,cadet")
    with pytest.raises(GameError, match="Nobody is being asked"):
        match.choose([("roll",)])
    match.run()
    with pytest.raises(GameError, match="No bot or assistant"):
        match.step()


def test_a_simpler_bot_takes_the_seat_of_one_that_fails(monkeypatch):
    monkeypatch.setattr("spacebase_core.spacebase.bots.cadet.Cadet.choose", lambda *_: ("warp",))
    match = seated(new_game("spacebase", 2, 1, position={"active": 1}), "human,cadet")
    with pytest.raises(BotError, match="Bo"):
        match.run()
    assert match.attempt.bot == "cadet"
    match.run()
    assert match.asked_seat == 0


def test_a_person_is_asked_if_the_assistant_fails(monkeypatch):
    match = seated(new_game("spacebase", 2, 1, position={"rolls": [[1, 2]]}), "human,cadet")
    monkeypatch.setattr(match.assistance, "answer", lambda _: 1 / 0)
    press(match, ("roll",))
    assert (match.game.decision.kind, match.asked_seat, type(match.fault)) == ("take", 0, ZeroDivisionError)
