"""Brings the document in line with a new tree, touching only what differs.

Elements that stay are kept, and with them their focus, scroll position and running animations.
"""

from typing import Any

from .markup import Node


def patch(element: Any, old: Node, new: Node) -> None:
    """`element` shows `old`, which has the same identity as `new`."""
    if old.attributes != new.attributes:
        _patch_attributes(element, old.attributes, new.attributes)
    changed = _changed_in_place(old, new)
    if changed is not None:  # the usual case
        children = element.children if changed else ()
        for index, was, now in changed:
            patch(children[index], was, now)
        return
    before, after = _by_identity(old), _by_identity(new)
    if before is None or after is None or not _same_order(before, after):
        if (html := new.inner_html()) != old.inner_html():
            element.innerHTML = html
        return
    children = element.children
    for index, identity in reversed(list(enumerate(before))):
        if identity not in after:
            children[index].remove()
    for index, (identity, node) in enumerate(after.items()):
        if identity not in before:
            if index:
                children[index - 1].insertAdjacentHTML("afterend", node.html)
            else:
                element.insertAdjacentHTML("afterbegin", node.html)
        elif before[identity].html != node.html:
            patch(children[index], before[identity], node)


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
