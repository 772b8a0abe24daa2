"""Paying sectors: the chain from each die or from the sum, and its arrows.

With `payment`, which adds up one spot, this is the definition of what a console pays. All else in this
folder plays it, or is tested against it.
"""

from ..cards.model import DEPLOYED, SECTORS, STATION, Card, Effect, Reward
from ..state import STEPS, Payout, State
from ..vocabulary.options import Decision, Follow
from ..vocabulary.steps import Step
from ..vocabulary.values import Cause, Seat, Sector, SideName, Spot
from .gains import add_charge, score
from .payment import Payment

LOW_SECTORS = range(1, 7)


def collect(state: State, seat: int, starts: tuple[int, ...]) -> None:
    """Pay a seat for the sectors it took."""
    console = state.consoles[seat]
    if seat == state.active or state.bonus_dice:  # `is_roller`, without the cost of a call
        side, payments = STATION, console.on_own_rolls
    else:
        side, payments = DEPLOYED, console.on_other_rolls
    one, other = payments[starts[0]], payments[starts[-1]]
    may_double = console.has_double and ("double" in console.ready or one.charged or other.charged)
    if may_double or not (one.is_plain and other.is_plain):
        queue_chains(state, seat, side, starts)
        return
    # Most rolls need no record of chains, and most sectors pay only credits.
    for sector in starts:
        paid = payments[sector]
        if paid.only_credits:
            state.events.append(paid.events[seat])
            console.credits += paid.credits
        else:
            pay(state, seat, side, sector)
    state.bonus_dice = None


def queue_chains(state: State, seat: int, side: SideName, starts: tuple[int, ...]) -> None:
    state.payout = Payout(starts)
    chains: list[Step] = [("chain", seat, side, starts[0])]
    if len(starts) == 2:
        chains.insert(0, ("chain", seat, side, starts[1]))
    if state.settings.edition == 2018:
        state.pending += [("settle", seat), ("pay_doubles", seat), *chains, ("offer_double", seat)]
    else:
        state.pending += [("settle", seat), ("offer_double", seat), *chains]


def route_targets(route: Effect, side: SideName, sector: int) -> list[Spot]:
    """Where an arrow or diagonal in that place points, on the console."""
    way = route.values[0]
    steps = (way, 2 * way) if route.kind == "arrows" else (way,) if way else (-1, 1)
    if route.kind == "diagonal":
        side = DEPLOYED if side == STATION else STATION
    return [(side, sector + step) for step in steps if sector + step in SECTORS]


def spent_spots(state: State) -> set[Spot]:
    """The spots that no route of the chain in progress may pay.

    In 2022 a card pays once a roll. The other die's sector is kept for that die, so no choice is wasted.
    """
    payout = payout_under_way(state)
    if state.settings.edition == 2018:
        return set(payout.chains[-1])
    side = payout.chains[0][0][0]
    return {(side, sector) for sector in payout.starts}.union(*payout.chains)


def doubled_spots(state: State, chain: int) -> tuple[Spot, ...]:
    """What doubling a chain pays again: all of it in 2018, and only the rolled sector in 2022."""
    spots = payout_under_way(state).chains[chain]
    return spots if state.settings.edition == 2018 else spots[:1]


@STEPS.step("chain")
def start_chain(state: State, seat: Seat, side: SideName, sector: Sector) -> None:
    payout = payout_under_way(state)
    # Only in a roll saved by an earlier release can the first die's arrow have paid this sector.
    if state.settings.edition == 2022 and payout.chains and (side, sector) in payout.chains[0][1:]:
        payout.chains += (((side, sector),),)
        return
    payout.chains += ((),)
    _extend_chain(state, seat, side, sector)


@STEPS.step("route")
def ask_which_way(state: State, seat: Seat, side: SideName, sector: Sector, index: int) -> Decision | None:
    payout = payout_under_way(state)
    card = state.consoles[seat].cards_at(side, sector)[index]
    route = reward_of(state, card, side).routes[0]
    if route.kind == "any":
        state.pending.append(("any", seat, card.id, route.values[0]))
        return None
    if state.settings.edition == 2022 and (side, sector, index) in payout.fired:
        return None
    spent = spent_spots(state)
    targets = [spot for spot in route_targets(route, side, sector) if spot not in spent]
    if route.values[0] == 0 and len(targets) == 2:
        return Decision(seat, "arrow", [("follow", *spot) for spot in targets], card.id)
    for spot in targets:
        follow(state, ("follow", *spot), seat, side, sector, index)
    return None


@STEPS.answer("route")
def follow(state: State, option: Follow, seat: Seat, side: SideName, sector: Sector, index: int) -> None:
    payout_under_way(state).fired += ((side, sector, index),)
    state.events.append(("arrow", seat, option[2]))
    _extend_chain(state, seat, *option[1:])


@STEPS.step("any")
def ask_which_sector(state: State, seat: Seat, card_id: Cause, left: int) -> Decision | None:
    console, spent = state.consoles[seat], spent_spots(state)
    options: list[Follow] = [
        ("follow", STATION, sector)
        for sector in LOW_SECTORS
        if (STATION, sector) not in spent and not console.is_closed(sector)
    ]
    return Decision(seat, "any", options, card_id) if left and options else None


@STEPS.answer("any")
def pay_chosen_sector(state: State, option: Follow, seat: Seat, card_id: Cause, left: int) -> None:
    state.pending.append(("any", seat, card_id, left - 1))
    _extend_chain(state, seat, *option[1:])


def payout_under_way(state: State) -> Payout:
    assert state.payout is not None
    return state.payout


def reward_of(state: State, card: Card, side: SideName) -> Reward:
    return card.side(side).pays(state.is_doubles())


def _extend_chain(state: State, seat: int, side: SideName, sector: int) -> None:
    payout = payout_under_way(state)
    payout.chains = (*payout.chains[:-1], (*payout.chains[-1], (side, sector)))
    for index, _ in reversed(pay(state, seat, side, sector).routes):
        state.pending.append(("route", seat, side, sector, index))


def pay(state: State, seat: int, side: SideName, sector: int, uncharged: str = "") -> Payment:
    """One spot's resources and charges. Claims and the like are noted for later; arrows are left alone."""
    console = state.consoles[seat]
    paid = (console.on_own_rolls if side == STATION else console.on_other_rolls)[sector]
    if paid.hard_way and state.is_doubles():
        paid = paid.hard_way
    state.events.append(paid.events[seat])
    console.credits += paid.credits
    console.income += paid.income
    console.tokens += paid.tokens
    if paid.later:
        for card_id, part in paid.later:
            payout_under_way(state).later += (part.step(seat, card_id),)
    for card_id in paid.charged:
        if card_id != uncharged:
            add_charge(state, seat, card_id)
    if paid.vp:
        score(state, seat, paid.vp)
    return paid
