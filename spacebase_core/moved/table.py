"""What the first release gave a game of one's own for its steps."""

from collections.abc import Mapping
from typing import Any

from ..table import checks
from ..table.steps import Steps

Step = tuple[Any, ...]


def checked(steps: Steps[Any, Any, Any], saved: object, kinds: Mapping[str, checks.Check]) -> Step:
    """A step from a save, checked against the kinds of argument that it was registered with."""
    name, *arguments = checks.listed(saved, "A pending step") or [None]
    wanted = steps.argument_kinds[checks.one_of(name, "A pending step's name", steps.runs)]
    return (name, *checks.fields(arguments, f"the step '{name}'", [kinds[kind] for kind in wanted]))
