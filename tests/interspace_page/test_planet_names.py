"""Players read a name of its own for every planet, and never the id of a home world."""

import re
from random import Random

import pytest

from harness.interspace_play import lively_choice
from spacebase_core import new_game
from spacebase_core.interspace.map.terrain import HOME_WORLDS, PLANETS
from spacebase_core.interspace.words.story import place_name, planet_name
from tests.interspace_page.tables import NAMES, Table

AN_ID = re.compile(r"Home \d")


def read_on(node):
    """Its text, and what tooltips and screen readers add."""
    if isinstance(node, str):
        return node
    spoken = [node.attributes.get(name, "") for name in ("title", "aria-label")]
    return " ".join([*spoken, *map(read_on, node.children)])


def test_no_two_planets_begin_alike():
    assert len({planet_name(name)[:2] for name in (*HOME_WORLDS, *PLANETS)}) == 20


def test_a_home_world_can_still_be_called_after_its_player():
    called = [place_name(name, ("You", "vega")) for name in ("Home 1", "Home 2", "Kor")]
    assert called == ["Your home world", "vega's home world", "Kor"]


@pytest.mark.parametrize(("rules", "players"), [("basic", 2), ("standard", 3), ("advanced", 8)])
def test_no_id_is_shown(rules, players):
    game, chance = new_game("interspace", players=players, seed=2, rules=rules, turn_limit=3), Random(2)
    seen = set()
    while decision := game.decision:
        if (verbs := frozenset(option[0] for option in decision.options)) not in seen:
            seen.add(verbs)
            table = Table(game)
            table.device.uncover()
            assert not AN_ID.search(read_on(table.draw()))
        game.apply(lively_choice(game, chance))

    table = Table(game)
    atlas = read_on(table.sheet("show_atlas"))
    assert f"Caldera, {NAMES[1]}'s home world" in atlas
    log = " ".join(line.text for line in table.match.game.story(game.events))
    assert "Terra" in log
    assert not AN_ID.search(log + atlas)
