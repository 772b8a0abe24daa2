"""The odds, against sums worked out from the 36 rolls. Most consoles here hold only the cards named."""

import pytest

from spacebase_core.spacebase.cards.model import Card, Side
from spacebase_core.spacebase.cards.sets import card_set
from spacebase_core.spacebase.cards.wording import read_reward
from spacebase_core.spacebase.console import Console
from spacebase_core.spacebase.payout.odds import change_from_buying, expected_gain, sector_chance


def ship(reward):
    side = Side(*read_reward(reward))
    return Card(card_id=reward, deck="1", name=reward, station=side, deployed=side)


def console_with(stationed, deployed=None):
    console = Console(2, [])
    for sector, reward in stationed.items():
        console.stationed[sector] = ship(reward)
    for sector, rewards in (deployed or {}).items():
        console.deployed[sector] = tuple(map(ship, rewards))
    return console


def over_36_rolls(expected):
    return tuple(round(amount * 36, 6) for amount in expected)


def credits_over_36_rolls(console, *, own_roll=True, edition=2022):
    return over_36_rolls(expected_gain(console, own_roll=own_roll, edition=edition))[0]


def test_a_low_sector_is_on_eleven_rolls_as_a_die_and_on_more_as_a_sum():
    rolls = [round(sector_chance(sector) * 36) for sector in range(1, 13)]
    assert rolls == [11, 12, 13, 14, 15, 16, 6, 5, 4, 3, 2, 1]


def test_the_starting_console():
    # 15 rolls below 7 pay 2 credits, 11 rolls of 7 or 8 pay 3, and 10 rolls above 8 pay 1 income.
    console = Console(2, card_set().starting)
    assert over_36_rolls(expected_gain(console, own_roll=True, edition=2022)) == (63, 10, 0, 0)
    assert expected_gain(console, own_roll=False, edition=2022) == (0, 0, 0, 0)


def test_doubles_pay_a_sector_twice():
    assert credits_over_36_rolls(console_with({1: "1 credit"})) == 12


def test_a_vp_outweighs_two_credits_but_not_four():
    # Sector 12 is reached only by 6 and 6, which could pay sector 6 twice instead.
    assert expected_gain(console_with({6: "1 credit", 12: "1 vp"}), own_roll=True, edition=2022).vp == 1 / 36
    assert expected_gain(console_with({6: "2 credits", 12: "1 vp"}), own_roll=True, edition=2022).vp == 0


@pytest.mark.parametrize(
    ("stationed", "credits"),
    [
        ({9: "arrow either", 8: "1 credit", 10: "2 credits"}, 5 * 1 + 4 * 2 + 3 * 2),
        ({12: "arrows left", 11: "1 credit", 10: "2 credits"}, 1 * 3 + 2 * 1 + 3 * 2),
        ({11: "1 credit + arrow right", 12: "2 credits + arrow left"}, 3 * 3),
        ({8: "2 credits / hard way: 8 credits"}, 4 * 2 + 8),
        ({9: "hard way: 7 credits"}, 0),
    ],
)
def test_arrows_and_hard_ways(stationed, credits):
    assert credits_over_36_rolls(console_with(stationed)) == credits


def test_a_diagonal_crosses_to_the_other_side():
    console = console_with({10: "diagonal either"}, {9: ["1 credit"], 11: ["2 credits", "3 credits"]})
    assert credits_over_36_rolls(console) == 3 * 5
    assert credits_over_36_rolls(console, own_roll=False) == 4 * 1 + 2 * 5


def test_any_two_takes_the_richest_stationed_sectors():
    console = console_with({1: "1 credit", 2: "5 credits", 3: "3 credits"}, {12: ["any 2 of 1-6"]})
    assert credits_over_36_rolls(console, own_roll=False) == 8


@pytest.mark.parametrize(("edition", "firings"), [(2022, 11), (2018, 12)])
def test_an_arrow_fires_once_a_roll_or_once_a_die(edition, firings):
    console = console_with({1: "diagonal right"}, {2: ["1 credit"]})
    assert credits_over_36_rolls(console, edition=edition) == firings


def test_buying_trades_a_station_reward_for_a_deployed_one():
    console = console_with({10: "1 income"})
    own, others = change_from_buying(console, ship("2 vp + 1 patrol token"), 10, edition=2022)
    assert over_36_rolls(own) == (0, -3, 6, 3)
    assert over_36_rolls(others) == (0, 3, 0, 0)
    assert console.deployed[10] == ()


def test_a_maze_of_arrows_is_still_answered():
    stack = ["1 credit + arrow either", "diagonal either", "any 3 of 1-6"]
    console = console_with(dict.fromkeys(range(1, 13), "diagonal either"), dict.fromkeys(range(5, 13), stack))
    assert credits_over_36_rolls(console, own_roll=False) > 0
