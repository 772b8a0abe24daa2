"""Saving a match, resuming it without going over its past, and opening what the first release saved."""

import json
from pathlib import Path

import pytest

from spacebase_core import loads
from spacebase_core.interspace import rules
from spacebase_core.match import load_match
from spacebase_core.match.former import Beside
from spacebase_core.match.opening import open_match, resume_match
from spacebase_core.table.journal import PAGE_LENGTH
from tests.match.playing import dealt, press, presses, saved

KEPT = Path(__file__).parents[1] / "kept_saves"


def long_match(moves):
    """Nobody does anything, so it lasts."""
    match = dealt("interspace", "human,human", 1)
    while match.game.move_count < moves or match.game.decision.kind != "economy":
        press(match, match.game.decision.options[0])
    return match


def test_resuming_a_press_and_an_undo_do_no_more_work_in_a_long_match_than_in_a_short_one(monkeypatch):
    texts, work = [long_match(moves).dumps() for moves in (500, 3_000)], []
    for name in ("apply", "check_event"):
        real = getattr(rules, name)
        monkeypatch.setattr(rules, name, lambda *values, real=real: work.append(1) or real(*values))
    done = []
    for text in texts:
        work.clear()
        match = resume_match(text)
        assert match.dumps() == text
        match.choose([("done",)])
        match.undo()
        match.dumps()
        done.append(len(work))
    assert done[1] < 1.5 * done[0]


def test_a_resumed_match_still_has_its_whole_past():
    match = long_match(600)
    resumed = resume_match(match.dumps()).game
    assert (resumed.moves(), resumed.events) == (match.game.moves(), match.game.events)
    assert [resumed.at(move).view(0) for move in (0, 300)] == [
        match.game.at(move).view(0) for move in (0, 300)
    ]


def test_stepping_through_a_resumed_match_replays_its_past_only_once(monkeypatch):
    resumed, applied, real = resume_match(long_match(600).dumps()), [], rules.apply
    resumed.at(400)
    monkeypatch.setattr(rules, "apply", lambda *values: applied.append(1) or real(*values))
    for move in (401, 399, 200, 590):
        applied.clear()
        resumed.at(move)
        assert len(applied) <= PAGE_LENGTH


def test_a_save_that_has_been_laid_out_anew_resumes_all_the_same():
    match = long_match(300)
    assert saved(resume_match(json.dumps(json.loads(match.dumps()), indent="\t"))) == saved(match)


def test_a_saved_match_opens_as_a_plain_game_too():
    match = long_match(100)
    assert loads(match.dumps()).dumps() == match.game.dumps()


@pytest.mark.parametrize(
    "damage",
    [
        {"id": 7},
        {"asked": "yes"},
        {"orders": [[0, "1", ["trip", "nowhere", ""]]]},
        {"orders": [[5, "battle", []]]},
        {"undo_points": [[10**6, 0, []]]},
        {"undo_points": [3]},
        {"undo_points": [[0, 0, [[0, "1", ["warp"]]]]]},
        {"unasked": {"0": "passed"}},
        {"novelty": 1},
    ],
    ids=str,
)
def test_a_game_opens_whole_and_says_so_if_the_rest_of_its_match_is_damaged(damage):
    *_, (match, _) = presses("interspace", 1, 20)
    save = json.loads(match.dumps())
    save["match"] |= damage
    for opened in (load_match(json.dumps(save)), resume_match(json.dumps(save))):
        assert opened.game.dumps() == match.game.dumps()
        assert "undo points and orders were damaged" in str(opened.fault)
        assert not opened.moves_by_itself


def stored_by_the_first_release(name):
    games = json.loads((KEPT / "format-1-backup.json").read_bytes())["games"]
    (entry,) = [entry for entry in games if entry["summary"]["game"] == name]
    summary = entry["summary"]
    beside = Beside(summary["id"], summary["undo_points"], summary["notes"])
    return summary, open_match(json.loads(entry["save"]), beside=beside)


@pytest.mark.parametrize("name", ["spacebase", "interspace"])
def test_a_game_in_the_first_releases_storage_keeps_its_id_its_question_and_its_undo_points(name):
    summary, match = stored_by_the_first_release(name)
    match = load_match(match.dumps())
    assert (match.id, match.asked_seat, match.fault) == (summary["id"], 0, None)
    assert len(summary["undo_points"]) > 2
    for point in reversed(summary["undo_points"]):
        match.undo()
        assert (match.game.move_count, match.asked_seat) == (point, 0)


def test_orders_in_the_first_releases_storage_are_kept():
    summary, match = stored_by_the_first_release("interspace")
    kept = {name: tuple(order[:3]) for name, order in summary["notes"]["orders"].items()}
    assert len(kept) == 2
    assert load_match(match.dumps()).memory.orders_of(0) == kept


def test_undo_points_stay_with_their_moves_when_todays_rules_ask_more_questions():
    for save in json.loads((KEPT / "format-1-interspace-added-questions.json").read_bytes()).values():
        choices = save["choices"]
        match = open_match(save, beside=Beside("a", range(len(choices)), {}))
        moves = match.game.moves()
        assert len(moves) > len(choices)
        assert [
            [*moves[at.move][:2], list(moves[at.move].option)] for at in match.memory.undo_points
        ] == choices


@pytest.mark.parametrize("damaged", [7, ["0"], {"0": 7, "x": "y", "-1": "", "1": ["trip", "?", "", 0]}])
def test_damaged_notes_of_the_first_release_are_left_out(damaged):
    save = json.loads((KEPT / "format-1-interspace-standard.json").read_bytes())
    match = open_match(save, beside=Beside("a", [-4, 10**6], {"unasked": damaged, "orders": damaged}))
    assert not any((match.memory.orders, match.memory.unasked, match.memory.undo_points, match.fault))
