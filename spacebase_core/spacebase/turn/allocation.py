"""Taking the dice: each die or the sum, the offer of a double, and the rewards that wait for the rest."""

from ...table.chance import THROWS
from ..cards.model import ALL_SEATS
from ..effects import EFFECTS
from ..payout.rewards import collect, payout_under_way
from ..state import STEPS, State
from ..vocabulary.options import Decision, Pass, Take, Use
from ..vocabulary.values import Seat
from .abilities import ability_options, offer_abilities, use_if_chosen

SKIPPED_IN_BONUS_ROLL = frozenset(kind for kind, effect in EFFECTS.items() if effect.skipped_in_bonus_roll)


def _each_die_or_sum(first: int, second: int) -> list[Decision]:
    options: tuple[Take, ...] = ("dice", first, second), ("sum", first + second)
    return [Decision(seat, "take", options) for seat in ALL_SEATS]


_USUAL_QUESTION = {dice: _each_die_or_sum(*dice) for dice in THROWS}
"""By roll and seat. Most of a game's decisions are these, so they are made only once."""


@STEPS.step("take")
def ask_how_to_take(state: State, seat: Seat) -> Decision | None:
    console = state.consoles[seat]
    dice = state.bonus_dice or state.dice
    assert dice is not None
    first, second = dice
    shifts = "shift" in console.ready and ability_options(state, seat, "shift")
    if state.shift:
        shifted: Take = ("sum", first + second + state.shift)
        if shifts:
            return Decision(seat, "take", [shifted, *shifts])
        take(state, shifted, seat)
        return None
    if seat == state.active or state.bonus_dice:  # `is_roller`, without the cost of a call
        payments = console.on_own_rolls
    elif console.deployed[first] or console.deployed[second] or console.deployed[first + second] or shifts:
        payments = console.on_other_rolls
    else:
        return None  # nothing is deployed there, so there is nothing to choose
    question = _USUAL_QUESTION[dice][seat]
    # A card pays once a roll, so the arrows of the die taken first may use up what the other's lead to.
    both_lead_on = payments[first].routes and payments[second].routes
    if both_lead_on and first != second and state.settings.edition == 2022:
        each_die, the_sum = question.options
        question = Decision(seat, "take", [each_die, ("dice", second, first), the_sum])
    return Decision(seat, "take", [*question.options, *shifts]) if shifts else question


@STEPS.answer("take")
def take(state: State, option: Take | Use, seat: Seat) -> None:
    if option[0] == "dice":
        _, first, second = option
        state.events.append(("take", seat, "dice", first, second))
        collect(state, seat, (first, second))
    elif option[0] == "sum":
        _, total = option
        state.shift = 0
        state.events.append(("take", seat, "sum", total, total))
        collect(state, seat, (total,))
    else:
        use_if_chosen(state, option, seat, ("take", seat))


@STEPS.step("offer_double")
def offer_double(state: State, seat: Seat) -> Decision | None:
    return offer_abilities(state, seat, "double", "offer_double")


@STEPS.answer("offer_double")
def double_or_not(state: State, option: Pass | Use, seat: Seat) -> None:
    use_if_chosen(state, option, seat, ("offer_double", seat))


@STEPS.step("settle")
def settle(state: State, seat: Seat) -> None:
    later = payout_under_way(state).later
    if state.bonus_dice:
        later = tuple(step for step in later if step[0] not in SKIPPED_IN_BONUS_ROLL)
    state.payout = state.bonus_dice = None
    state.pending += later[::-1]
