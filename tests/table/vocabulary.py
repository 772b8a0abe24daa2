"""Holds the functions registered for a game's steps to the game's own Step union."""

from inspect import Parameter, signature
from typing import get_args, get_type_hints

from spacebase_core.table.codec import shapes_of


def disagreements(steps, step_union, step_name):
    """A sentence for each way in which the registered steps, the union and the Literal of names differ."""
    shapes = shapes_of(step_union)
    found = [f"'{name}' is not both named and in the union." for name in {*get_args(step_name)} ^ {*shapes}]
    found += [f"'{name}' is not both registered and in the union." for name in {*steps.runs} ^ {*shapes}]
    found += [f"'{name}' has an answer but no step." for name in {*steps.answers} - {*steps.runs}]
    for functions, leading in ((steps.runs, 1), (steps.answers, 2)):
        found += [
            f"{function.__name__} does not take the arguments of '{name}'."
            for name, function in functions.items()
            for shape in shapes.get(name, ())
            if not _takes(function, leading, shape)
        ]
    return sorted(set(found))


def _takes(function, leading, shape):
    hints = get_type_hints(function, include_extras=True)
    parameters = list(signature(function).parameters.values())[leading:]
    taken = [hints[parameter.name] for parameter in parameters]
    if parameters and parameters[-1].kind is Parameter.VAR_POSITIONAL:
        taken += [taken.pop()] * (len(shape) - len(parameters) + 1)
    while len(taken) > len(shape) and parameters[len(taken) - 1].default is not Parameter.empty:
        taken.pop()
    return len(taken) == len(shape) and all(
        hint in (wanted, object) for hint, wanted in zip(taken, shape, strict=True)
    )
