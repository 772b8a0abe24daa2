"""The limit on trade goods, and recalling them from rivals who sit on them."""

from ..planets import pay_in
from ..resources import TRADE_GOODS, added, goods_of
from ..state import State


def goods_left(state: State, seat: int) -> bool:
    """Whether the seat may make another trade good. Those that rivals hold can be recalled for it."""
    limit = state.settings.limits.get(TRADE_GOODS)
    if limit is None:
        return True
    table, goods = state.opening or state, goods_of(seat)
    planets = [planet for planet in table.planets.values() if planet.owner == seat]
    held = sum(planet.stock.get(goods, 0) + state.sheet(planet.name).goods for planet in planets)
    return held + sum(unit.cargo.get(goods, 0) for unit in table.units.values() if unit.seat == seat) < limit


def goods_in_play(state: State, seat: int) -> int:
    stocks = [planet.stock for planet in state.planets.values()] + [
        unit.cargo for unit in state.units.values()
    ]
    return sum(stock.get(goods_of(seat), 0) for stock in stocks)


def recall_goods(state: State, seat: int) -> None:
    """Take back as many as the seat has made beyond its counters: from planets, then transports."""
    limit = state.settings.limits.get(TRADE_GOODS)
    if limit is None:
        return
    goods, excess = goods_of(seat), max(0, goods_in_play(state, seat) - limit)
    for planet in list(state.planets.values()):
        if planet.owner != seat and (taken := min(excess, planet.stock.get(goods, 0))):
            pay_in(state, planet.name, goods, -taken)
            state.emit("recalled", seat, planet.owner, taken)
            excess -= taken
    for unit in list(state.units.values()):
        if unit.seat != seat and (taken := min(excess, unit.cargo.get(goods, 0))):
            state.change_unit(unit.id, cargo=added(unit.cargo, goods, -taken))
            state.emit("recalled", seat, unit.seat, taken)
            excess -= taken
