"""Saves that the first release made in positions whose rules have been corrected since."""

from pathlib import Path

from spacebase_core import loads

FOLDER = Path(__file__).parents[2] / "kept_saves" / "corrected"


def opened(name):
    return loads((FOLDER / f"spacebase-{name}.json").read_bytes())


def test_a_question_that_is_no_longer_asked_is_passed_over():
    game = opened("arrow-away")
    assert (game.earliest_move, game.scores, game.decision.kind) == (0, [3, 0], "buy")
    assert [move.kind for move in game.moves()] == ["roll", "take"]


def test_a_card_that_was_paid_twice_stays_paid_and_play_goes_on_from_there():
    game = opened("arrow-to-the-other-die")
    assert (game.earliest_move, game.scores, game.decision.kind) == (3, [6, 0], "buy")


def test_a_light_speed_start_that_was_half_done_steps_through_and_keeps_its_purchase():
    game = opened("light-speed")
    assert (game.earliest_move, game.decision.seat) == (0, 1)
    game.apply(("pass",))
    assert game.view(1)["seats"][0]["credits"] == 13 + 1  # for going second
