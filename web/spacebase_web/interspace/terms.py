"""The game's own words, explained at a press wherever they are met."""

from collections.abc import Iterable
from functools import lru_cache

from spacebase_core.interspace.words.glossary import GLOSSARY, marked, terms_in

from ..kit.actions import do
from ..kit.markup import Node, el, icon
from ..kit.widgets import button
from ..shell.overlays import Sheet
from .actions import Actions


@lru_cache(maxsize=512)
def explained(text: str) -> Node:
    """The text, with each of the game's words as a small button. It cannot stand inside another button."""
    return el("span", [_term(words, name) if name else words for words, name in marked(text)])


def words_button(*texts: str) -> Node | None:
    """Explains the words in texts that cannot hold a button, such as other buttons' labels."""
    names = terms_in(*texts)
    if not names:
        return None
    label, press = f"Explain: {', '.join(names)}", do(Actions.on_define, *names)
    return el(
        "button.is-words", icon("help"), aria_label=label, title=label, aria_haspopup="dialog", do=press
    )


def definitions(names: Iterable[str], *, standard: bool) -> Node:
    entries = [el("div", el("dt", name), el("dd", GLOSSARY[name].under(standard=standard))) for name in names]
    return el("dl.is-glossary", entries)


def sheet(names: tuple[str, ...], *, standard: bool, has_way_back: bool) -> Sheet:
    """The words asked for, and then those that their meanings use."""
    used = terms_in(*(GLOSSARY[name].under(standard=standard) for name in names))
    related = [name for name in used if name not in names]
    return Sheet(
        "What it means" if len(names) == 1 else "What they mean",
        [
            definitions(names, standard=standard),
            bool(related)
            and el(
                "details",
                el("summary", f"See also: {', '.join(related)}"),
                definitions(related, standard=standard),
            ),
            has_way_back and button("Back", do(Actions.on_leave_words), symbol="back", data_autofocus=True),
        ],
    )


def _term(words: str, name: str) -> Node:
    press = do(Actions.on_define, name)
    return el("button.is-term", words, title="What this means", aria_haspopup="dialog", do=press)
