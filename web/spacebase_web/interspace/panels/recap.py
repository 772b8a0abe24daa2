"""What has happened that a player would want to know."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from spacebase_core.interspace.advice import news
from spacebase_core.interspace.vocabulary.events import Event
from spacebase_core.interspace.words import notes, reports, story
from spacebase_core.table.caches import game_cache
from spacebase_core.table.story import Line

from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import link
from ...shell.play.log import paragraph
from ..scene import Scene
from .section import section

LINES_IN_SIDE_LOG = 30
PRIMER = (("is-explore", notes.EXPLORING), ("is-tech", notes.TECH), ("is-battle", notes.WAR))


@lru_cache(maxsize=1)
def news_panel(scene: Scene) -> Child:
    if scene.view["battle"]:
        start = max((index for index, event in enumerate(scene.this_turn) if event[0] == "battle"), default=0)
        events, title, rivals = scene.this_turn[start:][::-1], "The battle, latest first", []
    else:
        events, title = news.since_last_turn(scene), "Since you last moved"
        rivals = reports.rivals_in_brief(scene.words)
    lines = _story(scene, events) + rivals
    return [
        scene.view["turn"] <= 1 and scene.seen.live and not (scene.seen.lesson or events) and _primer(scene),
        bool(lines) and section(title, _told(lines), key="news"),
        not scene.view["battle"] and _latest_turn(scene),
    ]


def _latest_turn(scene: Scene) -> Child:
    events = [
        event for event in scene.recent if event[0] not in ("turn", "active", "round", "fired", "shield")
    ]
    lines = _story(scene, events[-LINES_IN_SIDE_LOG:][::-1])
    return bool(lines) and section("Latest", _told(lines), key="latest")


def _story(scene: Scene, events: Sequence[Event]) -> list[Line]:
    names = tuple(scene.names)
    return [_line(event, names) for event in events]


@game_cache(256)
def _line(event: Event, names: tuple[str, ...]) -> Line:
    """Most were on show before the last move too."""
    return story.tell([event], names)[0]


def _told(lines: Sequence[Line]) -> Node:
    rows = []
    for line, same in groupby(lines):
        times = len(list(same))
        rows.append(paragraph(line.seat, f"{line.text} (×{times})" if times > 1 else line.text))
    return el("div.log", el("div", rows))


def _primer(scene: Scene) -> Node:
    aim = (
        ("flag", notes.AIM_WITH_OBJECTIVES) if scene.state.settings.objectives else ("is-industry", notes.AIM)
    )
    points = [el("li", icon(symbol), el("span", text)) for symbol, text in (aim, *PRIMER)]
    learn = link("Learn to play", "lessons/interspace", symbol="lesson")
    title = f"The race to {scene.view['goal']} VP"
    return section(title, el("ul.is-roster.is-primer", points), learn, key="primer")
