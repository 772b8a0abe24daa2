"""The hexes where a press is a move, each with its cost and its risk."""

from typing import NamedTuple

from spacebase_core import Option
from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.advice.foresight import must_reach_haven
from spacebase_core.interspace.model.units import CIVILIANS, WARSHIPS
from spacebase_core.table.story import counted

from .. import words
from ..scene import Pointer, Scene


class Target(NamedTuple):
    options: tuple[Option, ...]
    badge: str = ""  # a few characters for the map
    detail: str = ""
    tone: str = "plain"  # or 'explore', 'risk', 'battle', 'fatal'
    path: tuple[str, ...] = ()


def targets(scene: Scene, pointer: Pointer) -> dict[str, Target]:
    if not scene.is_moving:
        verbs = ("refit",) if scene.kind == "late_refit" else ("deploy", "retreat", "toward")
        placed = [option for option in scene.options if option[0] in verbs]
        return {option[1]: Target((option,)) for option in placed}
    ids = pointer.picked
    if not ids:
        return {}
    havens = queries.havens(scene.state, scene.viewer) if must_reach_haven(scene.state, ids) else None
    return {
        place: _target(scene, ids, place, route, strands=havens is not None and place not in havens)
        for place, route in scene.routes(ids).items()
    }


def _target(scene: Scene, ids: tuple[int, ...], place: str, route: queries.Route, *, strands: bool) -> Target:
    notes, badge, tone = [f"Costs {counted(route.cost, 'point')}"], str(route.cost), "plain"
    if route.explores:
        notes.append("explores it")
        tone = "explore"
    elif route.stops:
        notes.append("ends the move")
    if route.escape < 1:
        notes.append(f"{words.percent(route.escape)} to break free")
        badge, tone = f"{words.percent(route.escape)} out", "risk"
    if strands:
        notes.append("no base here for patrol boats")
        badge, tone = "no base", "risk"
    rivals = [unit for unit in scene.stacks.get(place, ()) if unit["seat"] != scene.viewer]
    if rivals and scene.terrain(place) != "nebula":
        if any(scene.units[number]["kind"] in WARSHIPS for number in ids):
            badge, tone = "…", "battle"
            if odds := scene.odds_if_known(place, ids):
                notes.append(f"{words.win_chance(odds)} if you attack, {words.losses(odds)}")
                badge = words.win_chance(odds)
        elif any(unit["kind"] not in CIVILIANS for unit in rivals):
            notes.append("armed rivals are there")
            badge, tone = "guarded", "risk"
    notes += [f"{CARDS[piece['card']].name} is there" for piece in scene.loose if piece["hex"] == place]
    if route.risk:
        certain = route.risk == 1
        notes.append(
            "destroys every unit" if certain else f"{words.percent(route.risk)} to lose each frail unit"
        )
        badge, tone = f"{words.percent(route.risk)} loss", "fatal" if certain else "risk"
    start = scene.units[ids[0]]["hex"]
    return Target((*scene.picks(ids), ("go", place)), badge, ", ".join(notes), tone, (start, *route.path))
