"""The bots in whole games: every table, cards they have never met, and no use of secrets."""

import gc
from functools import cache
from random import Random

import pytest

from harness.card_tables import able_ship, card_table, left_out, ship
from spacebase_core import bot, loads, new_game
from spacebase_core.spacebase.effects import EFFECTS
from tests.spacebase.helpers import deal

MOST_DECISIONS_A_TURN = 200
REWARD_KINDS = [kind for kind, effect in EFFECTS.items() if effect.printed_in != "abilities"]
ABILITY_KINDS = [kind for kind, effect in EFFECTS.items() if effect.printed_in != "rewards"]


@pytest.fixture(params=["cadet", "captain", "admiral"])
def name(request):
    return request.param


def play(name, game, check=lambda option: None):
    player, turn, decisions = bot(name), 0, 0
    while not game.over:
        decisions = decisions + 1 if game.turn == turn else 0
        turn = game.turn
        assert decisions < MOST_DECISIONS_A_TURN
        option = player.choose(game)
        check(option)
        game.apply(option)


def invented_cards(seed):
    """A set in place of the base ships, in which every reward and ability is cheap and common."""
    pick = Random(seed)
    rows = left_out("1", "2", "3")
    for number, kind in enumerate(REWARD_KINDS * 2 + ABILITY_KINDS * 2):
        where = {"sector": f"{pick.randint(1, 12)}{pick.choice(['', '+'])}", "deck": pick.randint(1, 3)}
        written = EFFECTS[kind].phrase.example
        if number < 2 * len(REWARD_KINDS):
            rows.append(ship(f"s{number}", f"1 vp + {written}", f"hard way: {written}", **where))
        elif kind != "win":
            rows.append(able_ship(f"s{number}", f"green: {written}", pick.randint(1, 3), **where))
    return card_table(*rows)


@cache
def whole_game(name, players):
    options = {
        "miners": players % 2 == 1,
        "light_speed": players > 4,
        "edition": 2022 if players % 3 else 2018,
    }
    game = new_game(players=players, seed=players, **options)
    play(name, game)
    return game


@pytest.mark.parametrize("players", range(2, 8))
def test_finishes_a_game_at_each_table_size(name, players):
    assert whole_game(name, players).winners


@pytest.mark.parametrize("seed", range(6))
def test_plays_cards_it_has_never_met(name, seed):
    options = {
        "miners": seed < 3,
        "edition": 2018 if seed % 2 else 2022,
        "turn_limit": max(2, 5 - seed) if name == "admiral" else 25,
    }
    play(name, new_game(players=2 + seed, seed=seed, cards=invented_cards(seed), **options))


def test_chooses_alike_whatever_it_cannot_know(name):
    game = new_game(players=6, seed=3, miners=True, light_speed=True, turn_limit=5)

    def check(option):
        imagined = game.redeal(game.decision.seat, game.move_count)
        assert bot(name).choose(imagined) == option

    play(name, game, check)


def test_a_reloaded_game_goes_on_the_same_way(name):
    game = whole_game(name, 2)
    resumed = loads(game.at(game.move_count // 2).dumps())
    play(name, resumed)
    assert resumed.moves() == game.moves()


@pytest.mark.parametrize("name", ["captain", "admiral"])
def test_drafts_the_ships_that_pay_and_leaves_the_rest(name):
    good = [ship(f"good{number}", "3 vp", "3 vp", sector=number % 6 + 1) for number in range(8)]
    poor = [ship(f"poor{number}", deck=2, sector=12) for number in range(4)]
    table = deal(light_speed=True, cards=[*left_out("1", "2"), *good, *poor])
    while table.asked == (0, "draft"):
        table.game.apply(bot(name).choose(table.game))
    assert [event[1][:4] for event in table.skip().events("buy")] == ["good"] * 4


def test_playing_and_telling_leave_nothing_for_the_collector(name):
    """Its pauses would hold the page up."""
    game, player = new_game("spacebase", players=2, seed=1), bot(name)
    game.story(game.apply(player.choose(game)))  # imports may leave cycles, but only once
    gc.collect()
    gc.disable()
    try:
        while game.turn < 8:
            game.story(game.apply(player.choose(game)))
        assert gc.collect() == 0
    finally:
        gc.enable()
