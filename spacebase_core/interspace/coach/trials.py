"""One step of one seat, tried on a copy: how far a press may go, and what a whole step leads to."""

from collections.abc import Iterable, Sequence

from ...table.game import Game, open_decision
from ...table.thinking import Thought
from ..advice import queries
from ..advice.foresight import leaves_a_move_to_make
from ..model.resources import goods_of
from ..model.state import STEPS, State
from ..vocabulary.events import REVEALS
from ..vocabulary.options import DONE, STAY, Option

Path = tuple[Option, ...]
WHOLE_STEPS = {"economy": "economy", "move": "move", "send": "move"}
"""The kinds of decision that are planned as a whole, and the step that each belongs to."""


def step_of(state: State) -> tuple[object, ...]:
    """The same throughout a step, even while a rival or a card interrupts it with a question."""
    return state.turn, state.phase, state.active


def own_options(game: Game[State], followed: Iterable[Option]) -> Path:
    """Of the options that followed in a game, those with which the deciding seat finished its step."""
    trial, first, own = game.copy(), open_decision(game), []
    for option in followed:
        decision = trial.decision
        if not (decision and decision.allows(option)) or step_of(trial.state) != step_of(game.state):
            break
        own += [option] * (decision.seat == first.seat)
        trial.apply(option)
        if first.kind not in WHOLE_STEPS:
            break
    return tuple(own)


def alone(state: State) -> State:
    """A copy in which nothing follows an economy or a Movement Step, so that its end can be looked at."""
    trial = state.copy()
    if trial.decision and trial.decision.kind in WHOLE_STEPS:
        trial.pending = trial.pending[-1 - (trial.decision.kind != "economy") :]
    return trial


def ends_the_step(state: State, options: Sequence[Option]) -> bool:
    if state.phase == "movement" and leaves_a_move_to_make(state, options):
        return False
    trial = alone(state)
    for option in options:
        if not (trial.decision and trial.decision.allows(option)):
            return False
        STEPS.apply(trial, option)
    return trial.decision is None


def outcome(state: State, options: Iterable[Option], seed: int = 0) -> Thought[State]:
    """With dice of its own, so an option that these make illegal is passed over."""
    trial = alone(state)
    assert state.decision is not None
    seat, kind, trial.seed = state.decision.seat, state.decision.kind, seed
    for option in options:
        while (asked := trial.decision) and not (asked.seat == seat and asked.allows(option)):
            if asked.seat == seat and asked.kind in WHOLE_STEPS:
                break
            STEPS.apply(trial, queries.plain_choice(trial, asked))
        if asked and asked.allows(option):
            STEPS.apply(trial, option)
        elif asked and asked.kind == "send" and option[0] == "go":
            STEPS.apply(trial, STAY)
        yield
    while kind in WHOLE_STEPS and trial.decision:
        STEPS.apply(trial, queries.plain_choice(trial, trial.decision))
        yield
    return trial


def one_press(
    state: State, parts: Iterable[Sequence[Option]], *, ends_the_step: bool
) -> Thought[tuple[Path, bool]]:
    """The options of these parts that are sure to be legal in a row, and whether those are all of them.

    It stops where something comes to light that the rest may depend on, and leaves out any illegal part.
    """
    assert state.decision is not None
    trial, seat, waiting = alone(state), state.decision.seat, [*parts]
    path: list[Option] = []
    while waiting:
        part, attempt = waiting.pop(0), trial.copy()
        for count, option in enumerate(part):
            if not (attempt.decision and attempt.decision.allows(option)):
                break
            before = attempt.copy()
            attempt.events = []
            STEPS.apply(attempt, option)
            yield
            if (path or count) and _may_be_barred(before, attempt):
                return (*path, *part[:count]), False
            is_interrupted = attempt.decision is not None and attempt.decision.seat != seat
            if is_interrupted or _brings_news(before, option, attempt, part[count + 1 :]):
                is_all = not (waiting or part[count + 1 :] or (ends_the_step and attempt.decision))
                return (*path, *part[: count + 1]), is_all
        else:
            trial = attempt
            path += part
    may_end = ends_the_step and trial.decision is not None and trial.decision.allows(DONE)
    return (*path, *[DONE] * may_end), True


def _brings_news(before: State, option: Option, after: State, rest: Sequence[Option]) -> bool:
    """The dice of an economy mostly pay into the next one, so they seldom bear on the rest of a plan."""
    if before.opening is not None:
        if option[0] == "mine":
            return None in queries.mining_yields(before, before.active, option[1])
        is_sale = option[0] == "convert" and option[2] != goods_of(before.active)
        return is_sale and any(later[0] == "refine" for later in rest)
    has_rolled = before.draws != after.draws or any(event[0] in REVEALS for event in after.events)
    return has_rolled or _meets_hidden_ships(before, after, slice(-1, None))


def _may_be_barred(before: State, after: State) -> bool:
    return _meets_hidden_ships(before, after, slice(1, -1))


def _meets_hidden_ships(before: State, after: State, stretch: slice) -> bool:
    if not before.settings.secrecy:
        return False
    entered = [place for event in after.events if event[0] == "moved" for place in event[4][stretch]]
    return any(before.others_at(place, before.active) for place in entered)
