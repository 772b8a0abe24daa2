"""Taking breakthroughs: the opening draft, a card for each rise in civilization, and Drive Improvement."""

from ... import hooks
from ...model import dice
from ...model.state import STEPS, Opening, State
from ...vocabulary.options import Decision, Option
from ...vocabulary.values import Level, Seat
from ..cards import BREAKTHROUGHS
from ..common import took_effect

DRIVE = "drive_improvement"
STACKING = (DRIVE, "heavy_transports")  # the cards of which a second copy does something
FIRST_ROUND, SECOND_ROUND = 2, 3  # the levels open in the draft


def opening_draft(state: State, dealt: bool) -> None:
    settings = state.settings
    if dealt and settings.breakthroughs and (settings.deals_great_powers or not settings.crowded):
        order = _from_the_cup(state, state.seats_in_play())
        # Great powers will never rise to the later cards, so those are open from the start.
        reached = state.civilizations[0].level if settings.deals_great_powers else 0
        state.then(
            *(("breakthrough", seat, max(FIRST_ROUND, reached)) for seat in order),
            *(("breakthrough", seat, max(SECOND_ROUND, reached)) for seat in reversed(order)),
        )


def choose_at_once(state: State, seat: int) -> None:
    if state.settings.breakthroughs and state.opening is None:
        state.then(("breakthrough", seat, state.civilizations[seat].level))


def choose_in_turn(state: State, opening: Opening) -> None:
    if state.settings.breakthroughs:
        levels = [civilization.level for civilization in state.civilizations]
        risen = [seat for seat, before in enumerate(opening.civilizations) if levels[seat] > before.level]
        state.then(*(("breakthrough", seat, levels[seat]) for seat in _from_the_cup(state, risen)))


@STEPS.step("breakthrough")
def ask_which(state: State, seat: Seat, level: Level) -> Decision | None:
    options: list[Option] = [("take", card) for card in available(state, seat, level)]
    return Decision(seat, "breakthrough", [*options, ("pass",)], str(level)) if options else None


@STEPS.answer("breakthrough")
def take(state: State, option: Option, seat: Seat, level: Level) -> None:
    if option[0] == "take":
        state.change_civilization(seat, breakthroughs=(*state.civilizations[seat].breakthroughs, option[1]))
        state.emit(("breakthrough", seat, option[1]))
        if option[1] == DRIVE:
            took_effect(state, seat, DRIVE, count_drives(state, 1, seat))
        hooks.BREAKTHROUGH_TAKEN.notify(state, seat, option[1])


def available(state: State, seat: int, level: int) -> list[str]:
    hand = state.civilizations[seat].breakthroughs
    taken = [card for civilization in state.civilizations for card in civilization.breakthroughs]
    return [
        card
        for card, info in BREAKTHROUGHS.items()
        if info.level <= level
        and (card in STACKING or card not in hand)
        and (card != DRIVE or 2 * hand.count(DRIVE) <= len(hand))
        and (state.settings.crowded or not info.copies or taken.count(card) < info.copies)
    ]


def count_drives(state: State, rate: int, seat: int) -> int:
    return 1 + state.civilizations[seat].breakthroughs.count(DRIVE) if state.settings.breakthroughs else rate


def _from_the_cup(state: State, seats: list[int]) -> list[int]:
    cup = seats[:]
    return [cup.pop(dice.pick(state, "breakthrough order", len(cup))) for _ in seats]
