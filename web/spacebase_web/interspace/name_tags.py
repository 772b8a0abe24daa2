"""Players' names for tight places, cut so that they can still be told apart."""

from functools import lru_cache
from itertools import takewhile

from ..kit.markup import Node, el, unseen
from ..kit.widgets import emblem, player

SHORTEST_CUT = 3  # a shorter beginning takes no more room than its ellipsis


@lru_cache(maxsize=32)
def name_tag(seat: int, names: tuple[str, ...]) -> Node:
    """The beginning that a name shares with another gives way first: "Pl… 1" and "Pl… 2"."""
    name = names[seat]
    shared = max((_shared_start(name, other) for other in names if other != name), key=len, default="")
    start, rest = shared.rstrip(), name[len(shared.rstrip()) :]
    # In some scripts, a cut would part an accent from its letter or change how letters join.
    if len(start) < SHORTEST_CUT or not rest or not rest[0].isascii():
        return player(seat, name)
    parts = el("bdi.is-name-parts", el("span", start), el("span", rest), aria_hidden=True)
    return el("span.player", emblem(seat), parts, unseen(name))


def _shared_start(name: str, other: str) -> str:
    return "".join(
        pair[0] for pair in takewhile(lambda pair: pair[0] == pair[1], zip(name, other, strict=False))
    )
