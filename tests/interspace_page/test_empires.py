"""The territory and support that the map draws, read back from its markup and held against the rules."""

import re
from itertools import pairwise
from math import dist
from random import Random

import pytest

from harness.interspace_play import lively_choice
from spacebase_core import new_game
from spacebase_core.interspace.movement.support import support_range
from spacebase_core.interspace.secrets.hidden import without_rival_plans
from tests.interspace_page.tables import Table, parts, text_of, unit

STEPS_BETWEEN_LOOKS = 90


def enclosed(path, table):
    """The hexes whose centres lie inside an SVG path of polygons."""
    sides = []
    for polygon in path.attributes.get("d", "").replace("z", "").split("M")[1:]:
        corners = [tuple(map(int, corner.split(","))) for corner in polygon.split()]
        sides += pairwise([*corners, corners[0]])

    def is_inside(x, y):
        return sum((y0 > y) != (y1 > y) and x0 > x for (x0, y0), (_, y1) in sides) % 2

    return {place for place, point in table.view.layout.points.items() if is_inside(*point)}


def territories(table, drawn):
    return [enclosed(path, table) for path in parts(drawn, "is-territory")]


def dashed_range(table, drawn):
    return enclosed(parts(drawn, "is-support")[0].children[0], table)


def bearing_emblem(table, drawn, seat):
    """The hexes nearest to the points at which a stamp of the seat's emblem is put."""
    stamps, *rows = parts(drawn, "is-emblems")[0].children
    own = [f"url(#{stamp.attributes['id']})" for stamp in stamps.children if f"#i-seat-{seat}" in stamp.html]
    lines = [row.attributes["points"].split() for row in rows if row.attributes["marker-mid"] in own]
    spots = [tuple(map(int, spot.split(","))) for line in lines for spot in line[1:-1]]
    points = table.view.layout.points
    return {min(points, key=lambda place: dist(points[place], spot)) for spot in spots}


def nearest_owner(state, place):
    gaps = {}
    for name, planet in state.planets.items():
        gap = state.board.distances(state.board.named[name]).get(place, 3)
        if planet.owner is not None and gap <= 2:
            gaps.setdefault(gap, set()).add(planet.owner)
    owners = gaps[min(gaps)] if gaps else ()
    return min(owners) if len(owners) == 1 else None


@pytest.mark.parametrize("seed", range(12))
def test_the_map_agrees_with_the_rules_from_any_seat(seed):
    rules, players = [("standard", 2), ("standard", 4), ("advanced", 3), ("advanced", 6)][seed % 4]
    scenario = "great_powers" if seed in (4, 5, 6) else "rulebook"
    options = {"rules": rules, "scenario": scenario, "secrecy": seed % 2 == 1, "turn_limit": 5}
    game, chance = new_game("interspace", players=players, seed=seed, **options), Random(seed)
    for _ in range(4):
        for _ in range(STEPS_BETWEEN_LOOKS):
            if game.decision:
                game.apply(lively_choice(game, chance))
        viewer = chance.randrange(players)
        table = Table(game, viewer=viewer)
        # Until all have planned their economies, the table shows every seat as it stood before.
        drawn, state = table.draw(), without_rival_plans(game.state, None)
        known = set(state.board.tiles)
        stamps = re.findall(r'<marker id="(.*?)"', drawn.html)
        assert sorted(stamps) == sorted({*re.findall(r'marker-\w+="url\(#(.*?)\)', drawn.html)})
        assert dashed_range(table, drawn) == support_range(state, viewer) & {*table.view.layout.points}
        for seat, territory in enumerate(territories(table, drawn)):
            assert bearing_emblem(table, drawn, seat) == support_range(state, seat) & known
            assert territory == {place for place in known if nearest_owner(state, place) == seat}


def test_a_shape_is_replaced_when_its_stamp_changes_since_safari_would_draw_none():
    def bearers(node):
        names = [it[5:-1].removeprefix("stamp-") for it in node.attributes.values() if "#stamp-" in it]
        found = [(node.tag, name in node.identity) for name in names]
        return found + [it for child in node.children if not isinstance(child, str) for it in bearers(child)]

    position = {"units": [unit(0, "scout", "0:0,0")], "step": "movement"}
    table = Table(new_game("interspace", players=2, seed=1, position=position))
    table.press("0:0,0")
    assert set(bearers(table.draw())) == {("polyline", True), ("polygon", True)}


def border_post(**options):
    """Terra, Kor, two empty hexes and a gap, in a row with a rival's colony and its station."""
    row = {"0:2,0": "empty", "0:3,0": "empty", "0:4,0": "empty", "0:5,0": "Xann"}
    position = {
        "hexes": row,
        "planets": {"Xann": {"owner": 1}},
        "units": [unit(1, "system_station", "0:5,0")],
    }
    return Table(new_game("interspace", players=2, seed=1, position=position, **options), 1)


ROW = [f"0:{q},0" for q in range(6)]


def test_a_hex_as_near_to_two_empires_is_nobodys_and_a_station_supports_four_hexes_away():
    table = border_post()
    drawn = table.draw()
    own, theirs = territories(table, drawn)
    assert [place for place in ROW if place in own] == ROW[:3]
    assert [place for place in ROW if place in theirs] == ROW[4:]
    assert [place for place in ROW if place in bearing_emblem(table, drawn, 0)] == ROW[:4]
    assert [place for place in ROW if place in bearing_emblem(table, drawn, 1)] == ROW[1:]


def test_the_overlay_can_single_out_a_rival():
    table = border_post()
    table.view.on_overlay("support")
    table.view.on_single_out(1)
    drawn = table.draw()
    assert [place for place in ROW if place in dashed_range(table, drawn)] == ROW[1:]
    assert "Bo's support" in text_of(parts(drawn, "is-overlay-key")[0])


def test_words_say_what_the_map_shows():
    words = border_post().view.scene.words
    assert words.influence("0:2,0") == "In Ann's territory. There is support here for Ann and Bo."
    assert words.influence("0:3,0") == "There is support here for Ann and Bo."
    assert words.influence("0:4,0") == "In Bo's territory. There is support here for Bo."


def test_the_basic_rules_have_territory_and_no_support():
    table = border_post(rules="basic")
    drawn = table.draw()
    assert dashed_range(table, drawn) == set()
    assert bearing_emblem(table, drawn, 1) == territories(table, drawn)[1] >= {*ROW[4:]}
    assert table.view.scene.words.influence("0:2,0") == "In Ann's territory."
