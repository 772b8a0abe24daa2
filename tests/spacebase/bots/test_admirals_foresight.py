"""How far admiral looks past a buy, and which buys it tries at all."""

import pytest

from harness.card_tables import ship
from spacebase_core import bot, new_game
from spacebase_core.spacebase.admiral import appraiser, next_round
from spacebase_core.spacebase.admiral.features import seat_blocks
from spacebase_core.spacebase.admiral.fleet import fleet_of
from spacebase_core.spacebase.admiral.judge import best_in_steps, rate_in_steps
from spacebase_core.spacebase.admiral.layers import SUM_BITS, Lanes, read_layers
from spacebase_core.spacebase.admiral.network import (
    RACE_UNITS,
    SHAPES,
    WEIGHTS_FILE,
    read_network,
    shipped_network,
)
from spacebase_core.spacebase.certainty import comparison
from spacebase_core.table.thinking import finished
from tests.spacebase.helpers import position


def test_a_starting_console_takes_the_credits_that_its_cards_show():
    """Two dice pay 1 each, a 7 or an 8 pays 3, and the ten rolls of 9 or more pay income instead."""
    purses, _ = next_round.takings(fleet_of(position({}).game.state.consoles[0], 2022), 0)
    assert dict(purses) == pytest.approx({0: 10 / 36, 2: 15 / 36, 3: 11 / 36})


def test_each_roll_by_a_rival_adds_what_is_deployed():
    seat = {"deployed": {"12": ["overmyer"]}}  # 7 credits, on one roll in 36
    purses, _ = next_round.takings(fleet_of(position(seat).game.state.consoles[0], 2022), 2)
    assert dict(purses)[7 + 7 + 3] == pytest.approx(1 / 36 * 1 / 36 * 11 / 36)
    assert sum(share for _, share in purses) == pytest.approx(1)


@pytest.mark.parametrize(
    ("rival", "is_far"), [({"vp": 20}, True), ({"vp": 36}, False), ({"vp": 20, "credits": 42}, False)]
)
def test_plans_are_not_trusted_where_a_colony_could_soon_end_the_game(rival, is_far):
    table = position({}, rival, colonies=["frisch-outpost", "friedman-colony"])
    assert next_round.is_far_from_the_end(table.game.state) == is_far


def test_the_one_fine_ship_among_many_is_tried_and_bought():
    poor = [ship(f"poor{number}", deck=number % 3 + 1, sector=number + 1, cost=2) for number in range(12)]
    cards = [*poor, ship("fine", "3 vp", "2 vp", deck=3, sector=5, cost=14)]
    table = position(
        {"credits": 12}, {"credits": 14}, rolls=[(1, 2)], cards=cards, shipyard=[card["id"] for card in cards]
    )
    game = table.until(0, "buy").game
    ratings = finished(rate_in_steps(game, only_the_best=True))
    assert ratings[0].option == ("buy", "fine", 5)
    assert sorted(rating.option for rating in ratings) == sorted(game.decision.options)


def test_admiral_gives_up_next_to_nothing_by_the_coachs_fuller_ratings():
    game, admiral, losses = new_game(seed=11), bot("admiral"), []
    while game.decision:
        option = admiral.choose(game) if game.decision.seat == 0 else game.decision.options[-1]
        if (game.decision.seat, game.decision.kind) == (0, "buy"):
            chances = dict(finished(rate_in_steps(game)))
            losses.append(max(chances.values()) - chances[option])
        game.apply(option)
    assert len(losses) > 10
    assert sum(losses) < 0.02


@pytest.mark.parametrize("left", [1, 0.25, 0])
def test_a_plan_counts_as_often_as_the_dice_afford_it_and_a_rival_leaves_it(left):
    """Only a 7 or an 8 pays the 3 credits."""
    state = position({}, shipyard=["ryumin"]).game.state
    card, turn = state.settings.cards.by_id["ryumin"], next_round._Turn(shipped_network(), state, 0, 0)
    found, taken = turn.outlook({0: 0, 3: 0, card: 2}, {card: left})
    assert (found, taken[card], sum(taken.values())) == pytest.approx((2 * left * 11 / 36, left * 11 / 36, 1))


@pytest.mark.parametrize(("players", "miners"), [(2, False), (5, True)])
def test_what_the_network_remembers_changes_no_score(players, miners):
    layers = finished(read_layers(WEIGHTS_FILE.read_bytes(), (*appraiser.SHAPES, *SHAPES)))
    wide, summary, race, last, output = layers[len(appraiser.SHAPES) :]
    network, lanes = shipped_network(), Lanes(RACE_UNITS)
    game, player = new_game(players=players, seed=2, miners=miners), bot("random", seed=2)
    while game.turn < 40:
        inputs = [sum(network.inputs(blocks), ()) for blocks in seat_blocks(game.state)]
        seats = [lanes.split(race.sums(summary.units(wide.units(each)))) for each in inputs]
        races = [own - told + sum(heard for _, heard in seats) for own, told in seats]
        plain = [output.sums(last.units(lanes.rectified(sums))) / 2**SUM_BITS for sums in races]
        assert network.scores(game.state) == plain
        game.apply(player.choose(game))


def test_comparing_fewer_buys_changes_no_choice():
    game = new_game(seed=5)
    while game.decision:
        option = finished(best_in_steps(game))
        assert option == finished(rate_in_steps(game, only_the_best=True))[0].option
        game.apply(option)


@pytest.mark.parametrize("dice", [(1, 1), (1, 2), (2, 5), (4, 4), (5, 6)])
def test_a_quick_look_at_a_reroll_gives_up_next_to_nothing(dice):
    seat = {
        "stationed": {"1": "fabian", "3": "volynov", "8": "lazarev"},
        "charges": {"fabian": 1, "volynov": 1},
    }
    game = position(seat, rolls=[dice]).until(0, "keep_dice").game
    chances = dict(finished(rate_in_steps(game)))
    assert max(chances.values()) - chances[bot("admiral").choose(game)] < 0.002


def test_the_weights_are_read_in_many_steps():
    assert len(list(read_network(WEIGHTS_FILE.read_bytes()))) > 15


def test_buys_for_different_sectors_need_no_comparing(monkeypatch):
    game, captain, states = new_game(seed=4), bot("captain"), []
    while game.decision:
        states += [game.state.copy()] * (game.decision.kind == "buy")
        game.apply(captain.choose(game))

    def covered():
        paths = [[(option,) for option in state.asked.options] for state in states]
        return [*map(finished, map(comparison.Comparison.covered, map(comparison.Comparison, states), paths))]

    quick = covered()
    monkeypatch.setattr(comparison, "fill_other_sectors", lambda *_: False)
    assert quick == covered()
    assert any(others for found in quick for others in found.values())
