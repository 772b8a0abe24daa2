"""The order of a game turn, and of each player's part in it."""

from .. import hooks
from ..model import dice
from ..model.state import STEPS, State
from ..vocabulary.steps import Step
from ..vocabulary.values import Phase
from . import scoring

# A player turn, by the name that a position gives each of its steps.
PLAYER_TURN: dict[Phase, Step] = {
    "economy": ("basic_economy",),
    "movement": ("movement",),
    "exploration": ("exploration",),
    "colonization": ("colonization",),
    "contact": ("contact",),
}


@STEPS.step("begin_turn")
def begin_turn(state: State) -> None:
    state.turn += 1
    state.draws, state.active = {}, 0
    state.cup = tuple(state.seats_in_play())
    state.emit(("turn", None, state.turn))
    state.then(("next_player",))
    if state.settings.standard:
        state.then(("economic_phase",))


@STEPS.step("next_player")
def next_player(state: State) -> None:
    state.answers, state.used = {}, ()
    scoring.retire_the_fallen(state)
    if state.winners:
        return
    if state.cup:
        begin_player_turn(state, _draw_from_cup(state), "movement" if state.settings.standard else "economy")
        return
    state.then(("end_turn",))
    hooks.TURN_ENDING.notify(state)


@STEPS.step("end_turn")
def end_turn(state: State) -> None:
    scoring.retire_the_fallen(state)
    if not state.winners:
        scoring.close_turn(state)
    if not state.winners:
        state.then(("begin_turn",))


def begin_player_turn(state: State, seat: int, first_step: Phase) -> None:
    state.active = seat
    state.cup = tuple(waiting for waiting in state.cup if waiting != seat)
    state.emit(("active", seat))
    steps = [*PLAYER_TURN.values()][[*PLAYER_TURN].index(first_step) :]
    state.then(*steps, ("next_player",))


def _draw_from_cup(state: State) -> int:
    """One at a time, so that nobody knows who comes next."""
    while state.next_seats:
        seat, state.next_seats = state.next_seats[0], state.next_seats[1:]
        if seat in state.cup:
            return seat
    return state.cup[dice.pick(state, "cup", len(state.cup))]
