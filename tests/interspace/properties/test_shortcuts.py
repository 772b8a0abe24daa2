"""What the rules remember or skip, held against the plain way at every move of seeded games."""

from random import Random

import pytest

from harness.interspace_play import lively_choice
from spacebase_core import bot, new_game
from spacebase_core.interspace.advice.foresight import leaves_a_move_to_make
from spacebase_core.interspace.coach.trials import alone
from spacebase_core.interspace.model.state import STEPS
from spacebase_core.interspace.movement import routes, voyages
from spacebase_core.interspace.movement.routes import Trip

GAMES = [("standard", 1), ("advanced", 2), ("advanced", 3)]


def moments(rules, seed, moves=260):
    """Great Powers begins with fleets that are near each other. Yields each decision of a Movement Step."""
    game = new_game("interspace", 3, seed, rules=rules, scenario="great_powers")
    chance, captain = Random(seed), bot("captain")
    while game.decision and game.move_count < moves:
        if game.decision.kind in ("move", "send"):
            yield game.state, chance
        game.apply(captain.choose(game) if chance.random() < 0.6 else lively_choice(game, chance))


def some_group(state, chance):
    first = chance.choice(state.units_of(state.active))
    return [unit for unit in state.stack_of(first.seat, first.hex) if unit is first or chance.random() < 0.5]


@pytest.mark.parametrize(("rules", "seed"), GAMES)
def test_remembered_ways_are_those_that_a_new_search_finds(rules, seed, monkeypatch):
    def ways(state, group):
        ids = [unit.id for unit in group]
        next(voyages.voyages(state, ids))  # a search that was broken off is taken up again
        return [*Trip(state, group).routes().items()], [*voyages.voyages(state, ids)]

    hits = routes._searches_under.cache_info().hits
    for state, chance in moments(rules, seed):
        group = state.group(state.picked) or some_group(state, chance)
        remembered = ways(state, group)
        with monkeypatch.context() as plain:
            plain.setattr(routes, "_searches_under", lambda *_: [])
            plain.setattr(voyages, "_found_under", lambda *_: [])
            assert remembered == ways(state, group)
        trip, board, reach = Trip(state, group), state.board, chance.randrange(5)
        assert trip.hazards() == set(filter(trip.is_hazard, board.tiles))
        near = {place for place, gap in board.distances(group[0].hex).items() if gap <= reach}
        assert board.covered(((group[0].hex, reach),)) == near
    assert routes._searches_under.cache_info().hits > hits + 50


def test_a_fleet_that_leaves_no_screen_is_held_though_one_like_it_was_not():
    units = [
        {"seat": 0, "kind": "destroyer", "hex": "0:0,1", "count": 2},
        {"seat": 1, "kind": "destroyer", "hex": "0:0,1"},
    ]
    state = new_game("interspace", 2, 1, rules="basic", position={"units": units}).state
    one, other = state.units_of(0)
    assert Trip(state, [one]).routes()
    assert not Trip(state, [one, other]).routes()


def test_a_remembered_way_opens_with_new_support_and_closes_behind_a_new_rival():
    """Kor supports as far as 0:3,0, and the only way on leads along a row."""
    row = {f"0:{q},0": "empty" for q in range(2, 6)}
    position = {"hexes": row, "units": [{"seat": 0, "kind": "destroyer", "hex": "0:2,0"}]}
    state = new_game("interspace", 2, 1, position=position).state
    group = state.units_of(0)
    assert "0:4,0" not in Trip(state, group).routes()
    state.add_unit(0, "system_station", "0:5,0")
    assert "0:4,0" in Trip(state, group).routes()
    state.add_unit(1, "destroyer", "0:3,0")
    assert "0:4,0" not in Trip(state, group).routes()


@pytest.mark.parametrize(("rules", "seed"), GAMES)
def test_a_step_that_is_said_to_go_on_does(rules, seed):
    answers = set()
    for state, chance in moments(rules, seed):
        option, trial = chance.choice(state.decision.options), alone(state)
        STEPS.apply(trial, option)
        answers.add((leaves_a_move_to_make(state, [option]), trial.decision is not None))
    assert answers == {(True, True), (False, True), (False, False)}
