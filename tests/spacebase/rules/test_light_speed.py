"""Light-speed purchases count as made at once."""

import json

import pytest

from spacebase_core import GameError, loads
from spacebase_core.spacebase.saving import snapshots
from tests.spacebase.helpers import deal

SAVINYKH = ("buy", "savinykh", 6)  # in seat 0's hand with seed 1, for 2 credits


def snapshot_of(table):
    return json.loads(json.dumps(snapshots.snapshot(table.game.state)))


@pytest.mark.parametrize("watcher", [None, 1])
def test_a_purchase_shows_to_nobody_else_while_a_seat_has_yet_to_buy(watcher):
    buying, keeping = deal(light_speed=True).choose(*SAVINYKH), deal(light_speed=True)
    for _ in ("while seat 0 is asked", "while seat 1 is asked"):
        assert buying.game.view(watcher) == keeping.game.view(watcher)
        assert buying.game.story() == keeping.game.story()
        buying.skip(), keeping.skip()
    assert buying.game.view(watcher)["seats"][0]["stationed"]["6"] == "savinykh"


def test_a_seat_sees_its_own_purchases_before_and_after_it_is_done():
    table = deal(light_speed=True).choose(*SAVINYKH)
    for ships_in_hand in (5, 0):
        seen = table.game.view(0)
        own = seen["seats"][0]
        assert (own["credits"], own["stationed"]["6"], len(seen["hand"])) == (13, "savinykh", ships_in_hand)
        table.skip()


def test_the_last_seats_pass_tells_every_purchase_and_cannot_be_undone_unnoticed():
    table = deal(light_speed=True).choose(*SAVINYKH).skip()
    _, card, sector = table.options[1]
    game = table.choose("buy", card, sector).game
    assert not game.revealed_since(0)
    purchases = [event[1:4] for event in game.apply(("pass",)) if event[0] == "buy"]
    assert purchases == [(0, "savinykh", 6), (1, card, sector)]
    assert game.revealed_since(3)


def test_a_redeal_keeps_a_seats_own_purchases_and_imagines_those_of_a_rival_who_is_done():
    game = deal(light_speed=True).choose(*SAVINYKH).skip().game
    assert ("buy", 0, "savinykh", 6, 2) in game.redeal(0, 5).apply(("pass",))
    imagined = {game.redeal(1, seed).apply(("pass",))[0] for seed in range(8)}
    assert len({event for event in imagined if event[:2] == ("buy", 0)}) > 4


def test_secret_purchases_are_kept_by_a_save_that_opens_from_its_snapshot():
    save = json.loads(deal(light_speed=True).choose(*SAVINYKH).skip().game.dumps())
    save["choices"][0][2] = ["no longer an option"]
    game = loads(json.dumps(save))
    assert (game.earliest_move, game.view(1)["seats"][0]["credits"]) == (2, 15)
    assert ("buy", 0, "savinykh", 6, 2) in game.apply(("pass",))


@pytest.mark.parametrize(
    ("drafts", "complaint"),
    [
        ([[0, [SAVINYKH, SAVINYKH]]], "could not have bought 'savinykh'"),
        ([[0, [["buy", "savinykh", 7]]]], "could not have bought 'savinykh'"),
        ([[0, []], [0, []]], "Seat 0 cannot have"),
        ([[1, []]], "Seat 1 cannot have"),
    ],
)
def test_impossible_purchases_in_a_snapshot_are_refused(drafts, complaint):
    table = deal(light_speed=True)
    with pytest.raises(GameError, match=complaint):
        snapshots.restore(table.game.options, {**snapshot_of(table), "drafts": drafts})
