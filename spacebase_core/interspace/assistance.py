"""InterSpace as a match sees it: see `table.assistance`.

A standing order is kept under its unit's id, or under BATTLE if a battle is to be fought out without asking.
"""

import re
from collections.abc import Sequence

from ..table.assistance import Orders, Situation
from ..table.game import open_decision
from .advice import agenda, queries
from .advice.orders import GUARD, ORE_RUN, TRIP, Order, is_finished, next_options
from .map import geometry
from .model.state import State
from .vocabulary.events import Event
from .vocabulary.options import DecisionKind, Option, Verb
from .vocabulary.values import Hex, UnitId

BATTLE = "battle"
BATTLE_KINDS: tuple[DecisionKind, ...] = (
    "organize", "penetrate", "hit", "retreat", "counter_attack", "grid", "absorb", "jam",
)  # fmt: skip
# These are chosen with an eye to one's objective, or have options that depend on it.
_TELLING_KINDS: tuple[DecisionKind, ...] = (
    "breakthrough", "infest", "merchants", "temporal_shift", "late_refit", "refit",
)  # fmt: skip
# The assistant gives these questions their first option, which is to do nothing.
_FORBEARANCES: dict[DecisionKind, str] = {
    "organize": "kept the line as it stood",
    "penetrate": "sent no ship through the line",
    "retreat": "did not retreat",
    "grid": "did not use the Planetary Grid",
    "nova": "set off no Nova Bomb",
}
# The events of an economy come only when everyone has planned, too late to be marked.
_GATHERINGS: dict[Verb, str] = {"mine": "mined for an ore run", "extract": "dug for an ore run"}
_HEX = r"[0-9]:-?[0-9]{1,4},-?[0-9]{1,4}"
EARLY_KINDS = ()


def ahead(state: State, seat: int) -> State | None:
    return None


def answer(situation: Situation[State]) -> Sequence[Option]:
    game, decision = situation.game, open_decision(situation.game)
    if decision.kind in BATTLE_KINDS and is_fighting_it_out(game.state, situation.orders):
        return [queries.plain_choice(game.redeal(decision.seat, 0).state, decision)]
    if decision.kind in ("infest", "late_refit") and len(decision.options) == 1 and situation.is_alone:
        return decision.options  # it is asked only to keep other people guessing
    if decision.kind == "nova" and not agenda.is_worth_a_bomb(game.state, decision):
        return decision.options[:1]
    if decision.kind in ("economy", "move") and (
        orders := of_units(game.state, decision.seat, situation.orders)
    ):
        return next_options(game.redeal(decision.seat, 0).state, orders)
    return ()


def deed(situation: Situation[State], option: Option) -> str:
    if option[0] in _GATHERINGS and situation.is_alone:  # else it is a secret
        return _GATHERINGS[option[0]]
    decision = open_decision(situation.game)
    # An absent person's stand-in weighs each answer, and may take several steps before its last.
    is_plain = decision.kind == "nova" or is_fighting_it_out(situation.game.state, situation.orders)
    return _FORBEARANCES.get(decision.kind, "") if is_plain and option == decision.options[0] else ""


def is_undo_point(state: State) -> bool:
    return state.decision is not None and state.decision.kind == "move"


def is_secret(state: State) -> bool:
    decision = state.decision
    assert decision is not None
    has_secret = state.settings.objectives and not state.civilizations[decision.seat].revealed
    if has_secret and decision.kind in _TELLING_KINDS:
        return True
    return state.opening is not None or (state.settings.secrecy and state.battle is None)


def still_standing(state: State, orders: Orders) -> Orders:
    assert state.decision is not None
    standing = {str(number): order for number, order in of_units(state, state.decision.seat, orders).items()}
    return {**standing, **open_to_all(orders)} if is_fighting_it_out(state, orders) else standing


def overruled(state: State, options: Sequence[Option]) -> Sequence[str]:
    """Units that are sent somewhere by hand give up their orders."""
    picked = [*state.picked, *(option[1] for option in options if option[0] == "pick")]
    return [*map(str, picked)] if any(option[0] == "go" for option in options) else ()


def carried(orders: Orders, events: Sequence[Event]) -> Orders:
    """Joining two regions renames the hexes of one."""
    for join in (event for event in events if event[0] == "joined"):
        orders = {
            name: (kind, *(place and geometry.carried(Hex(place), *join[4:]) for place in places))
            for name, (kind, *places) in orders.items()
            if name != BATTLE
        }
    return orders


def open_to_all(orders: Orders) -> Orders:
    return {BATTLE: orders[BATTLE]} if BATTLE in orders else {}


def is_sound(name: str, order: Sequence[str]) -> bool:
    written = " ".join([name, *order])
    pattern = f"[0-9]{{1,9}} ({TRIP}|{ORE_RUN}|{GUARD}) {_HEX} ({_HEX})?"
    return name == BATTLE or (len(order) == len(Order._fields) and bool(re.fullmatch(pattern, written)))


def of_units(state: State, seat: int, orders: Orders) -> dict[UnitId, Order]:
    """The orders that a seat's units have yet to finish, by unit."""
    given = {
        UnitId(int(name)): Order(order[0], *map(Hex, order[1:]))
        for name, order in orders.items()
        if name != BATTLE
    }
    regions = {*map(geometry.region_of, state.board.tiles)} if given else set()
    return {
        number: order
        for number, order in given.items()
        if not is_finished(state, number, order)
        and state.units[number].seat == seat
        and regions.issuperset(map(geometry.region_of, filter(None, order[1:])))  # a save may be damaged
    }


def fighting_it_out(state: State) -> tuple[str, ...]:
    """The order for the battle under way. It holds for no other."""
    return str(state.turn), str(state.active), state.battle.hex if state.battle else ""


def is_fighting_it_out(state: State, orders: Orders) -> bool:
    return orders.get(BATTLE) == fighting_it_out(state)
