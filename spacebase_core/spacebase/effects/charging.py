"""Abilities that place or move a charge. Neither may put one on the card being used."""

from ..console import Console
from ..payout.gains import add_charge
from ..state import STEPS, State
from ..vocabulary.options import PASS, Charge, Decision, MoveCharge, Option, Pass
from ..vocabulary.values import Cause, Seat
from .definition import Definition, Phrase, Question
from .worth import WORTHWHILE, Appraiser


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


def _placing_gain(captain: Appraiser, card_id: str) -> float:
    ability = captain.console.ability_of(card_id)
    # Charging a charger gains nothing, and two of them would hand one charge back and forth.
    if any(ability.has(effect.kind) for effect in EFFECTS):
        return 0.0
    return captain.charge_gain(card_id, captain.console.empty_squares(card_id))


def _taking_loss(captain: Appraiser, card_id: str) -> float:
    return captain.charge_gain(card_id, captain.console.empty_squares(card_id) + 1)


def _best_placing(captain: Appraiser, card_id: str, credits: int) -> float:
    gains = [_placing_gain(captain, card) for card in captain.console.squared if card != card_id]
    return max(gains, default=0.0)


def _best_move(captain: Appraiser, card_id: str, credits: int) -> float:
    best = _best_placing(captain, card_id, credits)
    losses = [_taking_loss(captain, source) for source in captain.console.charges if source != card_id]
    return max(0.0, best - min(losses, default=best))


def _choose(captain: Appraiser) -> Option:
    def gain(option: Option) -> float:
        if option[0] == "move_charge":
            return _placing_gain(captain, option[2]) - _taking_loss(captain, option[1])
        return _placing_gain(captain, option[1]) if option[0] == "charge" else WORTHWHILE

    return max(captain.decision.options, key=gain)


_WHERE = Question("place_charge", "Put a charge on which card?", "Put a charge on {}".format, choose=_choose)
_WHICH_MOVE = Question(
    "move_charge", "Move a charge?", "Move a charge from {} to {}".format, "Move no charge", _choose
)

EFFECTS: tuple[Definition, ...] = (
    Definition(
        "place_charge",
        Phrase.fixed("place a charge"),
        sentence="put a charge on another of your cards".format,
        worth=lambda prices, _: prices.charge,
        printed_in="both",
        asks=(_WHERE,),
        may=("charge",),
        ceiling="nothing",
        lack="no other card has room for a charge",
        leaves=(),
        gain_now=_best_placing,
        counts_as=lambda: ("charge", 1),
    ),
    Definition(
        "move_charge",
        Phrase.fixed("move a charge"),
        sentence="move one of your charges to another card, if you wish".format,
        worth=lambda prices, _: 0.2 * prices.charge,
        asks=(_WHICH_MOVE,),
        may=("charge",),
        ceiling="nothing",
        lack="no charge can be moved",
        gain_now=_best_move,
        counts_as=lambda: ("charge", 1 / 3),
    ),
)
