"""Motion and sound for what has just been drawn."""

from collections.abc import Sequence

from spacebase_core.interspace.map.geometry import carried, region_of
from spacebase_core.interspace.vocabulary.events import Event, EventKind
from spacebase_core.interspace.vocabulary.values import Hex

from ..kit import sound
from ..kit.browser import find, plain
from ..kit.motion import EASING
from .map.layout import Layout, in_region

MOST_ANIMATED = 12
_SOUNDS: dict[EventKind, str] = {
    "won": "win",
    "battle": "alert",
    "joined": "alert",
    "colonized": "buy",
    "conquered": "buy",
    "drew": "gain",
    "fired": "dice",
    "discovered": "gain",
}


def make_sound(events: Sequence[Event], cues: Sequence[tuple[str, float]] | None) -> None:
    """While a battle is on stage, its cues take the place of the events."""
    kinds = {event[0] for event in events}
    if cues is not None:
        for cue in cues:
            sound.play(*cue)
    elif name := next((name for kind, name in _SOUNDS.items() if kind in kinds), None):
        sound.play(name)


def animate(events: Sequence[Event], layout: Layout, before: Layout) -> None:
    joins = [event for event in events if event[0] == "joined"]
    if joins:
        _join(*joins[-1][4:], layout, before)
        return
    _move_agents(events, layout)
    shown = [event for event in events if event[0] in ("moved", "retreated", "discovered")]
    for event in shown[-MOST_ANIMATED:]:
        if event[0] == "discovered":
            origin = {"transformOrigin": "{}px {}px".format(*in_region(event[2]))}
            frames = [{"transform": "scale(0, 1)", "opacity": 0}, {"transform": "none", "opacity": 1}]
            _play(f'[data-ground="{event[2]}"]', [frame | origin for frame in frames], 600)
        elif all(place in layout.points for place in event[4]):
            _slide(f'[data-stack="{event[4][-1]}"]', [layout.at(place) for place in event[4]], 160)


def _move_agents(events: Sequence[Event], layout: Layout) -> None:
    paths: dict[str, list[Hex]] = {}
    for _, _, card, number, start, end, _ in (event for event in events if event[0] == "agent_moved"):
        paths.setdefault(f"{card}-{number}", [start]).append(end)
    for name, path in paths.items():
        token = f'[data-agent="{name}"] > g'
        if all(place in layout.points for place in path):
            piece = token if find(token) else f'[data-stack="{path[-1]}"] [data-art="{name.split("-")[0]}"]'
            _slide(piece, [layout.at(place) for place in path], 320)


def _join(old_home: Hex, new_home: Hex, turns: int, layout: Layout, before: Layout) -> None:
    """Each hex of the found region flies from where it lay to its new place."""
    if new_home not in layout.points:  # a later join has moved it again
        return
    for place, start in before.points.items():
        moved = carried(place, old_home, new_home, turns)
        if region_of(place) == region_of(old_home) and place not in before.unknown:
            for part in ('[data-ground="{}"]', '[data-label="{}"] > *', '[data-stack="{}"]'):
                _slide(part.format(moved), [start, layout.at(moved)], 700)


def _slide(selector: str, points: Sequence[tuple[int, int]], pace: int) -> None:
    end_x, end_y = points[-1]
    frames = [{"transform": f"translate({x - end_x}px, {y - end_y}px)"} for x, y in points]
    _play(selector, frames, pace * len(points))


def _play(selector: str, frames: Sequence[object], duration: int) -> None:
    if element := find(selector):
        element.animate(plain(frames), plain({"duration": duration, "easing": EASING}))
