"""Fireworks over a result, in the winners' colours."""

from collections.abc import Sequence

from ...kit.markup import Node, el

_SPOTS = ((22, 22), (78, 16), (50, 34), (12, 52), (88, 46), (36, 12), (66, 28))  # in hundredths of the screen
_RINGS = ((46, 2.6, "0.01 0.99"), (32, 3, "0.01 1.24"), (18, 2, "0.01 1.99"))  # radius, width, dashes
_APART_S = 0.4


def fireworks(winners: Sequence[int]) -> Node:
    rings = [
        el("circle", r=radius, stroke_width=width, stroke_dasharray=dashes, pathLength=20)
        for radius, width, dashes in _RINGS
    ]
    bursts = [
        el(
            "svg.firework",
            rings,
            viewBox="-50 -50 100 100",
            classes=f"seat-{winners[index % len(winners)]}",
            style=f"--x: {x}%; --y: {y}%; --delay: {index * _APART_S:.1f}s",
        )
        for index, (x, y) in enumerate(_SPOTS if winners else ())
    ]
    return el("div.fireworks", bursts, aria_hidden=True)
