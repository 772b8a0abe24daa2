"""Taking the dice: each die or the sum, the offer of a double, and the rewards that wait for the rest."""

from ..console import Console
from ..effects import EFFECTS
from ..payout.rewards import collect, payout_under_way
from ..state import STEPS, State
from ..vocabulary.options import Decision, Option, Pass, Take, Use
from ..vocabulary.values import Seat
from .abilities import ability_options, offer_abilities, use_if_chosen

SKIPPED_IN_BONUS_ROLL = frozenset(kind for kind, effect in EFFECTS.items() if effect.skipped_in_bonus_roll)


@STEPS.step("take")
def ask_how_to_take(state: State, seat: Seat) -> Decision | None:
    console = state.consoles[seat]
    first, second = state.current_dice()
    total = first + second + state.shift
    shifts = ability_options(state, seat, "shift") if "shift" in console.ready else []
    if state.shift:
        if shifts:
            return Decision(seat, "take", [("sum", total), *shifts])
        take(state, ("sum", total), seat)
        return None
    rolling = state.is_roller(seat)
    deployed = console.deployed
    if not (rolling or shifts or deployed[first] or deployed[second] or deployed[total]):
        return None  # nothing is deployed there, so there is nothing to choose
    options: list[Option] = [("dice", first, second), ("sum", total), *shifts]
    if state.settings.edition == 2022 and _order_matters(console, first, second, rolling=rolling):
        options.insert(1, ("dice", second, first))
    return Decision(seat, "take", options)


@STEPS.answer("take")
def take(state: State, option: Take | Use, seat: Seat) -> None:
    if option[0] == "use":
        use_if_chosen(state, option, seat, ("take", seat))
    else:
        state.shift = 0
        state.events.append(("take", seat, option[0], option[1], option[-1]))
        collect(state, seat, option[1:])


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
    state.pending += reversed(later)


def _order_matters(console: Console, first: int, second: int, *, rolling: bool) -> bool:
    """A card pays once a roll, so the arrows of the die taken first may use up what the other's lead to."""
    if first == second:
        return False
    if rolling:
        stationed = console.stationed
        return bool(stationed[first].station.reward.routes and stationed[second].station.reward.routes)
    for card in console.deployed[first]:
        if card.deployed.reward.routes:
            return any(other.deployed.reward.routes for other in console.deployed[second])
    return False
