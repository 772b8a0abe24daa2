"""A titled part of a panel."""

from ...kit.markup import Child, Node, el


def section(title: Child, *content: Child, note: str = "", key: str = "", kind: str = "") -> Node:
    heading = el("h3", el("span", title), note and el("small", note))
    return el("div.is-section", heading, content, classes=kind, key=key)
