"""The log as the page draws it."""

from unittest.mock import Mock

from spacebase_core import new_game
from spacebase_core.match import Device, Match
from tests.fuzz.browserless import whole_log
from tests.match.playing import presses
from tests.spacebase_page.tables import inside, text_of

# isort: split
from spacebase_web.shell.play import log


def rows(view):
    return [text_of(node) for node in inside(view) if node.tag in ("p", "h3")]


def test_a_setup_with_nothing_to_tell_has_no_heading():
    assert "Setup" in rows(whole_log(Device(Match(new_game(seed=1)))))
    assert "Setup" not in rows(whole_log(Device(Match(new_game(seed=1, position={"phase": "buy"})))))


def test_scrolling_passes_through_every_line_with_few_drawn_at_a_time(monkeypatch):
    *_, (_, device) = presses("light speed", 1, 200)
    monkeypatch.setattr(log, "LINES_IN_A_LEAF", 10)
    every, sheet, box = rows(whole_log(device)), log.LogSheet(device.view.log), Mock(scrollTop=10**6)
    box.getBoundingClientRect().height = 1000
    monkeypatch.setattr(log, "find", lambda _: box)
    most = 2 * log.LINES_IN_A_LEAF * log.MOST_LEAVES
    assert len(every) > most
    assert any(row.endswith(" automatic") for row in every)
    first, leaves = rows(sheet.view()), {}
    while True:
        view = sheet.view()
        assert len(rows(view)) < most
        leaves |= {leaf.identity: rows(leaf) for leaf in view.children if leaf.has_class("log")}
        if "Earlier turns" not in view.html:
            break
        sheet.on_earlier()
    assert [row for leaf in leaves.values() for row in leaf] == every
    box.scrollTop = -20  # straight back to the top, and past it as Safari goes
    sheet.on_later()
    assert rows(sheet.view())[: len(first)] == first


def test_asking_for_earlier_turns_without_scrolling_takes_nothing_out_of_view(monkeypatch):
    *_, (_, device) = presses("light speed", 1, 200)
    monkeypatch.setattr(log, "LINES_IN_A_LEAF", 10)
    sheet, box = log.LogSheet(device.view.log), Mock(scrollTop=0)
    box.getBoundingClientRect().height = 1000
    monkeypatch.setattr(log, "find", lambda _: box)
    while "Earlier turns" in sheet.view().html:
        sheet.on_earlier()
    assert rows(sheet.view()) == rows(whole_log(device))
