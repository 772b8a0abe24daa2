"""How one tree differs from another. Each pair of nodes is compared once, and the document is not asked."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from .markup import Late, Node

Contents: TypeAlias = Literal["same", "kept", "new", "late"]
"""The children are the same, or some of them are kept, or none is, or they have not been compared yet."""

Difference: TypeAlias = tuple[Node, Node, Contents, "dict[int, Difference]", Sequence[int]]
"""The old node, the new one, and their contents. For kept contents, two things follow.

The first is how the children differ, by their old places. The second is empty unless children have come or
gone, and then has the old place of each new child, or -1.
"""


def difference(old: Node, new: Node) -> Difference | None:
    """None if they look alike. They have the same identity."""
    if type(new) is Late:
        return None if new is old else (old, new, "late", {}, ())
    return difference_within(old, new)


def difference_within(old: Node, new: Node) -> Difference | None:
    """Even if the new node is late."""
    was: list[Any] = old.children
    now: list[Any] = new.children
    if was != now:  # which passes over the very same nodes at a glance
        changed = _changes_in_place(was, now)
        if changed:
            return old, new, "kept", changed, ()
        if changed is None and not old.is_filled_like(new):
            return _rearranged(old, new)
    return None if old.attributes == new.attributes else (old, new, "same", {}, ())


def _changes_in_place(was: list[Any], now: list[Any]) -> dict[int, Difference] | None:
    """None unless each child is an element that carries on the one in its place."""
    if len(was) != len(now):
        return None
    places = []
    for place, node in enumerate(now):
        before = was[place]
        if isinstance(node, str) or isinstance(before, str):
            return None
        if node is not before:
            if node.identity != before.identity:
                return None
            places.append(place)
    changed = {}
    for place in places:
        if found := difference(was[place], now[place]):
            changed[place] = found
    return changed


def _rearranged(old: Node, new: Node) -> Difference:
    """Nothing is kept among text, since a translator replaces it."""
    was = [child for child in old.children if isinstance(child, Node)]
    now = [child for child in new.children if isinstance(child, Node)]
    has_text = len(was) < len(old.children) or len(now) < len(new.children)
    places = [] if has_text else _places_kept(was, now)
    if max(places, default=-1) < 0:
        return old, new, "new", {}, ()
    changed = {
        place: found
        for place, node in zip(places, now, strict=True)
        if place >= 0 and was[place] is not node and (found := difference(was[place], node))
    }
    return old, new, "kept", changed, places


def _places_kept(was: list[Node], now: list[Node]) -> list[int]:
    """For each new child, the place of the old one that it carries on, or -1. None moves past another."""
    waiting: defaultdict[str, list[int]] = defaultdict(list)
    for place in reversed(range(len(was))):
        waiting[was[place].identity].append(place)
    places, last = [], -1
    for node in now:
        place = waiting[node.identity].pop() if waiting[node.identity] else -1
        places.append(place if place > last else -1)
        last = max(place, last)
    return places
