"""One ship on the stage, or several that are alike. A press changes few of them, so each drawing is kept."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from spacebase_core.interspace.advice.beats import Ship
from spacebase_core.interspace.words import battles
from spacebase_core.table.caches import game_cache

from ...kit.actions import Action, do
from ...kit.markup import Node, el, unseen
from .. import symbols
from ..actions import Actions
from .formation import Place

MOST_DICE = 8  # beside one ship or planet


class Vessel(NamedTuple):
    place: Place
    name: str
    owner: str
    art: Node
    beat: int  # its start: what moves is drawn afresh in each
    landings: tuple[float, ...]  # the delay of each hit on it
    rating: int | None  # None unless the battle is shown as it stands
    zone: str
    marks: tuple[str, ...]


class Press(NamedTuple):
    tool: str
    action: Action
    is_wanted: bool  # by a lesson


@game_cache(128)
def vessel_view(vessel: Vessel, press: Press | None, *, is_passed_over: bool) -> Node:
    """While other ships can be chosen, the keyboard passes over one that cannot."""
    (squadron, x, y), landings = vessel.place, vessel.landings
    ship, told = squadron.leader, _in_words(vessel)
    return el(
        "button.is-vessel",
        _looks(vessel),
        unseen(f"{press.tool}: {told}" if press else told),
        classes={
            f"seat-{ship.side}": True,
            "right": x > 50,
            ship.fate: ship.fate,
            "planet": ship.guise == "planet",
            "marked": vessel.marks,
            "choosable": press,
            "is-wanted": press and press.is_wanted,
        },
        style=f"left:{x:.1f}%;top:{y:.1f}%;{wait(landings[-1] if landings else 0)}",
        title=told,
        data_choice=bool(press),
        tabindex=-1 if is_passed_over else None,
        do=press.action if press else do(Actions.on_explain, f"{told}."),
        key=squadron.key,
    )


@cache
def craft(side: int, guise: str) -> Node:
    art = symbols.emblem_of(side, guise) or (guise if guise == "nova_bomb" else f"large-{guise}")
    return el("span.is-craft", el("svg.is-hull", el("use", href=f"#is-{art}")))


@cache
def globe(terrain_art: Node) -> Node:
    """The planet, cut out of its hex."""
    return el("svg.is-globe", terrain_art.children, viewBox="-25 -28 50 50")


def wait(delay: float) -> str:
    return f"--wait:{delay:.2f}"


def _in_words(vessel: Vessel) -> str:
    ships = vessel.place.squadron.ships
    name = f"{vessel.name} ×{len(ships)}" if ships[1:] else vessel.name
    fire = "" if vessel.rating is None else battles.hits_on(vessel.rating)
    facts = (name, fire, vessel.zone, *battles.ship_facts(ships), *vessel.marks)
    return f"{', '.join(filter(None, facts))} ({vessel.owner})"


def _looks(vessel: Vessel) -> Node:
    squadron, landings, marks = vessel.place.squadron, vessel.landings, vessel.marks
    ships, hits = squadron.ships, len(landings)
    return el(
        "span.is-looks",
        vessel.art,
        _shields(squadron.leader, () if ships[1:] else landings),
        el("span.is-vessel-name", marks[0] if marks else vessel.name, classes={"marked": marks}),
        _dice(ships, vessel.beat) or _rating(vessel.rating),
        len(ships) > 1 and el("b.is-many", f"×{sum(not ship.fate for ship in ships) or len(ships)}"),
        hits > 0 and el("b.is-harm", f"−{hits}", style=wait(landings[-1]), key=(vessel.beat, hits)),
        aria_hidden=True,
    )


def _shields(ship: Ship, landings: Sequence[float]) -> Node:
    """Those lost in this beat go out as their hits land."""
    down = ship.most_shields - ship.shields
    going = [el("i.down.now", style=wait(delay)) for delay in reversed(landings[:down])]
    return el("span.is-pips", [el("i")] * ship.shields, going, [el("i.down")] * (down - len(going)))


def _rating(rating: int | None) -> Node | None:
    if rating is None:
        return None
    return el("span.is-rating", f"1–{rating}" if rating > 1 else rating or "–")


def _dice(ships: Sequence[Ship], beat: int) -> Node | None:
    dice = [die for ship in ships for die in ship.dice]
    if not dice:
        return None
    if len(ships) > 1 or len(dice) > MOST_DICE:
        hits = sum(hits for _, hits in dice)
        faces = [el("b.is-hits", hits, classes={"miss": not hits})]
    else:
        faces = [symbols.die(face, hit=hits > 0) for face, hits in dice]
    return el("span.is-throw", faces, classes={"several": faces[1:]}, key=beat)
