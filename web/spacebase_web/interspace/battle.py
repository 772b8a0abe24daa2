"""A battle laid over the map: the two lines, their shields and dice, and afterwards a report."""

from spacebase_core import Event, Option
from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.story import fleet_name
from spacebase_core.table.story import counted, joined

from ..kit.markup import Child, Node, el, icon, unseen
from ..kit.widgets import icon_button, player
from . import symbols, words
from .scene import BATTLE_KINDS, Json, Pointer, Scene

ZONE_NAMES = ("Front", "Middle", "Rear")
_PLANET_ATTACKS = ("invaded", "bombarded", "conquered")
_ENDINGS = ("battle_over", *_PLANET_ATTACKS)


def battle_view(scene: Scene, pointer: Pointer) -> Node | None:
    battle = scene.view["battle"]
    if battle is None:
        return _report(scene, pointer)
    people = set(scene.session.seating.people)
    is_watched = not scene.session.live or people & {*battle["attackers"], *battle["defenders"]}
    if (
        pointer.hides_battle
        or not is_watched
        or (scene.kind and scene.kind not in (*BATTLE_KINDS, "consent"))
    ):
        return None
    rolls = {event[2]: event for event in _last_salvo(scene)}
    stage = f"round {battle['round']}" if battle["round"] else "before round 1"
    title = f"Battle {words.at(scene, battle['hex'])}, {stage}"
    sides = [_side(scene, battle, role, rolls) for role in ("attackers", "defenders")]
    return _frame(title, icon_button("is-map", "See the map", "toggle_battle"), el("div.is-sides", sides))


def report_key(scene: Scene) -> object:
    return tuple(_last_fight(scene)[:40])


def _frame(title: str, control: Node, *content: Child, kind: str = "") -> Node:
    return el(
        "section.panel.is-battle",
        el("header", icon("is-battle"), el("h2", title), control),
        el("div.is-scroll", content, tabindex=0, role="group", aria_label=title),
        classes=kind,
        key=kind,
        aria_label="Battle",
    )


def _last_salvo(scene: Scene) -> list[Event]:
    """The dice of the latest round in which anyone fired."""
    fired: list[Event] = []
    for event in reversed(scene.session.log.this_turn):
        if event[0] == "battle" or (event[0] == "round" and fired):
            break
        if event[0] == "fired":
            fired.append(event)
    return fired


def _side(scene: Scene, battle: Json, role: str, rolls: dict[int, Event]) -> Node:
    seats = battle[role]
    units = [unit for unit in battle["units"] if scene.units[unit["id"]]["seat"] in seats]
    hits = sum(volley["hits"] for volley in battle["volleys"] if volley["seat"] in seats)
    zones = [
        el(
            "div.is-zone",
            scene.standard and el("h4", f"{name}{f' −{zone}' if zone else ''}"),
            el("div", [_unit(scene, unit, rolls.get(unit["id"])) for unit in units if unit["zone"] == zone]),
            key=zone,
        )
        for zone, name in enumerate(ZONE_NAMES if scene.standard else ZONE_NAMES[:1])
    ]
    return el(
        "div.is-side",
        el(
            "h3",
            [player(seat, words.capital(scene.name_of(seat))) for seat in seats],
            el("small", "attacking" if role == "attackers" else "defending"),
            hits > 0 and el("span.chip.warning", f"{counted(hits, 'hit')} to place"),
        ),
        el("div.is-zones", zones, data_arrows=True),
        classes=role,
    )


def _unit(scene: Scene, fighter: Json, roll: Event | None) -> Node:
    number, shields, rating = fighter["id"], fighter["shields"], fighter["rating"]
    unit = scene.units[number]
    options = [option for option in scene.options if option[0] != "jam" and option[1:2] == (number,)]
    marks = {"stranded": fighter["stranded"], "penetrating": fighter["penetrating"]}
    marks["retreating"] = number in scene.view["picked"]
    marks["in the grid"] = fighter["sheltered"]
    name = words.name_of_unit(scene, unit)
    actions = [
        el(
            "button.button",
            _verb(option),
            type="button",
            aria_label=f"{_verb(option)}: {name}, {counted(shields, 'shield')}",
            data_choice=True,
            do=("commit", option),
        )
        for option in options
    ]
    return el(
        "div.is-fighter",
        el("div.is-fighter-top", symbols.unit_art(words.picture(scene, unit)), roll and _die(scene, roll)),
        el("b", name),
        el("span.is-shields", [icon("is-shield")] * shields, unseen(counted(shields, "shield"))),
        el("small", f"hits on {'1' if rating == 1 else f'1–{rating}'}" if rating else "cannot fire"),
        [el("small.is-marks", CARDS[card].name) for card in unit["cards"]],
        [el("small.warning", mark) for mark, applies in marks.items() if applies],
        bool(actions) and el("div.is-fighter-actions", actions),
        classes=f"seat-{unit['seat']}",
        key=number,
    )


def _die(scene: Scene, roll: Event) -> Node:
    throws = sum(event[:3] == roll[:3] for event in scene.session.log.this_turn)
    return el("span.is-throw", symbols.die(roll[4], hit=roll[5] > 0), key=throws)  # new, so that it tumbles


def _verb(option: Option) -> str:
    if option[0] == "zone":
        return f"To {ZONE_NAMES[option[2]].lower()}"
    return {"pick": "Retreat"}.get(option[0]) or words.capital(option[0])


def _last_fight(scene: Scene) -> list[Event]:
    """The viewer's latest battle or planet attack, until the viewer's next economics or move."""
    fight: list[Event] = []
    current: list[Event] = []
    own = [name for name, planet in scene.view["planets"].items() if planet["owner"] == scene.viewer]
    own += [
        event[2]
        for event in scene.recent
        if event[:2] == ("depopulated", scene.viewer)
        or (event[0] == "conquered" and event[3] == scene.viewer)
    ]
    for event in scene.recent:
        kind, seat = event[:2]
        if kind in ("moved", "bought", "built", "raised") and seat == scene.viewer:
            fight = []
        elif kind == "battle":
            current = [event] if scene.viewer in (seat, *event[4]) else []
        elif current:
            current.append(event)
            if kind == "battle_over":
                fight, current = current, []
        elif kind in _PLANET_ATTACKS and (seat == scene.viewer or event[2] in own):
            fight = [*fight, event]
    return fight


def _report(scene: Scene, pointer: Pointer) -> Node | None:
    events = _last_fight(scene) if scene.session.live and not pointer.picked else []
    if not events or pointer.read_report == report_key(scene):
        return None
    story = scene.session.game.story
    endings = [event for event in events if event[0] in _ENDINGS]
    seats = dict.fromkeys(event[1] for event in events if event[0] in ("fired", "lost"))
    return _frame(
        "Battle report",
        icon_button("close", "Dismiss the report", "close_report"),
        [
            el(
                "div.is-outcome",
                el("p", line.text),
                event[0] in ("invaded", "bombarded")
                and el("div.is-dice", map(symbols.die, event[4 if event[0] == "invaded" else 3])),
            )
            for event, line in zip(endings, story(endings), strict=True)
        ],
        [_tally(scene, seat, events) for seat in seats],
        kind="report",
    )


def _tally(scene: Scene, seat: int, events: list[Event]) -> Node:
    own = [event for event in events if event[1] == seat]
    lost = fleet_name([event[3] for event in own if event[0] == "lost"])
    fired = [event for event in own if event[0] == "fired"]
    deeds = joined(
        [f"scored {counted(sum(event[5] for event in fired), 'hit')}", f"lost {lost or 'nothing'}"]
    )
    return el(
        "div.is-outcome",
        el("p", player(seat, words.capital(scene.name_of(seat))), el("span", f" {deeds}.")),
        el(
            "div.is-dice",
            [symbols.die(event[4], hit=event[5] > 0) for event in fired[-24:]],
            aria_hidden=True,
        ),
    )
