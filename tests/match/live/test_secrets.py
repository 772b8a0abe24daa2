"""The bytes that a guest is sent depend on nothing that its seat cannot know."""

import json
from random import Random

import pytest

from spacebase_core import Seating
from spacebase_core.match import Match
from spacebase_core.match.live.feed import Feed
from spacebase_core.match.memory import Memory
from tests.interspace.properties.test_properties import decisions
from tests.interspace.properties.test_secrets import secretive_game, twin_for
from tests.match.live.room import play_at_random, room
from tests.match.playing import NAMES
from tests.spacebase.secrets.twins import with_other_secrets

SEED = 987_654_321


def sent(game, seat):
    game = game.copy()
    game.seating = Seating(NAMES[: game.players], ("guest",) * game.players)
    match = Match(game, Memory("one"))
    match.memory.asked = True
    match.reconsider()
    return Feed(match, seat, 0).next_message([], has_begun=True)


@pytest.mark.parametrize("seed", range(3))
def test_other_decks_hands_and_dice_give_the_same_bytes_in_space_base(seed):
    table, random = room("spacebase", "human,guest,guest", seed, light_speed=True, turn_limit=4), Random(seed)
    seen = set()
    for _ in play_at_random(table, random):
        game = table.match.game
        seen.update(game.view(2)["hand"])
        if game.turn or not game.move_count:  # the test below covers the purchases in between
            assert sent(with_other_secrets(game, seen, random), 2) == sent(game, 2)


@pytest.mark.parametrize("seed", range(1, 7))
def test_other_objectives_stacks_and_dice_give_the_same_bytes_in_interspace(seed):
    game, random = secretive_game(seed), Random(seed)
    for decision in decisions(game, every=40):
        seat = (decision.seat + 1) % game.players
        assert sent(twin_for(game, seat, random), seat) == sent(game, seat)


@pytest.mark.parametrize("name", ["spacebase", "interspace"])
def test_the_seed_is_never_sent(name):
    table = room(name, "human,guest", SEED, turn_limit=2)
    list(play_at_random(table, Random(1)))
    assert table.match.game.over
    assert not any(str(SEED) in text for text in table.heard[1])


@pytest.mark.parametrize(
    ("name", "options", "kind"),
    [("spacebase", {"light_speed": True}, "draft"), ("interspace", {"rules": "standard"}, "economy")],
)
def test_a_rivals_secret_moves_send_nothing_at_all(name, options, kind):
    table, random, secret_moves = room(name, "human,guest", 4, turn_limit=3, **options), Random(4), 0
    for _ in play_at_random(table, random):
        decision, heard = table.match.game.decision, len(table.heard[1])
        plans = [option for option in decision.options if option[0] in ("buy", "mine", "extract")]
        if (decision.seat, decision.kind) == (0, kind) and plans:
            table.press(0, plans[0])
            if table.match.asked_seat == 0 and table.match.game.decision.kind == kind:
                assert len(table.heard[1]) == heard
                secret_moves += 1
    assert secret_moves


def test_a_guest_is_not_sent_anothers_standing_orders():
    table = room("spacebase", "human,guest", 1)
    table.device.amend_orders({"a-secret-card": ("remind",)})
    table.guests[1].amend_orders({"my-card": ("remind",)})
    table.settle()
    assert json.loads(table.heard[1][-1])[1]["sight"]["orders"] == {"my-card": ["remind"]}
    assert "a-secret-card" not in "".join(table.heard[1])
