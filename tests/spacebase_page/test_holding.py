"""A player may tell an ability to stop interrupting rivals' turns."""

import pytest

from spacebase_core import Seating, new_game
from spacebase_core.match import load_match
from tests.spacebase_page.tables import Table, inside, position

# isort: split
from spacebase_web.kit.actions import do, read_action
from spacebase_web.spacebase.actions import Actions

ZUDOV = {"stationed": {"9": "zudov"}, "charges": {"zudov": 1}, "deployed": {"3": ["duke"]}}
WINDOWS = ("before_roll", "before_buy", "after_buy")


def interrupted(game=None, **settings):
    table = Table(game or position(ZUDOV, players=4, first=0, active=1), **settings)
    table.app.call, table.app.notice = table.do, None
    assert is_interruption(table.game)
    return table


def is_interruption(game):
    return game.decision.kind in WINDOWS and game.state.active != game.decision.seat


def play_a_round(match):
    """Gives the number of interruptions before the person's own roll, using no ability."""
    count = 0
    while match.game.decision.kind != "roll":
        count += is_interruption(match.game)
        match.choose([next(option for option in match.game.decision.options if option[0] != "use")])
        match.run()
    return count


def end_the_turn(match):
    turn = match.game.turn
    while match.game.turn == turn:
        options = match.game.decision.options
        match.choose([next(each for each in options if each[0] in ("roll", "pass", "dice"))])
        match.run()


def test_without_the_order_every_rivals_turn_stops():
    assert play_a_round(interrupted().match) == 3


@pytest.mark.parametrize("seed", range(8))
def test_no_rivals_turn_stops_again_even_after_a_reload_and_the_players_own_roll_still_offers_it(seed):
    start = {"first": 0, "active": 1, "seats": [ZUDOV, {}, {}]}
    game = new_game("spacebase", 3, seed, position=start)
    game.seating = Seating(("You", "Vega", "Orion"), ("human", "cadet", "cadet"))
    table = interrupted(game)
    table.answer("Stop asking")
    match = load_match(table.match.dumps())
    for _ in range(3):
        assert play_a_round(match) == 0
        assert ("use", "zudov") in match.game.decision.options
        end_the_turn(match)


def test_undo_takes_the_order_back():
    game = position(ZUDOV, players=4, first=0, active=1)
    game.seating = Seating(("You", "Vega", "Orion", "Lyra"), ("human", *["cadet"] * 3), take_backs=True)
    table = interrupted(game)
    table.answer("Stop asking")
    table.screen.device.undo()
    assert play_a_round(table.match) == 3


def test_using_the_card_ends_the_order():
    table = interrupted()
    table.answer("Stop asking")
    play_a_round(table.match)
    assert table.match.memory.orders_of(0)
    table.match.choose([("use", "zudov")])
    assert not table.match.memory.orders_of(0)


def test_the_cards_sheet_lifts_the_order():
    table = interrupted()
    table.answer("Stop asking")
    play_a_round(table.match)
    table.do(do(Actions.on_show_sector, 0, 9))
    (switch,) = [node for node in inside(table.page) if "hold" in str(node.attributes.get("data-do"))]
    table.do(read_action(switch.attributes["data-do"]).given(False))
    end_the_turn(table.match)
    assert play_a_round(table.match) == 3


def test_a_card_that_is_always_asked_about_is_not_offered_the_order():
    assert "Stop asking" not in interrupted(always_ask=["zudov"]).text("#question")
