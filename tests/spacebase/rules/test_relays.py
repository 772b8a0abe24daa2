"""Monitor-Relays, bonus rolls, and peek and buy."""

import json

import pytest

from harness.card_tables import able_ship, left_out, ship
from tests.spacebase.helpers import EDITIONS, PASS, position

RELAY = "monitor-relay-7"


def with_relay(*, rolls=(), others=(), deployed=None, charges=None, options=None, **console):
    """Seat 1 has spent a charged relay before seat 0 rolls."""
    console["deployed"] = {7: [RELAY], **(deployed or {})}
    console["charges"] = {RELAY: 3, **(charges or {})}
    table = position({}, console, *others, players=6, rolls=rolls, **(options or {}))
    return table.until(1, "before_roll").use(RELAY)


def hand(table):
    return table.game.view(1)["hand"]


@pytest.mark.parametrize("players", [6, 7])
def test_a_relay_charges_on_opponents_turns_and_needs_three_charges(players):
    table = position({"deployed": {7: [RELAY]}}, players=players, rolls=[(3, 4)] * 4).roll().take_sum()
    for charges in range(3):
        assert table.seat().charges.get(RELAY, 0) == charges
        table.finish_turns().until(0, "take").take_sum()
    assert [move for move in table.game.moves() if move.kind.startswith(("before", "after"))] == []
    assert table.until(0, "before_buy").use(RELAY).seat().charges == {}


def test_a_relay_cannot_be_used_on_its_owners_turn():
    table = position({"deployed": {7: [RELAY]}, "charges": {RELAY: 3}}, players=6)
    assert table.offered("use") == table.until(0, "buy").offered("use") == set()


def test_a_relay_cannot_be_exchanged():
    console = {"stationed": {9: "zudov"}, "deployed": {7: [RELAY, "allen"]}, "charges": {"zudov": 1}}
    offered = position(console, players=6).use("zudov").offered("exchange")
    assert ("allen" in offered, RELAY in offered) == (True, False)


def test_a_relay_offers_a_bonus_roll_or_a_peek_at_any_deck_that_has_cards():
    assert with_relay().options == [("bonus_roll",), ("peek", 1), ("peek", 2), ("peek", 3)]
    assert with_relay(options={"cards": left_out("2")}).offered("peek") == {1, 3}


def test_a_bonus_roll_pays_station_rewards_to_its_owner_alone():
    table = with_relay(rolls=[(5, 6)], deployed={5: ["leonov"]}, others=[{"deployed": {5: ["atkov"]}}])
    table.choose("bonus_roll").take_dice()
    assert [table.has(seat) for seat in range(3)] == [{}, {"credits": 2}, {}]
    assert table.asked == (0, "roll")


def test_a_bonus_roll_leaves_the_turns_own_dice_as_they_were():
    table = position({}, {"deployed": {7: [RELAY]}, "charges": {RELAY: 2}}, players=6, rolls=[(3, 4), (6, 6)])
    table.until(1, "take").take_sum().until(1, "before_buy").use(RELAY).choose("bonus_roll").take_sum()
    assert (table.view["dice"], table.view["bonus_dice"], table.has(1)) == ([3, 4], None, {"income": 1})


@pytest.mark.parametrize("edition", EDITIONS)
def test_reroll_shift_and_blue_double_work_on_a_bonus_roll_but_set_a_die_does_not(edition):
    stationed = {1: "gagarin", 2: "ride", 3: "volynov", 8: "aksyonov", 12: "shatalov"}
    charges = {"gagarin": 2, "ride": 1, "volynov": 1, "aksyonov": 1}
    rolls = [(1, 2), (5, 6)]
    table = with_relay(rolls=rolls, stationed=stationed, charges=charges, options={"edition": edition})
    assert table.choose("bonus_roll").offered("use") == {"volynov"}
    table.use("volynov").choose("reroll", 1, 2).use("ride").use("aksyonov")
    assert (table.has(1), table.seat(1).charges) == ({"credits": 1, "vp": 18}, {"gagarin": 2})


def test_a_red_double_does_not_work_on_a_bonus_roll():
    table = with_relay(rolls=[(5, 6)], deployed={8: ["aksyonov"]}, charges={"aksyonov": 1})
    assert table.choose("bonus_roll").take_dice().asked == (0, "roll")


@pytest.mark.parametrize("reward", ["claim L1", "buy 1", "opponents lose 2 vp", "peek and buy"])
def test_a_bonus_roll_skips_whatever_would_touch_other_players_or_the_cards_on_sale(reward):
    options = {"cards": [ship("meddler", f"5 credits + {reward}")], "shipyard": ["engle"]}
    table = with_relay(rolls=[(4, 5)], stationed={9: "meddler"}, others=[{"vp": 5}], options=options)
    table.choose("bonus_roll").take_sum()
    assert (table.asked, table.has(1), table.has(2)) == ((0, "roll"), {"credits": 5}, {"vp": 5})


def test_a_bonus_roll_from_a_reward_comes_after_the_other_rewards_and_before_the_next_seat():
    cards = [ship("lucky", "bonus roll")]
    table = position(
        {"stationed": {3: "lucky"}}, {"deployed": {3: ["stewart"]}}, rolls=[(3, 4), (5, 6)], cards=cards
    )
    assert (table.roll().take_dice().has(), table.options[0]) == ({"credits": 1}, ("dice", 5, 6))
    assert (table.take_sum().asked, table.options[0]) == ((1, "take"), ("dice", 3, 4))


def test_a_bonus_roll_is_the_hard_way_by_its_own_dice():
    options = {"cards": [ship("gambler", "1 vp / hard way: 5 vp")]}
    table = with_relay(rolls=[(4, 4)], stationed={8: "gambler"}, options=options)
    assert table.choose("bonus_roll").take_sum().has(1) == {"vp": 5}


def test_a_player_takes_at_most_ten_bonus_rolls_a_turn():
    cards = [ship(f"lucky-{sector}", "bonus roll") for sector in range(1, 7)]
    table = position({"stationed": {sector: f"lucky-{sector}" for sector in range(1, 7)}}, cards=cards)
    assert len(table.finish_turns().events("bonus_roll")) == 10
    assert len(table.finish_turns(2).events("bonus_roll")) == 20


def test_peek_shows_the_top_two_cards_sells_one_at_its_exact_cost_and_puts_the_other_underneath():
    table = with_relay(credits=20)
    top, second, *rest = table.game.state.decks[3]
    assert table.choose("peek", 3).offered("buy") == {top.id, second.id}
    table.buy(second.id)
    assert table.seat(1).stationed[str(second.sector)] == second.id
    assert (table.has(1), list(table.game.state.decks[3])) == ({"credits": 20 - second.cost}, [*rest, top])


def test_a_peek_need_not_buy_and_is_asked_even_when_nothing_is_affordable():
    table = with_relay()
    top, second, *rest = table.game.state.decks[2]
    assert table.choose("peek", 2).options == [PASS]
    assert list(table.skip().game.state.decks[2]) == [*rest, top, second]


def test_others_see_only_the_card_that_a_peek_bought():
    table = with_relay(credits=20).choose("peek", 3)
    taken, returned = hand(table)

    def public():
        views = [table.game.view(seat) for seat in (None, 0, 2, 3, 4, 5)]
        return json.dumps([views, table.game.events, table.game.moves()])

    assert [f'"{card}"' in public() for card in (taken, returned)] == [False, False]
    table.buy(taken)
    assert [f'"{card}"' in public() for card in (taken, returned)] == [True, False]


def test_a_peek_at_a_deck_of_one_card_shows_that_card():
    cards = [*left_out("3", but=("walker",)), able_ship("spy", "red: peek and buy")]
    table = position({}, {"stationed": {2: "spy"}, "charges": {"spy": 1}}, cards=cards)
    assert hand(table.until(1, "before_roll").use("spy").choose("peek", 3)) == ["walker"]
