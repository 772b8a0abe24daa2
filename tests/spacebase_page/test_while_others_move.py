"""What is open or picked on one screen while the game moves on."""

from unittest.mock import Mock

from spacebase_core import new_game
from tests.fuzz.browserless import DEFAULTS
from tests.match.live.room import rolled
from tests.spacebase_page.tables import Table, position

# isort: split
from spacebase_web.kit.actions import do
from spacebase_web.spacebase.actions import Actions
from spacebase_web.spacebase.table import Table as TableView


def test_the_sheet_of_a_die_stays_with_that_die_when_it_is_bought():
    table = Table(position({"tokens": 9}, options={"miners": True}, phase="buy"), people=2)
    table.do(do(Actions.on_show_die, 0))
    title = table.app.sheet().title
    table.match.choose([("buy_die", 0)])
    assert table.game.view(None)["market"][0] is None
    table.draw()
    assert table.app.sheet().title == title


def test_undoing_a_purchase_does_not_ask_to_confirm_it_again():
    table = Table(new_game("spacebase", 2, 1, light_speed=True))
    before = table.text("#question")
    purchase = next(option for option in table.game.decision.options if len(option) == 3)
    table.do(do(Actions.on_pick_card, purchase[1]))
    assert table.text("#question") != before
    table.answer("Buy")
    table.screen.device.undo()
    table.draw()
    assert table.text("#question") == before


def test_a_rivals_answer_does_not_scroll_the_page_of_someone_who_is_still_choosing(monkeypatch):
    scrolled = Mock()
    monkeypatch.setattr("spacebase_web.spacebase.table.bring_into_view", scrolled)
    room = rolled()
    guest = room.guests[2]
    table, moves = TableView(Mock(settings=DEFAULTS), guest), guest.view.move_count
    table.view(None)
    table._decorate()
    room.press(0, room.device.view.decision.options[0])
    assert guest.view.move_count > moves
    table.view(None)
    table._decorate()
    scrolled.assert_called_once()
