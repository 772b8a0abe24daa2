"""The report on the viewer's battles and attacks on planets, which stays until it has been read."""

from collections import Counter

from spacebase_core.interspace.advice.contacts import PLANET_ATTACKS, Contact, contacts
from spacebase_core.interspace.vocabulary.events import Event, EventKind
from spacebase_core.interspace.words import reports
from spacebase_core.table.story import capital

from ...kit.actions import do
from ...kit.markup import Child, Node, el
from ...kit.widgets import icon_button, player
from .. import symbols
from ..actions import Actions
from ..scene import Pointer, Scene
from .section import over_map

_OUTCOMES: tuple[EventKind, ...] = ("battle_over", *PLANET_ATTACKS, "depopulated")
_BLOW_BY_BLOW: tuple[EventKind, ...] = ("battle", "round", "organized", "penetrates", "fired", "shield")
_OWN_DEEDS: tuple[EventKind, ...] = ("moved", "bought", "built", "raised")


def report_view(scene: Scene, pointer: Pointer) -> Node | None:
    if scene.view["battle"] or pointer.picked or not scene.seen.live:
        return None
    read = pointer.read_reports
    unread = [contact for key, contact in _by_key(scene, scene.viewer).items() if key not in read]
    if not unread:
        return None
    close = icon_button("close", "Dismiss the report", do(Actions.on_close_report))
    content = [_contact(scene, contact) for contact in reversed(unread)]
    return over_map("is-battle", "Battle report", close, content, kind="report")


def keys_on_show(scene: Scene) -> set[object]:
    return set() if scene.view["battle"] else set(_by_key(scene, scene.viewer))


def keys_played_past(scene: Scene) -> set[object]:
    """For a game that has just been opened: a person who has moved since a contact has seen its report."""
    return {
        key
        for seat in scene.seen.seating.people
        for key, contact in _by_key(scene, seat).items()
        if any(event[0] in _OWN_DEEDS and event[1] == seat for event in scene.recent[contact.start :])
    }


def _by_key(scene: Scene, seat: int) -> dict[object, Contact]:
    """A contact that goes on gets a new key, and so is shown again."""
    places = [(turn, index) for turn, events in scene.turns.items() for index in range(len(events))]
    owners = {name: planet["owner"] for name, planet in scene.view["planets"].items()}
    return {
        (seat, places[contact.start], *contact.events): contact
        for contact in contacts(scene.recent, owners)
        if seat in contact.sides
    }


def _contact(scene: Scene, contact: Contact) -> Node:
    events, story = contact.events, scene.seen.game.story
    outcomes = [event for event in events if event[0] in _OUTCOMES]
    incidents = Counter(line.text for line in story([*filter(_is_an_incident, events)]))
    return el(
        "div.is-section.is-contact",
        events[0][0] == "battle" and el("p.is-note", story(events[:1])[0].text),
        [
            el("div.is-outcome", el("p.is-verdict", line.text), _planet_dice(event))
            for event, line in zip(outcomes, story(outcomes), strict=True)
        ],
        [_tally(scene, side, events) for side in contact.sides],
        [el("p.is-note", text, times > 1 and f" (×{times})") for text, times in incidents.items()],
        key=contact.start,
    )


def _is_an_incident(event: Event) -> bool:
    """What neither an outcome nor a tally explains: a retreat, a card at work, an unusual loss."""
    if event[0] == "lost":
        return event[-1] not in ("battle", "invasion")
    return event[0] not in (*_OUTCOMES, *_BLOW_BY_BLOW)


def _planet_dice(event: Event) -> Child:
    """The sentence above them gives their faces too."""
    match event:
        case ("invaded", _, _, _, dice, _) | ("bombarded", _, _, dice, _, _):
            return el("div.is-dice", map(symbols.die, dice), aria_hidden=True)
    return None


def _tally(scene: Scene, side: int, events: list[Event]) -> Child:
    deeds = reports.tally(scene.words, side, events)
    if not deeds:
        return None
    shots = [event for event in events if event[0] == "fired" and event[1] == side]
    dice = [symbols.die(shot[4], hit=shot[5] > 0) for shot in shots]
    return el(
        "div.is-outcome",
        el("p", player(side, capital(scene.words.seat_name(side))), el("span", f" {deeds}")),
        bool(dice) and el("div.is-dice", dice, aria_hidden=True),
    )
