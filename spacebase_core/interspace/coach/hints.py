"""Admiral's plan for the rest of a step, in parts and with its reasons."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...table.coaching import Advice, Work, at_a_standstill
from ...table.game import Game, open_decision
from ...table.thinking import finished
from ..advice import queries
from ..bots.admiral import Admiral
from ..model.state import STEPS, State
from ..vocabulary.options import Decision, Option
from ..vocabulary.values import UnitId
from . import trials, wording
from .judging import chances_in
from .parts import Choice, bundles
from .trials import WHOLE_STEPS, Path
from .wording import Part

LONGEST_PLAN = 2_000
TRIES_WITH_DICE = 4


class Plan(NamedTuple):
    parts: list[Part]  # empty if the step is best ended as it is
    path: Path  # what one press plays
    is_whole: bool  # or else the press stops where something comes to light
    title: str
    reason: str


def plan(game: Game[State]) -> Plan:
    return finished(plan_in_steps(game))


def plan_in_steps(game: Game[State], busy: Collection[UnitId] = ()) -> Work[Plan]:
    """Units that are `busy`, under a standing order, are left to it."""
    seen = as_seen(game)
    choices = yield from admirals_choices(seen)
    return (yield from _plan(seen, [choice for choice in choices if not _moves_any(choice, busy)]))


def hint(game: Game[State]) -> list[Advice]:
    """For the open decision: one piece of advice, which is the plan for the rest of the step."""
    return finished(hint_in_steps(game))


def hint_in_steps(game: Game[State], *, played: Sequence[Option] = ()) -> Work[list[Advice]]:
    """`played`, the options that followed, adds what was done instead. The better of the two comes first."""
    seen = as_seen(game)
    proposed = yield from advice_for(seen, (yield from admirals_choices(seen)))
    own = trials.own_options(game, played)
    if own[: len(proposed.path)] == proposed.path or not own:
        return [proposed]
    return sorted((proposed, (yield from as_played(seen, own))), key=lambda advice: -advice.chance)


def as_seen(game: Game[State]) -> Game[State]:
    """The coach works on this copy alone, so no secret can reach a plan, a chance or a reason."""
    return game.redeal(open_decision(game).seat, 0)


def admirals_choices(seen: Game[State]) -> Work[list[Choice]]:
    """An economy or a movement is planned to its end, with imagined dice. Anything else stops at a die."""
    first, trial, admiral = open_decision(seen), seen.copy(), Admiral()
    choices: list[Choice] = []
    while (decision := trial.decision) and len(choices) < LONGEST_PLAN:
        if trials.step_of(trial.state) != trials.step_of(seen.state):
            break
        if first.kind not in WHOLE_STEPS and (_gist(decision) != _gist(first) or trial.revealed_since(0)):
            break
        if decision.seat == first.seat:
            choices.append(
                Choice(decision.kind, *(yield from at_a_standstill(admiral.explain_in_steps(trial), 0.0)))
            )
            trial.apply(choices[-1].option)
        else:
            trial.apply(queries.plain_choice(trial.state, decision))
        yield 0.0
        if choices[-1].option[0] == "done" and decision.kind in (*WHOLE_STEPS, first.kind):
            break
    return choices


def _moves_any(choice: Choice, units: Collection[UnitId]) -> bool:
    is_moving = choice.kind in ("move", "send") and choice.option[0] in ("pick", "transfer")
    return is_moving and any(holder in units for holder in choice.option[1:3])


def _gist(decision: Decision) -> object:
    """A hint answers no other question than the one on show, but it deploys every unit."""
    return decision.seat, decision.kind, decision.kind == "deploy" or decision.about


def as_played(seen: Game[State], options: Path) -> Work[Advice]:
    """What a player did, which comes without reasons."""
    kind = open_decision(seen).kind
    choices = [Choice("move" if kind == "send" else kind, option) for option in options]
    return advice_for(seen, choices, played=options)


def advice_for(seen: Game[State], choices: list[Choice], *, played: Path = ()) -> Work[Advice]:
    found, options = (yield from _plan(seen, choices)), [choice.option for choice in choices]
    after = yield from at_a_standstill(trials.outcome(seen.state, options), 0.0)
    facts = wording.facts(seen.state, after)
    chance = yield from chance_after(seen.state, options)
    reason = facts if played else f"{found.reason} {facts}".strip()
    return Advice(played or found.path, chance, found.title, reason)


def chance_after(state: State, options: Sequence[Option]) -> Work[float]:
    """The deciding seat's, on average if dice are rolled on the way."""
    assert state.decision is not None
    seat, chances = state.decision.seat, []
    for seed in range(TRIES_WITH_DICE):
        after = yield from at_a_standstill(trials.outcome(state, options, seed), 0.0)
        chances.append(chances_in(after, seat)[seat])
        yield 0.0
        if after.draws == state.draws:
            break
    return sum(chances) / len(chances)


def _plan(seen: Game[State], choices: list[Choice]) -> Work[Plan]:
    state, parts = seen.state, []
    trial = trials.alone(state)
    for bundle in bundles(state, choices):
        before = trial.copy()
        trial.events = []
        if not _plays(trial, bundle.options, open_decision(seen).seat):
            trial = before
            continue
        parts.append(wording.part(wording.describer(seen, before), bundle, trial.events))
        yield 0.0
    is_step = open_decision(seen).kind in WHOLE_STEPS
    press = trials.one_press(state, (part.options for part in parts), ends_the_step=is_step)
    path, is_whole = yield from at_a_standstill(press, 0.0)
    return Plan(parts, path, is_whole, *wording.whole(state, parts))


def _plays(trial: State, options: Path, seat: int) -> bool:
    """Whether the options are legal. Any question that they raise is answered, so that more can follow."""
    for option in options:
        if not (trial.decision and trial.decision.allows(option)):
            return False
        STEPS.apply(trial, option)
    while (asked := trial.decision) and trial.phase in ("economy", "movement"):
        if asked.seat == seat and asked.kind != "accident":
            break
        STEPS.apply(trial, queries.plain_choice(trial, asked))
    return True
