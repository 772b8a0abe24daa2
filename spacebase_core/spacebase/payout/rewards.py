"""Paying sectors: the chain from each die or from the sum, its arrows, and doubling it."""

from ..abilities.using import effect_step, offer_abilities, use_if_chosen
from ..cards.model import DEPLOYED, SECTORS, STATION, Card, Effect, Reward
from ..console import Console
from ..state import STEPS, Payout, State
from ..vocabulary.options import Decision, Double, Follow, Pass, Use
from ..vocabulary.steps import Step
from ..vocabulary.values import Cause, Seat, Sector, SideName, Spot
from .gains import add_charge, score

LOW_SECTORS = range(1, 7)
TOUCHING_THE_TABLE = ("claim", "buy", "attack", "peek")
"""Rewards that a bonus roll skips."""


def collect(state: State, seat: int, starts: tuple[int, ...]) -> None:
    """Pay a seat for the sectors it took."""
    console = state.consoles[seat]
    side = STATION if state.is_roller(seat) else DEPLOYED
    if console.has_double or not _are_plain(console, side, starts):
        state.payout = Payout(starts)
        chains: list[Step] = [("chain", seat, side, sector) for sector in reversed(starts)]
        if state.settings.edition == 2018:
            state.pending += [("settle", seat), ("pay_doubles", seat), *chains, ("offer_double", seat)]
        else:
            state.pending += [("settle", seat), ("offer_double", seat), *chains]
        return
    # Most rolls need no record of chains.
    for sector in starts:
        _pay(state, seat, side, sector)
    state.bonus_dice = None


def route_targets(route: Effect, side: SideName, sector: int) -> list[Spot]:
    """Where an arrow or diagonal in that place points, on the console."""
    way = route.values[0]
    steps = (way, 2 * way) if route.kind == "arrows" else (way,) if way else (-1, 1)
    if route.kind == "diagonal":
        side = DEPLOYED if side == STATION else STATION
    return [(side, sector + step) for step in steps if sector + step in SECTORS]


def leaves_a_choice(route: Effect) -> bool:
    return route.kind == "any" or route.values[0] == 0


def spent_spots(state: State) -> set[Spot]:
    """The spots that no route of the chain in progress may pay.

    In 2022 a card pays once a roll. The other die's sector is kept for that die, so no choice is wasted.
    """
    payout = _payout(state)
    if state.settings.edition == 2018:
        return set(payout.chains[-1])
    side = payout.chains[0][0][0]
    return {(side, sector) for sector in payout.starts}.union(*payout.chains)


def doubled_spots(state: State, chain: int) -> tuple[Spot, ...]:
    """What doubling a chain pays again: all of it in 2018, and only the rolled sector in 2022."""
    spots = _payout(state).chains[chain]
    return spots if state.settings.edition == 2018 else spots[:1]


@STEPS.step("chain")
def start_chain(state: State, seat: Seat, side: SideName, sector: Sector) -> None:
    payout = _payout(state)
    # Only in a roll saved by an earlier release can the first die's arrow have paid this sector.
    if state.settings.edition == 2022 and payout.chains and (side, sector) in payout.chains[0][1:]:
        payout.chains += (((side, sector),),)
        return
    payout.chains += ((),)
    _extend_chain(state, seat, side, sector)


@STEPS.step("route")
def ask_which_way(state: State, seat: Seat, side: SideName, sector: Sector, index: int) -> Decision | None:
    payout = _payout(state)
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
    _payout(state).fired += ((side, sector, index),)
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


@STEPS.step("offer_double")
def offer_double(state: State, seat: Seat) -> Decision | None:
    return offer_abilities(state, seat, "double", "offer_double")


@STEPS.answer("offer_double")
def double_or_not(state: State, option: Pass | Use, seat: Seat) -> None:
    use_if_chosen(state, option, seat, ("offer_double", seat))


@STEPS.step("double")
def ask_which_chain(state: State, seat: Seat, card_id: Cause) -> Decision | None:
    options: list[Double] = [("double", chain, sector) for chain, sector in enumerate(_payout(state).starts)]
    if len(options) > 1:
        return Decision(seat, "double", options, card_id)
    double(state, options[0], seat, card_id)
    return None


@STEPS.answer("double")
def double(state: State, option: Double, seat: Seat, card_id: Cause) -> None:
    _payout(state).doubles += ((card_id, option[1]),)
    if state.settings.edition == 2022:
        _pay_again(state, seat, card_id, option[1])


@STEPS.step("pay_doubles")
def pay_declared_doubles(state: State, seat: Seat) -> None:
    for card_id, chain in _payout(state).doubles:
        _pay_again(state, seat, card_id, chain)


@STEPS.step("settle")
def settle(state: State, seat: Seat) -> None:
    later = _payout(state).later
    if state.bonus_dice:
        later = tuple(step for step in later if step[0] not in TOUCHING_THE_TABLE)
    state.payout = state.bonus_dice = None
    state.pending += reversed(later)


def _are_plain(console: Console, side: SideName, sectors: tuple[int, ...]) -> bool:
    for sector in sectors:
        if side == STATION:
            if not console.stationed[sector].station.is_plain:
                return False
        else:
            for card in console.deployed[sector]:
                if not card.deployed.is_plain:
                    return False
    return True


def _payout(state: State) -> Payout:
    assert state.payout is not None
    return state.payout


def reward_of(state: State, card: Card, side: SideName) -> Reward:
    first, second = state.current_dice()
    return card.side(side).pays(first == second)


def _extend_chain(state: State, seat: int, side: SideName, sector: int) -> None:
    payout = _payout(state)
    payout.chains = (*payout.chains[:-1], (*payout.chains[-1], (side, sector)))
    _pay(state, seat, side, sector)
    routes = [
        (index, route)
        for index, card in enumerate(state.consoles[seat].cards_at(side, sector))
        for route in reward_of(state, card, side).routes
    ]
    # Fixed arrows go first, so that a choice is never spent on a sector they would have paid anyway.
    routes.sort(key=lambda entry: leaves_a_choice(entry[1]))
    state.pending += [("route", seat, side, sector, index) for index, _ in reversed(routes)]


def _pay_again(state: State, seat: int, card_id: str, chain: int) -> None:
    state.events.append(("double", seat, _payout(state).starts[chain]))
    for side, sector in doubled_spots(state, chain):
        _pay(state, seat, side, sector, uncharged=card_id)


def _pay(state: State, seat: int, side: SideName, sector: int, uncharged: str = "") -> None:
    """One spot's resources and charges. Claims and the like are noted for later; arrows are left alone."""
    console = state.consoles[seat]
    first, second = state.current_dice()
    credits = income = vp = tokens = 0
    charged = []
    for card in console.cards_at(side, sector):
        showing = card.station if side == STATION else card.deployed
        reward = showing.on_doubles if first == second else showing.reward
        credits += reward.credits
        income += reward.income
        vp += reward.vp
        tokens += reward.tokens
        if showing.ability and card.id != uncharged:
            charged.append(card.id)
        if reward.later:
            _payout(state).later += tuple(effect_step(part, seat, card.id) for part in reward.later)
    console.credits += credits
    console.income += income
    console.tokens += tokens
    state.events.append(("paid", seat, side, sector, credits, income, vp, tokens))
    for card_id in charged:
        add_charge(state, seat, card_id)
    if vp:
        score(state, seat, vp)
