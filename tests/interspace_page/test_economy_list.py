"""The list of planets: its main buttons, its governors, and the standing orders that the question offers."""

import pytest

from spacebase_core import new_game
from spacebase_core.interspace.advice import mandates
from spacebase_core.interspace.advice.mandates import Mandate
from spacebase_core.interspace.vocabulary.options import DONE
from tests.interspace_page.tables import Table, options_on, parts, text_of, unit

# isort: split
from spacebase_web.interspace.economy.rows import planet_list
from spacebase_web.interspace.scene import Pointer
from spacebase_web.kit.actions import read_action

HOME, KOR, ASTEROIDS = "0:0,0", "0:1,0", "0:-1,0"
STATION = unit(0, "system_station", HOME)


def planning(*units, rules="standard", **position):
    planets = {"Kor": {"stock": {"ious": 6}}} if rules == "standard" else {}
    position = {"units": [*units, STATION], "planets": planets, **position}
    return Table(new_game("interspace", seed=1, rules=rules, position=position), people=1)


def leads(table):
    return parts(table.draw(), "is-lead")


def question(table):
    return text_of(parts(table.draw(), "question")[0])


def test_a_row_says_what_its_button_does_and_one_press_does_it():
    table = planning(dice=[5])
    promise = "Raise tech to 3, raise industry to 3 and refine 1 ore, for 2 VP. Next turn it has about 6 IOUs"
    assert promise in text_of(leads(table)[1])
    table.play("Grow, refine")
    kor = table.match.game.state.planets["Kor"]
    assert (kor.industry, kor.tech, kor.stock) == (3, 3, {"ious": 5})
    assert "Next turn it has 8 IOUs to spend." in text_of(leads(table)[1])


def test_a_basic_row_says_that_a_planet_will_rest():
    table = planning(unit(0, "scout", HOME, 3), rules="basic")
    assert "Raise tech to 4. Next turn it rests" in text_of(leads(table)[0])


def test_a_hint_takes_the_place_of_the_usual_actions():
    table, boat = planning(unit(0, "transport", ASTEROIDS, 2)), ("buy", "Home 1", "patrol_boat")
    pointer = Pointer(proposed=(boat, boat, ("mine", ASTEROIDS, 2), DONE))
    buttons = parts(planet_list(table.view.scene, pointer, lambda place: None), "is-lead")
    assert [options_on(lead) for lead in buttons] == [{boat}, set(), {("mine", ASTEROIDS, 2)}]
    assert text_of(buttons[0]).startswith("2 patrol boats")


def test_auto_leaves_a_planet_to_its_governor_and_opens_the_row_that_is_left():
    table = planning()
    table.draw()
    table.view.on_delegate("Kor")
    assert "governor acts" in question(table)
    table.play("End economy", "End movement")
    assert table.match.game.state.planets["Kor"].industry == 3
    assert "Terra" in text_of(parts(table.draw(), "open")[0])


def test_the_question_offers_each_idle_civilian_its_usual_order():
    ships = unit(0, "scout", KOR), unit(0, "colony_ship", HOME), unit(0, "transport", HOME, 2)
    table = planning(*ships, step="movement", hexes={"0:2,0": "Xann"})
    table.play("Auto-explore", "Settle Xann", "Ore run")
    places = [ship.hex for ship in table.match.game.state.units_of(0)]
    assert places == [table.match.game.state.unexplored[0], KOR, ASTEROIDS, ASTEROIDS, HOME]
    assert "Next" not in question(table)


def test_dismissing_one_governor_of_all_does_not_bring_it_back():
    table = planning()
    table.draw()
    table.view.on_delegate("Home 1", "Kor")
    table.call(read_action(parts(table.draw(), "is-auto")[1].attributes["data-do"]))
    table.play("End economy", "End movement")
    assert [*table.match.memory.orders_of(0)] == ["Home 1"]


def test_the_question_tells_of_a_governor_that_asks_rather_than_of_a_roll():
    table = planning(unit(0, "transport", ASTEROIDS, 2))
    table.match.amend_orders(0, {"Kor": (mandates.GOVERN, "1", "no_ore", "no_ore")})
    table.play("Mine")
    assert "The governor of Kor asks for your orders." in question(table)
    assert "without Kor" in question(table)


@pytest.mark.parametrize(
    ("name", "alarm", "why"),
    [
        ("Kor", "fleet 1 0", "Kor leaves this turn to you: warships of Bo are within two turns' flight."),
        ("Kor", "agent space_amoeba", "the Space Amoeba is near."),
        ("Kor", "neighbour 1", "a way is now open to the region of Bo."),
        ("Kor", "natives", "the natives allow no growth"),
        ("Kor", "grown", "industry there is at its highest"),
        ("Kor", "no_ore", "the ore there has run out."),
        ("1", "found Xann", "Your scout has stopped: it has found Xann."),
        ("1", "stuck", "Your scout at Kor has stopped: no unknown hex is in safe reach."),
        ("1", "all_known", "nothing is left to discover."),
    ],
)
def test_whoever_stops_says_why(name, alarm, why):
    table = planning(unit(0, "scout", KOR), step="economy" if name == "Kor" else "movement")
    kind, turn, *_ = mandates.given(table.match.game.state, name)
    table.match.amend_orders(0, {name: Mandate((kind, turn, alarm, alarm))})
    assert why in text_of(table.draw())
