"""The phases of a turn, in order, and the moments between them when abilities may be used."""

from collections.abc import Sequence

from ..cards.model import ALL_SEATS, FREE
from ..payout.gains import watch_for_the_end
from ..state import STEPS, State
from ..vocabulary.options import PASS, ROLL, Buy, BuyDie, Decision, Option, Pass, Roll, Use
from ..vocabulary.steps import Step
from ..vocabulary.values import Seat, Window
from . import miners, rolling, shipyard
from .abilities import ability_options, offer_abilities, use_if_chosen
from .ending import close_round

_ONLY_TO_ROLL = [Decision(seat, "roll", [ROLL]) for seat in ALL_SEATS]


@STEPS.step("begin_turn")
def begin_turn(state: State) -> None:
    state.turn += 1
    state.dice = None
    state.tally = {}
    state.events.append(("turn", state.active, state.turn, state.round))
    state.pending.append(("roll",))
    _queue_abilities(state, "before_roll")


@STEPS.step("roll")
def ask_to_roll(state: State) -> Decision | None:
    seat = state.active
    if len(state.set_dice) == 2:
        roll(state, ROLL)
        return None
    ready = state.consoles[seat].ready
    if FREE not in ready and "set_die" not in ready:
        return _ONLY_TO_ROLL[seat]
    # Setting a die begins the roll, so the moment for other abilities has passed.
    free = [] if state.set_dice else ability_options(state, seat, FREE)
    return Decision(seat, "roll", [ROLL, *ability_options(state, seat, "set_die"), *free])


@STEPS.answer("roll")
def roll(state: State, option: Roll | Use) -> None:
    if option[0] == "use":
        use_if_chosen(state, option, state.active, ("roll",))
        return
    rolling.roll(state)
    state.pending.append(("after_rewards",))
    state.pending += state.settings.takes_from[state.active]
    if state.settings.miners:
        state.pending.append(("keep_dice", state.active))  # the mining may yet charge a reroll
        miners.queue_mining(state)
    elif "reroll" in state.consoles[state.active].ready:
        state.pending.append(("keep_dice", state.active))


@STEPS.step("keep_dice")
def offer_rerolls(state: State, seat: Seat) -> Decision | None:
    return offer_abilities(state, seat, "reroll", "keep_dice")


@STEPS.answer("keep_dice")
def keep_or_reroll(state: State, option: Pass | Use, seat: Seat) -> None:
    use_if_chosen(state, option, seat, ("keep_dice", seat))


@STEPS.step("after_rewards")
def after_rewards(state: State) -> None:
    state.pending.append(("normal_buy",))
    _queue_abilities(state, "before_buy")


@STEPS.step("normal_buy")
def ask_to_buy(state: State) -> Decision:
    console = state.consoles[state.active]
    extras = _extras(state) if state.market or FREE in console.ready else ()
    return Decision(state.active, "buy", (PASS, *shipyard.buys_on_sale(state, console), *extras))


@STEPS.answer("normal_buy")
def buy(state: State, option: Pass | Buy | BuyDie | Use) -> None:
    if option[0] in ("use", "buy_die"):
        _take_extra(state, option, ("normal_buy",))
        return
    state.pending.append(("end_turn",))
    _queue_abilities(state, "after_buy")
    if option[0] == "buy":
        card, console = shipyard.take_from_sale(state, option[1]), state.consoles[state.active]
        shipyard.acquire(state, state.active, card, option[2], console.credits)
        if state.market or FREE in console.ready:
            state.pending.append(("after_buy",))


@STEPS.step("after_buy")
def ask_after_buy(state: State) -> Decision | None:
    extras = _extras(state)
    return Decision(state.active, "after_buy", [PASS, *extras]) if extras else None


@STEPS.answer("after_buy")
def after_buy(state: State, option: Pass | BuyDie | Use) -> None:
    _take_extra(state, option, ("after_buy",))


@STEPS.step("abilities")
def ask_abilities(state: State, seat: Seat, window: Window) -> Decision | None:
    return offer_abilities(state, seat, FREE, window)


@STEPS.answer("abilities")
def use_abilities(state: State, option: Pass | Use, seat: Seat, window: Window) -> None:
    use_if_chosen(state, option, seat, ("abilities", seat, window))


@STEPS.step("end_turn")
def end_turn(state: State) -> None:
    if state.short_rows:
        shipyard.refill(state)
    if state.market:
        miners.refill_market(state)
    console = state.consoles[state.active]
    if console.credits < console.income:
        state.events.append(("income", state.active, console.income - console.credits))
        console.credits = console.income
    watch_for_the_end(state)
    following = state.settings.seats_from[state.active][1]
    if following == state.first:
        close_round(state)
    if not state.winners:
        state.active = following
        begin_turn(state)


def buy_is_open(state: State) -> bool:
    """Whether the active player has yet to make, or pass, the normal buy."""
    return any(step[0] in ("roll", "after_rewards", "normal_buy") for step in state.pending)


def _queue_abilities(state: State, window: Window) -> None:
    """Ask the other seats about their abilities, in turn order.

    The active player's are offered with their next decision anyway, so they get a question of their
    own only when it matters that they come before someone else.
    """
    for console in state.consoles:
        if FREE in console.ready:
            break
    else:
        return  # as in most turns
    active_first = False
    for seat in reversed(state.settings.seats_from[state.active][1:]):
        if FREE in state.consoles[seat].ready:
            state.pending.append(("abilities", seat, window))
            if window != "after_buy" and ability_options(state, seat, FREE):
                active_first = True
    if active_first:
        state.pending.append(("abilities", state.active, window))


def _extras(state: State) -> Sequence[BuyDie | Use]:
    """What the active player may do besides the one normal buy, before it or after it."""
    abilities = ability_options(state, state.active, FREE)
    return [*miners.die_options(state, state.active), *abilities] if state.market else abilities


def _take_extra(state: State, option: Option, ask_again: Step) -> None:
    if option[0] == "buy_die":
        miners.buy_die(state, state.active, option[1])
        state.pending.append(ask_again)
    else:
        use_if_chosen(state, option, state.active, ask_again)
