"""Brings the document in line with a new tree, touching only what differs.

Elements that stay are kept, and with them their focus, scroll position and running animations.
"""

from collections import defaultdict
from typing import Any, Literal

from .markup import Node

_Edit = tuple[Any, Literal["attributes", "text", "fill", "remove", "afterbegin", "afterend"], Any]
"""An element, what is done to it, and with what."""


def patch(element: Any, old: Node, new: Node, focused: Any = None) -> None:
    """`element` shows `old`, which has the same identity as `new`."""
    if old.looks_like(new):
        return
    edits: list[_Edit] = []
    _plan(element, old, new, edits)
    # Taking the focused element away makes the browser lay out all that has changed so far.
    if focused is not None:
        edits.sort(key=lambda edit: not (edit[1] in ("fill", "remove") and edit[0].contains(focused)))
    for target, kind, value in edits:
        match kind:
            case "attributes":
                _patch_attributes(target, *value)
            case "text":
                target.textContent = value
            case "fill":
                target.innerHTML = value
            case "remove":
                target.remove()
            case _:
                target.insertAdjacentHTML(kind, value)


def _plan(element: Any, old: Node, new: Node, edits: list[_Edit]) -> None:
    if old.attributes != new.attributes:
        edits.append((element, "attributes", (old.attributes, new.attributes)))
        if old.is_filled_like(new):
            return
    match old.children, new.children:
        case [str()], [str(text)]:
            edits.append((element, "text", text))
        case _ if not _plan_children(element, old, new, edits):
            edits.append((element, "fill", new.inner_html))


def _plan_children(element: Any, old: Node, new: Node, edits: list[_Edit]) -> bool:
    """Returns whether any could be kept. Text among them cannot, since a translator replaces it."""
    before, after = _identities(old), _identities(new)
    if "" in before or "" in after:
        return False
    was: list[Any] = old.children
    now: list[Any] = new.children
    places = list(range(len(before))) if before == after else _places_kept(before, after)
    gone = set(range(len(before))).difference(places)
    children = _own_children(element, was) if len(gone) < len(before) else None
    if children is None:
        return False
    changed = []
    added: defaultdict[int, str] = defaultdict(str)  # by the kept child that they follow
    kept = -1
    for place, node in zip(places, now, strict=True):
        if place < 0:
            added[kept] += node.html
            continue
        kept = place
        if was[place] is not node and not was[place].looks_like(node):
            child = children[place]
            if child.localName != node.tag:  # a translator may wrap or reorder them
                return False
            changed.append((child, was[place], node))
    for each in changed:
        _plan(*each, edits)
    edits += [(children[place], "remove", None) for place in sorted(gone)]
    for place, html in added.items():
        edits.append((element, "afterbegin", html) if place < 0 else (children[place], "afterend", html))
    return True


def _identities(parent: Node) -> list[str]:
    """Text has none."""
    return ["" if isinstance(child, str) else child.identity for child in parent.children]


def _places_kept(before: list[str], after: list[str]) -> list[int]:
    """For each new child, the place of the old one that it carries on, or -1. None moves past another."""
    waiting: defaultdict[str, list[int]] = defaultdict(list)
    for place in reversed(range(len(before))):
        waiting[before[place]].append(place)
    places, last = [], -1
    for identity in after:
        place = waiting[identity].pop() if waiting[identity] else -1
        places.append(place if place > last else -1)
        last = max(place, last)
    return places


def _own_children(element: Any, shown: list[Node]) -> Any:
    """Without what an extension or a translator has put among them. None if there is no telling."""
    children = element.children
    if children.length == len(shown):
        return children
    ours = [(node.tag, node.attributes.get("class", "")) for node in shown]
    found = [((child.localName, child.getAttribute("class") or ""), child) for child in children]
    found = [(kind, child) for kind, child in found if kind in ours]
    return [child for _, child in found] if [kind for kind, _ in found] == ours else None


def _patch_attributes(element: Any, old: dict[str, str], new: dict[str, str]) -> None:
    for name in old:
        if name not in new:
            element.removeAttribute(name)
    set_attribute = element.setAttribute  # looking it up costs more than calling it
    for name, value in new.items():
        if old.get(name) != value:
            set_attribute(name, value)
    # Once a control has been used, it shows its properties rather than its attributes.
    if ("checked" in old) != ("checked" in new):
        element.checked = "checked" in new
    if "value" in new and old.get("value") != new["value"] and element.value != new["value"]:
        element.value = new["value"]
