"""Abilities aimed at the other players: taking their VP, and winning outright."""

from ..cards.model import WINNING_VP
from ..state import STEPS, State
from ..turn.ending import finish
from ..vocabulary.values import Cause, Seat
from .definition import VP_WORDS, Definition, Phrase
from .worth import Appraiser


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


def _attack_gain(captain: Appraiser, card_id: str, credits: int, vp: int) -> float:
    return min(vp, max(rival.vp for rival in captain.state.consoles if rival is not captain.console))


EFFECTS = (
    Definition(
        "attack",
        Phrase(rf"opponents lose (\d+) ?{VP_WORDS}", "opponents lose {} vp".format, "opponents lose 4 vp"),
        sentence="make every opponent lose {} VP".format,
        worth=lambda _, values: 0.9 * values[0],
        printed_in="both",
        skipped_in_bonus_roll=True,
        may=("strike",),
        ceiling="vp",
        lack="no rival has VP to lose",
        leaves=("lose",),
        gain_now=_attack_gain,
        counts_as=lambda vp: ("vp", vp),
    ),
    Definition(
        "win",
        Phrase.fixed("win"),
        sentence="win the game at once".format,
        worth=lambda *_: WINNING_VP,
        may=("strike",),
        counts_as=lambda: ("win", 1),
    ),
)
