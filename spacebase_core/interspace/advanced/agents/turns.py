"""What the free agents share: their turns, where they are, and how they move.

A piece of an agent goes by a number: its unit's id, or 0 for a marker.
"""

from collections.abc import Callable
from typing import Literal

from ...combat.battle import begin_battle
from ...map import geometry
from ...model.factions import FACTION_OF, TRADER, is_faction
from ...model.state import STEPS, Agent, State
from ...model.units import WARSHIPS
from ...movement import hazards
from ...movement.joining import side_direction
from ...turn import consent
from ...vocabulary.options import Decision, Option
from ...vocabulary.values import NO_ID, Card, Hex, Seat, UnitId
from ..cards import AGENTS, MARKERS
from ..common import remove, roll

Turn = Callable[[State, UnitId], None]
TURNS: dict[str, Turn] = {}


def on_its_turn(card: str) -> Callable[[Turn], Turn]:
    return lambda turn: TURNS.setdefault(card, turn)


def line_up(state: State) -> None:
    in_play = [card for card in AGENTS if pieces(state, card)]
    state.agents = {card: record_of(state, card) for card in in_play}  # a position may leave some out
    if in_play:
        state.phase = "agents"
        state.then(*(("agent", card, number) for card in in_play for number in pieces(state, card)))


@STEPS.step("agent")
def take_turn(state: State, card: Card, number: UnitId) -> None:
    place = whereabouts(state, card, number)
    if place is None:
        return
    if state.board.has(place, "null_space"):  # a nova bomb has gone off under it
        depart(state, card, number, destroyed=True)
        return
    _face_pulsar(state, card, number)
    if whereabouts(state, card, number):
        TURNS[card](state, number)


def _face_pulsar(state: State, card: str, number: UnitId) -> None:
    if card in FACTION_OF:
        hazards.suffer_terrain(state, [state.units[number]])
    for ship in (lost.unit for lost in state.adrift if lost.unit.id == number):
        if hazards.is_burnt(state, ship):
            depart(state, card, number, destroyed=True)


def pieces(state: State, card: str) -> list[UnitId]:
    if card in MARKERS:
        return [NO_ID] if card in state.agents else []
    if card in FACTION_OF:
        return [unit.id for unit in state.units_of(FACTION_OF[card])]
    return [lost.unit.id for lost in state.adrift if lost.card == card]


def record_of(state: State, card: str) -> Agent:
    return state.agents.get(card, Agent(0))


def enter_play(state: State, card: str, place: Hex) -> None:
    state.agents = {**state.agents, card: Agent(state.active, place if card in MARKERS else None)}


def whereabouts(state: State, card: str, number: UnitId) -> Hex | None:
    """None if the piece is no longer this agent's."""
    if number not in pieces(state, card):
        return None
    if card in MARKERS:
        return state.agents[card].hex
    if card in FACTION_OF:
        return state.units[number].hex
    return next(lost.unit.hex for lost in state.adrift if lost.unit.id == number)


def hex_of_piece(state: State, card: str, number: UnitId = NO_ID) -> Hex:
    """For one that is known to be in play."""
    place = whereabouts(state, card, number)
    assert place is not None
    return place


def shift(state: State, card: str, number: UnitId, start: Hex, end: Hex) -> None:
    state.emit(("agent_moved", None, card, number, start, end, state.board.label(end)))
    if card in FACTION_OF:
        state.change_unit(number, hex=end)
        hazards.arrive(state, [state.units[number]], (start, end))
    elif state.board.has(end, "null_space"):
        depart(state, card, number, destroyed=True)
    elif card in MARKERS:
        state.agents = {**state.agents, card: state.agents[card]._replace(hex=end)}
    else:
        state.adrift = tuple(lost.moved_to(end) if lost.unit.id == number else lost for lost in state.adrift)
        _face_pulsar(state, card, number)


def depart(state: State, card: str, number: UnitId, *, destroyed: bool) -> None:
    if card in FACTION_OF:
        remove(state, state.units[number], card)
    state.adrift = tuple(lost for lost in state.adrift if lost.unit.id != number)
    if card in MARKERS or not pieces(state, card):
        state.agents = {other: agent for other, agent in state.agents.items() if other != card}
    state.emit(("agent_left", None, card, destroyed))


def drift(state: State, card: str, number: UnitId, place: Hex) -> None:
    """A random move, by the numbered sides of the nearest home world."""
    board = state.board
    if place in board.partners and roll(state, None, card)[0] == 1:
        shift(state, card, number, place, board.partners[place])
        return
    gaps = [(geometry.distance(state.home_hex(seat), place), seat) for seat in range(state.settings.players)]
    _, nearest = min(((gap, seat) for gap, seat in gaps if gap is not None), default=(0, 0))
    onward = geometry.shifted(place, side_direction(state, nearest, roll(state, None, card)[0]))
    if onward in board.tiles:
        shift(state, card, number, place, onward)


def gaps_from(state: State, start: Hex) -> dict[Hex, int]:
    """How many hexes away each known hex is, by wormholes too but never through null space."""
    board, gaps, queue = state.board, {start: 0}, [start]
    for place in queue:
        for onward in board.exits(place):
            if onward not in gaps and onward in board.tiles and not board.has(onward, "null_space"):
                gaps[onward] = gaps[place] + 1
                queue.append(onward)
    return gaps


def next_hex(state: State, place: Hex, goal: Hex) -> Hex | None:
    """A hex nearer to the goal, with the easiest terrain. None at the goal, or if there is no way."""
    gaps, terrain = gaps_from(state, goal), state.board.terrain
    nearer = [near for near in state.board.exits(place) if near in gaps and gaps[near] < gaps.get(place, 0)]
    return min(
        nearer, key=lambda near: (terrain(near).burns, terrain(near).stops, terrain(near).cost), default=None
    )


@STEPS.step("hail")
def hail(state: State, card: Card, number: UnitId) -> None:
    """An agent that has come into a hex attacks only if someone there refuses to share it."""
    place = whereabouts(state, card, number)
    if place is None or card not in FACTION_OF or state.board.has(place, "nebula"):
        return
    side = FACTION_OF[card]
    if side == TRADER:
        return
    others = state.others_at(place, side)
    question: Literal["share", "share_with_unarmed"] = (
        "share" if state.units[number].kind in WARSHIPS else "share_with_unarmed"
    )
    if any(is_faction(other) and not consent.verdict(state, other, side, "join") for other in others):
        begin_battle(state, place, side)
    else:
        state.then(*((question, seat, card, place) for seat in others if not is_faction(seat)))


@STEPS.step("share")
@STEPS.step("share_with_unarmed")
def ask_to_share(state: State, seat: Seat, card: Card, place: Hex) -> Decision:
    return Decision(seat, "share", [("share",), ("fight",)], f"{place} {card}")


@STEPS.answer("share")
@STEPS.answer("share_with_unarmed")
def share(state: State, option: Option, seat: Seat, card: Card, place: Hex) -> None:
    if option[0] == "fight":
        while state.pending[-1][0] in ("share", "share_with_unarmed"):
            state.pending.pop()
        begin_battle(state, place, FACTION_OF[card])
