"""The log, newest turn first: the latest turns beside a table, or a sheet that draws only what is in view."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from spacebase_core.match.log import Log, Turn
from spacebase_core.table.caches import game_cache

from ...kit.actions import Controller, do
from ...kit.browser import NEAR_PX, find
from ...kit.markup import Late, Node, el, icon
from ...kit.widgets import button
from ..frames import picture_row

LINES_IN_A_LEAF = 25
FIRST_LEAVES, MOST_LEAVES = 2, 8

Pictures = Callable[[str], Sequence[Node]]
"""Of the things that a line names."""


class LatestTurns:
    def __init__(self, count: int, pictures: Pictures = lambda _: ()) -> None:
        self._count, self._pictures = count, pictures
        self._drawn: dict[int, tuple[Turn, Node | None]] = {}
        self._latest: tuple[Log, Node] | None = None

    def view(self, log: Log) -> Node:
        """It follows the table by a frame."""
        if not self._latest or self._latest[0] is not log:
            self._latest = log, Late(el("div.log"), lambda: self._turns(log))
        return self._latest[1]

    def _turns(self, log: Log) -> list[Node | None]:
        before, self._drawn = self._drawn, {}
        for turn in islice(log.turns_back(), self._count):
            kept = before.get(turn.number)
            if not kept or kept[0] != turn:
                rows = _rows(log, turn, self._pictures)
                kept = turn, _part(rows, turn.number) if rows else None
            self._drawn[turn.number] = kept
        return [part for _, part in self._drawn.values()]


class LogSheet(Controller):
    """A few leaves of the log. Those that have scrolled away above leave a gap of their height."""

    def __init__(self, log: Log, pictures: Pictures = lambda _: ()) -> None:
        self._coming = _leaves(log, pictures)
        self._leaves = list(islice(self._coming, FIRST_LEAVES + 1))
        self._gaps: list[float] = []  # one for each leaf above the first that is drawn
        self._end = FIRST_LEAVES

    def view(self) -> Node:
        gap = el(
            "div.log-gap", style=f"height: {sum(self._gaps)}px", do=do(LogSheet.on_later), data_when_near=True
        )
        earlier = button("Earlier turns", do(LogSheet.on_earlier), data_when_near=True)
        drawn = self._leaves[len(self._gaps) : self._end]
        return el("div.log-sheet", bool(self._gaps) and gap, drawn, self._end < len(self._leaves) and earlier)

    def on_earlier(self) -> None:
        self._end += 1
        if self._end == len(self._leaves):  # one more is kept ready, to know whether there is any
            self._leaves += islice(self._coming, 1)
        top = find(".log-sheet > .log").getBoundingClientRect()
        is_far_above = sum(self._gaps) + top.height + NEAR_PX < find(".sheet-content").scrollTop
        if self._end - len(self._gaps) > MOST_LEAVES and is_far_above:
            self._gaps.append(top.height)

    def on_later(self) -> None:
        scrolled = find(".sheet-content").scrollTop
        self._gaps.pop()
        while self._gaps and sum(self._gaps) > scrolled:
            self._gaps.pop()
        self._end = min(self._end, len(self._gaps) + MOST_LEAVES)


def _leaves(log: Log, pictures: Pictures) -> Iterator[Node]:
    """Each holds a few whole turns, or a part of a long one."""
    parts: list[Node] = []
    size = 0
    for turn in log.turns_back():
        rows = _rows(log, turn, pictures)
        for start in range(0, len(rows), LINES_IN_A_LEAF):
            part = rows[start : start + LINES_IN_A_LEAF]
            parts.append(_part(part, f"{turn.number}/{start}"))
            size += len(part)
            if size >= LINES_IN_A_LEAF:
                yield el("div.log", parts, key=parts[0].identity)
                parts, size = [], 0
    if parts:
        yield el("div.log", parts, key=parts[0].identity)


def _part(rows: Sequence[Node], key: object) -> Node:
    return el("div.log-turn", rows, key=key)


def _rows(log: Log, turn: Turn, pictures: Pictures) -> list[Node]:
    """There are none for the setup of a game that began at a position with nothing to tell."""
    lines = list(log.lines(turn))
    heading = next((line for line, _ in lines if line.heading), None)
    told, shown = [], set[str]()
    for line, is_unasked in lines:
        if line is not heading:
            new = [picture for picture in pictures(line.text) if picture.html not in shown]  # once a turn
            shown.update(picture.html for picture in new)
            told.append(paragraph(line.seat, line.text, tuple(new), is_unasked=is_unasked))
    return [el("h3", heading.text if heading else "Setup"), *told] if lines else []


@game_cache(256)
def paragraph(
    seat: int | None, text: str, pictures: tuple[Node, ...] = (), *, is_unasked: bool = False
) -> Node:
    """A line of a log, after the emblem of the seat that it is about."""
    words = text, is_unasked and (" ", el("small.chip", "automatic")), picture_row(pictures)
    if seat is None:
        return el("p", words, key=text)
    return el(f"p.of-seat.seat-{seat}", icon(f"seat-{seat}"), words, key=text)
