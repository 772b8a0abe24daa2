"""Saving, loading, and going on from a snapshot."""

import json
import re

import pytest

from spacebase_core import GameError, Seating, loads
from spacebase_core.spacebase.turn import setup
from spacebase_core.table.files import save_format
from spacebase_core.table.files.save_format import SAVE
from tests.spacebase.helpers import position
from tests.table.helpers import play, under_way


def edited(change):
    save = json.loads(under_way(30).dumps())
    change(save)
    return json.dumps(save)


@pytest.fixture
def old_game(monkeypatch):
    """A game begun under a rule that has since been corrected, so that its choices replay differently."""
    with monkeypatch.context() as old_rules:
        old_rules.setattr(setup, "STANDARD_START", setup.LIGHT_SPEED_START)
        return under_way(60)


@pytest.mark.parametrize("moves", [0, 1, 100, 10**6])
def test_a_loaded_game_is_the_same_game(moves):
    game = under_way(moves)
    game.seating = Seating(("Zoë", "<b>", "Bot"), ("human", "human", "random"), take_backs=True)
    loaded = loads(game.dumps())
    assert (loaded.view(0), loaded.moves(), loaded.seating) == (game.view(0), game.moves(), game.seating)
    assert loaded.at(0).view() == under_way(0).view()
    assert play(loaded).dumps() == play(game).dumps()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_reformatted_still_loads(encoding):
    saved = under_way().dumps()
    reformatted = json.dumps(json.loads(saved), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert loads(reformatted.encode(encoding)).dumps() == saved


def test_when_the_choices_replay_differently_play_goes_on_from_the_snapshot_with_the_whole_log(old_game):
    loaded = loads(old_game.dumps())
    assert (loaded.view(0), loaded.decision) == (old_game.view(0), old_game.decision)
    assert (loaded.events, loaded.moves()) == (old_game.events, old_game.moves())
    assert play(loaded).events == play(old_game).events


def test_a_game_that_went_on_from_a_snapshot_saves_loads_and_undoes_back_to_that_point(old_game):
    resumed = play(loads(old_game.dumps()), 55)
    again = loads(resumed.dumps())
    assert (again.dumps(), again.earliest_move) == (resumed.dumps(), 60)
    for _ in range(55):
        again.undo()
    assert (again.view(0), again.events) == (old_game.view(0), old_game.events)
    with pytest.raises(GameError, match="no move to undo"):
        again.undo()


@pytest.mark.parametrize(("share", "keeps_its_past"), [(0.9, True), (0.01, False)])
def test_a_save_that_would_be_too_large_sheds_its_past_and_is_still_the_same_game(
    monkeypatch, share, keeps_its_past
):
    game = under_way(200)
    largest = int(share * len(game.dumps()))
    monkeypatch.setattr(save_format, "LARGEST_WRITTEN", largest)
    loaded = loads(game.dumps())
    assert (loaded.view(0), loaded.decision) == (game.view(0), game.decision)
    if keeps_its_past:
        assert len(game.dumps()) <= largest
        assert (loaded.events, loaded.moves()) == (game.events, game.moves())
    else:
        assert loaded.moves() == []


def test_a_save_that_the_first_release_wrote_past_its_own_limit_opens():
    saved = under_way(30).dumps()
    assert loads(saved + " " * 20_000_000).dumps() == saved


def test_a_choice_that_is_no_longer_legal_does_not_stop_the_game():
    loaded = loads(edited(lambda save: save["choices"][3].__setitem__(2, ["warp", 9])))
    assert (loaded.view(0), loaded.earliest_move) == (under_way(30).view(0), 30)


def test_a_save_from_a_newer_release_is_refused_whatever_else_it_holds():
    newer = {"format": SAVE.mark, "version": SAVE.version + 1, "novelty": 1}
    with pytest.raises(GameError, match="from a newer release"):
        loads(json.dumps(newer))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "empty"),
        (None, "text or bytes"),
        ("id,deck\n", "not JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not JSON"),
        ('{"format": "spacebase-save", "vers', "cut short"),
        ("[1, 2]", "not a saved game"),
        ("[" * 100_000, "nests too deeply"),
        (" " * (SAVE.largest + 1), "too large"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_file_that_is_no_save_is_refused_with_the_cause(source, cause):
    with pytest.raises(GameError, match=cause):
        loads(source)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save.pop("state"), "lacks 'state'"),
        (lambda save: save.update(game="chess"), "not 'chess'"),
        (lambda save: save.update(choices=7), "'choices' must be a list"),
        (lambda save: save.update(seating={"names": []}), "The seating lacks"),
        (lambda save: save["options"].update(players=9), "players must be"),
        (lambda save: save["options"].update(cards="id,deck\nx,9"), "Row 2, column deck"),
        (lambda save: save["state"]["seats"][0].update(credits=-4), "Seat 0's credits"),
        (lambda save: save["state"]["decks"][0].append("enterprise"), "unknown card 'enterprise'"),
        (lambda save: save["state"]["colonies"].append("friedman-colony"), "appears 2 times"),
        (lambda save: save["state"].update(pending=[]), "either winners or a turn in progress"),
        (lambda save: save["state"].update(pending=[["warp"]]), "'pending' has no known kind"),
        (lambda save: save["state"].update(pending=[["settle", 0]]), "does not fit"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(change, cause):
    with pytest.raises(GameError, match=re.escape(cause)):
        loads(edited(change))


def test_damage_that_only_an_ability_would_meet_is_refused_on_loading_too():
    table = position({"stationed": {8: "aksyonov"}, "charges": {"aksyonov": 1}}, rolls=[(2, 3)])
    save = json.loads(table.roll().take_dice().game.dumps())
    save["state"]["payout"]["chains"].pop()
    with pytest.raises(GameError, match="does not fit"):
        loads(json.dumps(save))


def test_a_question_about_a_roll_that_nobody_is_taking_is_refused_on_loading():
    table = position({"stationed": {2: "ride"}}, rolls=[(2, 3)])
    save = json.loads(table.roll().take_dice().game.dumps())
    save["state"]["pending"].append(["shift", 0, "ride", 1, 2])
    with pytest.raises(GameError, match="does not fit"):
        loads(json.dumps(save))
