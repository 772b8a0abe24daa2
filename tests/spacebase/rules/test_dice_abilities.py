"""Shift, reroll, set a die and double."""

import pytest

from harness.card_tables import able_ship, ship
from tests.spacebase.helpers import EDITIONS, PASS, position

both_editions = pytest.mark.parametrize("edition", EDITIONS)
RIDE = {"stationed": {2: "ride", 10: "serebrov"}, "charges": {"ride": 1}}
VOLYNOV = {"stationed": {3: "volynov"}, "charges": {"volynov": 2}}
GAGARIN = {"stationed": {1: "gagarin"}, "charges": {"gagarin": 2}}


def with_double(stationed):
    return {"stationed": {8: "aksyonov", **stationed}, "charges": {"aksyonov": 1}}


@both_editions
def test_ride_turns_a_9_into_sector_10_instead_for_its_owner_alone(edition):
    table = position(RIDE, {"deployed": {9: ["bobko"]}}, rolls=[(4, 5)], edition=edition).roll().use("ride")
    assert (table.has(), table.seat().charges) == ({"credits": 7}, {})
    assert (table.asked, table.options) == ((1, "take"), [("dice", 4, 5), ("sum", 9)])


@both_editions
def test_shifts_add_up_to_take_an_opponents_double_4_to_sector_11(edition):
    passive = {
        "stationed": {1: "fabian", 2: "ride", 5: "shonin"},
        "deployed": {11: ["volk"]},
        "charges": {"fabian": 1, "ride": 1, "shonin": 1},
    }
    table = position({}, passive, rolls=[(4, 4)], edition=edition).until(1, "take")
    table.use("ride").use("shonin").choose("shift", 2).take_sum()
    assert (table.has(1), table.seat(1).charges) == ({"credits": 4}, {"fabian": 1})


def test_a_shift_commits_its_user_to_the_sum():
    console = {"stationed": {1: "fabian", 2: "ride"}, "charges": {"fabian": 1, "ride": 1}}
    assert position(console, rolls=[(4, 5)]).roll().use("ride").options == [("sum", 10), ("use", "fabian")]


def test_shifts_go_up_only_and_never_past_sector_12():
    console = {"stationed": {5: "shonin"}, "charges": {"shonin": 1}}
    assert position(console, rolls=[(4, 6)]).roll().use("shonin").options == [("shift", 1), ("shift", 2)]
    assert position(console, rolls=[(5, 6)]).roll().use("shonin").events("take") == [(0, "sum", 12, 12)]
    assert position(console, rolls=[(6, 6)]).roll().offered("use") == set()


def test_a_shift_is_offered_only_while_the_dice_are_being_taken():
    table = position(RIDE, rolls=[(4, 5)])
    assert table.offered("use") == table.until(0, "buy").offered("use") == set()


def test_a_deployed_ride_needs_both_its_linked_charges():
    for charges, offered in ((1, set()), (2, {"ride"})):
        table = position({"deployed": {2: ["ride"]}, "charges": {"ride": charges}}, rolls=[(4, 5)])
        assert table.roll().offered("use") == offered


@pytest.mark.parametrize(("faces", "dice"), [((1,), [5, 2]), ((2,), [1, 6]), ((1, 2), [5, 6])])
def test_a_reroll_throws_either_die_or_both(faces, dice):
    table = position(VOLYNOV, rolls=[(1, 2), (5, 6)]).roll().use("volynov").choose("reroll", *faces)
    assert (table.view["dice"], table.has()) == (dice, {"credits": 1})


def test_a_reroll_may_be_repeated_and_changes_the_dice_for_everyone():
    table = position(VOLYNOV, {"deployed": {11: ["volk"]}}, rolls=[(1, 2), (4, 4), (5, 6)]).roll()
    table.use("volynov").choose("reroll", 1, 2).use("volynov").choose("reroll", 4, 4)
    assert table.until(1, "take").take_sum().has(1) == {"credits": 4}


def test_nobody_rerolls_or_sets_another_players_dice():
    cards = [able_ship("again", "green: reroll"), able_ship("fixer", "green: set a die")]
    passive = {"stationed": {1: "again", 2: "fixer"}, "charges": {"again": 1, "fixer": 1}}
    assert {move.seat for move in position({}, passive, cards=cards).finish_turns().game.moves()} == {0}


@both_editions
def test_one_charge_sets_one_die_and_the_other_is_rolled(edition):
    table = position(GAGARIN, rolls=[(2, 3)], edition=edition).use("gagarin")
    assert table.offered("set") == {1, 2, 3, 4, 5, 6}
    table.choose("set", 6).roll()
    assert (table.view["dice"], table.has(), table.seat().charges) == ([6, 3], {"credits": 1}, {"gagarin": 1})
    assert table.offered("use") == set()


@both_editions
def test_two_charges_set_both_dice(edition):
    table = position(GAGARIN, edition=edition).use("gagarin").choose("set", 6).use("gagarin").choose("set", 5)
    assert table.options == [("dice", 6, 5), ("sum", 11)]


def test_a_die_that_was_set_may_be_rerolled():
    console = {"stationed": {1: "gagarin", 3: "volynov"}, "charges": {"gagarin": 1, "volynov": 1}}
    table = position(console, rolls=[(2, 3), (4, 5)]).use("gagarin").choose("set", 6).roll()
    assert table.use("volynov").choose("reroll", 6).view["dice"] == [4, 3]


def test_setting_a_die_begins_the_roll_so_other_abilities_wait():
    console = {"stationed": {1: "gagarin", 3: "grissom"}, "charges": {"gagarin": 2, "grissom": 1}}
    assert position(console).use("gagarin").choose("set", 6).offered("use") == {"gagarin"}


@both_editions
@pytest.mark.parametrize(("chain", "gained"), [((0, 2), (8, 3)), ((1, 3), (4, 6))])
def test_double_pays_one_of_a_2_and_a_3_again(edition, chain, gained):
    table = position(with_double({2: "mcdivitt", 3: "feoktistov"}), rolls=[(2, 3)], edition=edition)
    table.roll().take_dice().use("aksyonov").choose("double", *chain)
    assert (table.seat().credits, table.seat().vp) == gained


@both_editions
def test_double_pays_the_sum_twice(edition):
    table = position(with_double({5: "leonov"}), rolls=[(2, 3)], edition=edition)
    assert table.roll().take_sum().use("aksyonov").has() == {"vp": 6}


@both_editions
def test_a_deployed_double_gives_sector_5_its_3_credits_and_its_charge_twice_and_sector_6_once(edition):
    deployed = {5: ["atkov", "evans", "aleksandrov"], 6: ["schmitt"], 8: ["aksyonov"]}
    table = position({}, {"deployed": deployed, "charges": {"aksyonov": 1}}, rolls=[(5, 6)], edition=edition)
    table.until(1, "take").take_dice().use("aksyonov").choose("double", 0, 5)
    assert (table.has(1), table.seat(1).charges) == ({"credits": 6 + 2}, {"aleksandrov": 2})


@pytest.mark.parametrize(("edition", "vp_when_asked"), [(2022, 3), (2018, 0)])
def test_double_is_declared_after_the_rewards_in_2022_and_before_them_in_2018(edition, vp_when_asked):
    table = position(with_double({5: "leonov"}), rolls=[(2, 3)], edition=edition).roll().take_sum()
    assert (table.options, table.seat().vp) == ([PASS, ("use", "aksyonov")], vp_when_asked)


@pytest.mark.parametrize(("edition", "offered"), [(2022, {"aksyonov"}), (2018, set())])
def test_only_in_2022_can_a_charge_from_this_roll_pay_for_its_double(edition, offered):
    table = position({}, {"deployed": {8: ["nelson", "aksyonov"]}}, rolls=[(4, 4)], edition=edition)
    assert table.until(1, "take").take_sum().offered("use") == offered


@pytest.mark.parametrize(("edition", "left"), [(2022, 0), (2018, 1)])
def test_the_second_payment_never_charges_the_doubling_card(edition, left):
    # The first payment does charge it: before the charge is spent in 2022, and after in 2018.
    passive = {"deployed": {8: ["nelson", "aksyonov"]}, "charges": {"aksyonov": 1}}
    table = position({}, passive, rolls=[(4, 4)], edition=edition).until(1, "take").take_sum().use("aksyonov")
    assert (table.has(1), table.seat(1).charges.get("aksyonov", 0)) == ({"credits": 4}, left)


def test_in_2018_double_repeats_the_whole_chain_without_asking_the_arrow_again():
    table = position(with_double({10: "shaw", 11: "anders"}), rolls=[(4, 6)], edition=2018)
    table.roll().take_sum().use("aksyonov").follow(11)
    assert (table.has(), table.asked) == ({"vp": 16}, (0, "buy"))


@pytest.mark.parametrize(("edition", "vp"), [(2022, 3 + 8 + 3), (2018, 2 * (3 + 8))])
def test_in_2022_double_repeats_the_rolled_sector_without_what_its_arrow_reached(edition, vp):
    table = position(with_double({11: "anders", 12: "bluford"}), rolls=[(6, 6)], edition=edition)
    assert table.roll().take_sum().use("aksyonov").has() == {"vp": vp}


@pytest.mark.parametrize(("edition", "charges"), [(2022, 1), (2018, 2)])
def test_in_2022_double_gives_no_second_charge_to_what_an_arrow_reached(edition, charges):
    cards = [able_ship("battery", "blue: 1 vp", 3)]
    table = position(
        with_double({11: "battery", 12: "bluford"}), rolls=[(6, 6)], cards=cards, edition=edition
    )
    assert table.roll().take_sum().use("aksyonov").seat().charges == {"battery": charges}


def test_in_2022_double_does_not_repeat_the_sectors_chosen_for_any_of_1_to_6():
    cards = [ship("scout", "1 credit + any 1 of 1-6")]
    table = position(with_double({5: "leonov", 9: "scout"}), rolls=[(4, 5)], cards=cards)
    assert table.roll().take_sum().follow(5).use("aksyonov").has() == {"credits": 2, "vp": 3}


@pytest.mark.parametrize("chain", [0, 1])
def test_in_2022_doubling_one_of_two_matching_dice_pays_their_sector_a_third_time(chain):
    table = position(with_double({3: "merbold", 4: "yegorov"}), rolls=[(3, 3)]).roll().take_dice()
    assert table.use("aksyonov").choose("double", chain, 3).has() == {"credits": 3, "vp": 3}


@both_editions
def test_each_card_doubles_at_most_once_a_roll(edition):
    console = with_double({5: "leonov", 9: "echo"})
    console["charges"]["echo"] = 3
    table = position(console, rolls=[(2, 3)], cards=[able_ship("echo", "blue: double", 3)], edition=edition)
    assert table.roll().take_sum().use("echo").offered("use") == {"aksyonov"}
    assert (table.use("aksyonov").has(), table.asked) == ({"vp": 9}, (0, "buy"))


def test_double_comes_before_a_claim_and_repeats_it():
    shipyard = ["crippen", "tuan", "engle", "kizim"]
    table = position(with_double({9: "tereshkova"}), rolls=[(4, 5)], shipyard=shipyard).roll().take_sum()
    table.use("aksyonov").claim("crippen").claim("tuan").claim("engle").claim("kizim")
    assert table.view["shipyard"] == []


def test_a_stationed_double_is_not_for_others_turns_nor_a_deployed_one_for_yours():
    passive = {**with_double({}), "deployed": {5: ["atkov"]}}
    active = {"deployed": {8: ["aksyonov"]}, "charges": {"aksyonov": 1}}
    for table in (position({}, passive, rolls=[(5, 6)]), position(active, rolls=[(5, 6)])):
        assert "offer_double" not in {move.kind for move in table.finish_turns().game.moves()}
