"""The Trader."""

from ...model import holders
from ...model.factions import TRADER, is_faction
from ...model.resources import added, goods_of, maker_of
from ...model.state import STEPS, State, Unit
from ...vocabulary.options import DONE, Decision, Option
from ...vocabulary.values import Hex, Holder, Seat, Stock, UnitId
from ..common import gain, took_effect
from ..decks.drawing import when_drawn
from .pursuit import BLOCK, LET_PASS, Pursuit, note_visit, pursues, unvisited

CARD = "trader"
WARES = 6  # what she carries, and the most that one seat may swap in a step


@when_drawn(CARD)
def appear(state: State, place: Hex) -> None:
    state.change_unit(gain(state, TRADER, "transport", place, CARD), cargo={goods_of(TRADER): WARES})


def _ports(state: State, start: Hex) -> list[Hex]:
    return unvisited(state, CARD) if any(unit.cargo for unit in state.units_of(TRADER)) else []


def _call(state: State, number: UnitId, place: Hex) -> None:
    note_visit(state, CARD, place)
    took_effect(state, TRADER, CARD)
    state.then(*(("barter", seat) for seat in state.seats_in_play()))


pursues(CARD, Pursuit(_ports, _call, (LET_PASS, BLOCK)))


@STEPS.step("barter")
def ask_to_barter(state: State, seat: Seat) -> Decision | None:
    options = offer_swaps(state, [], seat)
    return Decision(seat, "barter", [DONE, *options], state.units_of(TRADER)[0].hex) if options else None


@STEPS.answer("barter")
def answer(state: State, option: Option, seat: Seat) -> None:
    if option[0] == "barter":
        state.then(("barter", seat))
        swap(state, seat, *option[1:])


def offer_swaps(state: State, options: list[Option], seat: int) -> list[Option]:
    allowed = WARES - state.used.count(f"barter {seat}")
    return options + [
        ("barter", holder, given, taken, amount)
        for trader in state.units_of(TRADER)[:1]
        for holder, stock in _stalls(state, seat, trader).items()
        for given, held in stock.items()
        for taken, on_sale in trader.cargo.items()
        if allowed and given != taken and maker_of(given) is not None
        for amount in dict.fromkeys((min(held, on_sale, allowed), 1))
    ]


def swap(state: State, seat: int, holder: Holder, given: str, taken: str, amount: int) -> None:
    trader = state.units_of(TRADER)[0]
    state.change_unit(trader.id, cargo=added(added(trader.cargo, given, amount), taken, -amount))
    holders.add(state, holder, given, -amount)
    holders.add(state, holder, taken, amount)
    state.used += (f"barter {seat}",) * amount
    state.emit(("bartered", seat, given, taken, amount))


def _stalls(state: State, seat: int, trader: Unit) -> dict[Holder, Stock]:
    """What the seat has in the Trader's hex, if a player's planet is there."""
    planet = state.planet_at(trader.hex)
    if planet is None or planet.owner is None or is_faction(planet.owner):
        return {}
    stalls: dict[Holder, Stock] = {planet.name: planet.stock} if planet.owner == seat else {}
    stalls.update({unit.id: unit.cargo for unit in state.stack_of(seat, trader.hex)})
    return stalls
