"""Which of a person's decisions need no asking, and what to answer for them.

There is one rule. An answer is given only if it gives nothing up: whatever another answer could lead to,
this one can lead to as much in every respect, or leaves it open for later to the same effect.
"""

from collections.abc import Collection, Sequence

from ...table.story import joined
from ..payout.trials import PAYING_KINDS
from ..state import State
from ..vocabulary.events import Event
from ..vocabulary.options import PASS, Decision, Kinds, Option
from .outcomes import Outcome, TooManyOutcomesError, outcomes, present
from .sight import is_foreseeable
from .waiting import can_wait

ALWAYS_ASKED: Kinds = ("roll", "buy", "draft", "first_ship", "peek_buy")
WINDOWS: Kinds = ("before_roll", "before_buy", "after_buy")


def obvious_options(
    state: State, this_turn: Sequence[Event], *, always_ask: Collection[str] = (), take_dice: bool = True
) -> tuple[Option, ...]:
    """The options to apply without asking, or none if the player should be asked.

    `this_turn` holds the events since the turn began; `always_ask` the cards whose ability always stops play.
    """
    decision = state.asked
    wanted = {*always_ask, *_newly_charged(state, decision, this_turn)}
    if decision.kind in ALWAYS_ASKED or not wanted.isdisjoint(_usable(decision)):
        return ()
    if len(decision.options) == 1:
        return decision.options
    if decision.kind not in WINDOWS + PAYING_KINDS or not is_foreseeable(state):
        return ()
    try:
        found = outcomes(state)
    except TooManyOutcomesError:
        return ()
    if decision.kind in PAYING_KINDS and not (take_dice or _pays_nothing(state, found)):
        return ()
    free = (answer for answer in found if answer[0] not in ("use", "buy_die"))
    return next(((answer,) for answer in free if _gives_nothing_up(state, answer, found)), ())


def interruptions(state: State, decision: Decision) -> list[str]:
    """The cards for whose sake this decision stops a rival's turn, if it offers nothing else."""
    is_out_of_turn = decision.kind in WINDOWS and decision.seat != state.active
    is_all = all(option[0] in ("use", "pass") for option in decision.options)
    return _usable(decision) if is_out_of_turn and is_all else []


def is_always_asked(decision: Decision) -> bool:
    """Whatever the player's settings, and however the answers turn out."""
    is_a_choice = len(decision.options) > 1 and decision.kind not in WINDOWS + PAYING_KINDS
    return decision.kind in ALWAYS_ASKED or is_a_choice


def abilities_passed(state: State, answer: Option) -> str:
    """Words for the log, since a pass leaves no event. Empty for any other answer."""
    decision = state.asked
    names = [state.settings.cards.by_id[card].short_name for card in _usable(decision)]
    return f"passed on {joined(names)}" if names and answer == PASS else ""


def _gives_nothing_up(state: State, answer: Option, found: dict[Option, list[Outcome]]) -> bool:
    kept, is_window = found[answer], state.asked.kind in WINDOWS
    return all(
        any(outcome.covers(other) for outcome in kept) or (is_window and can_wait(state, kept[0], other))
        for option, others in found.items()
        if option != answer
        for other in others
    )


def _pays_nothing(state: State, found: dict[Option, list[Outcome]]) -> bool:
    now = present(state)
    return all(now.covers(outcome) for reached in found.values() for outcome in reached)


def _usable(decision: Decision) -> list[str]:
    return [option[1] for option in decision.options if option[0] == "use"]


def _newly_charged(state: State, decision: Decision, this_turn: Sequence[Event]) -> list[str]:
    """A card that a rival's roll has charged could often wait, but that is when its owner looks for it."""
    if decision.kind != "before_buy" or decision.seat == state.active:
        return []
    return [event[2] for event in this_turn if event[0] == "charge" and event[1] == decision.seat]
