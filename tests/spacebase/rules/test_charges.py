"""Squares, charges, when abilities may be used, and the abilities that handle charges."""

import pytest

from harness.card_tables import able_ship, ship
from tests.spacebase.helpers import EDITIONS, PASS, position

both_editions = pytest.mark.parametrize("edition", EDITIONS)
WINDOWS = ("before_roll", "before_buy", "after_buy")


def test_a_card_with_squares_gains_a_charge_and_not_its_ability():
    table = position({"stationed": {3: "grissom"}}, rolls=[(3, 3)]).roll().take_dice()
    assert (table.seat().charges, table.has()) == ({"grissom": 2}, {})


def test_a_full_card_gains_no_charge():
    table = position({"stationed": {2: "ride"}}, rolls=[(2, 2)]).roll().take_dice()
    assert table.seat().charges == {"ride": 1}


def test_a_reward_above_the_squares_comes_with_the_charge():
    table = position({"stationed": {9: "cernan"}}, rolls=[(4, 5)]).roll().take_sum()
    assert (table.seat().charges, table.has()) == ({"cernan": 1}, {"credits": 6})


def test_red_squares_charge_only_on_others_turns_and_blue_ones_only_on_yours():
    table = position({"stationed": {1: "fabian"}, "deployed": {2: ["ride"]}}, rolls=[(2, 3), (1, 2)])
    assert table.finish_turns().seat().charges == {}
    assert table.finish_turns().seat().charges == {"ride": 1}


def test_separate_squares_pay_for_one_use_each_and_several_in_a_turn():
    table = position({"stationed": {3: "grissom"}, "charges": {"grissom": 3}})
    table.use("grissom").use("grissom")
    assert (table.seat().charges, table.has()) == ({"grissom": 1}, {"credits": 6})


@pytest.mark.parametrize(("players", "needed"), [(2, 4), (3, 3), (4, 2), (5, 2), (6, 2), (7, 2)])
def test_linked_squares_need_hold_and_spend_as_many_charges_as_the_pips_say(players, needed):
    console = {"stationed": {2: "shepard"}, "charges": {"shepard": needed - 1}}
    table = position(console, players=players, rolls=[(2, 2)])
    assert table.offered("use") == set()
    assert table.roll().take_dice().seat().charges == {"shepard": needed}
    table.use("shepard")
    assert (table.seat().charges, table.has()) == ({}, {"credits": 20})


@both_editions
@pytest.mark.parametrize("card", ["ride", "khrunov"])
def test_a_charge_moves_with_its_ship_when_romanenko_deploys_it(edition, card):
    console = {"credits": 3, "stationed": {2: card}, "charges": {card: 1}}
    table = position(console, shipyard=["romanenko"], edition=edition).until(0, "buy").buy("romanenko")
    assert (table.seat().deployed, table.seat().charges) == ({"2": [card]}, {card: 1})


@pytest.mark.parametrize(("card", "kept"), [("grissom", {"grissom": 2}), ("kubasov", {})])
def test_charges_that_the_deployed_side_has_no_square_for_are_lost(card, kept):
    console = {"credits": 3, "stationed": {2: card}, "charges": {card: 3}}
    table = position(console, rolls=[(5, 6)], shipyard=["romanenko"]).until(0, "buy").buy("romanenko")
    assert table.seat().charges == kept


@pytest.mark.parametrize("side", ["stationed", "deployed"])
@pytest.mark.parametrize(
    ("colour", "turns"), [("blue", {"own"}), ("red", {"other"}), ("green", {"own", "other"})]
)
def test_only_its_colour_says_on_whose_turn_an_ability_works(side, colour, turns):
    console = {side: {12: "mint" if side == "stationed" else ["mint"]}, "charges": {"mint": 1}}
    cards = [able_ship("mint", f"{colour}: 2 vp")]
    tables = {"own": position(console, cards=cards), "other": position(console, cards=cards, active=1)}
    assert {turn for turn, table in tables.items() if "mint" in table.offered("use")} == turns


@both_editions
@pytest.mark.parametrize("window", WINDOWS)
def test_a_passive_player_may_use_a_green_ability_before_the_roll_after_the_rewards_and_after_the_buy(
    edition, window
):
    table = position(
        {}, {"deployed": {3: ["grissom"]}, "charges": {"grissom": 1}}, edition=edition, rolls=[(5, 6)]
    )
    assert table.until(1, window).use("grissom").has(1) == {"credits": 3}


def test_the_active_player_may_use_abilities_before_the_roll_after_the_rewards_and_after_the_buy():
    console = {"stationed": {3: "grissom"}, "charges": {"grissom": 3}}
    table = position(console, rolls=[(5, 6)], shipyard=["crippen"]).use("grissom").roll()
    assert table.offered("use") == set()
    table.take_dice().use("grissom").buy("crippen").use("grissom")
    assert (table.has(), table.asked) == ({"credits": 3}, (1, "roll"))


def test_an_ability_may_be_used_in_the_turn_that_charges_it():
    table = position({}, {"deployed": {3: ["grissom"]}}, rolls=[(3, 4)])
    assert table.until(1, "before_buy").use("grissom").has(1) == {"credits": 3}


def test_when_several_players_could_act_the_active_one_is_first_and_the_rest_follow_clockwise():
    cards = [able_ship(f"mint-{seat}", "green: 1 vp") for seat in range(3)]
    seats = [{"stationed": {12: card["id"]}, "charges": {card["id"]: 1}} for card in cards]
    table = position(*seats, active=1, cards=cards)
    assert [table.asked[0], table.skip().asked[0], table.skip().asked[0]] == [1, 2, 0]


def test_abilities_may_give_income_and_vp_too():
    console = {"stationed": {1: "mint"}, "charges": {"mint": 1}}
    table = position(console, cards=[able_ship("mint", "blue: 2 income + 3 vp")])
    assert table.use("mint").has() == {"income": 2, "vp": 3}


def test_place_a_charge_fills_an_empty_square_of_another_card_on_either_side():
    console = {
        "stationed": {6: "glenn", 1: "fabian", 12: "armstrong"},
        "deployed": {2: ["ride"]},
        "charges": {"glenn": 2, "fabian": 1},
    }
    table = position(console).use("glenn")
    assert table.offered("charge") == {"armstrong", "ride"}
    assert table.choose("charge", "ride").seat().charges == {"fabian": 1, "ride": 1}


def test_collins_places_a_charge_and_may_then_move_one_but_never_onto_itself():
    console = {"stationed": {8: "collins", 2: "ride", 12: "armstrong"}, "charges": {"collins": 1, "ride": 1}}
    table = position(console).use("collins").choose("charge", "armstrong")
    assert table.options == [PASS, ("move_charge", "ride", "armstrong")]
    assert table.choose("move_charge", "ride", "armstrong").seat().charges == {"armstrong": 2}


def test_a_charge_placed_on_anothers_turn_can_be_spent_on_that_turns_roll():
    passive = {
        "stationed": {8: "collins", 2: "ride"},
        "deployed": {12: ["spring"]},
        "charges": {"collins": 1},
    }
    table = position({}, passive, rolls=[(5, 6)]).until(1, "before_roll")
    table.use("collins").choose("charge", "ride").until(1, "take").use("ride")
    assert table.has(1) == {"credits": 5}


def test_place_a_charge_works_as_a_reward():
    cards = [ship("tender", "place a charge")]
    table = position({"stationed": {7: "tender", 2: "ride"}}, rolls=[(3, 4)], cards=cards).roll().take_sum()
    assert table.choose("charge", "ride").seat().charges == {"ride": 1}


def test_two_cards_that_charge_each_other_stop_after_ten_uses_each_until_the_next_turn():
    cards = [able_ship(name, "green: 1 credit + place a charge") for name in ("ping", "pong")]
    console = {"stationed": {11: "ping", 12: "pong"}, "charges": {"ping": 1}}
    table = position(console, rolls=[(1, 2)], cards=cards)
    for _ in range(10):
        table.use("ping").choose("charge", "pong").use("pong").choose("charge", "ping")
    assert (table.has(), table.options) == ({"credits": 20}, [("roll",)])
    assert table.finish_turns().until(0, "before_roll").offered("use") == {"ping"}


def test_charge_cubes_never_run_out():
    cards = [able_ship(f"tank-{number}", "blue: 1 credit", 9) for number in range(4)]
    console = {"deployed": {1: [card["id"] for card in cards]}, "charges": {card["id"]: 8 for card in cards}}
    table = position({}, console, rolls=[(1, 2)], cards=cards).finish_turns()
    assert sum(table.seat(1).charges.values()) == 36
