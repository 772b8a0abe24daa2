"""A table that is patched press after press, with all its caches, shows what one drawn afresh would."""

import sys
from collections import deque
from itertools import pairwise
from random import Random
from unittest.mock import Mock
from xml.etree.ElementTree import fromstring

import pytest

from spacebase_core import Seating, bot, new_game
from spacebase_core.match import Match
from tests.kit.document import Live
from tests.spacebase_page.tables import DEFAULTS, NAMES, Settings, inside

# isort: split
from spacebase_web.interspace.preparing import for_the_next_press
from spacebase_web.interspace.table import Table as InterSpaceTable
from spacebase_web.kit.actions import read_action
from spacebase_web.kit.markup import el
from spacebase_web.kit.patch import Patcher
from spacebase_web.shell.play.log import LatestTurns
from spacebase_web.shell.screens.table import TableScreen

POINTING = ("on_next", "on_overlay", "on_uncover", "on_open_row", "on_list_ore_runs", "on_toggle")


def forget_what_was_drawn(screen):
    for name, module in list(sys.modules.items()):
        for member in vars(module).values() if name.startswith("spacebase_web") else ():
            if hasattr(type(member), "cache_clear") and member.__module__ == name:
                member.cache_clear()
    for member in vars(screen.table).values():
        if isinstance(member, LatestTurns):
            member._drawn, member._latest = {}, None


def work_ahead(screen):
    """For the press that has just been made, as if there had been time, and then for its result."""
    if isinstance(table := screen.table, InterSpaceTable):
        for steps in (for_the_next_press(table.scene, table.pointer), table.preparing()):
            deque(steps, 0)


def tables(name, seed, presses, before_drawing=work_ahead):
    """Two people share a screen with a bot. They press at random, and now and then take a move back."""
    game, captain, chance = new_game(name, players=3, seed=seed), bot("captain"), Random(seed)
    while game.turn < (3 if name == "interspace" else 12):
        game.apply(captain.choose(game))
    game.seating = Seating(NAMES[:3], ("human", "human", "captain"), take_backs=True)
    app = Mock(settings=Settings(DEFAULTS), sheet=None)
    screen = TableScreen(app, Match(game, preferences=app.settings.preferences))
    app.call = lambda action: action.run((screen, screen.table))
    screen._after_press = lambda events: screen.match.run()
    screen.match.run()
    for count in range(presses):
        before_drawing(screen)
        drawn = screen.view()
        sys.modules["js"].reset_mock()  # it remembers every call
        yield screen.seat, drawn
        controls = [node.attributes for node in inside(drawn) if "data-do" in node.attributes]
        actions = [(read_action(each["data-do"]), "data-choice" in each) for each in controls]
        offered = [action for action, is_choice in actions if is_choice or action.name in POINTING]
        kind = chance.choice(sorted({action.name for action in offered}) or [None])
        if kind is None or count % 7 == 6:
            screen._undo()
        else:
            app.call(chance.choice([action for action in offered if action.name == kind]))


def described(tree):
    return [(each.tag, dict(each.attrib), each.text, len(each), each.tail) for each in tree.iter()]


@pytest.mark.parametrize(("name", "seed", "presses"), [("spacebase", 1, 30), ("interspace", 1, 45)])
def test_a_patched_table_is_the_same_as_one_drawn_afresh(name, seed, presses):
    document, patched = fromstring("<div/>"), []
    patcher = Patcher(Live(document), el("div"))
    for seat, drawn in tables(name, seed, presses):
        patcher.show(el("div", drawn))
        patcher.catch_up()
        patched.append((seat, described(document[0])))
    assert {seat for seat, _ in patched} == {0, 1}
    assert sum(before != after for before, after in pairwise(patched)) > presses / 2
    afresh = tables(name, seed, presses, forget_what_was_drawn)
    for (_, shown), (_, drawn) in zip(patched, afresh, strict=True):
        assert shown == described(fromstring(drawn.html))
