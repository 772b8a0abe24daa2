"""Hints, warnings and the review on the page."""

from itertools import count
from unittest.mock import Mock

import pytest

from spacebase_core import bot, new_game
from spacebase_core.interspace.coach import plan
from spacebase_core.match.memory import Memory
from tests.interspace.coach.test_warnings import GUARDS, raid
from tests.interspace.helpers import COLONY, HOME, game_at
from tests.interspace_page.tables import Table, parts, text_of, unit

# isort: split
from spacebase_web.interspace.page import review_screen

STATION = unit(0, "system_station", HOME)  # while it can move, the Movement Step waits to be ended


def hinted(game, think):
    table = Table(game, people=1)
    table.draw()
    table.view.on_hint()
    think(table)
    return table


def question(table):
    return text_of(parts(table.draw(), "question")[0])


def settlers():
    ships = [unit(0, "colony_ship", HOME), unit(0, "scout", "0:0,-1"), unit(0, "transport", HOME), STATION]
    return game_at(step="movement", hexes={"0:0,1": "Xann"}, units=ships)


def test_a_movement_is_drawn_on_the_map_and_one_press_plays_it(think):
    table = hinted(game := settlers(), think)
    assert (HOME, "0:0,1") in [stroke.path for stroke in table.view.pointer.plan]
    assert "To settle Xann" in question(table)
    assert len(parts(table.draw(), "is-hint-part")) == len(plan(game).parts)
    table.press("Accept")
    assert tuple(move.option for move in table.match.game.moves()) == plan(game).path
    assert (table.view.pointer.plan, parts(table.draw(), "is-hint")) == ((), [])


def test_a_part_left_out_is_not_played_and_undo_takes_the_rest_back_at_once(think):
    table = hinted(game := settlers(), think)
    titles = [part.title for part in plan(game).parts]
    table.view.on_keep_part(titles.index("Send a colony ship to Xann"), False)
    table.press("Accept")
    played = table.match.game
    assert (played.decision.kind, played.state.units[1].hex) == ("move", HOME)
    assert played.move_count >= 2
    table.device.undo()
    assert table.match.game.move_count == 0


def test_after_a_move_of_ones_own_the_rest_is_planned_again(think):
    table = hinted(settlers(), think)
    table.device.choose([("pick", 1), ("go", COLONY)])
    assert "Accept" not in question(table)  # the old plan is not on offer meanwhile
    assert "colony ship" not in text_of(parts(think(table), "is-hint")[0])


def test_a_unit_under_orders_is_left_to_them(think):
    table = Table(settlers(), people=1)
    table.draw()
    table.view.on_order((1,), "guard", HOME)
    table.draw()
    table.view.on_hint()
    assert "colony ship" not in text_of(parts(think(table), "is-hint")[0])


def test_an_economy_is_shown_on_the_planet_list(think):
    table = hinted(game := game_at(), think)
    assert table.view.pointer.proposed == tuple(
        option for part in plan(game).parts for option in part.options
    )
    table.press("Close")
    assert table.view.pointer.proposed == ()


def test_ending_the_movement_with_a_planet_in_danger_takes_a_second_press(think):
    table = Table(raid(GUARDS), people=1)
    assert text_of(parts(think(table), "is-danger")[0]) == (
        "Bo could take Kor this turn. 2 assault boats would succeed about 9 times in 10."
        " You could still have 2 destroyers there."
    )
    table.press("End movement")
    assert (table.match.game.move_count, table.view.pointer.warning.title) == (
        0,
        "Bo could take Kor this turn",
    )
    table.press("Go back")
    table.device.choose([("pick_all", GUARDS["hex"]), ("go", COLONY)])
    assert parts(think(table), "is-danger") == []
    table.press("End movement")
    assert table.match.game.moves()[2].option == ("done",)


@pytest.mark.parametrize("is_guarded", [False, True])
@pytest.mark.parametrize("goes_back", [False, True])
def test_a_press_waits_for_a_long_look_for_dangers_without_holding_the_page(
    think, monkeypatch, is_guarded, goes_back
):
    table = Table(raid(GUARDS), people=1)
    table.app.run.side_effect = lambda method, *arguments: method(*arguments)
    if is_guarded:
        table.device.choose([("pick_all", GUARDS["hex"]), ("go", COLONY)])
    moves = table.match.game.move_count
    with monkeypatch.context() as slow:
        slow.setattr("spacebase_web.shell.work.slicer.now", count(step=1000).__next__)
        table.press("End movement")
    assert (table.match.game.move_count, table.view.pointer.warning.title) == (
        moves,
        "This ends your movement",
    )
    if goes_back:
        table.press("Go back")
    drawn = text_of(parts(think(table), "question")[0])
    assert (table.match.game.move_count > moves) == (is_guarded and not goes_back)
    assert ("Do it anyway" in drawn) == (not is_guarded and not goes_back)
    assert "This ends your movement" not in drawn


@pytest.mark.parametrize("way", ["setting", "table"])
def test_there_is_no_warning_if_it_is_turned_off_or_the_table_allows_no_hints(think, way, monkeypatch):
    if way == "table":
        monkeypatch.setattr(Memory, "together", "guest")
    table = Table(raid(GUARDS), people=1)
    table.app.settings = table.app.settings | {"warnings": way != "setting"}
    assert parts(think(table), "is-danger") == []
    assert ('id="hint"' in table.draw().html) == (way == "setting")


def test_the_review_names_turning_points_and_reports_what_each_seat_lost(think):
    game, captain = new_game("interspace", 2, 3, turn_limit=5), bot("captain")
    while decision := game.decision:
        game.apply(captain.choose(game) if decision.seat else decision.options[0])
    on_losses = Mock()
    screen = review_screen(Mock(), "id", Table(game, people=1).match.game, on_losses)
    think()
    text = text_of(screen.view())
    assert all(words in text for words in ("Turning points", "Bo ", "Spend nothing more", "Retry from here"))
    assert on_losses.call_args.args[0][0] > 0.03
