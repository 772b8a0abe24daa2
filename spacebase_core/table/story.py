"""Words for players. A message is a template and its values, and a game keeps its templates in `words/`.

    "{who} [loses|lose] {unit} to {rival:your} fleet, and {cost:#IOU}."

- `[loses|lose]` gives the third person, then the form for when the seat `who` is addressed as "you".
- `{rival:your}` words a value by that method of the `Speaker`. Without a colon, the method with the value's
  own name is used if there is one.
- `{cost:#IOU}` counts: "1 IOU", "2 IOUs".

Values, such as players' names, are never read as templates.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

YOU = "You"

Variants = Mapping[Any, str]
"""The template that stands for a value: by the value itself, or failing that by its type."""


class Line(NamedTuple):
    seat: int | None
    text: str
    heading: bool = False


class Told:
    """How one kind of event is told. `values` names what follows its seat, which is `who`."""

    def __init__(self, values: str, template: str, /, **variants: Variants) -> None:
        self.names = ("who", *values.split())
        self.template = template
        self.variants = variants


class Common(str):
    """Words that take a capital at the start of a sentence, as a player's name must not."""

    __slots__ = ()


class Speaker:
    """Fills in templates for one table. Each game adds a method for each kind of value that it words."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names

    def say(self, template: str, /, **values: object) -> str:
        return _as_sentence(self._filled(template, values, {}))

    def tell(self, told: Told, event: Sequence[object]) -> str:
        values = dict(zip(told.names, event[1:], strict=True))
        return _as_sentence(self._filled(told.template, values, told.variants))

    def is_you(self, seat: int) -> bool:
        return self.seat_name(seat) == YOU

    def seat_name(self, seat: int) -> str:
        return self.names[seat]

    def who(self, seat: int) -> str:
        return Common("you") if self.is_you(seat) else self.seat_name(seat)

    def your(self, seat: int) -> str:
        return Common("your") if self.is_you(seat) else extended(self.seat_name(seat), "'s")

    def yours(self, seat: int) -> str:
        return Common("yours") if self.is_you(seat) else self.your(seat)

    def _filled(self, template: str, values: Mapping[str, Any], variants: Mapping[str, Variants]) -> str:
        seat = values.get("who")
        text, fields = _parsed(template, seat is not None and self.is_you(seat))
        for name, wording, following in fields:
            value = values[name]
            if name in variants and (variant := _variant(variants[name], value)) is not None:
                words = self._filled(variant, values, {key: variants[key] for key in variants if key != name})
            elif not wording:
                words = getattr(self, name, str)(value)
            elif wording[0] == "#":
                words = counted(value, wording[1:])
            else:
                words = getattr(self, wording)(value)
            text = extended(text, words + following) if text else extended(words, following)
        return text


def forms(template: str) -> tuple[str, str]:
    """The template in the third person, and in the second."""
    pieces = re.split(r"\[([^|\]]*)\|([^\]]*)\]", template)
    third, second = ("".join(piece for n, piece in enumerate(pieces) if n % 3 != other) for other in (2, 1))
    return third, second


def extended(words: str, more: str) -> str:
    """Words that begin with `Common` ones are `Common` too."""
    return Common(words + more) if type(words) is Common else words + more


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(parts: Sequence[str], word: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def signed(number: float, form: str = "+") -> str:
    """With a true minus sign."""
    return format(number, form).replace("-", "−")


def counted(count: int, unit: str, plural: str = "") -> str:
    return f"{count} {unit if count == 1 else plural or unit + 's'}"


@cache
def _parsed(template: str, is_to_you: bool) -> tuple[str, list[tuple[str, str, str]]]:
    """The opening text, then each field's name and wording with the text that follows it."""
    opening, *rest = re.split(r"\{(\w+):?([^}]*)\}", forms(template)[is_to_you])
    return opening, list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))


def _variant(variants: Variants, value: object) -> str | None:
    key = tuple(value) if isinstance(value, list) else value  # an event may have been through JSON
    return variants[key] if key in variants else variants.get(type(key))


def _as_sentence(text: str) -> str:
    return capital(text) if type(text) is Common else text
