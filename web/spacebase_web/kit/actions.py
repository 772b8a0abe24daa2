"""What a control does: a method of a controller, with plain values for its arguments.

Markup holds only the method's name and those values, so that it can be compared and cached. At a press,
the first controller on show that has the method is called.
"""

import json
from abc import ABC
from collections.abc import Callable, Coroutine, Iterable
from functools import lru_cache
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeAlias, TypeVar, TypeVarTuple


class Controller(ABC):  # noqa: B024
    """Its `on_...` methods are actions.

    An action that itself needs the views is abstract here, below them, and is filled in above them.
    """


Outcome: TypeAlias = Coroutine[Any, Any, None] | None
Owner = TypeVar("Owner", bound=Controller)
Parameters = ParamSpec("Parameters")
Leading = TypeVarTuple("Leading")
Value = TypeVar("Value")
Value_contra = TypeVar("Value_contra", contravariant=True)


class Action(NamedTuple):
    name: str
    arguments: tuple[Any, ...]

    def calls(self, *methods: Callable[..., Outcome]) -> bool:
        return any(self.name == method.__name__ for method in methods)

    def given(self, *values: object) -> "Action":
        return Action(self.name, (*self.arguments, *values))

    def run(self, controllers: Iterable[Controller]) -> Outcome:
        for controller in controllers:
            if method := getattr(controller, self.name, None):
                outcome: Outcome = method(*self.arguments)
                return outcome
        raise LookupError(f"Nothing on this screen has the action {self.name}.")


class Change(Generic[Value_contra]):
    """An action that still lacks its last argument: the new value of an input."""

    def __init__(self, action: Action) -> None:
        self.action = action


def do(
    method: Callable[Concatenate[Owner, Parameters], Outcome],
    /,
    *arguments: Parameters.args,
    **keywords: Parameters.kwargs,
) -> Action:
    """`do(Saved.on_delete, save_id)` stands for the call `on_delete(save_id)`."""
    if keywords:
        raise TypeError("An action's arguments are given by position.")
    return Action(method.__name__, arguments)


def change(method: Callable[[Owner, *Leading, Value], Outcome], /, *arguments: *Leading) -> Change[Value]:
    """`change(Setup.on_name, seat)` stands for the call `on_name(seat, what_was_typed)`."""
    return Change(Action(method.__name__, arguments))


@lru_cache(maxsize=512)
def write_action(action: Action) -> str:
    """For the attribute `data-do`."""
    return json.dumps([action.name.removeprefix("on_"), *action.arguments], separators=(",", ":"))


def read_action(text: str) -> Action:
    name, *arguments = json.loads(text)
    return Action(f"on_{name}", _as_tuples(arguments))


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value
