"""Abilities aimed at the other players: taking their VP, and winning outright."""

from ..state import STEPS, State
from ..turn.ending import finish
from ..vocabulary.values import Cause, Seat


@STEPS.step("attack")
def attack(state: State, seat: Seat, card_id: Cause, vp: int) -> None:
    for rival in state.settings.seats_from[seat][1:]:
        lost = min(vp, state.consoles[rival].vp)
        if lost:
            state.consoles[rival].vp -= lost
            state.events.append(("lose", rival, lost))


@STEPS.step("win")
def win(state: State, seat: Seat, card_id: Cause) -> None:
    finish(state, [seat], "ability")
