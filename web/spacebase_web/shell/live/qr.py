"""Draws a QR code. Segno works out its squares."""

import re
from contextlib import suppress
from functools import lru_cache
from importlib import import_module

from spacebase_core import GameError

from ...kit.markup import Node, el
from .. import parts

QUIET_ZONE = 4  # squares of white on each side, as the standard asks


async def prepare() -> None:
    """If it cannot be downloaded, codes can still be copied."""
    with suppress(GameError):
        await parts.fetch("qr_writer")


def qr_code(text: str, label: str) -> Node:
    if parts.is_missing("qr_writer"):
        return el("p.qr.missing", "The QR code could not be drawn without a connection. Copy it instead.")
    size, outline = _outline(text)
    return el(
        "svg.qr",
        el("rect", width=size, height=size, fill="#fff"),
        el("path", d=outline, stroke="#000"),
        viewBox=f"0 0 {size} {size}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=label,
    )


@lru_cache(maxsize=8)
def _outline(text: str) -> tuple[int, str]:
    """A screen has no smudges to correct, so the least correction gives the largest squares."""
    rows = import_module("segno.encoder").encode(text, error="L", micro=False).matrix
    strokes = [
        f"M{run.start() + QUIET_ZONE} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows, QUIET_ZONE)
        for run in re.finditer(b"\1+", row)
    ]
    return len(rows) + 2 * QUIET_ZONE, "".join(strokes)
