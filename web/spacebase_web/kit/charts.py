"""Line and bar charts in SVG. Lines are told apart by the seat's shape as well as its colour."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from .markup import Child, Node, el, placed_icon
from .widgets import data_table, panel, player

WIDTH, HEIGHT = 400, 210
LEFT, RIGHT, TOP, BOTTOM = 30, 14, 12, 36
MARKER = 11


def figures(title: str, headings: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Node:
    """A chart's numbers, folded away."""
    return el("details", el("summary", "The figures"), data_table(title, headings, rows))


def legend(names: Sequence[str]) -> Node:
    return el("div.legend", [player(seat, name) for seat, name in enumerate(names)])


def race_panel(
    title: str, series: Sequence[Sequence[int]], names: Sequence[str], unit: str, skipped: int = 0
) -> Node:
    """Each seat's number after each round or turn, which is the `unit`, but for the first `skipped`."""
    ends = ", ".join(f"{name} {line[-1]}" for name, line in zip(names, series, strict=True))
    chart = line_chart(
        f"{title}. At the end: {ends}.", series, f"{unit}s after {skipped}" if skipped else unit
    )
    rows = [(number or "Start", *values) for number, values in enumerate(zip(*series, strict=True), skipped)]
    return panel(title, chart, legend(names), figures(title, (unit, *names), rows))


def line_chart(description: str, series: Sequence[Sequence[int]], x_label: str) -> Node:
    """One line a seat, from x = 0."""
    top = _ceiling(max(max(line) for line in series))
    last = max(len(series[0]) - 1, 1)
    every = _step(last / 8)

    def x(index: int) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * index / last, 1)

    lines = []
    for seat, line in enumerate(series):
        points = [(x(index), _y(value, top)) for index, value in enumerate(line)]
        marked = [n for n in range(len(line)) if n == last or (n and (n + seat) % max(every, 2) == 0)]
        lines.append(_line(seat, points, marked))
    ticks = [_tick(index, x(index)) for index in range(0, last + 1, every)]
    return _chart(description, top, x_label, ticks, lines)


Pin = tuple[int | str, float, float]
"""A number or a letter to show, a time and a chance."""


def chance_chart(
    description: str,
    times: Sequence[float],
    series: Sequence[Sequence[float]],
    x_label: str,
    pins: Sequence[Pin] = (),
) -> Node:
    """One line a seat, of chances from 0 to 1."""
    start, span = times[0], max(times[-1] - times[0], 0.01)
    between_markers = max(len(times) // 5, len(series))

    def x(time: float) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * (time - start) / span, 1)

    lines = []
    for seat, line in enumerate(series):
        points = [(x(time), _y(chance, 1)) for time, chance in zip(times, line, strict=True)]
        lines.append(_line(seat, points, {*range(seat + 1, len(times), between_markers), len(times) - 1}))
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


def trend_chart(
    description: str, values: Mapping[int, int], x_label: str, levels: Mapping[str, int], *, margin: int = 0
) -> Node:
    """One line, across named levels. With a margin, the scale begins that far below it instead of at 0."""
    low, high = min(values.values()) - margin if margin else 0, max(values.values()) + margin
    step = _step((high - low) / 5)
    bottom = low // step * step
    top = max(ceil(high / step) * step, bottom + step)
    first, span = min(values), max(max(values) - min(values), 1)

    def x(key: int) -> float:
        return round(LEFT + 8 + (WIDTH - LEFT - RIGHT - 8) * (key - first) / span, 1)

    named = [
        el(
            "g.level",
            el("line", x1=LEFT, x2=WIDTH - RIGHT),
            el("text", name, x=LEFT + 18, y=-3),
            transform=f"translate(0 {_y(level - bottom, top - bottom)})",
        )
        for name, level in levels.items()
        if bottom <= level <= top
    ]
    points = [(x(key), _y(value - bottom, top - bottom)) for key, value in values.items()]
    marked = range(len(points)) if len(points) <= 20 else [-1]
    ticks = [_tick(key, x(key)) for key in values if key % _step(span / 8) == 0]
    return _chart(description, top, x_label, ticks, named, _line(0, points, marked), bottom=bottom, step=step)


def bar_chart(description: str, bars: Mapping[int, int], marks: Mapping[int, float], x_label: str) -> Node:
    """A bar for each key, and across it a mark at what was expected."""
    top = _ceiling(max(*bars.values(), *marks.values()))
    slot = (WIDTH - LEFT - RIGHT) / len(bars)
    shapes: list[Child] = []
    for index, (key, value) in enumerate(bars.items()):
        left, bar_top, mark = LEFT + slot * index, _y(value, top), _y(marks[key], top)
        height = _y(0, top) - bar_top
        shapes += [
            el("rect.bar", x=f"{left + 5:.1f}", y=bar_top, width=f"{slot - 10:.1f}", height=height),
            el("line.mark", x1=f"{left + 2:.1f}", x2=f"{left + slot - 2:.1f}", y1=mark, y2=mark),
            _tick(key, left + slot / 2),
        ]
    return _chart(description, top, x_label, shapes)


def _chart(description: str, top: int, x_label: str, *content: Child, bottom: int = 0, step: int = 0) -> Node:
    heights = {
        value: _y(value - bottom, top - bottom) for value in range(bottom, top + 1, step or _step(top / 5))
    }
    grid = [
        [
            el("line.grid", x1=LEFT, x2=WIDTH - RIGHT, y1=y, y2=y),
            el("text", value, x=LEFT - 5, y=y + 4, text_anchor="end"),
        ]
        for value, y in heights.items()
    ]
    label = el("text", x_label, x=(WIDTH + LEFT - RIGHT) / 2, y=HEIGHT - 3, text_anchor="middle")
    return el(
        "svg.chart", grid, label, content, viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=description
    )


def _line(seat: int, points: Sequence[tuple[float, float]], marked: Iterable[int]) -> Node:
    path = el("polyline", points=" ".join(f"{x},{y}" for x, y in points))
    return el("g.series", path, [_marker(seat, *points[index]) for index in marked], classes=f"seat-{seat}")


def _marker(seat: int, x: float, y: float) -> Node:
    return placed_icon(f"seat-{seat}", x - MARKER / 2, y - MARKER / 2, MARKER)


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
    return max(ceil(highest / step) * step, 1)
