"""Abilities that place or move a charge. Neither may put one on the card being used."""

from ..console import Console
from ..payout.gains import add_charge
from ..state import STEPS, State
from ..vocabulary.options import PASS, Charge, Decision, MoveCharge, Pass
from ..vocabulary.values import Cause, Seat


@STEPS.step("place_charge")
def ask_where_to_place(state: State, seat: Seat, card_id: Cause) -> Decision | None:
    options: list[Charge] = [("charge", target) for target in _with_room(state.consoles[seat], card_id)]
    return Decision(seat, "place_charge", options, card_id or None) if options else None


@STEPS.answer("place_charge")
def place_charge(state: State, option: Charge, seat: Seat, card_id: Cause) -> None:
    add_charge(state, seat, option[1])


@STEPS.step("move_charge")
def ask_what_to_move(state: State, seat: Seat, card_id: Cause) -> Decision | None:
    console = state.consoles[seat]
    options: list[MoveCharge] = [
        ("move_charge", source, target)
        for source in sorted(console.charges)
        for target in _with_room(console, card_id)
        if target != source
    ]
    return Decision(seat, "move_charge", [PASS, *options], card_id) if options else None


@STEPS.answer("move_charge")
def move_charge(state: State, option: Pass | MoveCharge, seat: Seat, card_id: Cause) -> None:
    if option[0] != "pass":
        _, source, target = option
        state.consoles[seat].change_charges(source, -1)
        state.events.append(("uncharge", seat, source))
        add_charge(state, seat, target)


def _with_room(console: Console, card_being_used: str) -> list[str]:
    return [card for card in console.squared if card != card_being_used and console.empty_squares(card)]
