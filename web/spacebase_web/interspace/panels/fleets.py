"""The units in a hex: a list to read, and tiles to pick a group from."""

from functools import lru_cache

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.advice.sight import Group
from spacebase_core.interspace.vocabulary.values import Hex
from spacebase_core.interspace.vocabulary.views import UnitView
from spacebase_core.interspace.words import notes

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon, unseen
from ...kit.widgets import button, emblem, icon_button
from .. import symbols
from ..actions import Actions
from ..scene import Scene
from ..terms import explained
from .section import section

MOST_SINGLE_TILES = 3


def roster(scene: Scene, place: Hex) -> Child:
    rows = [_row(scene, alike) for alike in _alike(scene, scene.stacks.get(place, []))]
    return bool(rows) and section("Units here", el("ul.is-roster", rows), key="units")


@lru_cache(maxsize=3)
def picker(scene: Scene, place: Hex, picked: Group) -> Child:
    ready = scene.ready_at(place)
    if not ready:
        return None
    tiles: list[Node] = []
    for alike in _alike(scene, [scene.units[number] for number in ready]):
        if len(alike) <= MOST_SINGLE_TILES:
            tiles += [_tile(scene, [unit], picked) for unit in alike]
        else:
            tiles.append(_stepper(scene, alike, picked))
    everything = set(ready) <= set(picked)
    return el(
        "div.is-picker",
        len(ready) > 1
        and button("None" if everything else "All", do(Actions.on_toggle, *ready), aria_keyshortcuts="A"),
        tiles,
        role="group",
        aria_label="Units to send",
        data_arrows=True,
        data_at=place,
        data_picked=[*picked],
        key=place,
    )


def _alike(scene: Scene, units: list[UnitView]) -> list[list[UnitView]]:
    groups: dict[object, list[UnitView]] = {}
    for unit in units:
        own = unit["id"] if _is_numbered(scene, unit) else 0
        order = scene.orders.get(unit["id"]) or _orders_of(scene, unit)
        looks = (unit["seat"], unit["kind"], unit["spent"], unit["halted"], order, own)
        groups.setdefault((*looks, str(unit["cargo"]), *unit["cards"]), []).append(unit)
    return list(groups.values())


def _orders_of(scene: Scene, unit: UnitView) -> str:
    """In words; empty if it has none."""
    if mandate := scene.mandates.get(str(unit["id"])):
        return scene.words.mandate(mandate)
    return scene.words.order(scene.orders[unit["id"]]) if unit["id"] in scene.orders else ""


def _is_numbered(scene: Scene, unit: UnitView) -> bool:
    """Transports are told apart by number, since cargo moves between them."""
    return unit["kind"] == "transport" and unit["seat"] == scene.seat and scene.standard


def _name(scene: Scene, unit: UnitView) -> str:
    return scene.words.unit_title(unit) + f" {scene.words.serial(unit['id'])}" * _is_numbered(scene, unit)


def _marks(scene: Scene, unit: UnitView) -> Child:
    names = [CARDS[card].name for card in unit["cards"]] + ["Infested"] * scene.is_infested(unit)
    return bool(names) and el("small.is-marks", ", ".join(names))


def _row(scene: Scene, alike: list[UnitView]) -> Node:
    unit, ids = alike[0], [member["id"] for member in alike]
    order = _orders_of(scene, unit)
    stranded = unit["kind"] and queries.is_stranded(scene.state, scene.state.units[unit["id"]])
    facts = order or (unit["kind"] and notes.unit_facts(scene.numbers(unit)))
    title: Child = [
        emblem(unit["seat"]),
        unseen(f"{scene.words.seat_name(unit['seat'])}:"),
        el("b", f"{f'{len(ids)} × ' * (len(ids) > 1)}{_name(scene, unit)}"),
        symbols.stock(unit["cargo"] or {}, scene.names),
    ]
    warning = stranded and el("small.warning", explained("Out of support"))
    return el(
        "li",
        symbols.unit_art(symbols.picture(scene, unit)),
        el(
            "span.field-text",
            el("span.is-facts", title),
            el("small", facts and explained(facts)),
            _marks(scene, unit),
            warning,
        ),
        order and scene.seen.live and button("Cancel order", do(Actions.on_cancel_orders, *ids)),
        classes=f"seat-{unit['seat']}",
    )


def _tile(scene: Scene, alike: list[UnitView], picked: Group) -> Node:
    unit, ids = alike[0], [member["id"] for member in alike]
    chosen = sum(number in picked for number in ids)
    facts = [
        len(ids) > 1 and el("b", f"{chosen} of {len(ids)}"),
        el("span", f"move {queries.movement_left(scene.state, unit['id'])}"),
        symbols.stock(unit["cargo"] or {}, scene.names),
        _marks(scene, unit),
        _orders_of(scene, unit) and [icon("is-route"), unseen("under orders")],
    ]
    return el(
        "button.button.is-pick",
        symbols.unit_art(symbols.picture(scene, unit)),
        el("span.field-text", el("span", _name(scene, unit)), el("small.is-facts", facts)),
        el("span.is-tick", icon("check")),
        classes=f"seat-{unit['seat']}",
        aria_pressed=chosen > 0,
        do=do(Actions.on_toggle, *ids),
        data_unit=unit["id"],
        key=unit["id"],
    )


def _stepper(scene: Scene, alike: list[UnitView], picked: Group) -> Node:
    last = [unit["id"] for unit in alike if unit["id"] in picked][-1:]
    spare = [unit["id"] for unit in alike if unit["id"] not in picked][:1]
    name = scene.words.unit_title(alike[0]).lower()
    fewer = icon_button("minus", f"One {name} fewer", do(Actions.on_toggle, *last), aria_disabled=not last)
    more = icon_button("plus", f"One {name} more", do(Actions.on_toggle, *spare), aria_disabled=not spare)
    return el("div.is-stepper", fewer, _tile(scene, alike, picked), more, key=alike[0]["id"])
