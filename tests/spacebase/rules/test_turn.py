"""Taking the dice, buying, colonies, the refill and income."""

import pytest

from harness.card_tables import left_out, ship
from tests.spacebase.helpers import EDITIONS, PASS, position

both_editions = pytest.mark.parametrize("edition", EDITIONS)


def test_a_turn_opens_with_a_decision_before_any_die_is_rolled():
    table = position()
    assert (table.asked, table.options, table.view["dice"]) == ((0, "roll"), [("roll",)], None)


def test_a_1_and_a_5_are_taken_apart_or_as_a_6():
    assert position(rolls=[(1, 5)]).roll().options == [("dice", 1, 5), ("sum", 6)]


@both_editions
def test_a_5_and_a_6_pay_the_active_player_two_credits_or_one_income(edition):
    assert position(rolls=[(5, 6)], edition=edition).roll().take_dice().has() == {"credits": 2}
    assert position(rolls=[(5, 6)], edition=edition).roll().take_sum().has() == {"income": 1}


@both_editions
def test_double_4_pays_sector_4_twice_or_sector_8_once(edition):
    assert position(rolls=[(4, 4)], edition=edition).roll().take_dice().has() == {"credits": 2}
    assert position(rolls=[(4, 4)], edition=edition).roll().take_sum().has() == {"credits": 3}


@both_editions
@pytest.mark.parametrize(("way", "credits"), [(("dice", 5, 6), 3), (("sum", 11), 4)])
def test_a_passive_player_is_paid_by_every_ship_deployed_in_the_sectors_they_choose(edition, way, credits):
    passive = {"deployed": {5: ["atkov", "truly"], 6: ["sharma"], 11: ["volk"]}}
    table = position({}, passive, rolls=[(5, 6)], edition=edition).roll().take_dice().choose(*way)
    assert table.has(1) == {"credits": credits}


def test_doubles_pay_a_deployed_stack_twice():
    table = position({}, {"deployed": {5: ["atkov", "brand"]}}, rolls=[(5, 5)]).finish_turns()
    assert table.has(1) == {"credits": 2, "vp": 2}


def test_deployed_ships_pay_nothing_on_your_own_turn_and_stationed_ships_nothing_on_others():
    table = position({"deployed": {5: ["leonov"]}}, rolls=[(5, 6)]).finish_turns()
    assert (table.has(0), table.has(1)) == ({"credits": 2}, {})


def test_a_reward_of_several_parts_gives_them_all():
    table = position({"stationed": {7: "cooper"}}, rolls=[(3, 4)]).roll().take_sum()
    assert table.has() == {"credits": 3, "income": 3}


def test_players_take_the_dice_in_seat_order_from_the_active_player():
    table = position(*[{"deployed": {1: ["mcnair"]}}] * 4, active=2, rolls=[(1, 2)]).finish_turns()
    assert [event[0] for event in table.events("take")] == [2, 3, 0, 1]


def test_play_passes_clockwise():
    table = position(players=3, active=1).finish_turns(3)
    assert [event[0] for event in table.events("turn")] == [1, 2, 0, 1]


@both_editions
def test_a_bought_ship_is_stationed_deploys_the_one_there_and_takes_every_credit(edition):
    table = position({"credits": 9}, shipyard=["hartsfield"], edition=edition).until(0, "buy")
    console = table.buy("hartsfield").seat()
    assert (console.stationed["9"], console.deployed) == ("hartsfield", {"9": ["van-hoften"]})
    assert console.credits == 0
    assert table.asked == (1, "roll")


def test_only_cards_you_can_afford_may_be_bought():
    on_sale = {"shipyard": ["demin", "roosa", "walker"], "colonies": ["frisch-outpost", "tinbergen-outpost"]}
    table = position({"credits": 7}, rolls=[(1, 2)], **on_sale).until(0, "buy")
    assert table.offered("buy") == {"demin", "roosa", "frisch-outpost"}


def test_credits_are_saved_by_not_buying():
    table = position({"credits": 9}, rolls=[(1, 2)], shipyard=["hartsfield"]).finish_turns()
    assert table.has() == {"credits": 11}


@pytest.mark.parametrize(("credits", "after"), [(0, 5), (3, 5), (4, 6)])
def test_credits_below_income_rise_to_it_even_without_a_buy(credits, after):
    assert position({"credits": credits, "income": 5}, rolls=[(1, 2)]).finish_turns().seat().credits == after


def test_income_follows_the_buy_and_is_for_the_active_player_only():
    table = position({"credits": 9, "income": 3}, {"income": 4}, shipyard=["hartsfield"])
    table.until(0, "buy").buy("hartsfield")
    assert (table.seat(0).credits, table.seat(1).credits) == (3, 0)


def test_resources_have_no_upper_limit():
    table = position({"credits": 40, "income": 40}, rolls=[(5, 6), (1, 2), (1, 2)]).roll().take_sum()
    assert table.finish_turns(3).has() == {"credits": 43, "income": 41}


def test_each_row_is_refilled_to_six_at_the_end_of_the_turn():
    row = ["crippen", "tuan", "ride", "engle", "kizim", "truly"]
    table = position({"credits": 9}, shipyard=row).until(0, "buy").buy("ride")
    rows = table.view["rows"]
    assert [len(row) for row in rows.values()] == [6, 6, 6]
    assert set(row) - set(rows["1"]) == {"ride"}


def test_when_a_deck_runs_out_its_row_stays_short():
    cards = left_out("1", but=("crippen", "tuan"))
    table = position({"credits": 9}, shipyard=["crippen", "tuan"], cards=cards).until(0, "buy").buy("tuan")
    assert table.view["rows"]["1"] == ["crippen"]


@both_editions
def test_a_colony_scores_at_once_deploys_the_ship_there_and_is_not_replaced(edition):
    table = position({"credits": 20}, colonies=["samuelson-outpost"], edition=edition)
    console = table.until(0, "buy").buy("samuelson-outpost").seat()
    assert (console.stationed["3"], console.deployed) == ("samuelson-outpost", {"3": ["stewart"]})
    assert (table.has(), table.view["colonies"]) == ({"vp": 5}, [])


def test_a_colony_pays_nothing_but_the_ships_deployed_behind_it_still_do():
    settled = {"stationed": {3: "samuelson-outpost"}, "deployed": {3: ["stewart"]}}
    table = position(settled, rolls=[(3, 3), (3, 3)])
    assert table.finish_turns().has() == {}
    assert table.finish_turns().has() == {"credits": 2}


def test_a_colony_closes_its_sector_to_ships_and_colonies():
    settled = {"credits": 50, "stationed": {3: "hicks-base"}}
    table = position(settled, shipyard=["thagard"], colonies=["samuelson-outpost"])
    assert table.until(0, "buy").options == [PASS]


@pytest.mark.parametrize(("printed", "sectors"), [("8+", [8, 9, 11, 12]), ("1+", [*range(1, 10), 11, 12])])
def test_a_variable_ship_goes_to_any_open_sector_from_its_own_up(printed, sectors):
    cards = [ship("rover", "4 vp", sector=printed)]
    table = position({"credits": 2, "stationed": {10: "hicks-base"}}, shipyard=["rover"], cards=cards)
    assert [option[2] for option in table.until(0, "buy").options[1:]] == sectors
    assert table.choose("buy", "rover", 11).seat().stationed["11"] == "rover"
