"""Loading, unloading and giving resources. A holder is a planet's name or a transport's id."""

from ...table.decision import Option
from .. import consent, ratings
from ..planets import pay_in
from ..resources import NOTHING, added, size
from ..state import STEPS, Planet, State, Unit
from ..values import Hex, Stock

Holder = str | int


def transfer_options(state: State, seat: int) -> list[Option]:
    transports: dict[Hex, list[Unit]] = {}
    for unit in state.units.values():
        if unit.kind == "transport":
            transports.setdefault(unit.hex, []).append(unit)
    options: list[Option] = []
    for place, here in transports.items():
        planet = state.planet_at(place)
        if planet is not None and planet.owner is not None:
            options += _transfers_among(state, seat, [planet, *here])
        elif len(here) > 1:
            options += _transfers_among(state, seat, list(here))
    return options


def room_in(state: State, transport: Unit) -> int:
    return ratings.capacity(state, transport) - size(transport.cargo)


def begin_transfer(state: State, source: Holder, target: Holder, resource: str, amount: int) -> None:
    receiver = _owner(state, target)
    asked = [] if receiver == state.active else [receiver]
    state.then(
        *consent.questions(asked, state.active, "trade"), ("transfer", source, target, resource, amount)
    )


@STEPS.step("transfer", "holder", "holder", "resource", "count")
def transfer(state: State, source: Holder, target: Holder, resource: str, amount: int) -> None:
    seat, receiver = state.active, _owner(state, target)
    if receiver != seat and not consent.verdict(state, receiver, seat, "trade"):
        return
    amount = min(amount, _movable(state, source, _stock(state, source)).get(resource, 0))
    _add(state, source, resource, -amount)
    _add(state, target, resource, amount)
    if isinstance(source, int):
        # What is unloaded goes no further this step, so neither may a transport that takes it on.
        state.landed[str(target)] = added(state.landed.get(str(target), NOTHING), resource, amount)
        state.change_unit(source, halted=True)
        if isinstance(target, int) and receiver == seat:
            state.change_unit(target, halted=True)
    state.emit("transferred", seat, source, target, receiver, resource, amount)


def _transfers_among(state: State, seat: int, holders: list[Planet | Unit]) -> list[Option]:
    sources: list[tuple[Holder, Stock]] = []
    targets: list[tuple[Holder, int | None]] = []
    for holder in holders:
        key: Holder
        if isinstance(holder, Planet):
            key, owner, stock, room = holder.name, _owner(state, holder.name), holder.stock, None
        else:
            key, owner, stock, room = holder.id, holder.seat, holder.cargo, room_in(state, holder)
        if owner == seat and stock:
            sources.append((key, _movable(state, key, stock)))
        if room != 0 and (owner == seat or consent.verdict(state, owner, seat, "trade") is not False):
            targets.append((key, room))
    options: list[Option] = []
    for source, stock in sources:
        for target, room in targets:
            for resource, held in stock.items() if target != source else ():
                most = min(held, room or held)
                options.append(("transfer", source, target, resource, most))
                if most > 1:
                    options.append(("transfer", source, target, resource, 1))
    return options


def _movable(state: State, holder: Holder, stock: Stock) -> Stock:
    for resource, amount in state.landed.get(str(holder), NOTHING).items():
        stock = added(stock, resource, -min(amount, stock.get(resource, 0)))
    return stock


def _owner(state: State, holder: Holder) -> int:
    owner = state.units[holder].seat if isinstance(holder, int) else state.planets[holder].owner
    assert owner is not None
    return owner


def _stock(state: State, holder: Holder) -> Stock:
    return state.units[holder].cargo if isinstance(holder, int) else state.planets[holder].stock


def _add(state: State, holder: Holder, resource: str, amount: int) -> None:
    if isinstance(holder, int):
        state.change_unit(holder, cargo=added(state.units[holder].cargo, resource, amount))
    else:
        pay_in(state, holder, resource, amount)
