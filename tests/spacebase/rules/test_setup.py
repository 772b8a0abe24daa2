"""Dealing a game, the turn order and its bonuses, and the light-speed start."""

import pytest

from harness.card_tables import left_out, ship
from spacebase_core.spacebase.cards.sets import built_in
from tests.spacebase.helpers import EDITIONS, PASS, deal

CARDS = built_in("base")
TABLE_SIZES = range(2, 8)
# Credits and income, by place in the turn order.
BONUSES = [(0, 0), (1, 0), (2, 0), (0, 1), (0, 1), (0, 1), (0, 1)]


def bought(table, seat):
    return [CARDS[card] for card in table.seat(seat).stationed.values() if CARDS[card].level]


def hand(table, seat):
    return table.game.view(seat)["hand"]


def level_one_deck(count, **columns):
    return [*left_out("1"), *(ship(f"own-{number}", "1 vp", **columns) for number in range(count))]


def test_the_shipyard_shows_six_ships_of_each_level_and_all_twelve_colonies():
    view = deal().view
    assert [CARDS[card].level for card in view["shipyard"]] == [1] * 6 + [2] * 6 + [3] * 6
    assert [CARDS[card].sector for card in view["colonies"]] == list(range(1, 13))
    assert view["decks"] == {"1": 48 - 6 - 2, "2": 48 - 6, "3": 36 - 6}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("players", TABLE_SIZES)
def test_each_player_pays_for_a_level_one_ship_from_five_credits_and_gains_a_turn_order_bonus(
    players, edition
):
    table = deal(players, seed=players, edition=edition)
    for place in range(players):
        seat = (table.view["first"] + place) % players
        (first_ship,) = bought(table, seat)
        credits, income = BONUSES[place]
        console = table.seat(seat)
        assert first_ship.level == 1
        assert (console.credits, console.income, console.vp) == (5 - first_ship.cost + credits, income, 0)
        replaced = CARDS[console.deployed[str(first_ship.sector)][-1]]
        assert (replaced.deck, replaced.sector) == ("start", first_ship.sector)


@pytest.mark.parametrize("seed", range(10))
def test_the_highest_sector_drawn_goes_first(seed):
    table = deal(4, seed)
    sectors = [bought(table, seat)[0].sector for seat in range(4)]
    assert sectors[table.view["first"]] == max(sectors)
    assert table.asked == (table.view["first"], "roll")


def test_a_tie_for_the_highest_sector_is_settled_by_chance():
    assert {deal(3, seed, level_one_deck(9)).view["first"] for seed in range(30)} == {0, 1, 2}


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_six_or_seven_players_start_with_relays_deployed_in_sectors_7_and_8(players):
    for console in deal(players).view["seats"]:
        stacks = console["deployed"].items()
        relays = {sector: card for sector, stack in stacks for card in stack if card not in CARDS}
        assert relays == ({"7": "monitor-relay-7", "8": "monitor-relay-8"} if players >= 6 else {})


def test_a_first_ship_with_a_variable_sector_is_placed_by_its_owner():
    table = deal(cards=level_one_deck(9, sector="10+"))
    assert table.asked == (0, "first_ship")
    assert [option[2] for option in table.options] == [10, 11, 12]
    table.choose(*table.options[0]).choose(*table.options[2])
    assert table.view["first"] == 1


def test_a_first_ship_dearer_than_five_credits_takes_them_all():
    table = deal(cards=level_one_deck(9, cost=8))
    assert table.seat(table.view["first"]).credits == 0


@pytest.mark.parametrize(("ships", "each", "on_sale"), [(0, 0, 0), (3, 0, 3), (4, 1, 0), (7, 1, 3)])
def test_a_deck_too_small_to_deal_treats_every_seat_alike(ships, each, on_sale):
    view = deal(4, cards=level_one_deck(ships)).view
    assert [len(console["deployed"]) for console in view["seats"]] == [each] * 4
    assert len(view["rows"]["1"]) == on_sale


def test_small_light_speed_hands_are_equal_and_what_is_not_bought_reaches_the_shipyard():
    table = deal(3, cards=level_one_deck(7), light_speed=True)
    assert [len(hand(table, seat)) for seat in range(3)] == [2 + 2] * 3
    table.finish_turns(2)
    assert len(table.view["rows"]["1"]) == 6


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_light_speed_gives_15_credits_1_income_and_a_hand_of_four_level_one_and_two_level_two(players):
    table = deal(players, light_speed=True)
    for seat in range(players):
        assert table.has(seat) == {"credits": 15, "income": 1}
        assert [CARDS[card].level for card in hand(table, seat)] == [1, 1, 1, 1, 2, 2]


def test_light_speed_ships_cost_their_exact_price_for_as_long_as_the_credits_last():
    table = deal(cards=[*level_one_deck(20, cost=4), *left_out("2")], light_speed=True)
    for credits in (11, 7, 3):
        table.choose(*table.options[1])
        assert table.game.view(0)["seats"][0]["credits"] == credits
    assert table.options == [PASS]
    assert len(table.skip().skip().seat(0).deployed["1"]) == 3


def test_light_speed_ships_not_bought_go_under_their_decks():
    table = deal(light_speed=True)
    declined = hand(table, 1)
    table.skip().skip()
    decks = table.game.state.decks
    assert [card.id for card in decks[1][-4:] + decks[2][-2:]] == declined


@pytest.mark.parametrize("players", TABLE_SIZES)
def test_at_light_speed_most_credits_kept_goes_first_and_the_usual_bonuses_follow(players):
    table = deal(players, cards=level_one_deck(40, cost=3), light_speed=True)
    for seat in range(players):
        assert table.asked == (seat, "draft")
        if seat != 1:
            table.choose(*table.options[1])
        table.skip()
    assert table.view["first"] == 1
    for place, (credits, income) in enumerate(BONUSES[:players]):
        kept = 12 if place else 15
        assert table.has((1 + place) % players) == {"credits": kept + credits, "income": 1 + income}


@pytest.mark.parametrize(("sectors", "first"), [((12, 11), 0), ((11, 12), 1)])
def test_at_light_speed_a_tie_goes_to_the_highest_sector_bought(sectors, first):
    table = deal(cards=level_one_deck(20, sector="11+"), light_speed=True)
    for seat, sector in enumerate(sectors):
        table.choose("buy", hand(table, seat)[0], sector).skip()
    assert table.view["first"] == first
