"""`spacebase replay`: saves, and reports of our own bugs."""

import json

import pytest

from spacebase_core import Seating, bot, new_game
from spacebase_core.cli.main import main
from spacebase_core.reports import Attempt, write_report
from spacebase_core.spacebase.turn import rolling


@pytest.fixture
def replay(tmp_path, capsys):
    def run(text, encoding="utf-8"):
        (tmp_path / "game.json").write_text(text, encoding)
        status = main(["replay", str(tmp_path / "game.json")])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


@pytest.fixture
def game():
    game = new_game("spacebase", seed=1, position={"rolls": [[4, 4]]})
    game.seating = Seating(("Zoë\x1b[2J", "Bo"), ("human", "captain"))
    return game


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_is_checked_and_told_even_after_an_editor_has_saved_it(replay, game, encoding):
    game.apply(("roll",))
    game.apply(("sum", 8))
    status, printed = replay(json.dumps(json.loads(game.dumps()), indent=2).replace("\n", "\r\n"), encoding)
    assert status == 0
    assert "Zoë [2J took sector 8 and gained 3 credits." in printed
    assert "Replaying its 2 choices gives the saved position." in printed


def test_a_save_that_no_longer_replays_says_so(replay, game):
    game.apply(("roll",))
    save = json.loads(game.dumps())
    save["state"]["seats"][0]["vp"] = 7
    status, printed = replay(json.dumps(save))
    assert (status, "opened from its snapshot" in printed, "7 VP" in printed) == (0, True, True)


def test_a_bad_file_is_named_with_its_cause(replay):
    status, printed = replay("id,deck\n")
    assert status == 1
    assert printed.endswith("game.json: This is not a saved game: the file is not JSON.\n")


def test_a_bug_leaves_the_game_as_it_was_and_its_report_reproduces_it(replay, game, monkeypatch):
    def roll_and_break(state):
        state.consoles[0].credits = 99
        raise ZeroDivisionError("a planted bug")

    before = game.dumps()
    with monkeypatch.context() as broken:
        broken.setattr(rolling, "roll", roll_and_break)
        with pytest.raises(ZeroDivisionError) as raised:
            game.apply(("roll",))
        assert game.dumps() == before
        report = write_report(raised.value, game.dumps(), Attempt(options=(("roll",),)), "1.0")
        status, printed = replay(report)
        assert status == 1
        assert "a planted bug" in printed.partition("The same move fails here too")[2]

    status, printed = replay(report)
    assert (status, "raise no error here" in printed) == (0, True)


def test_text_from_a_save_or_a_report_cannot_act_on_the_terminal(replay):
    noisy, spelt_out = "Kor\x1b[2J\x9b\u202e", r"Kor\x1b[2J\x9b\u202e"
    game, captain = new_game("interspace", seed=1), bot("captain")
    while not any(event[0] == "moved" for event in game.events):
        game.apply(captain.choose(game))
    save = json.loads(game.dumps())
    next(event for event in save["events"][-1] if event[0] == "moved")[5] = noisy  # its label
    save["choices"][0][2] = ["spoilt"]  # so that the file's own events are told
    report = write_report(ValueError(noisy), json.dumps(save), Attempt(), noisy)
    for text, places in ((json.dumps(save), 1), (report, 3)):
        status, printed = replay(text)
        assert (status, printed.count(spelt_out)) == (0, places)
        assert printed.replace("\n", "").isprintable()
