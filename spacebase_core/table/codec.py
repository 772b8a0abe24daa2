"""Values to and from JSON data. Their type hints say how to check what is read."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NewType,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from . import checks
from .checks import Check
from .errors import GameError

_PLAIN: dict[object, Check] = {
    int: checks.whole,
    bool: checks.flag,
    str: checks.text,
    None: checks.among(None),
    NoneType: checks.among(None),
    object: lambda value, what: value,
}


@cache
def hints_of(record: type) -> dict[str, Any]:
    return get_type_hints(record, include_extras=True)


_SCALARS = frozenset((int, str, bool, NoneType))


def shapes_of(union: object) -> dict[str, list[tuple[Any, ...]]]:
    """For a union of tuples that each begin with a Literal: the hints that may follow each tag."""
    shapes: dict[str, list[tuple[Any, ...]]] = {}
    for member in _members(union):
        tags, *rest = get_args(member)
        for tag in get_args(tags):
            shapes.setdefault(tag, []).append(tuple(rest))
    return shapes


def write(value: Any) -> Any:
    """Every save writes a whole state, most of whose values are plain. So those are spared a call."""
    if type(value) is tuple or type(value) is list:
        return [entry if type(entry) in _SCALARS else write(entry) for entry in value]
    if isinstance(value, dict):
        return {str(key): entry if type(entry) in _SCALARS else write(entry) for key, entry in value.items()}
    if value is None or isinstance(value, int | str):
        return value
    if not _is_record(type(value)):
        return [write(entry) for entry in value]
    names = hints_of(value.__class__)
    entries = value if isinstance(value, tuple) else [getattr(value, name) for name in names]
    return {name: it if type(it) in _SCALARS else write(it) for name, it in zip(names, entries, strict=True)}


class Reader:
    """Reads data from outside as the type that a hint names, or raises a GameError that says why not.

    `kinds` has the check for each of a game's own kinds of value, under the NewType or class itself, or under
    the label of an Annotated. `added` names the fields of records that earlier releases did not save.
    """

    def __init__(self, kinds: Mapping[Any, Check], added: Collection[str] = ()) -> None:
        self.kinds = kinds
        self._added = added
        self._checks: dict[object, Check] = {**_PLAIN, **kinds}

    def read(self, hint: object, data: object, what: str) -> Any:
        return self.check(hint)(data, what)

    def check(self, hint: object) -> Check:
        """Worth keeping for a large union, which is slow to look up."""
        if hint not in self._checks:
            self._checks[hint] = self._make(hint)
        return self._checks[hint]

    def _make(self, hint: Any) -> Check:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.kinds[parts[1]]
        if origin is NotRequired:
            return self.check(parts[0])
        if isinstance(hint, NewType):
            return self.check(hint.__supertype__)
        if origin is Literal:
            return checks.among(*parts)
        if origin in (Union, UnionType):
            return self._tagged(hint) if all(map(_is_tagged, parts)) else _either([*map(self.check, parts)])
        if origin is tuple and ... not in parts:
            return self._fixed(parts)
        if origin in (list, tuple):
            return _each(origin, self.check(parts[0]))
        if origin is dict:
            return self._mapping(*parts)
        if _is_record(hint) or is_typeddict(hint):
            return self._record(hint)
        raise TypeError(f"The codec cannot read {hint!r}.")

    def _fixed(self, hints: Sequence[object]) -> Check:
        places = [*map(self.check, hints)]

        def read(data: object, what: str) -> object:
            entries, inner = checks.listed(data, what, len(places)), f"An entry of {_lower(what)}"
            return tuple([check(entry, inner) for check, entry in zip(places, entries, strict=True)])

        return read

    def _tagged(self, union: object) -> Check:
        shapes = shapes_of(union)

        @cache
        def check_for(tag: str, length: int) -> Check:
            fitting = [shape for shape in shapes[tag] if len(shape) == length - 1] or shapes[tag]
            return _either([self._fixed((object, *shape)) for shape in fitting])

        def read(data: object, what: str) -> object:
            entries = checks.listed(data, what)
            if not entries or not isinstance(entries[0], str) or entries[0] not in shapes:
                raise GameError(f"{what} has no known kind.")
            return check_for(entries[0], len(entries))(entries, f"{what} of the kind '{entries[0]}'")

        return read

    def _mapping(self, key_hint: object, entry_hint: object) -> Check:
        check_key, check_entry = self.check(key_hint), self.check(entry_hint)
        numbered = _is_number(key_hint)

        def read(data: object, what: str) -> object:
            found = {}
            for key, entry in checks.mapping(data, what).items():
                is_number = numbered and key.isascii() and key.isdigit() and len(key) < 10
                name = check_key(int(key) if is_number else key, f"A key of {_lower(what)}")
                found[name] = check_entry(entry, f"An entry of {_lower(what)}")
            return found

        return read

    def _record(self, record: Any) -> Check:
        fields = {name: self.check(hint) for name, hint in hints_of(record).items()}
        optional = [
            name for name in fields if name in (*self._added, *getattr(record, "__optional_keys__", ()))
        ]
        required = [name for name in fields if name not in optional]

        def read(data: object, what: str) -> object:
            found = checks.record(data, what, required=required, allowed=optional)
            return record(**{name: fields[name](entry, f"'{name}'") for name, entry in found.items()})

        return read


def _each(container: type, check: Check) -> Check:
    def read(data: object, what: str) -> object:
        inner = f"An entry of {_lower(what)}"
        return container([check(entry, inner) for entry in checks.listed(data, what)])

    return read


def _either(choices: Sequence[Check]) -> Check:
    def read(data: object, what: str) -> object:
        complaints = []
        for check in choices:
            try:
                return check(data, what)
            except GameError as error:
                complaints.append(error)
        raise complaints[0]

    return read if len(choices) > 1 else choices[0]


def _members(hint: object) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def _is_tagged(hint: object) -> bool:
    return get_origin(hint) is tuple and get_origin(get_args(hint)[0]) is Literal


def _is_number(hint: object) -> bool:
    """JSON's keys are text, so these are read back from their digits."""
    if isinstance(hint, NewType):
        return _is_number(hint.__supertype__)
    return _is_number(get_args(hint)[0]) if get_origin(hint) is Annotated else hint is int


def _is_record(kind: type) -> bool:
    """A named tuple or a dataclass. Importing dataclasses to ask would slow the start."""
    return hasattr(kind, "_fields") or hasattr(kind, "__dataclass_fields__")


def _lower(what: str) -> str:
    return what[0].lower() + what[1:]
