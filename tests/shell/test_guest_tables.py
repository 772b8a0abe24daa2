"""The tables of a live game, drawn from what each device has and pressed at random."""

import sys
from copy import deepcopy
from random import Random
from unittest.mock import Mock

import pytest

from tests.fuzz.browserless import DEFAULTS
from tests.match.live.room import SUM, always_asked, play_at_random, rolled, room

# isort: split
from spacebase_web.kit.actions import read_action
from spacebase_web.shell.app import App
from spacebase_web.shell.screens.result import result_view
from spacebase_web.shell.screens.seat import SeatScreen


def screen_of(device):
    app = Mock(App, settings=deepcopy(DEFAULTS), sheet=None, notice=None, renderer=Mock(), by_keyboard=False)
    app.screen = screen = SeatScreen(app, device)
    app.call = lambda action: action.run([screen, screen.table])
    return screen


def choices(node):
    if not isinstance(node, str):
        if node.attributes.get("data-choice") not in (None, False) and "data-do" in node.attributes:
            yield read_action(node.attributes["data-do"])
        for child in node.children:
            yield from choices(child)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("spacebase", {"turn_limit": 8}),
        ("interspace", {"turn_limit": 2, "rules": "advanced", "secrecy": True}),
    ],
)
def test_the_host_accepts_whatever_a_guests_table_offers(name, options):
    table, random = room(name, "guest,guest,guest", 3, always_asked, **options), Random(3)
    screens = [screen_of(guest) for guest in table.guests.values()]
    while not table.match.game.over:
        pages = {screen: screen.view() for screen in screens}
        assert all(screen.device.view.asking or not [*choices(page)] for screen, page in pages.items())
        screen = random.choice([screen for screen in screens if screen.device.view.asking])
        seat = screen.device.seat
        before = table.question(seat)
        screen.app.call(random.choice([*choices(pages[screen])]))
        was_sent = bool(table.up[seat])  # or else the table has asked to be sure
        table.settle()
        assert (table.question(seat) != before) == was_sent
        sys.modules["js"].reset_mock()


def test_each_screen_names_those_who_have_yet_to_choose():
    table = rolled()
    table.press(2, SUM)
    host, done = (
        screen_of(table.screen(seat)).view().html.partition('class="awaited"')[2] for seat in (0, 2)
    )
    assert ("Also choosing" in host, ">Ann<" in host, ">Bo<" in host, ">Cy<" in host) == (
        True,
        False,
        True,
        False,
    )
    assert ("Waiting for" in done, ">Ann<" in done, ">Bo<" in done, ">Cy<" in done) == (
        True,
        True,
        True,
        False,
    )


def test_no_hint_is_offered_where_the_table_does_not_allow_it():
    table = rolled()
    assert 'id="hint"' not in screen_of(table.guests[1]).view().html
    table.match.memory.hints = True
    table.match.reconsider()
    table.deliver()
    assert 'id="hint"' in screen_of(table.guests[1]).view().html


@pytest.mark.parametrize("name", ["spacebase", "interspace"])
def test_a_guests_result_offers_nothing_that_needs_the_moves_or_the_seed(name):
    table = room(name, "human,guest", 1, turn_limit=1)
    list(play_at_random(table, Random(1)))
    hosts, guests = (result_view(match, "id").html for match in (table.match, table.guests[1].record))
    for label in ("Rematch", "Step through", "Share this deal"):
        assert (label in hosts, label in guests) == (True, False)
    assert "result-headline" in guests
