"""Loading, unloading, giving and asking for resources."""

from ..model import ratings
from ..model.holders import add, hex_of, owner_of, stock_of
from ..model.resources import IOUS, NOTHING, ORE, added, goods_of, size
from ..model.state import STEPS, State, Unit
from ..turn import consent
from ..vocabulary.options import Option
from ..vocabulary.steps import Step
from ..vocabulary.values import Hex, Holder, Resource, Stock


def transfer_options(state: State, seat: int) -> list[Option]:
    transports: dict[Hex, list[Holder]] = {}
    for unit in state.units.values():
        if unit.kind == "transport":
            transports.setdefault(unit.hex, []).append(unit.id)
    options: list[Option] = []
    for place, here in transports.items():
        planet = state.planet_at(place)
        if planet is not None and planet.owner is not None:
            options += _transfers_among(state, seat, [planet.name, *here])
        elif len(here) > 1:
            options += _transfers_among(state, seat, here)
    return options


def room_in(state: State, transport: Unit) -> int:
    return ratings.capacity(state, transport) - size(transport.cargo)


def begin_transfer(state: State, source: Holder, target: Holder, resource: str, amount: int) -> None:
    state.then(
        *asking(state, source, target, resource, amount), ("transfer", source, target, resource, amount)
    )


def asking(state: State, source: Holder, target: Holder, thing: str, amount: int) -> list[Step]:
    """The question that must come first, if either holder is a rival's."""
    about = f"{hex_of(state, source)} {amount} {thing} {source if isinstance(source, int) else 'planet'}"
    return consent.steps_before_transfer(state, owner_of(state, source), owner_of(state, target), about)


def may_pass(state: State, giver: int, receiver: int) -> bool:
    """Whether the active seat may propose that something goes from one side to the other."""
    if giver != state.active:
        return receiver == state.active and consent.may_request(state, giver)
    return receiver == giver or consent.verdict(state, receiver, giver, "trade") is not False


@STEPS.step("transfer")
def transfer(state: State, source: Holder, target: Holder, resource: Resource, amount: int) -> None:
    seat, giver, receiver = state.active, owner_of(state, source), owner_of(state, target)
    if not consent.settle_transfer(state, giver, receiver):
        return
    amount = min(amount, _movable(state, source).get(resource, 0))
    add(state, source, resource, -amount)
    add(state, target, resource, amount)
    if unload(state, source, target):
        state.landed[str(target)] = added(state.landed.get(str(target), NOTHING), resource, amount)
    state.emit(("transferred", seat, source, target, receiver, resource, amount))


def unload(state: State, source: Holder, target: Holder) -> bool:
    """Whether what has just passed between the two has been unloaded, and so goes no further this step.

    A unit that unloads stops, and so does the unit that takes its load on. A rival's unit has not moved in
    this step, so taking from it is like loading at a planet.
    """
    if not isinstance(source, int):
        return False
    if owner_of(state, source) != state.active:
        return not isinstance(target, int)
    for holder in (source, target):
        if isinstance(holder, int) and owner_of(state, holder) == state.active:
            state.change_unit(holder, halted=True)
    return True


def _transfers_among(state: State, seat: int, holders: list[Holder]) -> list[Option]:
    """The seat's own cargo first, and then what it may ask rivals for."""
    owners = {holder: owner_of(state, holder) for holder in holders}
    if seat not in owners.values():
        return []
    rooms: dict[Holder, int] = {
        holder: room_in(state, state.units[holder]) for holder in holders if isinstance(holder, int)
    }
    options: list[Option] = []
    for source in sorted(holders, key=lambda holder: owners[holder] != seat):
        stock = _movable(state, source)
        is_closed = state.settings.secrecy and source not in rooms and owners[source] != seat
        for target in holders if stock or is_closed else ():
            room = rooms.get(target)
            if target == source or room == 0 or not may_pass(state, owners[source], owners[target]):
                continue
            if is_closed and room:  # the seat asks blind, and gets as much as there is
                stock = dict.fromkeys((goods_of(owners[source]), IOUS, ORE), room)
            for resource, held in stock.items():
                most = min(held, room or held)
                options += [
                    ("transfer", source, target, resource, amount) for amount in dict.fromkeys((most, 1))
                ]
    return options


def _movable(state: State, holder: Holder) -> Stock:
    stock = stock_of(state, holder)
    for resource, amount in state.landed.get(str(holder), NOTHING).items():
        stock = added(stock, resource, -min(amount, stock.get(resource, 0)))
    return stock
