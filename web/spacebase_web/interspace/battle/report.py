"""The report on the viewer's battles and attacks on planets, which stays until it has been read."""

from collections import Counter

from spacebase_core.interspace.advice.contacts import Contact
from spacebase_core.interspace.vocabulary.events import Event, EventKind
from spacebase_core.interspace.vocabulary.values import Side
from spacebase_core.interspace.words import battles
from spacebase_core.table.story import capital

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon
from ...kit.widgets import icon_button, player
from .. import symbols
from ..actions import Actions
from ..panels.section import folded, over_map
from ..scene import Pointer, Scene
from ..terms import explained
from .actions import BattleActions

_BLOW_BY_BLOW: tuple[EventKind, ...] = ("round", "organized", "penetrates", "fired", "shield")
_OWN_DEEDS: tuple[EventKind, ...] = ("moved", "bought", "built", "raised")


def report_view(scene: Scene, pointer: Pointer) -> Node | None:
    unread = unread_contacts(scene, pointer)
    if not unread:
        return None
    latest, *earlier = reversed(unread)
    again = do(BattleActions.on_watch_again, unread[0].start)
    controls = el(
        "div.is-stage-tools",
        el("button.is-stage-tool", icon("play"), "Watch", aria_label="Watch it again", do=again),
        icon_button("close", "Dismiss the report", do(Actions.on_close_report)),
    )
    content = [_contact(scene, latest), *(_contact(scene, each, is_titled=True) for each in earlier)]
    return over_map(
        "is-battle", _headline(scene, latest), controls, content, kind="report", name="Battle report"
    )


def unread_contacts(scene: Scene, pointer: Pointer) -> list[Contact]:
    if scene.view["battle"] or pointer.picked:
        return []
    return [contact for key, contact in _on_show(scene).items() if key not in pointer.read_reports]


def keys_on_show(scene: Scene) -> set[object]:
    return set() if scene.view["battle"] else set(_on_show(scene))


def keys_played_past(scene: Scene) -> set[object]:
    """For a game that has just been opened: a person who has moved since a contact has seen its report."""
    return {
        key
        for seat in scene.seen.seating.people
        for key, contact in _by_key(scene, seat).items()
        if any(event[0] in _OWN_DEEDS and event[1] == seat for event in scene.recent[contact.start :])
    }


def own_side(scene: Scene) -> Side | None:
    """For whom a battle is a victory or a defeat. Where others look on, it is neither."""
    return scene.viewer if scene.seen.live and not scene.seen.shared_screen else None


def _on_show(scene: Scene) -> dict[object, Contact]:
    """In a replay, anyone's fighting is reported at the move that ends it."""
    if scene.seen.live:
        return _by_key(scene, scene.viewer)
    moves = scene.seen.move_count
    endings = [event for event in scene.seen.log.since(moves - 1) if event[0] in battles.OUTCOMES]
    ended = [contact for contact in scene.contacts if any(event in contact.events for event in endings)]
    return {(moves, contact.start): contact for contact in ended[-len(endings) :]}


def _by_key(scene: Scene, seat: int) -> dict[object, Contact]:
    """A contact that goes on gets a new key, and so is shown again."""
    own = [contact for contact in scene.contacts if seat in contact.sides]
    return {(seat, scene.moment(contact.start), *contact.events): contact for contact in own}


def _headline(scene: Scene, contact: Contact) -> str:
    return battles.headline(scene.words, contact, own_side(scene))


def _contact(scene: Scene, contact: Contact, *, is_titled: bool = False) -> Node:
    events = contact.events
    lines = Counter(line.text for line in scene.seen.game.story([*filter(_is_told, events)]))
    story = " ".join(f"{text} (×{times})" if times > 1 else text for text, times in lines.items())
    dice = [row for side in contact.sides if (row := _dice(scene, side, contact))]
    return el(
        "div.is-section.is-contact",
        is_titled and el("h3", _headline(scene, contact)),
        [_tally(scene, side, events) for side in contact.sides],
        el("p.is-note", explained(story)),
        bool(dice) and folded("Every die", dice),
        key=contact.start,
    )


def _is_told(event: Event) -> bool:
    """What no tally explains: the outcome, a retreat, a card at work, an unusual loss."""
    if event[0] == "lost":
        return event[-1] not in ("battle", "invasion")
    return event[0] not in _BLOW_BY_BLOW


def _tally(scene: Scene, side: Side, events: list[Event]) -> Child:
    deeds = battles.tally(scene.words, side, events)
    if not deeds:
        return None
    wrecks = [
        el("span", symbols.unit_art(symbols.emblem_of(side, guise) or guise), count > 1 and count)
        for guise, count in Counter(battles.losses(side, events)).items()
    ]
    return el(
        "div.is-toll",
        el("p", player(side, capital(scene.words.seat_name(side))), explained(f" {deeds}")),
        bool(wrecks) and el("span.is-wrecks", wrecks, aria_hidden=True),
        classes=f"seat-{side}",
    )


def _dice(scene: Scene, side: Side, contact: Contact) -> Node | None:
    """Those of its ships, and those that its planet threw."""
    dice: list[Node] = []
    for event in contact.events:
        if event[0] == "fired" and event[1] == side:
            dice.append(symbols.die(event[4], hit=event[5] > 0))
        elif event[0] == "bombarded" and event[1] == side:
            dice += map(symbols.die, event[3])
        elif event[0] == "invaded" and side == contact.sides[-1]:
            dice += map(symbols.die, event[4])
    return el("div.is-dice", player(side, capital(scene.words.seat_name(side))), dice) if dice else None
