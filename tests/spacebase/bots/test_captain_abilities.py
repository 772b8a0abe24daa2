"""Captain uses each kind of ability where it plainly pays, and keeps the charge where it does not."""

import pytest

from harness.card_tables import able_ship, ship
from spacebase_core import bot
from tests.spacebase.helpers import EDITIONS, PASS, position

JACKPOT = ship("jackpot", "15 vp", "15 vp", sector=9)


def with_ability(ability, stationed=(), *, seat=(), rival=(), cards=(), charges=1, **layout):
    """Seat 0 has a charged ship in sector 1, and may have the jackpot: 15 VP on either side."""
    console = {"stationed": {"1": "tool", **dict(stationed)}, "charges": {"tool": charges}, **dict(seat)}
    return position(
        console, dict(rival), cards=[JACKPOT, able_ship("tool", ability, charges), *cards], **layout
    )


def played_out(table):
    """After captains have finished the turn."""
    game, captain = table.game, bot("captain")
    turn = game.turn
    while not game.over and game.turn == turn:
        game.apply(captain.choose(game))
    return table


@pytest.mark.parametrize("active", [0, 1])
def test_takes_a_charged_win_at_the_first_chance(active):
    table = played_out(with_ability("green: win", active=active))
    assert table.game.winners == [0]
    assert not table.events("roll")


def test_chains_shifts_to_reach_a_rich_sector():
    table = with_ability("green: shift 1 or 2", {"9": "jackpot"}, charges=2, rolls=[[2, 4]])
    assert played_out(table).seat().vp == 15


def test_keeps_a_shift_that_would_gain_nothing():
    table = with_ability("green: shift 1", {"9": "jackpot"}, rolls=[[3, 4]])
    assert not played_out(table).events("use")


def test_shifts_on_another_players_roll():
    table = with_ability("green: shift 1", seat={"deployed": {"9": ["jackpot"]}}, active=1, rolls=[[3, 5]])
    assert played_out(table).seat().vp == 15


def test_rerolls_the_die_that_is_in_the_way():
    table = with_ability("blue: reroll", {"12": "jackpot"}, rolls=[[6, 2], [6, 6]])
    assert played_out(table).events("reroll") == [(0, 6, 6)]


def test_keeps_a_good_roll():
    assert not played_out(with_ability("blue: reroll", {"9": "jackpot"}, rolls=[[4, 5]])).events("use")


def test_sets_both_dice():
    assert played_out(with_ability("blue: set a die", {"12": "jackpot"}, charges=2)).seat().vp == 15


@pytest.mark.parametrize("edition", EDITIONS)
def test_doubles_the_richer_die(edition):
    table = with_ability("blue: double", {"5": "jackpot"}, rolls=[[2, 5]], edition=edition)
    assert played_out(table).seat().vp == 30


@pytest.mark.parametrize(("start", "end"), [("11", "2"), ("2", "2")])
def test_swaps_a_rich_ship_only_toward_the_likelier_sector(start, end):
    table = with_ability("blue: swap 2 and 11", {start: "jackpot"}, rolls=[[3, 4]])
    assert played_out(table).seat().stationed[end] == "jackpot"


def test_exchanges_a_rich_ship_into_a_likelier_sector():
    table = with_ability("green: exchange", {"12": "jackpot"}, rolls=[[3, 4]])
    assert played_out(table).seat().stationed["1"] == "jackpot"


def test_an_extra_buy_gets_two_ships_from_one_purse():
    table = with_ability("blue: buy 1", seat={"credits": 28}, shipyard=["leonov", "yegorov"], rolls=[[3, 4]])
    assert len(played_out(table).events("buy")) == 2


def test_buys_into_the_likeliest_sector():
    rare = ship("rare", "15 vp", sector=12)
    table = with_ability("blue: buy 1 into 7-12", cards=[rare], shipyard=["rare"], rolls=[[3, 4]])
    assert played_out(table).seat().stationed["7"] == "rare"


def test_claims_the_best_ship():
    table = with_ability("blue: claim L1", shipyard=["gurragchaa", "jackpot"], rolls=[[3, 4]])
    assert played_out(table).events("claim") == [(0, "jackpot", 9)]


def test_cashes_credits_before_the_buy_that_needs_them():
    table = with_ability("blue: 20 credits", shipyard=["leonov"], rolls=[[3, 4]])
    assert played_out(table).seat().stationed["5"] == "leonov"


@pytest.mark.parametrize(("vp", "uses"), [(10, 1), (0, 0)])
def test_attacks_only_when_there_is_something_to_take(vp, uses):
    table = with_ability("blue: opponents lose 4 vp", rival={"vp": vp}, rolls=[[3, 4]])
    assert len(played_out(table).events("use")) == uses


@pytest.mark.parametrize("ability", ["green: place a charge", "green: move a charge"])
def test_completes_a_win_with_one_more_charge(ability):
    stationed = {"2": "ride", "3": "thagard", "12": "armstrong"}
    table = with_ability(ability, stationed, seat={"charges": {"tool": 1, "ride": 1, "armstrong": 4}})
    assert played_out(table).game.winners == [0]


def test_two_chargers_do_not_hand_a_charge_back_and_forth():
    twin = able_ship("twin", "green: place a charge")
    table = with_ability("green: place a charge", {"2": "twin"}, cards=[twin], rolls=[[3, 4]])
    assert not played_out(table).events("use")


def test_a_relay_takes_a_bonus_roll_when_no_ship_is_affordable():
    seat = {"deployed": {"7": ["monitor-relay-7"]}, "charges": {"monitor-relay-7": 3}}
    table = played_out(position(seat, players=6, active=1, shipyard=["leonov"]))
    assert [event[0] for event in table.events("bonus_roll")] == [0]


def test_peeks_at_the_deck_it_can_afford():
    shipyard = ["allen", "leonov"]
    table = with_ability("red: peek and buy", seat={"credits": 5}, shipyard=shipyard, active=1).use("tool")
    assert bot("captain").choose(table.game) == ("peek", 1)


def test_declines_a_claim_that_would_bury_its_best_ship():
    dud = ship("dud", sector=9)
    star = ship("star", "15 vp", sector=9)
    table = with_ability("blue: claim L1", {"9": "star"}, cards=[dud, star], shipyard=["dud"]).use("tool")
    assert bot("captain").choose(table.game) == PASS
