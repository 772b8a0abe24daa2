"""Line and bar charts in SVG. Lines are told apart by the seat's shape as well as its colour."""

from collections.abc import Mapping, Sequence
from math import ceil

from .markup import Child, Node, el

WIDTH, HEIGHT = 400, 210
LEFT, RIGHT, TOP, BOTTOM = 30, 14, 12, 36
MARKER = 11


def line_chart(description: str, series: Sequence[Sequence[int]], x_label: str) -> Node:
    """One line a seat, from x = 0."""
    top = _ceiling(max(max(line) for line in series))
    last = max(len(series[0]) - 1, 1)
    every = _step(last / 8)

    def x(index: int) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * index / last, 1)

    lines = [
        el(
            "g.series",
            el(
                "polyline",
                points=" ".join(f"{x(index)},{_y(value, top)}" for index, value in enumerate(line)),
            ),
            [
                _marker(seat, x(index), _y(value, top))
                for index, value in enumerate(line)
                if index == last or (index and (index + seat) % max(every, 2) == 0)
            ],
            classes=f"seat-{seat}",
        )
        for seat, line in enumerate(series)
    ]
    ticks = [_tick(index, x(index)) for index in range(0, last + 1, every)]
    return _chart(description, top, x_label, ticks, lines)


def chance_chart(
    description: str,
    times: Sequence[float],
    series: Sequence[Sequence[float]],
    x_label: str,
    pins: Sequence[tuple[int, float, float]] = (),
) -> Node:
    """One line a seat, of chances from 0 to 1. A pin is a number to show, a time and a chance."""
    start, span = times[0], max(times[-1] - times[0], 0.01)
    between_markers = max(len(times) // 5, len(series))

    def x(time: float) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * (time - start) / span, 1)

    lines = [
        el(
            "g.series",
            el("polyline", points=" ".join(f"{x(t)},{_y(p, 1)}" for t, p in zip(times, line, strict=True))),
            [
                _marker(seat, x(times[index]), _y(line[index], 1))
                for index in {*range(seat + 1, len(times), between_markers), len(times) - 1}
            ],
            classes=f"seat-{seat}",
        )
        for seat, line in enumerate(series)
    ]
    ticks = [_tick(time, x(time)) for time in range(ceil(start), int(times[-1]) + 1, _step(span / 8))]
    numbers = [
        el(
            "g.pin",
            el("circle", r=8),
            el("text", number, y=4, text_anchor="middle"),
            transform=f"translate({x(time)} {_y(chance, 1)})",
        )
        for number, time, chance in reversed(pins)
    ]
    return _chart(description, 100, x_label, ticks, lines, numbers)


def bar_chart(description: str, bars: Mapping[int, int], marks: Mapping[int, float], x_label: str) -> Node:
    """A bar for each key, and across it a mark at what was expected."""
    top = _ceiling(max(*bars.values(), *marks.values()))
    slot = (WIDTH - LEFT - RIGHT) / len(bars)
    shapes: list[Child] = []
    for index, (key, value) in enumerate(bars.items()):
        left, bar_top, mark = LEFT + slot * index, _y(value, top), _y(marks[key], top)
        shapes += [
            el(
                "rect.bar",
                x=f"{left + 5:.1f}",
                y=bar_top,
                width=f"{slot - 10:.1f}",
                height=_y(0, top) - bar_top,
            ),
            el("line.mark", x1=f"{left + 2:.1f}", x2=f"{left + slot - 2:.1f}", y1=mark, y2=mark),
            _tick(key, left + slot / 2),
        ]
    return _chart(description, top, x_label, shapes)


def _chart(description: str, top: int, x_label: str, *content: Child) -> Node:
    grid = [
        [
            el("line.grid", x1=LEFT, x2=WIDTH - RIGHT, y1=_y(value, top), y2=_y(value, top)),
            el("text", value, x=LEFT - 6, y=_y(value, top) + 4, text_anchor="end"),
        ]
        for value in range(0, top + 1, _step(top / 5))
    ]
    label = el("text", x_label, x=(WIDTH + LEFT - RIGHT) / 2, y=HEIGHT - 3, text_anchor="middle")
    return el(
        "svg.chart", grid, label, content, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=description
    )


def _marker(seat: int, x: float, y: float) -> Node:
    return el("use", href=f"#i-seat-{seat}", x=x - MARKER / 2, y=y - MARKER / 2, width=MARKER, height=MARKER)


def _tick(value: int, x: float) -> Node:
    return el("text", value, x=f"{x:.1f}", y=HEIGHT - BOTTOM + 16, text_anchor="middle")


def _y(value: float, top: int) -> float:
    return round(HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * value / top, 1)


def _step(at_least: float) -> int:
    """The next of 1, 2, 5, 10, 20, ..."""
    size = 1
    while size * 5 < at_least:
        size *= 10
    return next(size * factor for factor in (1, 2, 5) if size * factor >= at_least)


def _ceiling(highest: float) -> int:
    step = _step(highest / 5)
    return max(int(-(-highest // step)) * step, 1)
