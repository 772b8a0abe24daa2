"""Asking a rival for cargo, refusing the plague, and choosing among hexes and colony ships."""

from tests.interspace_page.tables import Table, card_positions, staged, text_of, unit


def shown(table):
    table.match.memory.asked = True
    table.match.reconsider()
    table.device.uncover()
    return text_of(table.draw())


def test_a_request_says_what_would_be_given_and_the_asker_hears_the_answer():
    game = card_positions()["request"]
    game.apply(("transfer", "Looma", 1, "ore", 2))
    table = Table(game)
    assert "Give Ann 2 ore?" in shown(table)
    table.press("Refuse")
    assert "Bo refuses Ann's request for cargo." in shown(table)


def test_an_unarmed_plague_unit_is_turned_away_rather_than_fought():
    table = Table(card_positions()["plague"])
    assert "Turn a plague unit away?" in shown(table)
    table.press("Turn it away")
    assert table.match.game.decision.kind == "counter_attack"


def test_shared_hexes_of_the_same_name_are_told_apart():
    scouts = [unit(seat, "scout", place) for seat in (0, 1) for place in ("0:0,-1", "0:0,1")]
    table = Table(staged(*scouts, step="contact"))
    assert "1 north-west of Terra" in shown(table)
    table.press("Next")
    table.press("1 south-east of Terra")
    assert table.match.game.decision.about == "join 0 0:0,1"


def test_colony_ships_that_differ_are_told_apart_without_giving_an_objective_away():
    ships = unit(0, "colony_ship", "0:0,1", strains=[0]), unit(0, "colony_ship", "0:0,1", strains=[1])
    game = staged(*ships, step="colonization", hexes={"0:0,1": "Xann"})
    assert "ship 1: clean" in shown(Table(game, people=1))
    table = Table(game)
    assert "ship 1: infested by Ann?" in shown(table)
    table.press("ship 2: infested by Bo?")
    assert list(table.match.game.state.units) == [1]
