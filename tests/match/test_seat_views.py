"""A screen is given only what its seat may know."""

import gc
from random import Random
from types import FunctionType, ModuleType

import pytest

from spacebase_core import bot
from spacebase_core.match import Device, Match
from tests.match.playing import TABLES, dealt, presses

OPENINGS = {
    "draft": lambda seed: dealt("interspace", "human,human,captain", seed, rules="advanced", take_backs=True),
    "light speed": lambda seed: dealt("spacebase", "human,human", seed, light_speed=True, take_backs=True),
}


def reachable(start):
    """Every object that can be got at from this one, short of going through code."""
    found, waiting = {}, [start]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | ModuleType | FunctionType):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return found


def test_undo_on_the_next_persons_cover_does_not_lay_an_objective_open():
    match = dealt("interspace", "human,human,captain", 21, rules="advanced")
    device = Device(match)
    device.uncover()
    assert device.view.table["seats"][1]["objective"]
    device.choose([("take", "drive_improvement")])
    match.run()
    assert (device.view.viewer, device.view.covered) == (0, True)
    device.undo()
    assert (device.view.viewer, device.view.covered) == (1, True)
    assert not any(seat["objective"] for seat in device.view.table["seats"])


def test_undo_on_the_next_persons_cover_does_not_lay_a_light_speed_hand_open():
    match = dealt("spacebase", "human,human", 1, light_speed=True)
    device = Device(match)
    device.uncover()
    assert device.view.table["hand"]
    device.choose([("pass",)])
    device.undo()  # before the cover has even been drawn
    assert (device.view.viewer, device.view.covered, device.view.table["hand"]) == (0, True, [])


def test_a_person_who_undoes_their_own_choice_need_not_uncover_it_again():
    device = Device(dealt("spacebase", "human,human", 1, light_speed=True))
    device.uncover()
    device.choose([device.view.decision.options[1]])
    device.undo()
    assert device.view.decision.kind == "draft"


@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize("seed", range(6))
def test_a_secret_question_shows_only_to_the_last_person_who_uncovered_the_screen(opening, seed):
    match, chance, person = OPENINGS[opening](seed), Random(seed), bot("random", seed)
    device, holder, secrets_shown = Device(match), None, 0
    for _ in range(40):
        view = device.view
        if view.covered:
            holder = None  # it is being handed over
            before = match.game.move_count
            device.choose([person.choose(match.game)])
            assert match.game.move_count == before
        elif view.is_secret:
            assert view.seat == holder
            secrets_shown += 1
        if chance.random() < 0.3 and not view.undo_obstacle:
            device.undo()
        elif view.covered:
            device.uncover()
            holder = view.viewer
        else:
            device.choose([person.choose(view.game)])
        match.run()
    assert secrets_shown


@pytest.mark.parametrize("table", TABLES)
def test_a_view_leads_to_no_match_true_game_seed_or_past_choice(table):
    seed = 987_654_321
    for number, (match, device) in enumerate(presses(table, seed, 40)):
        if number % 8 == 0:
            found, game = reachable(device.view), match.game
            assert not {id(game), id(game.state), id(game.history.choices), id(match.memory)} & found.keys()
            assert not any(type(thing) is int and thing == seed for thing in found.values())
            assert not any(isinstance(thing, Match) for thing in found.values())


def test_a_seats_orders_are_shown_to_no_other_and_not_behind_its_cover():
    has_had_orders = False
    for match, device in presses("secrecy", 5, 120):
        view, orders = device.view, match.memory.orders_of(device.view.viewer)
        assert view.orders == ({} if view.covered else orders)
        has_had_orders |= view.covered and bool(orders)
    assert has_had_orders
