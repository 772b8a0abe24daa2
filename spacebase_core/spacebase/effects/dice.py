"""Abilities with a moment of their own in the roll. Captain plays them together, in `bots/dice.py`."""

from ...table.story import counted
from ..payout.board import BELOW
from ..payout.rewards import doubled_spots, pay, payout_under_way
from ..state import STEPS, State
from ..turn.rolling import FACES, throw
from ..vocabulary.options import Decision, Double, Reroll, SetDie, Shift
from ..vocabulary.values import Cause, Seat
from .definition import Definition, Phrase, Question
from .worth import Prices


@STEPS.step("set_die")
def ask_face(state: State, seat: Seat, card_id: Cause) -> Decision:
    return Decision(seat, "set_die", [("set", face) for face in FACES], card_id)


@STEPS.answer("set_die")
def set_die(state: State, option: SetDie, seat: Seat, card_id: Cause) -> None:
    state.set_dice += (option[1],)
    state.events.append(("set_die", seat, option[1]))


@STEPS.step("reroll")
def ask_which_dice(state: State, seat: Seat, card_id: Cause) -> Decision:
    first, second = state.current_dice()
    singly: list[Reroll] = [("reroll", face) for face in dict.fromkeys((first, second))]
    return Decision(seat, "reroll", [*singly, ("reroll", first, second)], card_id)


@STEPS.answer("reroll")
def reroll(state: State, option: Reroll, seat: Seat, card_id: Cause) -> None:
    old = state.current_dice()
    purpose = f"reroll/{seat}"
    dice = throw(state, f"{purpose}/{state.count(purpose)}")
    if len(option) == 2:
        dice = (dice[0], old[1]) if option[1] == old[0] else (old[0], dice[1])
    if state.bonus_dice:
        state.bonus_dice = dice
    else:
        state.dice = dice
    state.events.append(("reroll", seat, *dice))


def _control_worth(prices: Prices, _: object) -> float:
    return prices.dice_control * (prices.board.best_with_a_die_set() / 6 - prices.own_roll)


@STEPS.step("shift")
def ask_how_far(state: State, seat: Seat, card_id: Cause, near: int, far: int) -> Decision | None:
    if far and _can_shift(state, seat, card_id, far):
        return Decision(seat, "shift", [("shift", near), ("shift", far)], card_id)
    shift(state, ("shift", near), seat)
    return None


@STEPS.answer("shift")
def shift(state: State, option: Shift, seat: Seat, *_: object) -> None:
    state.shift += option[1]
    state.events.append(("shift", seat, sum(state.current_dice()) + state.shift))


def _can_shift(state: State, seat: int, card_id: str, distance: int, _: int = 0) -> bool:
    first, second = state.current_dice()
    return first + second + state.shift + distance <= 12


def _shift_sentence(near: int, far: int) -> str:
    distance = f"{near} or {far} sectors" if far else counted(near, "sector")
    return f"take the sum, but be paid {distance} higher instead"


def _shift_worth(prices: Prices, distances: tuple[int, ...]) -> float:
    gain = share = 0.0
    for side, rolls in ((0, 1), (BELOW, prices.rivals)):
        total, chances = prices.board.shift_gains(side, max(distances), 0.0)
        gain += rolls * (total / 36)
        share += rolls * (chances / 36)
    return prices.shift * gain / (share + 0.1)  # the constant stands for rolls too rare to wait for


@STEPS.step("double")
def ask_which_chain(state: State, seat: Seat, card_id: Cause) -> Decision | None:
    options: list[Double] = [
        ("double", chain, sector) for chain, sector in enumerate(payout_under_way(state).starts)
    ]
    if len(options) > 1:
        return Decision(seat, "double", options, card_id)
    double(state, options[0], seat, card_id)
    return None


@STEPS.answer("double")
def double(state: State, option: Double, seat: Seat, card_id: Cause) -> None:
    payout_under_way(state).doubles += ((card_id, option[1]),)
    if state.settings.edition == 2022:
        _pay_again(state, seat, card_id, option[1])


@STEPS.step("pay_doubles")
def pay_declared_doubles(state: State, seat: Seat) -> None:
    for card_id, chain in payout_under_way(state).doubles:
        _pay_again(state, seat, card_id, chain)


def _pay_again(state: State, seat: int, card_id: str, chain: int) -> None:
    state.events.append(("double", seat, payout_under_way(state).starts[chain]))
    for side, sector in doubled_spots(state, chain):
        pay(state, seat, side, sector, uncharged=card_id)


def _has_yet_to_double(state: State, seat: int, card_id: str) -> bool:
    return all(card_id != doubler for doubler, _ in payout_under_way(state).doubles)


_WHICH_DICE = Question(
    "reroll", "Reroll which dice?", lambda one, other=0: "Reroll both dice" if other else f"Reroll the {one}"
)

EFFECTS = (
    Definition(
        "shift",
        Phrase(
            r"shift (\d+)(?: or (\d+))?",
            lambda near, far: f"shift {near}" + f" or {far}" * bool(far),
            "shift 1 or 2",
            lambda near, far: (
                "must shift by 1 to 10, the smaller amount first" * (max(near, far) > 10 or 0 < far <= near)
            ),
        ),
        sentence=_shift_sentence,
        worth=_shift_worth,
        moment="shift",
        usable=_can_shift,
        asks=(Question("shift", "Shift how far?", "Shift by {}".format),),
        may=(),
        counts_as=lambda *distances: ("shift", 1 if max(distances) == 1 else 1.5),
    ),
    Definition(
        "reroll",
        Phrase.fixed("reroll"),
        sentence="reroll one or both dice".format,
        worth=_control_worth,
        moment="reroll",
        rollers_only=True,
        asks=(_WHICH_DICE,),
        may=(),
        counts_as=lambda: ("dice_control", 0.5),
    ),
    Definition(
        "set_die",
        Phrase.fixed("set a die"),
        sentence="set a die to the face you choose".format,
        worth=_control_worth,
        moment="set_die",
        rollers_only=True,
        asks=(Question("set_die", "Set a die to which face?", "Set a die to {}".format),),
        may=(),
        counts_as=lambda: ("dice_control", 1),
    ),
    Definition(
        "double",
        Phrase.fixed("double"),
        sentence="be paid a second time for the sector of one die, or of the sum".format,
        worth=lambda prices, _: prices.double * prices.own_roll,
        moment="double",
        usable=_has_yet_to_double,
        asks=(Question("double", "Double which reward?", "Double sector {1}".format),),
        may=(),
        counts_as=lambda: ("repeat", 1),
    ),
)
