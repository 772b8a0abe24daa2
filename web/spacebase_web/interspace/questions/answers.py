"""A question and its answers, as plain values."""

from collections.abc import Sequence
from typing import NamedTuple

from spacebase_core.interspace.vocabulary.options import Option
from spacebase_core.interspace.words.describer import Wording

from ...kit.actions import Action, do
from ..actions import Actions


class Answer(NamedTuple):
    words: Wording
    do: Action
    style: str = ""
    shortcut: str = ""

    @property
    def options(self) -> tuple[Option, ...]:
        """Those that it plays."""
        return self.do.arguments if self.do.calls(Actions.on_commit) else ()


class Prompt(NamedTuple):
    words: Wording
    answers: Sequence[Answer] = ()


def move(words: Wording, *options: Option, style: str = "", shortcut: str = "") -> Answer:
    return Answer(words, do(Actions.on_commit, *options), style, shortcut)
