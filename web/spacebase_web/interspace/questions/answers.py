"""A question and its answers, as plain values."""

from collections.abc import Sequence
from typing import NamedTuple

from spacebase_core import Option

from ...kit.actions import Action, do
from ..actions import Actions


class Answer(NamedTuple):
    label: str
    do: Action
    detail: str = ""
    style: str = ""
    shortcut: str = ""

    @property
    def options(self) -> tuple[Option, ...]:
        """Those that it plays."""
        return self.do.arguments if self.do.calls(Actions.on_commit) else ()


class Prompt(NamedTuple):
    title: str
    detail: str = ""
    answers: Sequence[Answer] = ()
    warns: bool = False  # the detail is a warning


DONE = ("done",)


def move(label: str, *options: Option, detail: str = "", style: str = "", shortcut: str = "") -> Answer:
    return Answer(label, do(Actions.on_commit, *options), detail, style, shortcut)
