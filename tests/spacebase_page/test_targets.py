"""An ability with nothing to act on says so first, and a sector that looks like a target is one."""

from random import Random

import pytest

from harness.card_tables import card_table, ship
from spacebase_core import new_game
from spacebase_core.spacebase.advice.targets import lacking
from tests.spacebase_page.tables import Table, position

SCOTT = {"stationed": {"10": "scott"}, "charges": {"scott": 1}}
WARNING = "Does nothing: no ship to buy"


def test_a_buy_that_you_cannot_afford_warns_on_its_button_and_its_card():
    table = Table(position(SCOTT, phase="buy"))
    assert f"Use Scott {WARNING}" in table.texts(".answer")
    table.press("#station-10")
    assert (table.text("#sheet .obstacle"), table.seat()["charges"]) == (WARNING, {"scott": 1})
    table.press("#sheet .button", "Use it anyway")
    assert table.seat()["charges"] == {}


@pytest.mark.parametrize(
    ("ability", "lack"),
    [
        ("2 credits + buy 1", None),  # its own credits pay for Bregovoy
        ("1 credit + buy 1", ("Partly wasted: no card to buy", False)),
        ("claim L1", None),
        ("claim L3", ("Does nothing: no ship to claim", True)),
        ("opponents lose 2 vp", ("Does nothing: no rival has VP to lose", True)),
        (
            "place a charge + move a charge",
            ("Does nothing: no other card has room for a charge", True),
        ),
    ],
)
def test_what_an_ability_lacks(ability, lack):
    cards = card_table(ship("x", "", station_squares="1", station_ability=f"green: {ability}"))
    mine = {"stationed": {"1": "x"}, "charges": {"x": 1}}
    game = position(mine, phase="buy", shipyard=["bregovoy"], options={"cards": cards})
    assert lacking(game.state, 0, "x") == lack


def test_over_whole_games_a_use_is_called_wasted_exactly_when_it_does_nothing():
    verdicts = set()
    for seed in range(30):
        game, chance = new_game(players=2 + seed % 6, seed=seed, frontier=True, turn_limit=40), Random(seed)
        while decision := game.decision:
            for option in decision.options:
                if option[0] == "use" and decision.kind == "buy":
                    twin = game.copy()
                    did_nothing = len(twin.apply(option)) == 1 and twin.decision.kind == "buy"
                    lack = lacking(game.state, decision.seat, option[1])
                    assert bool(lack and lack.is_total) == did_nothing, (seed, game.move_count, option)
                    verdicts.add(did_nothing)
            game.apply(chance.choice(decision.options))
    assert verdicts == {True, False}


def choosing_a_sector(**mine):
    table = Table(position(SCOTT | {"credits": 5} | mine, phase="buy", shipyard=["bregovoy"]))
    table.answer("Use Scott")
    table.press("#sale-bregovoy")
    return table


@pytest.mark.parametrize("sector", range(7, 13))
def test_each_dashed_sector_takes_the_ship(sector):
    """Whether it is vacant, or holds a ship whose own ability is lit."""
    stationed = {"10": "scott", "8": "ride", "9": None}
    table = choosing_a_sector(stationed=stationed, charges={"scott": 1, "ride": 1})
    assert len(table.all(".pickable")) == 6
    table.press(f"#station-{sector}")
    assert (table.seat()["stationed"][str(sector)], table.seat()["credits"]) == ("bregovoy", 3)


def test_the_lit_number_of_a_dashed_sector_takes_the_ship_too():
    table = choosing_a_sector()
    numbers = [node.attributes.get("data-do") for node in table.all(".sector-number")]
    assert numbers == [None] * 6 + [f'["choose",["buy","bregovoy",{sector}]]' for sector in range(7, 13)]


def test_a_ship_with_one_sector_dashes_none_so_the_ship_there_can_still_be_read():
    table = Table(position({"credits": 5}, phase="buy", shipyard=["bregovoy"]))
    table.press("#sale-bregovoy")
    table.press("#station-7")
    assert (table.all(".pickable"), table.game.move_count) == ([], 0)
    assert "Scobee" in table.text("#sheet")
