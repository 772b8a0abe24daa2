"""Abilities aimed at the other players: taking their VP, and winning outright."""

from ..state import STEPS, State
from ..turn.ending import finish


@STEPS.step("attack", "seat", "card", "count")
def attack(state: State, seat: int, card_id: str, vp: int) -> None:
    for rival in state.settings.seats_from[seat][1:]:
        lost = min(vp, state.consoles[rival].vp)
        if lost:
            state.consoles[rival].vp -= lost
            state.events.append(("lose", rival, lost))


@STEPS.step("win", "seat", "card")
def win(state: State, seat: int, card_id: str) -> None:
    finish(state, [seat], "ability")
