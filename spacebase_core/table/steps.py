"""The machine that works through a state's pending steps.

A pending step is a plain tuple, ``(name, *arguments)``, so a game can be copied or saved at any
decision. The list is a stack: the next step is last.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from . import checks
from .decision import Decision, Option
from .errors import GameError

Step = tuple[Any, ...]


class Stepped(Protocol):
    pending: list[Any]
    decision: Any


S = TypeVar("S", bound=Stepped)
Name = TypeVar("Name", bound=str)
Choice = TypeVar("Choice", bound=Option)
Run = TypeVar("Run", bound=Callable[..., Decision | None])
Answer = TypeVar("Answer", bound=Callable[..., None])


class Steps(Generic[S, Name, Choice]):
    """The steps of one game, typed by its state, the names of its steps and its options."""

    def __init__(self) -> None:
        self.runs: dict[str, Callable[..., Decision | None]] = {}
        self.answers: dict[str, Callable[..., None]] = {}
        self._arguments: dict[str, tuple[str, ...]] = {}

    def step(self, name: Name, *argument_kinds: str) -> Callable[[Run], Run]:
        """Register ``run(state, *arguments)``: it either acts, or returns a decision and changes nothing."""

        def register(run: Run) -> Run:
            self.runs[name] = run
            self._arguments[name] = argument_kinds
            return run

        return register

    def answer(self, name: Name) -> Callable[[Answer], Answer]:
        """Register ``answer(state, option, *arguments)``, which carries out the step's decision."""

        def register(answer: Answer) -> Answer:
            self.answers[name] = answer
            return answer

        return register

    def advance(self, state: S) -> None:
        """Run steps until one asks for a decision, or none is left and the game is over."""
        pending, runs = state.pending, self.runs
        while pending:
            step = pending.pop()
            run = runs[step[0]]
            # A call with * costs several times as much, and most steps have one argument or none.
            if len(step) == 1:
                decision = run(state)
            elif len(step) == 2:
                decision = run(state, step[1])
            else:
                decision = run(state, *step[1:])
            if decision is not None:
                pending.append(step)
                state.decision = decision
                return
        state.decision = None

    def apply(self, state: S, option: Choice) -> None:
        step = state.pending.pop()
        answer = self.answers[step[0]]
        if len(step) == 1:
            answer(state, option)
        elif len(step) == 2:
            answer(state, option, step[1])
        else:
            answer(state, option, *step[1:])
        self.advance(state)

    def checked(self, saved: object, kinds: Mapping[str, checks.Check]) -> Step:
        """A step from a save, checked against the kinds of argument it was registered with."""
        parts = checks.listed(saved, "A pending step")
        if not parts or not isinstance(parts[0], str) or parts[0] not in self.runs:
            raise GameError("A pending step has no known name.")
        wanted = [kinds[kind] for kind in self._arguments[parts[0]]]
        return (parts[0], *checks.fields(parts[1:], f"the step '{parts[0]}'", wanted))
