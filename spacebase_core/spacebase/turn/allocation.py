"""Taking the dice: each die or the sum, and shifting the sum."""

from ..abilities.using import ability_options, use_if_chosen
from ..console import Console
from ..payout.rewards import collect
from ..state import STEPS, State
from ..vocabulary.options import Decision, Option, Shift, Take, Use
from ..vocabulary.values import Cause, Seat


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


@STEPS.step("shift")
def ask_how_far(state: State, seat: Seat, card_id: Cause, near: int, far: int) -> Decision | None:
    if far and sum(state.current_dice()) + state.shift + far <= 12:
        return Decision(seat, "shift", [("shift", near), ("shift", far)], card_id)
    shift(state, ("shift", near), seat)
    return None


@STEPS.answer("shift")
def shift(state: State, option: Shift, seat: Seat, *_: object) -> None:
    state.shift += option[1]
    state.events.append(("shift", seat, sum(state.current_dice()) + state.shift))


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
