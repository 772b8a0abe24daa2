"""The machine that works through a state's pending steps.

A pending step is a plain tuple, ``(name, *arguments)``, so a game can be copied or saved at any
decision. The list is a stack: the next step is last.
"""

from collections.abc import Callable
from typing import Any, Generic, Protocol, TypeVar

from .decision import Decision, Option


class Stepped(Protocol):
    pending: list[Any]
    decision: Any
    events: list[Any]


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
        self.argument_kinds: dict[str, tuple[str, ...]] = {}  # for a game that has no typed union of steps

    def __class_getitem__(cls, _: object) -> type:
        """So that a game may name its state alone."""
        return cls

    def step(self, name: Name, *argument_kinds: str) -> Callable[[Run], Run]:
        """Register ``run(state, *arguments)``: it either acts, or returns a decision and changes nothing."""

        def register(run: Run) -> Run:
            self.runs[name], self.argument_kinds[name] = run, argument_kinds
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
        self.play(state, None, keeps_events=True)

    def apply(self, state: S, option: Choice) -> None:
        """Play an option, and add its events to those that the state has."""
        self.play(state, option, keeps_events=True)

    def play(self, state: S, option: Choice | None, keeps_events: bool = False) -> list[Any]:
        """Answer the step that asked, if there is an option, and advance. Returns events not kept."""
        if not keeps_events:
            state.events = []
        # A call with * costs several times as much, and most steps have one argument or none.
        if option is not None:
            match state.pending.pop():
                case (name, argument):
                    self.answers[name](state, option, argument)
                case (name,):
                    self.answers[name](state, option)
                case (name, *arguments):
                    self.answers[name](state, option, *arguments)
        pending = state.pending
        while pending:
            match step := pending.pop():
                case (name, argument):
                    decision = self.runs[name](state, argument)
                case (name,):
                    decision = self.runs[name](state)
                case _:
                    decision = self.runs[step[0]](state, *step[1:])
            if decision is not None:
                pending.append(step)
                break
        else:
            decision = None
        state.decision = decision
        return [] if keeps_events else state.events
