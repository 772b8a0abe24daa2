"""Buy, claim, swap, exchange, attack and win."""

import pytest

from harness.card_tables import ship
from tests.spacebase.helpers import EDITIONS, PASS, position

both_editions = pytest.mark.parametrize("edition", EDITIONS)


def charged(sector, card, charges=1, stationed=None, **rest):
    return {"stationed": {sector: card, **(stationed or {})}, "charges": {card: charges}, **rest}


def test_a_buy_ability_gives_its_credits_first_takes_the_exact_cost_and_leaves_the_normal_buy():
    table = position(charged(2, "sarafanov", credits=4), rolls=[(5, 6)], shipyard=["worden", "engle"])
    assert table.use("sarafanov").buy("worden").has() == {"credits": 1}
    assert table.until(0, "buy").buy("engle").has() == {}


def test_a_buy_ability_need_not_buy():
    table = position(charged(2, "sarafanov"), shipyard=["engle"]).use("sarafanov").skip()
    assert (table.has(), table.asked) == ({"credits": 4}, (0, "roll"))


def test_a_buy_ability_works_after_the_normal_buy_and_before_income():
    console = charged(2, "sarafanov", credits=9, income=3)
    table = position(console, rolls=[(5, 6)], shipyard=["worden", "engle"]).until(0, "buy").buy("worden")
    assert table.use("sarafanov").buy("engle").has() == {"credits": 3, "income": 3}


def test_a_buy_ability_may_buy_a_colony():
    table = position(charged(2, "sarafanov", credits=6), colonies=["frisch-outpost"]).use("sarafanov")
    assert table.buy("frisch-outpost").has() == {"credits": 1, "vp": 3}


def test_the_shipyard_is_not_refilled_between_buys():
    table = position(charged(7, "gordon", credits=9), shipyard=["engle", "tuan"]).use("gordon").buy("engle")
    assert table.view["shipyard"] == ["tuan"]


def test_an_ability_resolves_whole_even_when_it_deploys_its_own_card():
    table = position(charged(7, "gordon", credits=9), shipyard=["bregovoy", "engle", "tuan"]).use("gordon")
    table.buy("bregovoy").buy("engle")
    assert (table.seat().deployed["7"], table.has(), table.asked) == (["gordon"], {"credits": 5}, (0, "roll"))


def test_buy_works_as_a_reward():
    cards = [ship("broker", "buy 1 + 3 credits")]
    table = position({"stationed": {7: "broker"}}, rolls=[(3, 4)], shipyard=["engle"], cards=cards)
    assert (table.roll().take_sum().buy("engle").has(), table.asked) == ({"credits": 1}, (0, "buy"))


def test_scott_buys_a_ship_for_sector_12_into_any_open_sector_from_7_up_but_no_colony():
    console = charged(10, "scott", stationed={9: "hicks-base", 12: "arrow-base"}, credits=20)
    table = position(console, shipyard=["shatalov"], colonies=["frisch-outpost"]).use("scott")
    assert table.options == [PASS, *(("buy", "shatalov", sector) for sector in (7, 8, 10, 11))]
    table.choose("buy", "shatalov", 7)
    assert (table.seat().stationed["7"], table.has()) == ("shatalov", {"credits": 6})


@both_editions
def test_a_claim_takes_ships_of_the_named_levels_free_in_any_order_and_leaves_the_normal_buy(edition):
    on_sale = {"shipyard": ["engle", "tuan", "worden", "walker"], "colonies": ["frisch-outpost"]}
    table = position({"credits": 3, "stationed": {9: "bykovsky"}}, rolls=[(4, 5)], edition=edition, **on_sale)
    assert table.roll().take_sum().offered("claim") == {"engle", "tuan", "worden"}
    assert table.claim("engle").offered("claim") == {"worden"}
    assert (table.claim("worden").has(), table.offered("buy")) == ({"credits": 3}, {"tuan"})


def test_a_claim_is_up_to_and_never_into_a_closed_sector():
    console = charged(12, "kovalyonok", stationed={2: "hicks-base"})
    table = position(console, shipyard=["engle", "tuan", "truly"]).use("kovalyonok")
    assert table.offered("claim") == {"engle", "truly"}
    assert table.claim("engle").skip().asked == (0, "roll")


def test_a_claimed_ship_is_not_paid_by_the_roll_that_claimed_it():
    table = position({"stationed": {3: "tereshkova"}}, rolls=[(3, 4)], shipyard=["kizim"]).roll().take_dice()
    assert table.claim("kizim").has() == {"credits": 1}


def test_a_claim_resolves_before_the_next_seat_takes_the_dice():
    table = position(
        {"stationed": {8: "tereshkova"}}, {"deployed": {8: ["nelson"]}}, rolls=[(4, 4)], shipyard=["kizim"]
    )
    assert [table.roll().take_sum().asked, table.skip().asked] == [(0, "claim"), (1, "take")]


@both_editions
def test_kubasov_swaps_all_the_cards_in_sectors_5_and_8_with_their_charges(edition):
    console = {
        "stationed": {6: "kubasov", 8: "eisele"},
        "deployed": {5: ["truly", "aleksandrov"], 8: ["nelson"]},
        "charges": {"kubasov": 4, "aleksandrov": 1},
    }
    table = position(console, rolls=[(5, 5)], edition=edition).use("kubasov")
    after = table.seat()
    assert (after.stationed["5"], after.stationed["8"]) == ("eisele", "atkov")
    assert after.deployed == {"5": ["nelson"], "8": ["truly", "aleksandrov"]}
    assert after.charges == {"aleksandrov": 1}
    assert table.roll().take_dice().has() == {"vp": 12}


def test_a_swap_moves_a_colony_with_its_closure_and_new_ships_still_go_by_their_printed_sector():
    console = charged(6, "kubasov", 4, stationed={5: "hicks-base"}, credits=9)
    table = position(console, shipyard=["truly", "lenoir"]).use("kubasov").until(0, "buy")
    assert table.options == [PASS, ("buy", "truly", 5)]


@both_editions
def test_zudov_stationed_in_9_trades_places_with_the_ship_in_7(edition):
    table = position(charged(9, "zudov"), edition=edition).use("zudov")
    stationed = table.choose("exchange", "scobee", "station", 7).seat().stationed
    assert (stationed["7"], stationed["9"]) == ("zudov", "scobee")


@both_editions
def test_zudov_deployed_in_9_trades_places_with_the_ship_stationed_in_4_on_any_turn(edition):
    table = position({}, {"deployed": {9: ["zudov"]}, "charges": {"zudov": 1}}, edition=edition)
    after = table.until(1, "before_roll").use("zudov").choose("exchange", "solovyov", "station", 4).seat(1)
    assert (after.stationed["4"], after.deployed) == ("zudov", {"9": ["solovyov"]})


@pytest.mark.parametrize(("edition", "allowed"), [(2022, True), (2018, False)])
def test_exchange_takes_a_deployed_ship_only_in_2022(edition, allowed):
    table = position(charged(9, "zudov", deployed={1: ["walker"]}), edition=edition).use("zudov")
    assert ("walker" in table.offered("exchange")) == allowed


def test_an_exchanged_ship_keeps_the_charges_that_its_new_side_has_squares_for():
    console = {"stationed": {3: "grissom"}, "deployed": {9: ["zudov"]}, "charges": {"zudov": 1, "grissom": 3}}
    table = position(console).use("zudov").choose("exchange", "grissom", "station", 3)
    assert table.seat().charges == {"grissom": 2}


def test_exchange_never_moves_a_colony_or_a_ship_into_or_out_of_its_sector():
    table = position(charged(9, "zudov", stationed={5: "hicks-base"}, deployed={5: ["atkov"]})).use("zudov")
    assert not {"hicks-base", "atkov"} & table.offered("exchange")
    shut_in = {"stationed": {9: "hicks-base"}, "deployed": {9: ["zudov"]}, "charges": {"zudov": 1}}
    assert position(shut_in).offered("use") == set()


def test_gordon_takes_4_vp_from_each_opponent_but_never_below_0():
    table = position(charged(7, "gordon", vp=10), {"vp": 9}, {"vp": 3}, {})
    assert table.use("gordon").game.scores == [10, 5, 0, 0]


@both_editions
@pytest.mark.parametrize("active", [0, 1])
def test_armstrong_wins_at_once_on_any_turn_whatever_the_points(edition, active):
    table = position(charged(12, "armstrong", 5), {"vp": 50}, active=active, edition=edition)
    if active:
        table.until(0, "before_roll")
    assert (table.use("armstrong").game.over, table.game.winners) == (True, [0])
