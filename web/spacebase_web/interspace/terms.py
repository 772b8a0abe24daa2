"""The game's own words, explained at a press wherever they are met."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from spacebase_core.interspace.words.glossary import GLOSSARY, marked, terms_in

from ..kit.actions import do
from ..kit.markup import Child, Node, el
from ..kit.widgets import button
from ..shell.overlays import Sheet
from .actions import Actions
from .panels.section import folded


class WordActions(Actions):
    drawn = el("main")  # the table as it was last drawn
    _sheet_before: Callable[[], Sheet] | None = None

    def on_define(self, *names: str) -> None:
        self._sheet_before = before = self.app.sheet
        self.app.open_sheet(lambda: _sheet(names, standard=self.scene.standard, has_way_back=bool(before)))

    def on_leave_words(self) -> None:
        self.app.sheet = self._sheet_before

    def on_explain_words(self) -> None:
        """The question comes last on the table, and its words first here."""
        self.on_define(*used_in(self.drawn.children[::-1]))

    def open_with_words(self, make: Callable[[], Sheet]) -> None:
        def with_key() -> Sheet:
            sheet = make()
            content = el("div", sheet.content).children
            return sheet._replace(content=[content, key_to(content, standard=self.scene.standard)])

        self.app.open_sheet(with_key)


@lru_cache(maxsize=128)
def explained(text: str) -> Node:
    """The text, with each of the game's words as a small button. It cannot stand inside another button."""
    return el("span", [_term(words, name) if name else words for words, name in marked(text)])


def used_in(*content: Child) -> list[str]:
    """The terms in all that is written there, buttons' labels included."""
    return terms_in(*_texts(el("div", content)))


def key_to(content: Child, *, standard: bool) -> Node | None:
    """For the end of a sheet or a page."""
    names = used_in(content)
    return folded("Words used here", definitions(names, standard=standard)) if names else None


def definitions(names: Iterable[str], *, standard: bool) -> Node:
    entries = [el("div", el("dt", name), el("dd", GLOSSARY[name].under(standard=standard))) for name in names]
    return el("dl.is-glossary", entries)


def _sheet(names: tuple[str, ...], *, standard: bool, has_way_back: bool) -> Sheet:
    """The words asked for, and then those that their meanings use."""
    used = terms_in(*(GLOSSARY[name].under(standard=standard) for name in names))
    related = [name for name in used if name not in names]
    return Sheet(
        "What it means" if len(names) == 1 else "What they mean",
        [
            definitions(names, standard=standard),
            bool(related)
            and folded(f"See also: {', '.join(related)}", definitions(related, standard=standard)),
            has_way_back
            and button("Back", do(WordActions.on_leave_words), symbol="back", data_autofocus=True),
        ],
    )


def _term(words: str, name: str) -> Node:
    press = do(WordActions.on_define, name)
    return el("button.is-term", words, title="What this means", aria_haspopup="dialog", do=press)


def _texts(node: Node) -> Iterator[str]:
    for child in node.children:
        if isinstance(child, str):
            yield child
        elif child.tag != "svg":
            yield from _texts(child)
