"""The position editor without a browser."""

from copy import deepcopy
from unittest.mock import Mock

import pytest

from tests.fuzz.browserless import DEFAULTS
from tests.spacebase_page.tables import Settings, inside, text_of

# isort: split
from spacebase_web.kit.actions import read_action
from spacebase_web.kit.markup import el
from spacebase_web.shell.storage.summaries import Summary
from spacebase_web.spacebase.coach import drafts
from spacebase_web.spacebase.coach.editor import Editor
from spacebase_web.spacebase.coach.editor_sheets import games_sheet


@pytest.fixture
def editor():
    settings = Settings(deepcopy(DEFAULTS))
    settings.set = settings.__setitem__
    return Editor(Mock(settings=settings))


def test_each_field_of_the_turn_changes_its_own_part_of_the_position(editor):
    editor.on_add_seat()
    editor.on_phase("take")
    for label, value in (
        ("Whose turn", "1"),
        ("Who went first", "2"),
        ("Next to be paid", "0"),
        ("The end", "overtime"),
    ):
        (field,) = [node for node in inside(editor.view()) if node.attributes.get("aria-label") == label]
        read_action(field.attributes["data-do"]).given(value).run([editor])
    draft = drafts.kept(editor.app)
    assert (draft.phase, draft.table.active, draft.table.first, draft.taker) == ("take", 1, 2, 0)
    assert (draft.table.ending, draft.table.overtime) == (True, True)


@pytest.mark.parametrize(
    ("seat", "sector", "title"),
    [(None, 0, "Add to the shipyard"), (0, 0, "Add to your console"), (1, 7, "Sector 7 of Vega’s console")],
)
def test_the_sheet_of_cards_says_what_it_adds_to(editor, seat, sector, title):
    editor.on_pick_cards(seat, sector)
    assert editor.app.open_sheet.call_args.args[0]().title == title


@pytest.mark.parametrize("together", ["guest", "link"])
def test_a_running_game_between_devices_is_not_offered(together):
    alone = Summary.blank("alone")._replace(game="spacebase", turn=3)
    shared = alone._replace(id="shared", turn=8, together=together)
    text = text_of(el("div", games_sheet([shared, alone]).content))
    assert "Turn 3" in text
    assert "Turn 8" not in text
    assert "between devices" in text
