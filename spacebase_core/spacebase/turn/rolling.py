"""Throwing the two dice: the turn's roll, bonus rolls, and the abilities that set or reroll a die."""

from ...table import chance
from ..abilities.using import offer_abilities, use_if_chosen
from ..state import STEPS, State
from ..vocabulary.options import Decision, Pass, Reroll, SetDie, Use
from ..vocabulary.values import Cause, Dice, Seat

MOST_BONUS_ROLLS = 10
FACES = range(1, 7)


def throw(state: State, purpose: str) -> Dice:
    if state.rolls:
        dice, state.rolls = state.rolls[0], state.rolls[1:]
        return dice
    return chance.two_dice(state.seed, f"{state.turn}/{purpose}")


def roll(state: State) -> None:
    """The turn's roll. A die that was set keeps its face."""
    faces = state.set_dice
    if len(faces) < 2:
        faces += throw(state, "roll")[len(faces) :]
    state.dice, state.set_dice = (faces[0], faces[1]), ()
    state.events.append(("roll", state.active, *state.dice))


@STEPS.step("set_die")
def ask_face(state: State, seat: Seat, card_id: Cause) -> Decision:
    return Decision(seat, "set_die", [("set", face) for face in FACES], card_id)


@STEPS.answer("set_die")
def set_die(state: State, option: SetDie, seat: Seat, card_id: Cause) -> None:
    state.set_dice += (option[1],)
    state.events.append(("set_die", seat, option[1]))


@STEPS.step("keep_dice")
def offer_rerolls(state: State, seat: Seat) -> Decision | None:
    return offer_abilities(state, seat, "reroll", "keep_dice")


@STEPS.answer("keep_dice")
def keep_or_reroll(state: State, option: Pass | Use, seat: Seat) -> None:
    use_if_chosen(state, option, seat, ("keep_dice", seat))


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


@STEPS.step("bonus_roll")
def bonus_roll(state: State, seat: Seat, card_id: Cause) -> None:
    purpose = f"bonus/{seat}"
    number = state.count(purpose)
    if number <= MOST_BONUS_ROLLS:
        state.bonus_dice = throw(state, f"{purpose}/{number}")
        state.events.append(("bonus_roll", seat, *state.bonus_dice))
        state.pending += [("take", seat), ("keep_dice", seat)]
