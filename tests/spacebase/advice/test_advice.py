"""What the page is told: the ways to take a roll, the last round, and a buy's traps."""

from collections import Counter
from random import Random

import pytest

from harness.card_tables import ship
from harness.invented_cards import invented_set
from spacebase_core import bot, new_game
from spacebase_core.spacebase.advice.buying import purchase_of, why_not
from spacebase_core.spacebase.advice.endgame import is_last_round
from spacebase_core.spacebase.advice.ways import ways, worth_showing
from spacebase_core.spacebase.payout.trials import PAYING_KINDS, this_payout
from spacebase_core.spacebase.state import STEPS
from tests.spacebase.helpers import EDITIONS, position


def paid(table):
    return {
        way.path: {name: gain for name, gain in way.gains.items() if gain} for way in ways(table.game.state)
    }


def test_each_end_of_an_arrow_is_a_way_of_its_own():
    table = position({"stationed": {"8": "lichtenberg"}}, rolls=[[4, 4]]).roll()
    assert paid(table) == {
        (("dice", 4, 4),): {"credits": 2},
        (("sum", 8), ("follow", "station", 7)): {"credits": 3},
        (("sum", 8), ("follow", "station", 9)): {"income": 1},
    }


def test_shifts_are_gathered_and_shown_only_where_they_reach_something_new():
    mine = {
        "stationed": {"1": "fabian", "5": "shonin", "10": "lousma"},
        "charges": {"fabian": 1, "shonin": 1},
    }
    table = position(mine, rolls=[[3, 4]]).roll()
    reached = {
        event[3]: way
        for way in worth_showing(ways(table.game.state))
        for event in way.events
        if event[0] == "take"
    }
    assert set(reached) == {3, 7, 9, 10}  # sector 8 pays no more than 7
    assert (reached[9].cards_used, sorted(reached[10].cards_used)) == (["shonin"], ["fabian", "shonin"])
    assert reached[10].gains["credits"] == 9


def test_a_shift_spends_the_card_that_can_do_least_and_no_charge_for_nothing():
    mine = {
        "stationed": {"1": "demin", "6": "gardner", "8": "lousma"},
        "charges": {"demin": 1, "gardner": 1},
    }
    shown = worth_showing(ways(position(mine, rolls=[[3, 4]]).roll().game.state))
    # Both cards together would reach sector 10, which pays no more than 9.
    assert [way.cards_used for way in shown if way.cards_used] == [["gardner"], ["demin"]]


def test_a_way_never_shows_the_bonus_roll_that_it_would_bring():
    table = position(
        {"stationed": {"7": "lucky"}}, rolls=[[3, 4], [4, 4]], cards=[ship("lucky", "1 vp + bonus roll")]
    ).roll()
    (way,) = (way for way in ways(table.game.state) if way.path == (("sum", 7),))
    assert (way.gains["vp"], way.gains["credits"], [part.kind for part in way.extras]) == (
        1,
        0,
        ["bonus_roll"],
    )


def test_a_bonus_roll_does_not_promise_the_claim_that_it_skips():
    mine = {"stationed": {"7": "lucky", "8": "tereshkova"}}
    cards = [ship("lucky", "bonus roll")]
    table = position(mine, rolls=[[3, 4], [3, 5]], cards=cards, shipyard=["ride"]).roll().take_sum()
    assert [way.extras for way in ways(table.game.state)] == [(), ()]
    table = position(mine, rolls=[[3, 5]], cards=cards, shipyard=["ride"]).roll()
    assert [[extra.kind for extra in way.extras] for way in ways(table.game.state)] == [[], ["claim"]]


def played_out(state, way):
    """The state and events after pressing a way, then declining any double and following its arrows."""
    trial, events, planned = state.copy(), [], list(way.path)
    trial.pending = this_payout(state).pending
    arrows = [event[2] for event in way.events if event[0] == "arrow"]
    while planned or (trial.decision and trial.decision.kind in ("offer_double", "arrow")):
        options = planned[:1] or trial.decision.options
        if not planned and trial.decision.kind == "arrow":
            followed = sum(event[0] == "arrow" for event in events)
            options = [option for option in options if option[2] == arrows[followed]]
        trial, planned = trial.copy(), planned[1:]
        STEPS.apply(trial, options[0])
        events += trial.events
    return trial, events


def check_is_paid_as_promised(state, way):
    trial, events = played_out(state, way)
    before, after = (each.consoles[state.decision.seat] for each in (state, trial))
    assert {name: getattr(after, name) - getattr(before, name) for name in way.gains} == way.gains
    happened = {"attack" if event[0] == "lose" else event[0] for event in events}
    for extra in way.extras:
        assert trial.decision or extra.kind in happened


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_way_in_whole_games_pays_what_it_says(edition):
    checked = Counter()
    for seed in range(8):
        cards = invented_set(Random(seed)) if seed > 1 else None
        game = new_game("spacebase", 3, seed, edition=edition, frontier=True, cards=cards, turn_limit=20)
        player = bot("random", seed)
        while not game.over:
            for way in ways(game.state) if game.decision.kind in PAYING_KINDS else ():
                check_is_paid_as_promised(game.state, way)
                checked.update(["ways", *(extra.kind for extra in way.extras)])
            game.apply(player.choose(game))
    assert checked["ways"] > 1_000
    assert checked.keys() >= {"claim", "buy", "attack", "bonus_roll", "peek", "place_charge", "any"}


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_last_round_is_known_before_the_buy_that_closes_it(edition):
    mine = {"vp": 39, "stationed": {"7": "allen"}}
    table = position(mine, first=1, rolls=[[3, 4]], edition=edition).roll()
    assert not is_last_round(table.game.state)
    assert is_last_round(table.take_sum().game.state)


def test_only_a_normal_buy_wastes_credits():
    mine = {"credits": 7, "stationed": {"2": "sarafanov"}, "charges": {"sarafanov": 1}}
    table = position(mine, rolls=[[4, 5]], shipyard=["bregovoy"]).roll().take_sum()
    option = ("buy", "bregovoy", 7)
    normal = purchase_of(table.game.state, option)
    assert (normal.paid, normal.wasted, normal.deploys.id) == (7, 5, "scobee")
    extra = purchase_of(table.use("sarafanov").game.state, option)
    assert (extra.paid, extra.wasted) == (2, 0)


def test_a_card_outside_a_claim_says_so():
    table = (
        position({"stationed": {"8": "tereshkova"}}, rolls=[[4, 4]], shipyard=["ride", "young"])
        .roll()
        .take_sum()
    )
    cards = table.game.state.settings.cards.by_id
    assert "level 3" in why_not(table.game.state, 0, cards["young"])
    assert "ships only" in why_not(table.game.state, 0, cards["hicks-base"])
