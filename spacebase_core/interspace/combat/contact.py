"""The Basic Combat Step and the Standard Contact Step: settling each shared hex, then attacking planets."""

from .. import hooks
from ..model.state import STEPS, State, Unit
from ..model.units import CIVILIANS, WARSHIPS
from ..movement.support import is_stranded
from ..turn import consent
from ..vocabulary.options import DONE, ContactOption, Decision, Done, Meeting, Option
from ..vocabulary.values import Hex
from . import invasion
from .battle import begin_battle


@STEPS.step("contact")
def begin_contact(state: State) -> None:
    state.phase = "contact"
    state.then(("engage",), ("end_contact",))


@STEPS.step("end_contact")
def end_contact(state: State) -> None:
    hooks.CONTACT_OVER.notify(state)


@STEPS.step("engage")
def ask_to_engage(state: State) -> Decision | None:
    seat = state.active
    required: list[Meeting] = []
    optional: list[Option] = []
    for place, stack in state.stacks().items():
        own = [unit for unit in stack if unit.seat == seat]
        if len(own) == len(stack):
            optional += invasion.planet_attacks(state, stack)
        elif own and f"contact {place}" not in state.used and not state.board.has(place, "nebula"):
            must, may = _ways_to_meet(state, place, own, stack)
            required += must
            optional += may
    optional = hooks.CONTACT_OPTIONS.apply(state, optional, seat)
    if not required:
        return Decision(seat, "contact", [DONE, *optional]) if optional else None
    if len(required) + len(optional) == 1 or all(_is_granted(state, option) for option in required):
        engage(state, required[0])
        return None
    return Decision(seat, "contact", [*required, *optional])


@STEPS.answer("engage")
def engage(state: State, option: Done | ContactOption) -> None:
    if option[0] == "done":
        return
    state.then(("engage",))
    match option:
        case ("attack", place):
            state.used += (f"contact {place}",)
            begin_battle(state, place)
        case ("join", place):
            state.used += (f"contact {place}",)
            state.then(
                *consent.questions(_rivals_at(state, place), state.active, "join", place), ("join", place)
            )
        case ("bombard", name, count):
            invasion.bombard(state, name, invasion.able(state, name, "battleship")[:count])
        case ("invade", name, count):
            invasion.invade(state, name, count)
        case _:
            hooks.OPTION_CHOSEN.notify(state, state.active, option)


@STEPS.step("join")
def join_forces(state: State, place: Hex) -> None:
    seat = state.active
    if consent.joint_verdict(state, _rivals_at(state, place), seat, "join", place):
        state.emit(("shared", seat, place, state.board.label(place)))
        return
    state.emit(("refused", seat, place, state.board.label(place)))
    own = state.stack_of(seat, place)
    if all(is_stranded(state, unit) for unit in own):
        state.then(("withdraw", seat, place))
    else:
        begin_battle(state, place)


def _ways_to_meet(
    state: State, place: Hex, own: list[Unit], stack: list[Unit]
) -> tuple[list[Meeting], list[Meeting]]:
    """The options of which one must be taken for a shared hex, and those that may be."""
    armed = any(unit.kind in WARSHIPS and not is_stranded(state, unit) for unit in own)
    attack: list[Meeting] = [("attack", place)] if armed else []
    if state.settings.standard:
        refused = consent.joint_verdict(state, _rivals_at(state, place), state.active, "join", place) is False
        return attack if armed and refused else [("join", place), *attack], []
    if all(unit.kind in CIVILIANS for unit in stack if unit.seat != state.active):
        return [], attack
    return attack, []


def _is_granted(state: State, option: Meeting) -> bool:
    """Whether this asks for a peace that is certain, and so changes nothing whenever it comes."""
    verb, place = option
    rivals = _rivals_at(state, place)
    return verb == "join" and consent.joint_verdict(state, rivals, state.active, "join", place) is True


def _rivals_at(state: State, place: Hex) -> list[int]:
    return state.others_at(place, state.active)
