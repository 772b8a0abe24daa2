"""Who is called what at a new table, and what a link or the set-up screen says about a bad option."""

import json
from itertools import product

import pytest

from spacebase_core import GameError, Seating, loads, new_game
from spacebase_core.table.seating import LONGEST_NAME
from tests.fuzz import browserless  # noqa: F401

# isort: split
from spacebase_web.shell.play.dealing import deal, is_same_link, read_link, seat_names

HEBREW = "\N{HEBREW LETTER DALET}\N{HEBREW LETTER FINAL NUN}"
BACKWARDS = "\N{RIGHT-TO-LEFT OVERRIDE}"


def link(query, own_name="You"):
    return read_link(query, own_name, lambda _: 0)


@pytest.mark.parametrize(
    ("query", "own_name", "names"),
    [
        ("seats=human,captain,captain", "You", ("You", "Vega", "Orion")),
        ("seats=human,captain,captain&names=Vega", "You", ("Vega", "Altair", "Orion")),
        ("seats=captain,human", "sirius", ("Altair", "sirius")),
        ("seats=human,human&names=Ann,Ann", "You", ("Ann", "Ann 2")),
        ("seats=human,human&names=,Player 1", "You", ("Player 1 2", "Player 1")),
    ],
)
def test_a_name_that_is_taken_gives_way(query, own_name, names):
    assert link(f"game=spacebase&{query}", own_name).game.seating.names == names


def test_names_always_differ_and_fit_in_a_save():
    for *typed, own_name in product(("", "Vega", "Altair", "Vega 2", "x" * 50), repeat=3):
        names = seat_names(("human", *["captain"] * 7), own_name[:LONGEST_NAME] or "You", typed)
        assert len(set(names)) == 8
        assert max(map(len, names)) <= LONGEST_NAME


def test_a_name_cannot_turn_the_text_around_it():
    game = link(f"game=spacebase&seats=human,human&names={HEBREW},{BACKWARDS}evil").game
    assert game.seating.names == (HEBREW, "evil")
    story = " ".join(line.text for line in game.story())
    assert (
        story.count(HEBREW) == story.count(f"\N{FIRST STRONG ISOLATE}{HEBREW}\N{POP DIRECTIONAL ISOLATE}") > 0
    )


def test_a_save_opens_without_the_direction_controls_in_its_names():
    game = new_game(seed=1)
    game.seating = Seating.unnamed(2)
    save = json.loads(game.dumps())
    save["seating"]["names"] = [f"{BACKWARDS}evil", BACKWARDS]
    assert loads(json.dumps(save)).seating.names == ("evil", "Player 2")


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ("game=spacebase&turn_limit=0", "Round limit must be a whole number from 1 to 10000, not 0"),
        ("game=spacebase&turn_limit=soon", "Round limit must be a whole number, not 'soon'"),
        ("game=spacebase&edition=2020", "Edition must be one of 2022, 2018"),
        ("game=spacebase&light_speed=maybe", "Light-speed start must be true or false"),
        ("game=spacebase&players=8", "The number of players must be a whole number from 2 to 7"),
        ("game=interspace&turn_limit=0", "Turn limit must be a whole number from 1"),
        ("game=interspace&variable_space=999", "Variable space must be a whole number"),
        ("game=interspace&rules=basic&objectives=1", "Alien objectives is an option of the Standard rules"),
    ],
)
def test_a_complaint_names_an_option_by_its_label(query, complaint):
    with pytest.raises(GameError, match=f"^{complaint}"):
        link(query)


def test_the_set_up_screen_gets_the_label_too():
    with pytest.raises(GameError, match=r"^Round limit must"):
        deal("spacebase", Seating.unnamed(2), 1, {"turn_limit": 0})


@pytest.mark.parametrize("added", ["si=abc", "igsh=abc", "utm_source=x&fbclid=y", "s=20&t=1", "share"])
def test_what_an_app_adds_to_a_link_is_passed_over_in_silence(added):
    plain = "game=spacebase&seed=7"
    game, _, note, _ = link(f"{plain}&{added}")
    assert (game.dumps(), note) == (link(plain).game.dumps(), "")
    assert is_same_link(plain, f"{added}&{plain}")
    assert not is_same_link(plain, f"{added}&{plain}&miners=1")


@pytest.mark.parametrize(
    ("slip", "meant"),
    [("lightspeed", "light_speed"), ("SEED", "seed"), ("seat", "seats"), ("card", "cards")],
)
def test_a_near_miss_of_a_parameter_gets_a_note(slip, meant):
    note = link(f"game=spacebase&{slip}=1").note
    assert note == f"The link's '{slip}' was passed over. Did it mean '{meant}'?"
