"""What has happened that a player would want to know."""

from spacebase_core import Event

from ..kit.markup import Child, Node, el, icon
from ..kit.widgets import emblem, link
from .controls import section
from .scene import Scene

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
    )
)
TURNS_IN_SIDE_LOG = 2
PRIMER = (
    ("is-industry", "Each level of industry on your planets is worth 2 VP, and builds for you."),
    ("is-explore", "Scouts find planets in the unknown hexes, and colony ships settle them."),
    ("is-tech", "Tech lets industry grow, and brings better and faster ships."),
    ("is-battle", "Regions meet sooner or later. Assault boats can take an undefended planet."),
)


def since_last_turn(scene: Scene) -> list[Event]:
    """From the start of the viewer's latest finished turn, whose discoveries came after its last press."""
    events = scene.recent
    starts = [index for index, event in enumerate(events) if event == ("active", scene.viewer)]
    is_own_turn = bool(starts) and not any(
        event[0] in ("active", "turn") for event in events[starts[-1] + 1 :]
    )
    if is_own_turn and scene.view["phase"] in ("colonization", "contact"):
        events = events[starts[-1] :]
    elif is_own_turn and scene.standard:
        events = scene.session.log.this_turn
    elif earlier := starts[: -1 if is_own_turn else None]:
        events = events[earlier[-1] :]
    return [event for event in events if _is_news(scene, event)]


def headline(scene: Scene) -> str:
    """The weightiest few, for the question bar."""
    events = [event for event in since_last_turn(scene) if event[0] not in ("ore", "mined", "converted")]
    events = [event for event in events if event[0] in HEADLINES or event[0] == "lost"] or events
    return " ".join(line.text for line in scene.session.game.story(events[-3:]))


def own_roll(scene: Scene) -> str:
    """The latest dice of the viewer's economics, which no event tells until everyone has planned."""
    ledger = [tuple(event) for event in scene.view["ledger"]]
    for count, event in enumerate(reversed(ledger), 1):
        if event[0] in ("mined", "converted") or (event[0] == "ore" and event[-1]):
            return " ".join(line.text for line in scene.session.game.story(ledger[-count:][:2]))
        if event[0] not in ("depleted", "lost"):
            break
    return ""


def latest(scene: Scene) -> str:
    lines = scene.session.game.story(scene.session.log.this_turn[-1:])
    return "".join(line.text for line in lines if not line.heading)


def news_panel(scene: Scene) -> Child:
    lines = scene.session.game.story(since_last_turn(scene))
    news = [el("p", line.seat is not None and emblem(line.seat), el("span", line.text)) for line in lines]
    return [
        scene.view["turn"] <= 1 and scene.session.live and not scene.session.guide and _primer(),
        bool(news) and section("Since you last moved", el("div.log", news), key="news"),
        scene.session.log.view(TURNS_IN_SIDE_LOG),
    ]


def _primer() -> Node:
    points = [el("li", icon(symbol), el("span", text)) for symbol, text in PRIMER]
    return section(
        "The race to 50 VP",
        el("ul.is-roster.is-primer", points),
        link("Learn to play", "lessons/interspace", symbol="lesson"),
        key="primer",
    )


def _is_news(scene: Scene, event: Event) -> bool:
    if event[0] == "discovered":
        return bool(event[1] == scene.viewer or event[3] == "planet")
    return event[0] in HEADLINES or (event[0] in OWN_NEWS and event[1] == scene.viewer)
