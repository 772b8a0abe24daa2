"""A question and its answers, as plain values."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spacebase_core import Option


class Answer(NamedTuple):
    label: str
    do: tuple[Any, ...]
    detail: str = ""
    style: str = ""
    shortcut: str = ""


class Prompt(NamedTuple):
    title: str
    detail: str = ""
    answers: Sequence[Answer] = ()
    warns: bool = False  # the detail is a warning


DONE = ("done",)


def move(label: str, *options: Option, detail: str = "", style: str = "", shortcut: str = "") -> Answer:
    return Answer(label, ("commit", *options), detail, style, shortcut)
