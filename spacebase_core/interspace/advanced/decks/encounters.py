"""Rolling for an encounter, and the encounters that are over as soon as they are drawn."""

from ...map import geometry
from ...map.terrain import EMPTY, Tile
from ...model import dice, ratings
from ...model.losses import destroy
from ...model.state import STEPS, State
from ...movement import exploring
from ...movement.exploring import explorers_at
from ...movement.joining import side_direction
from ...vocabulary.options import Decision, Option, Receive
from ...vocabulary.values import Hex, UnitId
from .. import common
from ..agents.turns import next_hex
from ..common import displace, gain, has_counters, kinds_within, roll, took_effect
from . import objectives
from .drawing import when_drawn

WINNING_GAMBLE, YEARS_AHEAD = 3, 2


def roll_for_encounter(state: State, place: Hex, drawn: Tile) -> None:
    if drawn != EMPTY or not state.settings.encounters:
        return
    if state.settings.crowded and any(state.board.has(near, "home") for near in geometry.neighbours(place)):
        return
    rolled = dice.roll_many(state, f"encounter roll/{state.active}", 2)
    state.emit(("encounter_roll", state.active, rolled))
    if all(map(common.is_even, rolled)):
        state.then(("draw_card", "encounter", place))


def destroy_explorers(state: State, place: Hex, card: str) -> None:
    for unit in explorers_at(state, place):
        destroy(state, unit, card)


@when_drawn("meteor_storm", told=True)
def meteor_storm(state: State, place: Hex) -> None:
    destroy_explorers(state, place, "meteor_storm")


@when_drawn("gamblers", told=True)
def gamblers(state: State, place: Hex) -> None:
    if roll(state, state.active, "gamblers")[0] > WINNING_GAMBLE:
        destroy_explorers(state, place, "gamblers")
    for unit in explorers_at(state, place):
        if has_counters(state, unit.seat, unit.kind):
            gain(state, unit.seat, unit.kind, place, "gamblers")


@when_drawn("lost_colonists")
def lost_colonists(state: State, place: Hex) -> None:
    if has_counters(state, state.active, "colony_ship"):
        took_effect(state, state.active, "lost_colonists")
        gain(state, state.active, "colony_ship", place, "lost_colonists")


@when_drawn("lost_probe")
def lost_probe(state: State, place: Hex) -> None:
    laid = 0
    for near in geometry.neighbours(place):
        # The box must keep a hex for each other ship that is still waiting to explore.
        promised = sum(other != near and other not in state.board.tiles for other in state.unexplored)
        if near not in state.board.tiles and exploring.hexes_left(state) > promised:
            exploring.lay_from_box(state, near, exploring.draw(state, another_region=False))
            laid += 1
    took_effect(state, state.active, "lost_probe", laid)


@when_drawn("dread", told=True)
def dread(state: State, place: Hex) -> None:
    for unit in explorers_at(state, place):
        refuge = place
        for _ in range(ratings.movement_rate(state, unit)):
            refuge = next_hex(state, refuge, state.home_hex(unit.seat)) or refuge
        if refuge != place:
            displace(state, [unit], refuge)


@when_drawn("rejection", told=True)
def rejection(state: State, place: Hex) -> None:
    displace(state, explorers_at(state, place), state.home_hex(state.active))


@when_drawn("dimensional_portal", told=True)
def dimensional_portal(state: State, place: Hex) -> None:
    host = dice.roll_among(state, f"portal/{state.active}", state.settings.players)
    side, distance = roll(state, state.active, "dimensional_portal", 2)
    goal = state.home_hex(host)
    for _ in range(distance):
        onward = geometry.shifted(goal, side_direction(state, host, side))
        goal = onward if onward in state.board.tiles else goal
    displace(state, explorers_at(state, place), goal)


@when_drawn("insight", told=True)
def insight(state: State, place: Hex) -> None:
    state.change_civilization(state.active, insight=state.settings.seats_from[state.active][1:])


@when_drawn("telepaths", told=True)
def telepaths(state: State, place: Hex) -> None:
    objectives.reveal(state, state.active)


@when_drawn("wisdom", told=True)
def wisdom(state: State, place: Hex) -> None:
    objectives.replace(state, state.active)


@when_drawn("knowledge", told=True)
def knowledge(state: State, place: Hex) -> None:
    state.then(("breakthrough", state.active, state.civilizations[state.active].level))


@when_drawn("merchants")
def merchants(state: State, place: Hex) -> None:
    state.then(*(("merchants", unit.id) for unit in explorers_at(state, place)))


@STEPS.step("merchants")
def ask_to_exchange(state: State, number: UnitId) -> Decision:
    unit = state.units[number]
    kinds = kinds_within(state, unit.seat, state.civilizations[unit.seat].level)
    options: list[Option] = [
        ("exchange", number, kind) for kind in kinds if kind not in (unit.kind, "colony_ship")
    ]
    return Decision(unit.seat, "merchants", [("keep",), *options], unit.hex)


@STEPS.answer("merchants")
def exchange(state: State, option: Option, number: UnitId) -> None:
    if option[0] == "exchange":
        unit = state.units[number]
        took_effect(state, unit.seat, "merchants")
        common.remove(state, unit, "merchants")
        made = gain(state, unit.seat, option[2], unit.hex, "merchants")
        state.change_unit(made, cards=common.without(common.equipment(unit), "upgrade"))


@when_drawn("temporal_shift")
def temporal_shift(state: State, place: Hex) -> None:
    state.then(("temporal_shift", place))


@STEPS.step("temporal_shift")
def ask_what_arrives(state: State, place: Hex) -> Decision | None:
    kinds = kinds_within(state, state.active, state.civilizations[state.active].level + YEARS_AHEAD)
    options: list[Option] = [("receive", kind) for kind in kinds]
    return Decision(state.active, "temporal_shift", options, place) if options else None


@STEPS.answer("temporal_shift")
def receive(state: State, option: Receive, place: Hex) -> None:
    took_effect(state, state.active, "temporal_shift")
    gain(state, state.active, option[1], place, "temporal_shift")
