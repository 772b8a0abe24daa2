"""The limit on trade goods, and recalling them from rivals who sit on them."""

from ..model import holders
from ..model.resources import TRADE_GOODS, goods_of
from ..model.state import STEPS, State
from ..vocabulary.options import Decision, Recall
from ..vocabulary.values import Holder, Seat


def goods_left(state: State, seat: int) -> bool:
    """Whether the seat may make another trade good. Those that rivals hold can be recalled for it."""
    limit = state.settings.limits.get(TRADE_GOODS)
    if limit is None:
        return True
    table, goods = state.opening or state, goods_of(seat)
    planets = [planet for planet in table.planets.values() if planet.owner == seat]
    held = sum(planet.stock.get(goods, 0) + state.sheet(planet.name).goods for planet in planets)
    return held + sum(unit.cargo.get(goods, 0) for unit in table.units.values() if unit.seat == seat) < limit


@STEPS.step("recall")
def ask_whose_to_recall(state: State, seat: Seat) -> Decision | None:
    """Take back as many as the seat has made beyond its counters."""
    stocked = _stocked(state, seat)
    excess = sum(stocked.values()) - state.settings.limits[TRADE_GOODS]
    rivals = {holder: held for holder, held in stocked.items() if holders.owner_of(state, holder) != seat}
    if excess <= 0 or not rivals:
        return None
    # Under the secrecy rule the list of holders would look into stacks, so they go in order.
    if len(rivals) > 1 and excess < sum(rivals.values()) and not state.settings.secrecy:
        return Decision(seat, "recall", [("recall", holder) for holder in rivals])
    holder, held = next(iter(rivals.items()))
    _take_back(state, seat, holder, min(excess, held))
    return None


@STEPS.answer("recall")
def recall(state: State, option: Recall, seat: Seat) -> None:
    _take_back(state, seat, option[1], 1)


def _stocked(state: State, seat: int) -> dict[Holder, int]:
    """The planets and then the transports that hold the seat's goods, with how many."""
    goods = goods_of(seat)
    held: dict[Holder, int] = {name: planet.stock.get(goods, 0) for name, planet in state.planets.items()}
    held |= {unit.id: unit.cargo.get(goods, 0) for unit in state.units.values()}
    return {holder: amount for holder, amount in held.items() if amount}


def _take_back(state: State, seat: int, holder: Holder, amount: int) -> None:
    holders.add(state, holder, goods_of(seat), -amount)
    state.emit(("recalled", seat, holders.owner_of(state, holder), amount))
    state.then(("recall", seat))
