"""Which hexes the camera must keep in view."""

from collections.abc import Collection, Sequence

from spacebase_core.interspace.vocabulary.events import Event
from spacebase_core.interspace.vocabulary.values import NO_HEX, Hex
from spacebase_core.match.lessons import Caption

from ..scene import Pointer, Scene


def places_to_see(
    scene: Scene, pointer: Pointer, targets: Collection[Hex], events: Sequence[Event], battlefield: Hex
) -> list[Hex]:
    """The first matters most. `battlefield` is that of the battle or the report on show, if any."""
    if pointer.cursor:
        return [pointer.cursor]
    planned = [place for stroke in pointer.plan for place in stroke.path]
    # A report gives way to a question about some other hex.
    asked = [pointer.hex, battlefield]
    if scene.kind in (None, "economy", "move") and not targets:
        asked.reverse()
    places = [*filter(None, (_at_stake(scene), *planned, *asked, *targets, *_changed(scene, events)))]
    if isinstance(scene.seen.lesson, Caption) and not targets:  # a puzzle is about all that is on its map
        return [*places, *scene.planets, *scene.stacks]
    if scene.kind == "economy" and not places:
        own = [place for place, planet in scene.planets.items() if planet["owner"] == scene.viewer]
        return sorted(own, key=lambda place: place != scene.home)
    return places


def _at_stake(scene: Scene) -> Hex:
    """For the questions that leave the pointer where it was."""
    if scene.kind and (battle := scene.view["battle"]):
        return battle["hex"]
    return scene.subject if scene.kind in ("accident", "recall") else NO_HEX


def _changed(scene: Scene, events: Sequence[Event]) -> list[Hex]:
    found = [event[2] for event in events if event[0] == "discovered" and event[1] == scene.viewer]
    found += [event[5] for event in events if event[0] == "joined"]
    if not scene.seen.live:  # a replay follows everyone
        found += [event[4][-1] for event in events if event[0] in ("moved", "retreated")]
        found += [event[5] for event in events if event[0] == "agent_moved"]
    return found
