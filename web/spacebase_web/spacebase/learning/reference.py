"""The rules in our own words, with a key to every symbol."""

from spacebase_core.spacebase.cards import explain
from spacebase_core.spacebase.cards.sets import built_in
from spacebase_core.spacebase.cards.wording import read_effect
from spacebase_core.spacebase.effects import EFFECTS
from spacebase_core.spacebase.words.reference import CREDIT, EDITIONS, IDEA, TOPICS, TURN
from spacebase_core.table.story import capital

from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import data_table, link, panel
from ...shell.app import Screen
from ...shell.frames import page
from .. import symbols
from ..panels.sheets import explanation


class Reference(Screen):
    name = "rules"
    title = "Rules"

    def view(self) -> Node:
        steps = [el("li", el("strong", f"{step}. "), text) for step, text in TURN.items()]
        editions = data_table("How the editions differ", ("Point", "2022", "2018"), EDITIONS)
        return page(
            "Rules of Space Base",
            panel(
                "The idea",
                el("p", IDEA),
                explanation(built_in("base")["allen"], None),
                el("p.muted", "The gold coin is the cost; the number in the other corner is the sector."),
                el("div.button-row", link("Learn by playing", "lessons/spacebase", symbol="lesson")),
            ),
            panel("A turn", el("ol.steps", steps)),
            [panel(title, [el("p", text) for text in paragraphs]) for title, paragraphs in TOPICS.items()],
            panel("Symbols", el("dl.symbol-key", _symbol_key())),
            panel("The two editions", editions),
            el("p.small-print", CREDIT),
        )


def _symbol_key() -> Child:
    examples = [read_effect(effect.phrase.example.lower()) for effect in EFFECTS.values()]
    entries = [(symbols.effect(part), explain.effects((part,))) for part in examples]
    hard_way = "the hard way: on doubles, gain what follows instead of the usual reward"
    entries.append((icon("doubles"), hard_way))
    return [
        el("div", el("dt", el("span.side.station", symbol, aria_hidden=True)), el("dd", f"{capital(text)}."))
        for symbol, text in entries
    ]
