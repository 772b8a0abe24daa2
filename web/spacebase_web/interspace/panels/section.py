"""Parts of a panel, and the panel that is laid over the map."""

from ...kit.actions import Action
from ...kit.markup import Child, Node, el, icon


def section(title: Child, *content: Child, note: str = "", key: str = "", kind: str = "") -> Node:
    heading = el("h3", el("span", title), note and el("small", note))
    return el("div.is-section", heading, content, classes=kind, key=key)


def folded(summary: Child, content: Child, key: str = "", on_open: Action | None = None) -> Node:
    return el("details", el("summary", summary, do=on_open), content, key=key)


def over_map(
    symbol: str, title: str, control: Node, content: Child, *, kind: str = "", name: str = "Battle"
) -> Node:
    header = el("header", icon(symbol), el("h2", title), control)
    body = el("div.is-scroll", content, tabindex=0, role="group", aria_label=title)
    return el("section.panel.is-battle", header, body, classes=kind, key=kind, aria_label=name)
