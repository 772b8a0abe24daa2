"""Brings the document in line with a new tree, touching only what differs.

Elements that stay are kept, and with them their focus, scroll position and running animations.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal

from .differences import Difference, difference, difference_within
from .markup import Node


class _Handle:
    """An element, with whatever has been looked up on it. Asking the document again costs far more."""

    def __init__(self, element: Any) -> None:
        self.element = element
        self.children: dict[int, _Handle] = {}  # by their places in the node that it shows

    @cached_property
    def set_attribute(self) -> Any:
        return self.element.setAttribute

    @cached_property
    def remove_attribute(self) -> Any:
        return self.element.removeAttribute

    def finds(self, places: Iterable[int], shown: list[Node]) -> bool:
        """Looks up the children at these places. A translator may have wrapped or replaced them."""
        known, children = self.children, None
        for place in places:
            if place not in known or not known[place].element.isConnected:
                if children is None and (children := _own_children(self.element, shown)) is None:
                    return False
                child = children[place]
                if child.localName != shown[place].tag:
                    return False
                known[place] = _Handle(child)
        return True


_Edit = tuple[_Handle, Literal["attributes", "text", "fill", "remove", "afterbegin", "afterend", "late"], Any]
"""An element, what is done to it, and with what."""


class Patcher:
    def __init__(self, element: Any, shown: Node) -> None:
        self._root, self._shown = _Handle(element), shown
        self._behind: list[tuple[_Handle, tuple[Node, Node]]] = []

    @property
    def is_behind(self) -> bool:
        """Whether some `Late` element still has its old contents."""
        return bool(self._behind)

    def show(self, tree: Node, focused: Any = None) -> None:
        """The tree's root has the same identity as the last one's."""
        self.catch_up()
        self._apply(self._root, difference(self._shown, tree), focused)
        self._shown = tree

    def catch_up(self) -> None:
        while self._behind:
            handle, (old, new) = self._behind.pop()
            self._apply(handle, difference_within(old, new))
            handle.remove_attribute("aria-busy")

    def _apply(self, root: _Handle, found: Difference | None, focused: Any = None) -> None:
        edits: list[_Edit] = []
        if found:
            _plan(root, found, edits)
        # Taking the focused element away makes the browser restyle all that has changed so far.
        if focused is not None:
            edits.sort(
                key=lambda edit: not (edit[1] in ("fill", "remove") and edit[0].element.contains(focused))
            )
        for handle, kind, value in edits:
            match kind:
                case "attributes":
                    _patch_attributes(handle, *value)
                case "text":
                    handle.element.textContent = value
                case "fill":
                    handle.element.innerHTML = value
                case "remove":
                    handle.element.remove()
                case "late":
                    handle.set_attribute("aria-busy", "true")
                    self._behind.append((handle, value))
                case _:
                    handle.element.insertAdjacentHTML(kind, value)


def _plan(handle: _Handle, found: Difference, edits: list[_Edit]) -> None:
    old, new, contents, _, _ = found
    if contents == "late":
        edits.append((handle, "late", (old, new)))
        return
    if old.attributes != new.attributes:
        edits.append((handle, "attributes", (old.attributes, new.attributes)))
    if contents == "same" or (contents == "kept" and _plan_children(handle, found, edits)):
        return
    handle.children = {}
    match new.children:
        case [str(text)]:
            edits.append((handle, "text", text))
        case _:
            edits.append((handle, "fill", new.inner_html))


def _plan_children(handle: _Handle, found: Difference, edits: list[_Edit]) -> bool:
    """Returns whether they could be found."""
    old, new, _, changed, places = found
    was: list[Any] = old.children
    now: list[Any] = new.children
    gone = sorted(set(range(len(was))).difference(places)) if places else []
    added: dict[int, str] = {}  # by the kept child that they follow
    kept = -1
    for place, node in zip(places, now, strict=False):
        if place < 0:
            added[kept] = added.get(kept, "") + node.html
        else:
            kept = place
    if not handle.finds([*changed, *gone, *added.keys() - {-1}] if places else changed, was):
        return False
    children = handle.children
    for place, within in changed.items():
        _plan(children[place], within, edits)
    if places:
        edits += [(children[place], "remove", None) for place in gone]
        for place, html in added.items():
            edits.append((handle, "afterbegin", html) if place < 0 else (children[place], "afterend", html))
        handle.children = {at: children[place] for at, place in enumerate(places) if place in children}
    return True


def _own_children(element: Any, shown: list[Node]) -> Any:
    """Without what an extension or a translator has put among them. None if there is no telling."""
    if element.childElementCount == len(shown):
        return element.children
    ours = [(node.tag, node.attributes.get("class", "")) for node in shown]
    found = [((child.localName, child.getAttribute("class") or ""), child) for child in element.children]
    found = [(kind, child) for kind, child in found if kind in ours]
    return [child for _, child in found] if [kind for kind, _ in found] == ours else None


def _patch_attributes(handle: _Handle, old: dict[str, str], new: dict[str, str]) -> None:
    for name in old:
        if name not in new:
            handle.remove_attribute(name)
    for name, value in new.items():
        if old.get(name) != value:
            handle.set_attribute(name, value)
    # Once a control has been used, it shows its properties rather than its attributes.
    element = handle.element
    if ("checked" in old) != ("checked" in new):
        element.checked = "checked" in new
    if "value" in new and old.get("value") != new["value"] and element.value != new["value"]:
        element.value = new["value"]
