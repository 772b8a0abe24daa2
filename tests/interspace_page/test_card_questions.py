"""Answering what cards ask, by the table's own controls."""

import pytest

from tests.interspace_page.tables import Table, card_positions, encounter, staged, text_of, unit

HOME, BESIDE = "0:0,0", "0:0,1"


def table_at(name, *options):
    game = card_positions()[name]
    for option in options:
        game.apply(option)
    return Table(game, people=1)


def kinds(table):
    return [found.kind for found in table.match.game.state.units_of(0)]


def test_sheltering_in_the_grid():
    table = table_at("grid", ("attack", HOME))
    table.press("Shelter all")
    assert ("effect", 0, "planetary_grid", 3) in table.match.game.events


def test_capturing_a_wreck():
    units = unit(0, "cruiser", BESIDE), unit(1, "scout", BESIDE)
    game = staged(*units, own=["grapple_beams"], step="contact", dice=[1, 2])
    game.apply(("attack", BESIDE))
    table = Table(game, people=1)
    table.press("Take a scout")
    assert kinds(table) == ["cruiser", "scout"]


def test_infesting_warns_that_it_reveals_the_objective():
    table = table_at("infest")
    assert "reveals your objective" in text_of(table.draw())
    table.press("Infest Looma")
    assert table.match.game.view(1)["planets"]["Looma"]["infested"]


def test_releasing_a_ship_whose_card_speaks_to_its_owner():
    table = table_at("release", ("pick", 1), ("go", BESIDE))
    assert "To Bo: " in table.draw().html
    table.press("Release it")
    assert table.match.game.state.units[100001].cards == ()


@pytest.mark.parametrize(("answer", "terrain"), [("Keep it", "pulsar"), ("Draw again", "nebula")])
def test_a_sensed_hex_is_on_the_map_before_it_is_kept(answer, terrain):
    scout = unit(0, "scout", "0:2,0")
    table = Table(staged(scout, own=["multiplex_sensors"], step="exploration", draws=["pulsar", "nebula"]), 1)
    assert 'href="#is-pulsar"' in table.draw().html
    table.press(answer)
    assert table.match.game.state.board.has("0:2,0", terrain)


def test_choosing_a_unit_from_the_future():
    table = Table(encounter("temporal_shift"), people=1)
    table.press("Battleship")
    assert kinds(table) == ["scout", "battleship"]


def test_jamming_with_fewer_dice():
    table = table_at("jam", ("attack", BESIDE), ("done",))
    table.press("2")
    assert [len(event[3]) for event in table.match.game.events if event[0] == "rolled"] == [2]


@pytest.mark.parametrize(("place", "is_asked"), [(BESIDE, False), ("1:1,0", True)])
def test_between_turns_only_a_bomb_on_a_rivals_planet_is_asked_about(place, is_asked):
    game = staged(unit(0, "colony_ship", place), own=["nova_bombs"], step="contact", active=1)
    assert (game.decision.kind, Table(game, people=1).device.view.asking) == ("nova", is_asked)


def test_a_bomb_is_never_called_a_colony_ship():
    table = table_at("intruder", ("pick", 100001), ("go", BESIDE))
    shown = table.draw().html + table.sheet("show_atlas").html.partition("Words used here")[0]
    assert "Bo is about to enter" in shown
    assert "a nova bomb" in shown
    assert "colony ship" not in shown.lower().replace("a colony ship can settle", "")
