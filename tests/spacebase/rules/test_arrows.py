"""Rewards that lead to other sectors, and hard-way rewards."""

import pytest

from harness.card_tables import able_ship, ship
from tests.spacebase.helpers import EDITIONS, position

both_editions = pytest.mark.parametrize("edition", EDITIONS)


def sectors_paid(table):
    return [event[2] for event in table.events("paid")]


@both_editions
@pytest.mark.parametrize(("sector", "gained"), [(9, {"credits": 6}), (11, {"income": 1})])
def test_an_arrow_both_ways_in_sector_10_pays_sector_9_or_11(edition, sector, gained):
    table = position({"stationed": {9: "hartsfield", 10: "shaw"}}, rolls=[(4, 6)], edition=edition)
    assert table.roll().take_sum().options == [("follow", "station", 9), ("follow", "station", 11)]
    assert table.follow(sector).has() == gained


@both_editions
def test_a_deployed_arrow_pays_its_own_stack_and_the_whole_stack_next_to_it(edition):
    passive = {"deployed": {10: ["hart", "gorbatko", "shaw"], 11: ["volk", "musgrave"]}}
    table = position({}, passive, rolls=[(4, 6)], edition=edition).until(1, "take").take_sum().follow(11)
    assert table.has(1) == {"credits": 3 + 4, "income": 2, "vp": 3}


@both_editions
def test_bluford_stationed_pays_3_vp_and_sector_11(edition):
    table = position({"stationed": {12: "bluford"}}, rolls=[(6, 6)], edition=edition).roll().take_sum()
    assert table.has() == {"vp": 3, "income": 1}


@both_editions
def test_bluford_deployed_pays_1_vp_with_the_stacks_in_12_and_11(edition):
    passive = {"deployed": {12: ["spring", "bluford"], 11: ["volk"]}}
    table = position({}, passive, rolls=[(6, 6)], edition=edition).until(1, "take").take_sum()
    assert table.has(1) == {"vp": 1, "credits": 5 + 4}


@both_editions
def test_arrows_chain_from_7_through_8_to_9_and_never_back(edition):
    table = position({"stationed": {7: "merbold", 8: "lichtenberg"}}, rolls=[(3, 4)], edition=edition)
    assert table.roll().take_sum().has() == {"credits": 1, "income": 1}
    assert sectors_paid(table) == [7, 8, 9]


@both_editions
def test_two_arrows_that_point_at_each_other_pay_once_each(edition):
    table = position({"stationed": {7: "merbold", 8: "bluford"}}, rolls=[(3, 4)], edition=edition)
    assert table.roll().take_sum().has() == {"credits": 1, "vp": 3}


@pytest.mark.parametrize(("edition", "times"), [(2022, 1), (2018, 2)])
def test_with_separate_dice_a_card_pays_once_a_roll_in_2022_and_once_for_each_die_in_2018(edition, times):
    table = position({"stationed": {3: "merbold", 4: "bluford"}}, rolls=[(3, 4)], edition=edition)
    assert table.roll().take_dice().has() == {"credits": times, "vp": 3 * times}


@pytest.mark.parametrize("roll", [(5, 6), (6, 5)])
def test_in_2022_an_arrow_both_ways_turns_away_from_the_other_dies_sector(roll):
    table = position({"stationed": {5: "lichtenberg", 6: "belyayev"}}, rolls=[roll]).roll().take_dice()
    assert (table.has(), sorted(sectors_paid(table))) == ({"vp": 3, "credits": 1}, [4, 5, 6])


def test_in_2018_an_arrow_may_pay_the_other_dies_sector():
    table = position({"stationed": {5: "lichtenberg", 6: "belyayev"}}, rolls=[(5, 6)], edition=2018)
    assert table.roll().take_dice().follow(6).has() == {"vp": 6}


@pytest.mark.parametrize(("edition", "paid"), [(2022, [3, 4, 5]), (2018, [3, 4, 5, 4])])
def test_a_stack_that_both_dice_point_at_pays_once_in_2022(edition, paid):
    passive = {"deployed": {3: ["merbold"], 4: ["volk"], 5: ["bluford"]}}
    table = position({}, passive, rolls=[(3, 5)], edition=edition).until(1, "take").take_dice()
    assert [event[2] for event in table.events("paid") if event[0] == 1] == paid


def test_in_2022_any_of_1_to_6_offers_neither_dies_sector():
    table = position({"stationed": {3: "scout"}}, rolls=[(3, 5)], cards=[ship("scout", "any 2 of 1-6")])
    assert [option[2] for option in table.roll().take_dice().options] == [1, 2, 4, 6]


def test_in_2022_any_of_1_to_6_works_for_both_matching_dice_but_pays_no_sector_twice():
    table = position({"stationed": {3: "scout"}}, rolls=[(3, 3)], cards=[ship("scout", "any 2 of 1-6")])
    assert [option[2] for option in table.roll().take_dice().follow(1).follow(2).options] == [4, 5, 6]


@pytest.mark.parametrize(("edition", "vp"), [(2022, 3), (2018, 6)])
def test_on_doubles_an_arrow_fires_once_in_2022_and_for_each_die_in_2018(edition, vp):
    table = position({"stationed": {3: "merbold", 4: "yegorov"}}, rolls=[(3, 3)], edition=edition)
    assert table.roll().take_dice().has() == {"credits": 2, "vp": vp}


def test_in_2018_an_arrow_may_point_a_different_way_for_each_die():
    stationed = {2: "komarov", 3: "shaw", 4: "conrad"}
    table = position({"stationed": stationed}, rolls=[(3, 3)], edition=2018)
    assert table.roll().take_dice().follow(2).follow(4).has() == {"vp": 3, "credits": 4}


@pytest.mark.parametrize(("order", "paid"), [((3, 5), [3, 4, 5, 6]), ((5, 3), [5, 4, 3])])
def test_in_2022_the_player_chooses_which_die_is_paid_first(order, paid):
    table = position({"stationed": {3: "merbold", 5: "shaw"}}, rolls=[(3, 5)]).roll().choose("dice", *order)
    if table.asked == (0, "arrow"):
        table.follow(4)
    assert sectors_paid(table) == paid


def test_an_arrow_off_the_console_pays_nothing():
    assert position({"stationed": {12: "merbold"}}, rolls=[(6, 6)]).roll().take_sum().has() == {"credits": 1}
    table = position({"stationed": {1: "bluford"}}, rolls=[(1, 2)]).roll().take_dice()
    assert table.has() == {"vp": 3, "credits": 1}


def test_arrows_stay_on_their_own_side():
    console = {"stationed": {7: "merbold"}, "deployed": {8: ["eisele"], 12: ["bluford"]}}
    table = position(console, rolls=[(3, 4), (6, 6)]).roll().take_sum()
    assert table.has() == {"credits": 1 + 3}
    assert table.finish_turns().until(0, "take").take_sum().has() == {"credits": 4, "vp": 1}


def test_a_colony_ends_a_chain():
    table = position({"stationed": {7: "merbold", 8: "myrdal-base"}}, rolls=[(3, 4)]).roll().take_sum()
    assert (table.has(), table.asked) == ({"credits": 1}, (0, "buy"))


def test_an_arrow_charges_the_card_it_reaches():
    table = position({"stationed": {7: "merbold", 8: "collins"}}, rolls=[(3, 4)]).roll().take_sum()
    assert table.seat().charges == {"collins": 1}


def test_two_arrows_in_one_stack_pay_both_neighbours_but_neither_twice():
    passive = {"deployed": {9: ["bobko"], 10: ["shaw", "parker"], 11: ["volk"]}}
    table = position({}, passive, rolls=[(4, 6)]).until(1, "take").take_sum().follow(9)
    assert table.has(1) == {"vp": 2, "credits": 4}


@pytest.mark.parametrize(("sector", "roll", "paid"), [(7, (3, 4), [7, 6, 5]), (2, (1, 1), [2, 1])])
def test_arrow_plus_arrows_pays_the_next_two_sectors_that_exist(sector, roll, paid):
    table = position({"stationed": {sector: "long"}}, rolls=[roll], cards=[ship("long", "arrows left")])
    assert table.roll().take_sum().has() == {"credits": len(paid) - 1}
    assert sectors_paid(table) == paid


@pytest.mark.parametrize(("sector", "gained"), [(7, {"credits": 2, "vp": 3}), (9, {"credits": 3})])
def test_a_stationed_diagonal_pays_the_stack_to_the_left_or_right(sector, gained):
    console = {"stationed": {8: "slant"}, "deployed": {7: ["scobee", "aldrin"], 9: ["van-hoften"]}}
    table = position(console, rolls=[(4, 4)], cards=[ship("slant", "diagonal either")])
    assert table.roll().take_sum().follow(sector).has() == gained


def test_a_deployed_diagonal_pays_a_station_reward_on_anothers_turn():
    passive = {"stationed": {9: "cunningham"}, "deployed": {8: ["slant"], 9: ["van-hoften"]}}
    table = position({}, passive, rolls=[(4, 4)], cards=[ship("slant", "", "diagonal right")])
    assert table.until(1, "take").take_sum().has(1) == {"vp": 7}


@pytest.mark.parametrize("count", [2, 3])
def test_any_of_1_to_6_pays_that_many_different_station_cards(count):
    stationed = {1: "walker", 2: "mcdivitt", 3: "hicks-base", 9: "scout"}
    table = position({"stationed": stationed}, rolls=[(4, 5)], cards=[ship("scout", f"any {count} of 1-6")])
    table.roll().take_sum().follow(1)
    assert [option[2] for option in table.options] == [2, 4, 5, 6]
    table.follow(2).until(0, "buy")
    assert table.has() == {"vp": 3, "credits": 4 + (count - 2)}


def test_any_of_1_to_6_pays_station_rewards_even_from_a_deployed_card():
    passive = {"stationed": {1: "walker"}, "deployed": {9: ["scout"], 1: ["young"]}}
    table = position({}, passive, rolls=[(4, 5)], cards=[ship("scout", "", "any 2 of 1-6")])
    assert table.until(1, "take").take_sum().follow(1).follow(2).has(1) == {"vp": 3, "credits": 1}


@both_editions
def test_a_console_full_of_cards_that_lead_to_each_other_pays_each_once_a_chain(edition):
    routes = ("any 6 of 1-6", "arrows left", "diagonal either", "arrow either")
    cards = [ship(f"s{n}", f"1 vp + {routes[n % 4]}", f"1 vp + {routes[n % 3]}") for n in range(24)]
    console = {
        "stationed": {sector: f"s{sector - 1}" for sector in range(1, 13)},
        "deployed": {sector: [f"s{sector + 11}"] for sector in range(1, 13)},
    }
    table = position(console, rolls=[(2, 3)], cards=cards, edition=edition).roll().take_sum().until(0, "buy")
    spots = [event[1:3] for event in table.events("paid")]
    assert 6 < len(spots) == len(set(spots)) == table.seat().vp


@pytest.mark.parametrize(("roll", "credits"), [((3, 5), 2), ((4, 4), 8)])
def test_a_hard_way_reward_replaces_the_usual_one_on_doubles(roll, credits):
    cards = [ship("gambler", "2 credits / hard way: 8 credits")]
    table = position({"stationed": {8: "gambler"}}, rolls=[roll], cards=cards).roll().take_sum()
    assert table.has() == {"credits": credits}


@pytest.mark.parametrize(("roll", "credits"), [((3, 5), 0), ((4, 4), 7)])
def test_a_reward_that_is_only_hard_way_pays_nothing_without_doubles(roll, credits):
    cards = [ship("gambler", "", "hard way: 7 credits")]
    table = position({}, {"deployed": {8: ["gambler"]}}, rolls=[roll], cards=cards)
    assert table.until(1, "take").take_sum().seat(1).credits == credits


def test_doubles_count_as_the_hard_way_however_the_card_is_reached():
    cards = [ship("gambler", "1 vp / hard way: 5 vp"), able_ship("nudge", "green: shift 1")]
    apart = position({"stationed": {4: "gambler"}}, rolls=[(4, 4)], cards=cards).roll().take_dice()
    console = {"stationed": {9: "gambler", 1: "nudge"}, "charges": {"nudge": 1}}
    shifted = position(console, rolls=[(4, 4)], cards=cards).roll().use("nudge")
    assert (apart.has(), shifted.has()) == ({"vp": 10}, {"vp": 5})
