"""The public surface of a game."""

import copy
import json
import pickle
import re
from collections import Counter
from hashlib import blake2b
from itertools import product
from random import Random

import pytest

from spacebase_core import GameError, Seating, bot, new_game
from spacebase_core.table import chance
from spacebase_core.table.journal import PAGE_LENGTH
from tests.spacebase.helpers import deal, position
from tests.table.helpers import play, under_way


def test_bots_play_a_game_to_its_winners():
    game = new_game("spacebase", players=3, seed=7, edition=2022, light_speed=False)
    bots = [bot("random", seed=seat) for seat in range(3)]
    while not game.over:
        game.apply(bots[game.decision.seat].choose(game))
    assert game.decision is None
    assert [game.scores[seat] for seat in game.winners] == [max(game.scores)]
    with pytest.raises(GameError, match="The game is over"):
        game.apply(("roll",))


def test_one_seed_gives_one_game_and_another_seed_another():
    assert under_way(seed=7).dumps() == under_way(seed=7).dumps()
    assert under_way(seed=7).events != under_way(seed=8).events


def test_a_game_without_a_seed_records_the_one_it_drew():
    game = new_game()
    assert new_game(**game.options).view() == game.view()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "chess"}, "not 'chess'"),
        ({"players": 1}, "players must be a whole number from 2 to 7"),
        ({"players": 8}, "players must be a whole number from 2 to 7"),
        ({"players": "3"}, "not '3'"),
        ({"seed": 1.5}, "seed must be a whole number"),
        ({"edition": 2020}, "edition must be one of 2022, 2018"),
        ({"light_speed": "no"}, "light_speed must be true or false"),
        ({"turn_limit": 0}, "turn_limit must be a whole number from 1"),
        ({"cards": 3}, "cards must be the text of a card table"),
        ({"cards": "id,deck\nx,9"}, "Row 2, column deck"),
        ({"lightspeed": True}, "unknown key 'lightspeed'"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(options, cause):
    with pytest.raises(GameError, match=re.escape(cause)):
        new_game(**options)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda game: game.apply(("buy", "armstrong", 12)),
        lambda game: game.apply(()),
        lambda game: game.apply(None),
        lambda game: game.apply("roll"),
        lambda game: game.view(3),
        lambda game: game.view(-1),
        lambda game: game.redeal(3, 1),
        lambda game: game.redeal(0, "seed"),
        lambda game: game.at(game.move_count + 1),
        lambda game: game.at(-1),
        lambda game: bot("deep-blue").choose(game),
    ],
)
def test_a_mistake_raises_game_error_and_changes_nothing(mistake):
    game = under_way(20)
    before = game.dumps()
    with pytest.raises(GameError):
        mistake(game)
    assert game.dumps() == before


def test_an_option_that_has_been_through_json_is_accepted():
    game = under_way()
    option = game.decision.options[-1]
    game.apply(json.loads(json.dumps(option)))
    assert game.moves()[-1].option == option


@pytest.mark.parametrize(
    "duplicate",
    [lambda game: game.copy(), copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["Game.copy", "copy", "deepcopy", "pickle"],
)
@pytest.mark.parametrize("redealt", [False, True])
def test_a_copy_is_independent_and_has_the_same_dice_to_come(duplicate, redealt):
    game = under_way(players=6, miners=True)
    game = game.redeal(0, 5) if redealt else game
    game.seating = Seating.unnamed(6)
    before = game.dumps()
    twin = play(duplicate(game))
    assert game.dumps() == before
    assert play(game).dumps() == twin.dumps()


@pytest.mark.parametrize("seat", [None, 0, 2])
def test_a_view_is_plain_json_without_the_seed_or_the_decks_cards(seat):
    game = under_way(seed=987654321, miners=True)
    text = json.dumps(game.view(seat))
    assert json.loads(text) == game.view(seat)
    secrets = ["987654321", *(f'"{card.id}"' for deck in game.state.decks.values() for card in deck)]
    assert [secret for secret in secrets if secret in text] == []


def test_changing_what_a_game_hands_out_does_not_change_the_game():
    def empty(value):
        if isinstance(value, dict | list):
            for inner in list(value.values() if isinstance(value, dict) else value):
                empty(inner)
            value.clear()

    game = under_way(10**6, miners=True)
    before = game.dumps()
    empty([game.view(0), game.options, game.scores, game.winners, game.events, game.moves()])
    assert game.dumps() == before


def test_undo_takes_back_each_move_in_turn_down_to_the_deal():
    game, saves = under_way(0), []
    for move in range(2 * PAGE_LENGTH + 2):
        saves.append(game.dumps())
        play(game, 1, seed=move)
    for saved in reversed(saves):
        game.undo()
        assert game.dumps() == saved
    with pytest.raises(GameError, match="no move to undo"):
        game.undo()


def test_undo_reopens_a_finished_game_and_leaves_its_copies_alone():
    game = under_way(10**6)
    twin = game.copy()
    game.undo()
    assert (game.over, game.winners, twin.over) == (False, [], True)


@pytest.mark.parametrize("moves", [0, 1, PAGE_LENGTH - 1, PAGE_LENGTH, PAGE_LENGTH + 1, 120])
def test_at_gives_the_game_as_it_stood(moves):
    game = under_way(120)
    assert game.at(moves).dumps() == under_way(moves).dumps()
    assert game.move_count == 120


def test_a_roll_is_a_reveal_and_taking_the_dice_is_not():
    game = position().roll().take_dice().game
    assert (game.revealed_since(0), game.revealed_since(1)) == (True, False)


def test_a_roll_that_is_taken_back_comes_up_the_same():
    table = deal()
    rolls = table.finish_turns(6).events("roll")
    while table.game.move_count:
        table.game.undo()
    assert table.finish_turns(6).events("roll") == rolls


def test_a_reroll_a_set_die_or_a_bonus_roll_shifts_no_later_turns_dice():
    active = {"stationed": {1: "gagarin", 3: "volynov"}, "charges": {"gagarin": 1, "volynov": 1}}
    passive = {"deployed": {7: ["monitor-relay-7"]}, "charges": {"monitor-relay-7": 3}}
    idle, busy = (position(active, passive, players=6) for _ in range(2))
    busy.until(1, "before_roll").use("monitor-relay-7").choose("bonus_roll").take_sum()
    busy.use("gagarin").choose("set", 6).roll().use("volynov").choose("reroll", 6)
    assert busy.finish_turns(12).events("roll")[1:] == idle.finish_turns(12).events("roll")[1:]


def test_the_dice_are_fair():
    rolls = Counter(chance.two_dice(1, f"{turn}/roll") for turn in range(36 * 500))
    assert set(rolls) == {(first, second) for first in range(1, 7) for second in range(1, 7)}
    chi_squared = sum((count - 500) ** 2 / 500 for count in rolls.values())
    assert chi_squared < 66.6  # the 99.9th percentile with 35 degrees of freedom


def test_a_shuffle_sorts_by_one_draw_for_each_item_however_often_it_is_asked_for():
    for seed, key, items in [*product((0, 1), ("deck", "bag"), ("", "abcdefgh", "stuvwxyz", "abcde"))] * 2:
        digest = blake2b(f"{seed}/{key}".encode(), digest_size=8).hexdigest()
        uniform = Random(int(digest, 16)).random
        assert chance.shuffled(list(items), seed, key) == [
            item for _, item in sorted((uniform(), item) for item in items)
        ]
