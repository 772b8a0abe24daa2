"""The page for your own cards does what it says, at the next table and in the position editor."""

import asyncio
import json
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest

from harness.card_tables import card_table, ship
from spacebase_core import GameError, new_game
from spacebase_core.spacebase.cards.sheets import normalised, table_text
from spacebase_core.spacebase.coach import Draft
from tests.fuzz import browserless  # noqa: F401 - stands in for the browser
from tests.spacebase_page.tables import inside, text_of

# isort: split
from spacebase_web.shell.settings_values import DEFAULTS
from spacebase_web.spacebase.cards import own_cards
from spacebase_web.spacebase.coach import drafts
from spacebase_web.spacebase.coach.editor import Editor
from spacebase_web.spacebase.page import setup_options

OTHER_CARDS_HINT = "keeps the cards that it was made with"


class KeptSettings(dict):
    def set(self, name, value):
        self[name] = value
        return True


@pytest.fixture
def app():
    drafts._earlier.clear()
    return Mock(settings=KeptSettings(DEFAULTS))


@pytest.fixture
def preview(app, monkeypatch):
    def imported(*rows, encoding="utf-8"):
        opened = table_text(card_table(*rows).encode(encoding))
        monkeypatch.setattr(own_cards, "open_card_file", AsyncMock(return_value=opened))
        screen = own_cards.OwnCards(app)
        asyncio.run(screen.on_import_cards(SimpleNamespace(name="mine.csv")))
        return screen

    return imported


def mcnair(credits):
    return ship("mcnair", f"{credits} credits", deck="start", cost="", sector=2)


def mcnair_in_the_editor(app):
    return drafts.kept(app).table.consoles[0].stationed[2].station.reward.credits


def edit(app, draft=None, vp=7):
    draft = draft or drafts.kept(app)
    draft.set_amount(0, "vp", vp)
    drafts.keep(app, draft)


def test_the_editors_position_follows_the_cards_in_use_even_after_an_undo(app, preview):
    edit(app, vp=3)
    preview(mcnair(5)).on_accept()
    assert mcnair_in_the_editor(app) == 5
    edit(app, vp=7)
    preview(mcnair(9)).on_accept()
    assert (mcnair_in_the_editor(app), drafts.kept(app).table.consoles[0].vp) == (9, 7)
    assert OTHER_CARDS_HINT not in Editor(app).view().html
    assert (drafts.undo(app).table.consoles[0].vp, mcnair_in_the_editor(app)) == (3, 9)
    own_cards.OwnCards(app).on_use("")
    assert mcnair_in_the_editor(app) == 1


def test_a_position_from_a_game_with_other_cards_keeps_them_and_says_so(app, preview):
    edit(app, Draft.of(new_game(seed=1, cards=card_table(mcnair(4)))))
    preview(mcnair(9)).on_accept()
    assert mcnair_in_the_editor(app) == 4
    assert OTHER_CARDS_HINT in Editor(app).view().html


def test_a_position_that_holds_a_card_which_the_new_set_lacks_is_kept_whole(app, preview):
    preview(ship("skiff")).on_accept()
    draft = drafts.kept(app)
    draft.add_card(0, "skiff", 1)
    edit(app, draft)
    preview(mcnair(9)).on_accept()
    assert drafts.kept(app).dumps() == draft.dumps()
    assert "The position editor keeps its earlier cards. That would take Skiff" in app.tell.call_args.args[0]


@pytest.mark.parametrize("card_id", ["bregovoy", "skiff"])
def test_an_unticked_row_is_passed_over_as_the_preview_says(app, preview, card_id):
    screen = preview(mcnair(9), ship(card_id, "9 credits"))
    screen.on_tick(card_id, False)
    tally = "0 cards added, 1 replaced, 0 left out."
    assert tally in screen.view().html
    screen.on_accept()
    assert tally in screen.view().html
    assert app.settings["own_cards"] == normalised(card_table(mcnair(9)))


def test_using_a_set_turns_on_the_switch_that_the_last_table_had_off(app, preview):
    seats = [["Ann", "human"], ["", "cadet"]]
    app.settings["setups"] = {"spacebase": {"seats": seats, "options": {"own_cards": False, "miners": True}}}
    preview(mcnair(9)).on_accept()
    last = app.settings["setups"]["spacebase"]
    assert setup_options(app, last["options"]) == {"cards": normalised(card_table(mcnair(9)))}
    assert (last["seats"], last["options"]["miners"]) == (seats, True)


@pytest.mark.parametrize(("encoding", "is_noted"), [("mac_roman", True), ("utf-8", False)])
def test_the_preview_notes_an_encoding_that_was_assumed(preview, encoding, is_noted):
    shown = preview(ship("x", name="Chrétien Jähn"), encoding=encoding).view().html
    assert ("read as Windows-1252" in shown) == is_noted


def test_a_set_past_the_limits_is_not_imported_but_one_in_storage_still_opens(app, preview):
    relays = [ship(f"r{number}", deployed="1 vp", deck="relay", cost="") for number in range(23)]
    with pytest.raises(GameError, match=r"“mine\.csv” was not imported.*at most 24 relays"):
        preview(*relays)
    app.settings["own_cards"] = normalised(card_table(*relays))
    assert "23 cards added" in own_cards.OwnCards(app).view().html


def test_undo_brings_back_a_removed_set_even_after_a_bad_import(app, preview, monkeypatch):
    screen = preview(mcnair(5))
    screen.on_accept()
    mine = app.settings["own_cards"]
    screen.on_use("")
    monkeypatch.setattr(own_cards, "open_card_file", AsyncMock(return_value=("nonsense", "")))
    with pytest.raises(GameError, match="was not imported"):
        asyncio.run(screen.on_import_cards(SimpleNamespace(name="bad.csv")))
    (undo,) = [node for node in inside(screen.view()) if node.tag == "button" and text_of(node) == "Undo"]
    assert json.loads(undo.attributes["data-do"]) == ["use", mine]
