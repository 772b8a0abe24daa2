"""Brings the document in line with a new tree, touching only what differs.

Elements that stay are kept, and with them their focus, scroll position and running animations.
"""

from collections import defaultdict
from typing import Any

from .markup import Node


def patch(element: Any, old: Node, new: Node) -> None:
    """`element` shows `old`, which has the same identity as `new`."""
    if old.attributes != new.attributes:
        _patch_attributes(element, old.attributes, new.attributes)
    changed = _changed_in_place(old, new)
    if changed is None:
        is_done = _add_and_remove(element, old, new)
    else:  # the usual case
        is_done = not changed or _patch_children(_own_children(element, old), changed)
    if not is_done and (html := new.inner_html()) != old.inner_html():
        element.innerHTML = html


def _own_children(element: Any, shown: Node) -> Any:
    """Without what an extension or a translator has put among them. None if there is no telling."""
    children = element.children
    if children.length == len(shown.children):
        return children
    ours = [(node.tag, node.attributes.get("class", "")) for node in shown.children if isinstance(node, Node)]
    found = [((child.localName, child.getAttribute("class") or ""), child) for child in children]
    found = [(kind, child) for kind, child in found if kind in ours]
    return [child for _, child in found] if [kind for kind, _ in found] == ours else None


def _patch_children(children: Any, changed: list[tuple[int, Node, Node]]) -> bool:
    """Returns whether each was found in its place."""
    if children is None:
        return False
    for index, was, now in changed:
        child = children[index]
        if child.localName != was.tag:  # a translator may wrap or reorder them
            return False
        patch(child, was, now)
    return True


def _add_and_remove(element: Any, old: Node, new: Node) -> bool:
    """Returns whether that was enough."""
    before, after = _by_identity(old), _by_identity(new)
    if before is None or after is None or not _same_order(before, after):
        return False
    children = _own_children(element, old)
    changed = [
        (index, was, after[identity])
        for index, (identity, was) in enumerate(before.items())
        if identity in after and was.html != after[identity].html
    ]
    if not _patch_children(children, changed):
        return False
    added: defaultdict[str, str] = defaultdict(str)  # by the kept child that they follow
    kept = ""
    for identity, node in after.items():
        if identity in before:
            kept = identity
        else:
            added[kept] += node.html
    for index, identity in reversed(list(enumerate(before))):  # backwards, since `children` may be live
        if identity not in after:
            children[index].remove()
        elif identity in added:
            children[index].insertAdjacentHTML("afterend", added[identity])
    if "" in added:
        element.insertAdjacentHTML("afterbegin", added[""])
    return True


def _changed_in_place(old: Node, new: Node) -> list[tuple[int, Node, Node]] | None:
    """The children that differ; None if any is text, or has come, gone or moved."""
    if len(old.children) != len(new.children):
        return None
    changed = []
    for index, (was, now) in enumerate(zip(old.children, new.children, strict=True)):
        if isinstance(was, str) or isinstance(now, str) or was.identity != now.identity:
            return None
        if was.html != now.html:
            changed.append((index, was, now))
    return changed


def _by_identity(parent: Node) -> dict[str, Node] | None:
    """The children under unique names; None if there is text among them."""
    named: dict[str, Node] = {}
    seen: dict[str, int] = {}
    for child in parent.children:
        if isinstance(child, str):
            return None
        seen[child.identity] = count = seen.get(child.identity, 0) + 1
        named[f"{child.identity}/{count}"] = child
    return named


def _same_order(before: dict[str, Node], after: dict[str, Node]) -> bool:
    kept = [identity for identity in before if identity in after]
    return bool(kept) and kept == [identity for identity in after if identity in before]


def _patch_attributes(element: Any, old: dict[str, str], new: dict[str, str]) -> None:
    for name in old:
        if name not in new:
            element.removeAttribute(name)
    for name, value in new.items():
        if old.get(name) != value:
            element.setAttribute(name, value)
    # Once a control has been used, it shows its properties rather than its attributes.
    if ("checked" in old) != ("checked" in new):
        element.checked = "checked" in new
    if "value" in new and old.get("value") != new["value"] and element.value != new["value"]:
        element.value = new["value"]
