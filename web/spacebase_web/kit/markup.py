"""Elements as plain values. Text is always escaped: there is no way to pass markup as a string."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from itertools import compress
from typing import Any, TypeAlias

from .actions import Action, Change, write_action

Child: TypeAlias = "Node | str | int | bool | Iterable[Child] | None"
"""None and booleans are dropped, so that `condition and element` can stand as a child."""

PICTURE: dict[str, Any] = {"aria_hidden": True, "inert": True}
"""The attributes of a large picture. Presses go through it.

A sheet makes the screen inert, and the browser then restyles every element that was not so already.
"""

_VOID = frozenset(("input", "br", "hr", "img"))


class Node:
    """It never changes, so one may stand in many trees, and a redraw passes over it at a glance."""

    __slots__ = ("_html", "attributes", "children", "identity", "tag")

    def __init__(
        self, tag: str, identity: str, attributes: dict[str, str], children: list["Node | str"]
    ) -> None:
        self.tag = tag
        self.identity = identity  # a redraw keeps the element as long as this stays the same
        self.attributes = attributes
        self.children = children
        self._html = ""

    @property
    def html(self) -> str:
        """Written only when it is wanted: most elements are patched, or are on the page already."""
        if not self._html:
            opening = f"<{self.tag}{''.join(map(_written, self.attributes.items()))}>"
            self._html = opening if self.tag in _VOID else f"{opening}{self.inner_html}</{self.tag}>"
        return self._html

    @property
    def inner_html(self) -> str:
        return "".join([_escaped(child) if isinstance(child, str) else child.html for child in self.children])

    def looks_like(self, other: "Node") -> bool:
        return self is other or (
            self.tag == other.tag and self.attributes == other.attributes and self.is_filled_like(other)
        )

    def is_filled_like(self, other: "Node") -> bool:
        if self.children == other.children:  # the same texts, and the very same nodes
            return True
        if len(self.children) != len(other.children):
            return False
        for ours, theirs in zip(self.children, other.children, strict=False):
            if ours != theirs and (
                isinstance(ours, str) or isinstance(theirs, str) or not ours.looks_like(theirs)
            ):
                return False
        return True

    def has_class(self, name: str) -> bool:
        return name in self.attributes.get("class", "").split()

    def text(self) -> str:
        return " ".join([child if isinstance(child, str) else child.text() for child in self.children])


class Late(Node):
    """An element whose contents may follow a frame after the rest, and are worked out only then."""

    def __init__(self, frame: Node, contents: Callable[[], Child]) -> None:
        super().__init__(frame.tag, frame.identity, frame.attributes, [])
        self._contents = contents
        del self.children

    @cached_property
    def children(self) -> list[Node | str]:  # type: ignore[override]
        return _flatten([self._contents()], [])


def el(
    selector: str,
    *children: Child,
    do: Action | None = None,
    change: Change[str] | None = None,
    toggle: Change[bool] | None = None,
    **attributes: object,
) -> Node:
    """An element from 'tag.class.class'.

    Underscores in attribute names become hyphens. `classes` adds to the classes, from a string or from
    the true entries of a dict. `key` makes a redraw replace the element when it changes. `do` is what a
    press does, `change` is given an input's new text, and `toggle` a checkbox's new state.
    """
    (tag, usual), identity = _split(selector), selector
    if not (attributes or do or change or toggle):
        return Node(tag, identity, usual, _flatten(children, []))
    written, key = usual.copy(), ""
    for name, value in attributes.items():
        if name == "key":
            key = str(value)
        elif name == "classes":
            more = " ".join(compress(value, value.values())) if isinstance(value, dict) else value
            if more:
                written["class"] = f"{usual.get('class', '')} {more}".strip()
        elif value is True or value is False:
            if name.startswith("aria_"):
                written[_attribute(name)] = "true" if value else "false"
            elif value:
                written[_attribute(name)] = ""
        elif value is not None:
            written[_attribute(name)] = str(value)
    edit = change or toggle
    if action := (edit.action if edit else do):
        written["data-do"] = write_action(action)
    if key or "id" in written:
        identity = f"{selector}#{written.get('id', '')}/{key}"
    return Node(tag, identity, written, _flatten(children, []))


@cache
def icon(name: str) -> Node:
    """One of web/art/icons.svg. It is decoration: say in words what it means."""
    return el(f"svg.icon.i-{name}", el("use", href=f"#i-{name}"), viewBox="0 0 24 24", aria_hidden=True)


def placed_icon(name: str, left: float, top: float, size: float, classes: str = "") -> Node:
    """An icon within a drawing."""
    place = f"translate({left:g} {top:g}) scale({size / 24:.3f})"
    return el("use", href=f"#i-{name}", transform=place, classes=classes)


@lru_cache(maxsize=256)
def unseen(text: str) -> Node:
    """Words for screen readers only."""
    return el("span.unseen", text)


def caption(text: str) -> Node:
    """For screen readers, in place of a picture beside it. Unlike unseen words, it is never laid out."""
    return el("span.unseen", role="img", aria_label=text)


@lru_cache(maxsize=1024)
def _written(attribute: tuple[str, str]) -> str:
    return f' {attribute[0]}="{_escaped(attribute[1])}"'


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


@cache
def _split(selector: str) -> tuple[str, dict[str, str]]:
    """The tag, and the attributes that follow from the selector."""
    tag, *classes = selector.split(".")
    attributes = {"class": " ".join(classes)} if classes else {}
    if tag == "button":
        attributes["type"] = "button"  # or it would submit a form
    return tag, attributes


@cache
def _attribute(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


def _flatten(children: Iterable[Child], into: list[Node | str]) -> list[Node | str]:
    for child in children:
        if type(child) is Node:
            into.append(child)
        elif child is None or child is False or child is True:
            continue
        elif isinstance(child, (str, Node)):
            if child:
                into.append(child)
        elif isinstance(child, int):
            into.append(str(child))
        else:
            _flatten(child, into)
    return into
