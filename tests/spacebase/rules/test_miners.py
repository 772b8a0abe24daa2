"""Miners of Shy Pluto: patrol tokens, the market and the dice."""

from collections import Counter

import pytest

from harness.card_tables import able_ship, ship
from spacebase_core.spacebase.cards.sets import built_in
from spacebase_core.spacebase.turn import miners
from tests.spacebase.helpers import deal, position

PINK = ["pink-2-credits"] * 3 + ["pink-1-income"] + ["pink-1-vp"] * 2
RED = {
    **{f"red-{count}-credits": 1 for count in (3, 4, 5, 6)},
    "red-1-income": 3,
    "red-2-income": 1,
    "red-3-income": 1,
    "red-1-vp": 2,
    "red-2-vp": 2,
    "red-3-vp": 2,
    "red-4-vp": 3,
    "red-bonus-roll": 2,
    "red-place-a-charge": 2,
    "red-1-patrol-token": 2,
}


@pytest.fixture
def every_die_hits(monkeypatch):
    monkeypatch.setattr(miners, "FACES", 1)


def market_with(tokens, **rest):
    return position({"tokens": tokens, "credits": 5}, miners=True, market=PINK, **rest)


@pytest.mark.parametrize("light_speed", [False, True])
@pytest.mark.parametrize("players", range(2, 8))
def test_the_pink_dice_start_on_sale_the_red_in_the_bag_and_each_player_has_a_token(players, light_speed):
    table = deal(players, miners=True, light_speed=light_speed)
    assert (Counter(table.view["market"]), Counter(table.game.state.bag)) == (Counter(PINK), RED)
    assert [console["tokens"] for console in table.view["seats"]] == [1] * players


@pytest.mark.parametrize("options", [{"miners": True}, {"frontier": True}, {}])
def test_miners_shuffles_in_the_frontier_fleet_which_may_also_be_chosen_alone(options):
    view = deal(light_speed=True, **options).view
    in_hands = 2 * 6
    fleet = len(built_in("frontier")) if options else 0
    assert sum(view["decks"].values()) + len(view["shipyard"]) + in_hands == 132 + fleet


def test_rewards_and_abilities_give_patrol_tokens():
    cards = [ship("patrol", "2 patrol tokens"), able_ship("depot", "blue: 1 patrol token")]
    console = {"stationed": {7: "patrol", 8: "depot"}, "charges": {"depot": 1}}
    table = position(console, rolls=[(3, 4)], cards=cards, miners=True)
    assert table.use("depot").roll().take_sum().has() == {"tokens": 3}


def test_without_miners_a_patrol_token_is_paid_as_two_credits():
    cards = [ship("patrol", "1 credit + 2 patrol tokens"), able_ship("depot", "blue: 1 patrol token")]
    console = {"stationed": {7: "patrol", 8: "depot"}, "charges": {"depot": 1}}
    assert position(console, rolls=[(3, 4)], cards=cards).use("depot").roll().take_sum().has() == {
        "credits": 7
    }


@pytest.mark.parametrize(("tokens", "spaces"), [(1, 0), (2, 2), (3, 4), (4, 6)])
def test_the_six_spaces_cost_2_2_3_3_4_4(tokens, spaces):
    assert market_with(tokens).until(0, "buy").offered("buy_die") == set(range(spaces))


def test_dice_are_bought_only_on_your_own_turn_after_the_rewards():
    table = market_with(9)
    assert table.offered("buy_die") == table.roll().offered("buy_die") == set()
    assert {move.seat for move in market_with(9, active=1).finish_turns().game.moves()} == {1}


def test_several_dice_may_be_bought_before_or_after_a_card_each_at_its_exact_price():
    table = market_with(10, shipyard=["engle"]).until(0, "buy").choose("buy_die", 0).choose("buy_die", 3)
    table.buy("engle").choose("buy_die", 5)
    assert (table.seat().dice, table.has()) == ([PINK[0], PINK[3], PINK[5]], {"tokens": 10 - 2 - 3 - 4})


def test_the_market_slides_left_and_refills_from_the_bag_only_at_the_end_of_the_turn():
    table = market_with(5).until(0, "buy").choose("buy_die", 0).choose("buy_die", 3)
    assert table.view["market"] == [None, *PINK[1:3], None, *PINK[4:]]
    market = table.finish_turns().view["market"]
    assert market[:4] == PINK[1:3] + PINK[4:]
    assert set(market[4:]) <= set(RED)
    assert len(table.game.state.bag) == 24 - 2


def test_with_the_bag_empty_the_market_slides_and_stays_short():
    hoarder = {"dice": list(Counter(RED).elements())}
    table = position({"tokens": 2}, hoarder, miners=True, market=PINK).until(0, "buy").choose("buy_die", 0)
    assert table.finish_turns().view["market"] == [*PINK[1:], None]


@pytest.mark.usefixtures("every_die_hits")
@pytest.mark.parametrize("players", range(2, 8))
def test_dice_are_rolled_on_every_turn_with_2_or_3_players_and_only_on_others_turns_with_more(players):
    table = position({"dice": ["red-1-vp"]}, {"dice": ["red-2-vp"]}, players=players, miners=True).roll()
    assert table.game.scores[:2] == [1 if players <= 3 else 0, 2]


@pytest.mark.usefixtures("every_die_hits")
def test_every_owned_die_is_rolled_and_gives_what_it_shows_before_the_dice_are_taken():
    dice = ["pink-2-credits", "red-6-credits", "red-3-income", "red-4-vp", "red-1-patrol-token"]
    table = position({"dice": dice}, miners=True).roll()
    assert (table.has(), table.asked) == ({"credits": 8, "income": 3, "vp": 4, "tokens": 1}, (0, "take"))


def test_a_die_shows_its_reward_on_one_face_in_six():
    table = position({"dice": PINK[:3]}, {"dice": ["red-1-income"] * 3}, miners=True).finish_turns(300)
    assert len(table.events("mine")) == pytest.approx(300, abs=50)  # three standard deviations


@pytest.mark.usefixtures("every_die_hits")
def test_a_charge_from_a_die_may_go_on_any_of_your_cards():
    passive = {"dice": ["red-place-a-charge"], "stationed": {6: "glenn"}, "deployed": {2: ["ride"]}}
    table = position({}, passive, miners=True).roll()
    assert (table.asked, table.offered("charge")) == ((1, "place_charge"), {"glenn", "ride"})


@pytest.mark.usefixtures("every_die_hits")
def test_a_bonus_roll_from_a_die_is_taken_at_once_and_rolls_no_more_dice():
    table = position({}, {"dice": ["red-bonus-roll"]}, rolls=[(1, 2), (5, 6)], miners=True).roll()
    assert table.take_sum().has(1) == {"income": 1}
    assert (table.asked, table.options[0]) == ((0, "take"), ("dice", 1, 2))


@pytest.mark.usefixtures("every_die_hits")
def test_a_reroll_does_not_roll_the_mining_dice_again():
    console = {"dice": ["red-1-vp"], "stationed": {3: "volynov"}, "charges": {"volynov": 1}}
    table = position(console, rolls=[(1, 2)], miners=True).roll().use("volynov").choose("reroll", 1, 2)
    assert table.seat().vp == 1


@pytest.mark.usefixtures("every_die_hits")
def test_a_die_that_shows_after_another_players_choice_counts_as_a_reveal():
    active = {"dice": ["red-place-a-charge"], "stationed": {2: "ride"}}
    table = position(active, {"dice": ["red-4-vp"]}, miners=True).roll().choose("charge", "ride")
    assert table.game.revealed_since(1)
