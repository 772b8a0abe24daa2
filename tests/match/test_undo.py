"""Undo takes back one press: its moves and its orders, and nothing else."""

import pytest

from spacebase_core import GameError, new_game
from spacebase_core.interspace.advice.agenda import suggested_start
from spacebase_core.interspace.advice.orders import GUARD
from spacebase_core.match import Device
from spacebase_core.spacebase.assistance import REMINDER
from tests.match.playing import TABLES, dealt, press, presses, reopenings, seated


def guard_then_stay():
    match = dealt("interspace", "human,captain", 1)
    press(match, *suggested_start(match.game.state, 0))
    press(match, ("done",))
    guard, other = match.game.state.units_of(0)[:2]
    orders = {str(guard.id): (GUARD, guard.hex, "")}
    Device(match).give_orders(orders)
    press(match, ("pick", other.id), ("stay",))
    return match, orders


def test_undoing_a_move_keeps_the_order_given_before_it_and_the_next_undo_takes_the_order_back():
    match, orders = guard_then_stay()
    for each in (*reopenings(match), match):
        each.undo()
        assert each.memory.orders_of(0) == orders
        assert not any(unit.halted or unit.moved for unit in each.game.state.units_of(0))
        each.undo()
        assert (each.memory.orders_of(0), each.game.decision.kind) == ({}, "move")


def test_undo_brings_back_a_cancelled_order():
    match, orders = guard_then_stay()
    Device(match).cancel_orders([*orders])
    assert not match.memory.orders_of(0)
    match.undo()
    assert match.memory.orders_of(0) == orders


def test_undo_leaves_a_reminder_that_was_set_after_the_press():
    match = dealt("spacebase", "human,captain", 7, take_backs=True)
    press(match, ("roll",))
    match.amend_orders(0, {"grissom": REMINDER})
    while not match.undo_obstacle:
        match.undo()
    assert (match.game.decision.kind, match.memory.orders_of(0)) == ("roll", {"grissom": REMINDER})


def test_an_order_follows_its_hex_when_regions_join_and_undo_turns_it_back():
    units = [{"seat": 0, "kind": "scout", "hex": "0:1,0"}, {"seat": 1, "kind": "scout", "hex": "1:0,1"}]
    position = {"step": "movement", "units": units, "draws": ["another_region"]}
    match = seated(new_game("interspace", seed=1, position=position), "human,human", take_backs=True)
    scouts = [unit.id for unit in match.game.state.units.values()]
    match.amend_orders(1, {str(scouts[1]): (GUARD, "1:0,1", "")})
    press(match, ("pick", scouts[0]), ("go", "0:2,0"))
    while not any(event[0] == "joined" for event in match.game.events):
        press(match, match.game.decision.options[0])
    post = match.game.state.units[scouts[1]].hex
    assert post != "1:0,1"
    assert match.memory.orders_of(1) == {str(scouts[1]): (GUARD, post, "")}
    while not match.undo_obstacle:
        match.undo()
    assert match.memory.orders_of(1) == {str(scouts[1]): (GUARD, "1:0,1", "")}


def test_without_take_backs_undo_stops_at_a_roll():
    match = seated(new_game("spacebase", 2, 1, position={"rolls": [[1, 2]]}), "human,cadet")
    with pytest.raises(GameError, match="nothing to undo"):
        match.undo()
    match.choose([("roll",)])
    with pytest.raises(GameError, match="stops at the last roll"):
        match.undo()


@pytest.mark.parametrize("table", TABLES)
def test_undo_passes_back_through_every_press_even_after_a_reload(table):
    before = []
    for match, _ in presses(table, 5, 120, take_backs=True):
        orders = {seat: dict(orders) for seat, orders in match.memory.orders.items() if orders}
        before.append((len(match.memory.undo_points), match.game.move_count, match.game.view(0), orders))
    match = reopenings(match)[1]
    for points, *moment in reversed(before):
        while len(match.memory.undo_points) > points:
            match.undo()
        orders = {seat: orders for seat, orders in match.memory.orders.items() if orders}
        assert [match.game.move_count, match.game.view(0), orders] == moment
    assert any(orders for *_, orders in before) == (match.game.name == "interspace")
