"""Checks for plain data from outside: settings, positions and saves. Each error names the cause."""

import json
from collections.abc import Callable, Collection, Sequence
from typing import Any, TypeVar

from .errors import GameError

T = TypeVar("T")

Check = Callable[[Any, str], Any]
"""Takes a value and what to call it. Returns the value as it is kept, or raises GameError."""

LARGEST_COUNT = 10**9
MOST_NAMED = 24


def shown(value: object) -> str:
    """A value as an error message quotes it: short, whatever its size."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "a huge number"
    if isinstance(value, list | tuple | dict):
        return "an object" if isinstance(value, dict) else "a list"
    quoted = repr(value)
    return quoted if len(quoted) <= 60 else quoted[:57] + "..."


def whole(value: object, what: str, low: int = 0, high: int = LARGEST_COUNT) -> int:
    if type(value) is not int or not low <= value <= high:
        raise GameError(f"{what} must be a whole number from {low} to {high}, not {shown(value)}.")
    return value


def between(low: int, high: int) -> Check:
    return lambda value, what: whole(value, what, low, high)


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise GameError(f"{what} must be true or false, not {shown(value)}.")
    return value


def text(value: object, what: str, longest: int = 200) -> str:
    if not isinstance(value, str):
        raise GameError(f"{what} must be text, not {shown(value)}.")
    if len(value) > longest:
        raise GameError(f"{what} is longer than {longest:,} characters.")
    return value


def one_of(value: object, what: str, allowed: Collection[T]) -> T:
    for candidate in allowed:
        if type(candidate) is type(value) and candidate == value:
            return candidate
    names = [*map(str, allowed)]
    named = ", ".join(names if len(names) <= MOST_NAMED else [*names[:MOST_NAMED], "..."])
    raise GameError(f"{what} must be one of {named}, not {shown(value)}.")


def among(*allowed: object) -> Check:
    return lambda value, what: one_of(value, what, allowed)


def optional(check: Check) -> Check:
    return lambda value, what: None if value is None else check(value, what)


def listed(value: object, what: str, length: int | None = None) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise GameError(f"{what} must be a list, not {shown(value)}.")
    if length is not None and len(value) != length:
        raise GameError(f"{what} must have {length} entries, not {len(value)}.")
    return value


def mapping(value: object, what: str) -> dict[Any, Any]:
    if not isinstance(value, dict):
        raise GameError(f"{what} must be an object with named keys, not {shown(value)}.")
    return value


def plain_copy(value: object, what: str) -> dict[str, Any]:
    """An object as a save will hold it, and safe from later changes by the caller."""
    try:
        return dict(json.loads(json.dumps(mapping(value, what))))
    except (TypeError, ValueError, RecursionError):
        raise GameError(f"{what} may hold only text, numbers, lists and objects.") from None


def record(
    value: object, what: str, *, required: Collection[str] = (), allowed: Collection[str] = ()
) -> dict[str, Any]:
    """An object with all the required keys, and otherwise only allowed ones."""
    found = mapping(value, what)
    for key in required:
        if key not in found:
            raise GameError(f"{what} lacks '{key}'.")
    for key in found:
        if key not in required and key not in allowed:
            known = ", ".join([*required, *allowed])
            raise GameError(f"{what} has the unknown key {shown(key)}. Known keys: {known}.")
    return found


def fields(values: object, what: str, checks: Sequence[Check]) -> tuple[Any, ...]:
    """A list with one check for each place."""
    entries = listed(values, what, len(checks))
    for entry, check in zip(entries, checks, strict=True):
        check(entry, f"A value in {what}")
    return tuple(entries)
