"""What has happened that a player would want to know."""

from collections.abc import Sequence
from itertools import groupby

from spacebase_core import Event
from spacebase_core.interspace.advanced.cards import AGENTS
from spacebase_core.interspace.words.speaker import fleet_name
from spacebase_core.table.story import Line, counted, joined

from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import emblem, link
from ..scene import Scene
from .section import section

HEADLINES = frozenset(
    (
        *(
            "joined",
            "wormhole",
            "colonized",
            "battle",
            "battle_over",
            "bombarded",
            "conquered",
            "depopulated",
        ),
        *("civilization", "out", "won"),
        *("drew", "breakthrough", "objective", "blighted", "infested", "razed", "agent_left"),
    )
)
OWN_NEWS = frozenset(
    (
        "discovered",
        "not_joined",
        "lost",
        "depleted",
        "mined",
        "ore",
        "converted",
        "black_hole",
        "invaded",
        "refused",
        *("gained", "defected", "displaced", "released", "agent_blocked"),
    )
)
BY_WEIGHT = (
    *("out", "razed", "joined", "conquered", "depopulated", "bombarded", "blighted", "infested", "lost"),
    *("defected", "effect", "battle", "objective", "colonized", "depleted", "discovered", "civilization"),
    "black_hole",
)
LINES_IN_SIDE_LOG = 30
PRIMER = (
    ("is-industry", "Each level of industry on your planets is worth 2 VP, and builds for you."),
    ("is-explore", "Scouts find planets in the unknown hexes, and colony ships settle them."),
    ("is-tech", "Tech lets industry grow, and brings better ships."),
    ("is-battle", "Regions meet sooner or later. Assault boats can take an undefended planet."),
)
OBJECTIVE_AIM = ("flag", "Each level of industry is worth 1 VP. Your secret objective scores the rest.")


def since_last_turn(scene: Scene) -> list[Event]:
    return [event for event in _stretch(scene) if _is_news(scene, event)]


def _stretch(scene: Scene) -> list[Event]:
    """From the start of the viewer's latest finished turn, whose discoveries came after its last press."""
    events = scene.recent
    starts = [index for index, event in enumerate(events) if event == ("active", scene.viewer)]
    is_own_turn = bool(starts) and not any(
        event[0] in ("active", "turn") for event in events[starts[-1] + 1 :]
    )
    if is_own_turn and scene.view["phase"] in ("colonization", "contact"):
        events = events[starts[-1] :]
    elif is_own_turn and scene.standard:
        events = scene.seen.log.this_turn
    elif earlier := starts[: -1 if is_own_turn else None]:
        events = events[earlier[-1] :]
    return events


def headline(scene: Scene) -> str:
    """The weightiest few, for the question bar."""
    events = [event for event in since_last_turn(scene) if event[0] in BY_WEIGHT]
    weightiest = sorted(events, key=lambda event: -BY_WEIGHT.index(event[0]))[-2:]
    return " ".join(line.text for line in scene.seen.game.story(sorted(weightiest, key=events.index)))


def own_roll(scene: Scene) -> str:
    """The latest dice of the viewer's economics, which no event tells until everyone has planned."""
    ledger = [tuple(event) for event in scene.view["ledger"]]
    for count, event in enumerate(reversed(ledger), 1):
        if event[0] in ("mined", "converted") or (event[0] == "ore" and event[-1]):
            return " ".join(line.text for line in scene.seen.game.story(ledger[-count:][:2]))
        if event[0] not in ("depleted", "lost"):
            break
    return ""


def latest(scene: Scene) -> str:
    lines = scene.seen.game.story(scene.seen.log.this_turn[-1:])
    return "".join(line.text for line in lines if not line.heading)


def news_panel(scene: Scene) -> Child:
    events, title = since_last_turn(scene), "Since you last moved"
    if scene.view["battle"]:
        this_turn = scene.seen.log.this_turn
        start = max((index for index, event in enumerate(this_turn) if event[0] == "battle"), default=0)
        events, title = this_turn[start:][::-1], "The battle, latest first"
    news = scene.seen.game.story(events) + ([] if scene.view["battle"] else _rivals_in_brief(scene))
    return [
        scene.view["turn"] <= 1 and scene.seen.live and not (scene.seen.lesson or events) and _primer(scene),
        bool(news) and section(title, _told(news), key="news"),
        not scene.view["battle"] and _latest_turn(scene),
    ]


def _rivals_in_brief(scene: Scene) -> list[Line]:
    lines, stretch = [], _stretch(scene)
    for seat, name in enumerate(scene.names):
        own = [event for event in stretch if event[1] == seat and seat != scene.viewer]
        launched = [event[3] for event in own if event[0] in ("placed", "built")]
        growth = sum(event[0] == "raised" and event[3] == "industry" for event in own)
        moved = len({number for event in own if event[0] == "moved" for number in event[2]})
        explored = sum(event[0] == "discovered" for event in own)
        deeds = (
            growth and f"added {growth} industry",
            launched and f"launched {fleet_name(launched)}",
            moved and ("moved units" if scene.view["secrecy"] else f"moved {counted(moved, 'unit')}"),
            explored and f"explored {counted(explored, 'hex', 'hexes')}",
        )
        if done := [str(deed) for deed in deeds if deed]:
            lines.append(Line(seat, f"{name} {joined(done)}."))
    return lines


def _latest_turn(scene: Scene) -> Child:
    events = [
        event for event in scene.recent if event[0] not in ("turn", "active", "round", "fired", "shield")
    ]
    lines = scene.seen.game.story(events[-LINES_IN_SIDE_LOG:][::-1])
    return bool(lines) and section("Latest", _told(lines), key="latest")


def _told(lines: Sequence[Line]) -> Node:
    runs = [(line, len(list(same))) for line, same in groupby(lines)]
    rows = [
        el(
            "p",
            line.seat is not None and emblem(line.seat),
            el("span", line.text, times > 1 and f" (×{times})"),
        )
        for line, times in runs
    ]
    # A new key replaces the list in one go, which is quicker than changing every line.
    return el("div.log", el("div", rows, key=hash(tuple(lines))))


def _primer(scene: Scene) -> Node:
    aim = OBJECTIVE_AIM if "objectives" in scene.view["decks"] else PRIMER[0]
    points = [el("li", icon(symbol), el("span", text)) for symbol, text in (aim, *PRIMER[1:])]
    return section(
        "The race to 50 VP",
        el("ul.is-roster.is-primer", points),
        link("Learn to play", "lessons/interspace", symbol="lesson"),
        key="primer",
    )


def _is_news(scene: Scene, event: Event) -> bool:
    if event[0] == "discovered":
        return bool(event[1] == scene.viewer or event[3] == "planet")
    if event[0] == "effect":  # what agents do has no other event
        return event[2] in AGENTS and event[2] != "rogue_miners"
    return event[0] in HEADLINES or (event[0] in OWN_NEWS and event[1] == scene.viewer)
