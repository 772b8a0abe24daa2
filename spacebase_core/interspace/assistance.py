"""InterSpace as a match sees it: see `table.assistance`.

A standing order is kept under its unit's id or its planet's name. Two last for one step: under BATTLE, that a
battle is to be fought out without asking, and under ECONOMY, that the governors are to finish the economy.
Under COLONIES is the order that each new planet is to have a governor.
"""

import re
from collections.abc import Sequence

from ..table.assistance import Orders, Situation
from ..table.game import open_decision
from .advice import agenda, mandates, queries
from .advice.mandates import ALARM, EXPLORE, GOVERN, Mandate
from .advice.orders import GUARD, ORE_RUN, SETTLE, TRIP, Order, first_safe, is_finished, next_options
from .map import geometry
from .model.state import State
from .secrets.hidden import redeal
from .vocabulary.events import Event
from .vocabulary.options import DONE, DecisionKind, Option, Verb
from .vocabulary.values import Hex, UnitId

BATTLE, ECONOMY, COLONIES = "battle", "economy", "colonies"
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
_NOTES = f"[0-9]{{1,9}}/({ALARM})?(/({ALARM})){{0,200}}"
_PATTERNS = {
    **dict.fromkeys((TRIP, ORE_RUN, GUARD, SETTLE), f"[0-9]{{1,9}}/{_HEX}/({_HEX})?"),
    EXPLORE: f"[0-9]{{1,9}}/{_NOTES}",
    GOVERN: f"[A-Z][a-z]{{1,9}}( [1-8])?/{_NOTES}",
}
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
    if decision.kind in ("economy", "move", "colonize") and situation.orders:
        return _under_orders(game.redeal(decision.seat, 0).state, decision.seat, situation.orders)
    return ()


def deed(situation: Situation[State], option: Option) -> str:
    if _is_left_to_governors(situation.game.state, situation.orders):
        return "left the rest of the economy to governors" if option == DONE else ""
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
    seat = state.decision.seat
    standing: dict[str, tuple[str, ...]] = {
        str(number): order for number, order in of_units(state, seat, orders).items()
    }
    held = mandates_of(state, seat, orders)
    is_time_to_look = any(mandates.is_due(state, mandate) for mandate in held.values())
    standing |= _up_to_date(redeal(state, seat, 0), held) if is_time_to_look else held
    if COLONIES in orders:
        standing[COLONIES] = orders[COLONIES]
        new = [planet.name for planet in state.planets_of(seat) if planet.name not in held]
        if new and state.decision.kind == "economy":
            standing |= appointing(redeal(state, seat, 0), seat, orders, new)
    lasting = {BATTLE: is_fighting_it_out(state, orders), ECONOMY: _is_left_to_governors(state, orders)}
    return standing | {name: orders[name] for name, lasts in lasting.items() if lasts}


def overruled(state: State, options: Sequence[Option]) -> Sequence[str]:
    """Units that are sent somewhere by hand give up their orders."""
    picked = [*state.picked, *(option[1] for option in options if option[0] == "pick")]
    return [*map(str, picked)] if any(option[0] == "go" for option in options) else ()


def carried(orders: Orders, events: Sequence[Event]) -> Orders:
    """Joining two regions renames the hexes of one."""
    for join in (event for event in events if event[0] == "joined"):
        orders = {
            name: tuple(
                geometry.carried(Hex(value), *join[4:]) if re.fullmatch(_HEX, value) else value
                for value in order
            )
            for name, order in orders.items()
            if name != BATTLE
        }
    return orders


def open_to_all(orders: Orders) -> Orders:
    return {BATTLE: orders[BATTLE]} if BATTLE in orders else {}


def is_sound(name: str, order: Sequence[str]) -> bool:
    if name in (BATTLE, ECONOMY, COLONIES):
        return True
    pattern = _PATTERNS.get(order[0]) if order and not any("/" in value for value in (name, *order)) else None
    return bool(pattern and re.fullmatch(pattern, "/".join([name, *order[1:]])))


def mandates_of(state: State, seat: int, orders: Orders) -> dict[str, Mandate]:
    """A seat's governors by planet, and its exploring scouts by id."""
    given = {name: Mandate(order) for name, order in _lasting(orders) if order[0] in (GOVERN, EXPLORE)}
    return {name: mandate for name, mandate in given.items() if mandates.holds(state, seat, name, mandate)}


def of_units(state: State, seat: int, orders: Orders) -> dict[UnitId, Order]:
    """The orders with a goal that a seat's units have yet to finish, by unit."""
    given = {
        UnitId(int(name)): Order(order[0], *map(Hex, order[1:]))
        for name, order in _lasting(orders)
        if order[0] not in (GOVERN, EXPLORE)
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


def appointing(state: State, seat: int, orders: Orders, names: Sequence[str]) -> Orders:
    """The orders for governors or for exploring. Once every planet has a governor, new ones get one too."""
    given: dict[str, tuple[str, ...]] = {name: mandates.given(state, name) for name in names}
    is_for_all = all(planet.name in given or planet.name in orders for planet in state.planets_of(seat))
    return given | {COLONIES: (GOVERN,)} if is_for_all and names[0] in state.planets else given


def leaving_it_to_governors(state: State) -> tuple[str, ...]:
    """The order that ends the economy under way, once the governors have acted. It holds for no other."""
    return (str(state.turn),)


def _is_left_to_governors(state: State, orders: Orders) -> bool:
    return state.phase == "economy" and orders.get(ECONOMY) == leaving_it_to_governors(state)


def _lasting(orders: Orders) -> list[tuple[str, tuple[str, ...]]]:
    return [(name, order) for name, order in orders.items() if name not in (BATTLE, ECONOMY, COLONIES)]


def _under_orders(seen: State, seat: int, orders: Orders) -> Sequence[Option]:
    assert seen.decision is not None
    if options := next_options(seen, of_units(seen, seat, orders)):
        return options
    if seen.decision.kind == "move":
        held = _up_to_date(seen, mandates_of(seen, seat, orders))
        return first_safe(seen, mandates.next_legs(seen, held))
    if _is_left_to_governors(seen, orders):
        return mandates.next_plan(seen, seat, _up_to_date(seen, mandates_of(seen, seat, orders))) or [DONE]
    return ()


def _up_to_date(seen: State, held: mandates.Mandates) -> dict[str, Mandate]:
    return {
        name: mandates.after_a_look(seen, name, mandate) if mandates.is_due(seen, mandate) else mandate
        for name, mandate in held.items()
    }
