"""Agents that make for the nearest of their goals, paying for terrain as any ship does."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...model.factions import FACTIONS, is_faction
from ...model.state import STEPS, State
from ...model.units import STATIONS, WARSHIPS
from ...vocabulary.options import Decision, Option, Toward
from ...vocabulary.values import Card, Hex, Seat, UnitId
from ..common import roll
from .turns import depart, gaps_from, hex_of_piece, next_hex, on_its_turn, record_of, shift, whereabouts

SPEED = 3
LET_PASS: Option = ("let_pass",)
BLOCK: Option = ("block",)


class Pursuit(NamedTuple):
    goals: Callable[[State, Hex], Iterable[Hex]]  # given the hex it starts its turn in
    act: Callable[[State, UnitId, Hex], None]  # on reaching one
    blocks: tuple[Option, ...] = ()  # what warships in its way may do, the likelier wish first
    speed: Callable[[State, UnitId], int] = lambda state, number: SPEED
    gives_up: bool = True  # it leaves the game when no goal is in reach


PURSUITS: dict[str, Pursuit] = {}


def pursues(card: str, pursuit: Pursuit) -> None:
    PURSUITS[card] = pursuit
    on_its_turn(card)(lambda state, number: state.then(("steer", card, number)))


@STEPS.step("steer")
def ask_which_goal(state: State, card: Card, number: UnitId) -> Decision | None:
    place = hex_of_piece(state, card, number)
    gaps, drawer = gaps_from(state, place), record_of(state, card).drawer
    goals = [goal for goal in dict.fromkeys(PURSUITS[card].goals(state, place)) if goal in gaps]
    least = min((gaps[goal] for goal in goals), default=0)
    nearest = [goal for goal in goals if gaps[goal] == least]
    # Those where the drawer has nothing to lose come first.
    nearest.sort(key=lambda goal: has_stake(state, drawer, goal))
    options: list[Toward] = [("toward", goal) for goal in nearest]
    if len(options) > 1 and not state.civilizations[drawer].out:
        return Decision(drawer, "steer", options, f"{place} {card}")
    if options:
        set_off(state, options[0], card, number)
    elif PURSUITS[card].gives_up:
        depart(state, card, number, destroyed=False)
    return None


@STEPS.answer("steer")
def set_off(state: State, option: Toward, card: Card, number: UnitId) -> None:
    place, goal = hex_of_piece(state, card, number), option[1]
    state.then(("reach", card, number, goal))
    if place != goal and gets_away(state, card, number, place):
        state.then(("prowl", card, number, goal, 0), ("hail", card, number))


def gets_away(state: State, card: str, number: UnitId, place: Hex) -> bool:
    """An agent with a goal rolls to leave a black hole. One that moves at random is never held."""
    if card not in PURSUITS or not state.board.terrain(place).traps:
        return True
    return roll(state, None, card)[0] <= PURSUITS[card].speed(state, number)


@STEPS.step("prowl")
def prowl(state: State, card: Card, number: UnitId, goal: Hex, spent: int) -> None:
    """One hex, and then the next unless something stops it."""
    board, pursuit, place = state.board, PURSUITS[card], whereabouts(state, card, number)
    onward = place and next_hex(state, place, goal)
    if not (place and onward):
        return
    speed, spent = pursuit.speed(state, number), spent + board.terrain(onward).cost
    shift(state, card, number, place, onward)
    beyond = next_hex(state, onward, goal)
    if beyond is None or board.terrain(onward).stops or board.terrain(place).slows:
        return
    price = board.terrain(beyond).cost
    if whereabouts(state, card, number) is None or (price and spent and spent + price > speed):
        return
    by_wormhole = board.is_jump(place, onward) or board.is_jump(onward, beyond)
    sides = _blockers(state, onward, number, by_wormhole) if pursuit.blocks else []
    if not any(map(is_faction, sides)):
        state.then(*(("bar_way", seat, card, onward) for seat in sides), ("prowl", card, number, goal, spent))


@STEPS.step("bar_way")
def ask_to_block(state: State, seat: Seat, card: Card, place: Hex) -> Decision:
    return Decision(seat, "block", PURSUITS[card].blocks, f"{place} {card}")


@STEPS.answer("bar_way")
def block(state: State, option: Option, seat: Seat, card: Card, place: Hex) -> None:
    if option[0] == "block":
        state.emit(("agent_blocked", seat, card))
        while state.pending.pop()[0] != "prowl":
            pass  # nobody else need be asked


@STEPS.step("reach")
def reach(state: State, card: Card, number: UnitId, goal: Hex) -> None:
    if whereabouts(state, card, number) == goal:
        PURSUITS[card].act(state, number, goal)


def unvisited(state: State, card: str) -> list[Hex]:
    """The inhabited planets that an agent has yet to call at."""
    visited = record_of(state, card).visited
    return [
        state.board.named[name]
        for name, planet in state.planets.items()
        if planet.owner is not None and name not in visited
    ]


def note_visit(state: State, card: str, place: Hex) -> None:
    agent = record_of(state, card)
    visited = (*agent.visited, state.board.tiles[place].name)
    state.agents = {**state.agents, card: agent._replace(visited=visited)}


def _blockers(state: State, place: Hex, number: UnitId, by_wormhole: bool) -> list[int]:
    sides = dict.fromkeys(
        unit.seat
        for unit in state.units_at(place)
        if unit.id != number and (unit.kind in WARSHIPS or (by_wormhole and unit.kind in STATIONS))
    )
    return [side for side in sides if side not in FACTIONS or "leave" not in FACTIONS[side].allows]


def has_stake(state: State, seat: int, place: Hex) -> bool:
    return state.owner_at(place) == seat or bool(state.stack_of(seat, place))
