"""A planet's card, and in its owner's economics all that it may do, with prices and reasons."""

from collections.abc import Mapping

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.advice.queries import Offer
from spacebase_core.interspace.model.resources import TRADE_GOODS
from spacebase_core.interspace.vocabulary.options import Verb
from spacebase_core.interspace.vocabulary.values import TRACKS, Item, Kind, Track
from spacebase_core.interspace.vocabulary.views import PlanetView
from spacebase_core.interspace.words import notes, offers
from spacebase_core.table.story import capital

from ...kit.markup import Child, Node, el, icon, unseen
from ...kit.widgets import player
from .. import symbols
from ..questions.controls import captioned, offered
from ..scene import Scene
from .section import folded, section


def card(scene: Scene, planet: PlanetView) -> Child:
    if planet["owner"] is None:
        return el("p.muted", notes.UNINHABITED)
    ordered = _ordered(scene, planet)
    waiting, coming = (
        scene.words.fleet_of(planet["owner"], kinds or ()) for kinds in (planet["yard"], ordered)
    )
    status = "Launching this turn" if scene.allows(("hold", planet["name"])) else "Waiting"
    return [
        el(
            "p.is-facts",
            player(planet["owner"], capital(scene.words.seat_name(planet["owner"]))),
            [symbols.level(track, planet[track]) for track in TRACKS],
            symbols.stock(planet["stock"] or {}, scene.names),
            planet["stock"] is None and el("span.muted", "Stock hidden"),
            [el("span.is-marks", CARDS[name].name) for name in planet["cards"]],
            scene.is_infested(planet) and el("span.is-marks", "Infested"),
        ),
        bool(planet["yard"]) and el("p.is-note", f"{status}: {waiting}."),
        bool(ordered) and el("p.is-note", f"Ready next turn: {coming}."),
    ]


def economy(scene: Scene, planet: PlanetView) -> Child:
    by_verb: dict[Verb, list[Offer]] = {}
    for offer in queries.offers(scene.state, planet["name"]):
        by_verb.setdefault(offer.option[0], []).append(offer)
    building = by_verb.pop("buy", []) + by_verb.pop("build", [])
    items = {offer.option[2]: offer for offer in building if offer.option[0] in ("buy", "build")}
    raising = el(
        "div.is-pair", [_raise(scene, *pair) for pair in zip(TRACKS, by_verb.pop("raise"), strict=True)]
    )
    shipyard = _shipyard(scene, planet, items)
    if not scene.standard:
        sections = [
            section("Grow", raising, note="One action a turn: grow or build", key="grow"),
            section("Build", shipyard, note=offers.budget(scene.words, planet["name"]), key="build"),
        ]
    else:
        room = f"{scene.state.sheet(planet['name']).purchases} of {planet['industry']} this turn"
        digging = [_row(scene, offer) for offer in by_verb.pop("extract", []) if not offer.reason]
        gifts = [_row(scene, offer) for offer in by_verb.pop("buy_vp", [])]
        sales = by_verb.pop("sell_crystal", []) + by_verb.pop("convert", [])
        converting = [_row(scene, offer) for offer in sales]
        refining = _refinery(scene, by_verb.pop("refine", []))
        sections = [
            el("div.is-rows", digging, key="dig"),
            section("1. Buy", gifts, shipyard, note=room, key="buy"),
            section("2. Invest", raising, note="Ends buying here", key="invest"),
        ]
        if converting or refining:
            rows = el("div.is-rows", converting)
            sections.append(section("3. Convert", refining, rows, note="Ends buying and investing here"))
    rest = el("div.is-rows", [_row(scene, offer) for group in by_verb.values() for offer in group])
    more = folded("More choices", rest, key=planet["name"])
    return [sections, bool(by_verb) and (more if scene.standard else rest)]


def _ordered(scene: Scene, planet: PlanetView) -> list[Kind]:
    sheet = scene.view["sheets"].get(planet["name"])
    return sheet["ordered"] if sheet else []


def _shipyard(scene: Scene, planet: PlanetView, items: Mapping[Item, Offer]) -> Child:
    within = [item for item in items if item == TRADE_GOODS or scene.row(item).tech <= planet["tech"]]
    reasons, beyond = {items[item].reason for item in within}, len(items) - len(within)
    more = beyond > 0 and f", and {beyond} more at higher tech"
    roster = el("ul.is-roster", [_explained(scene, item, offer.cost) for item, offer in items.items()])
    return [
        el("div.is-shipyard", [_item(scene, planet, item, items[item]) for item in within]),
        len(reasons) == 1 and None not in reasons and el("p.is-note.reason", *reasons),
        folded(["What they do", more], roster, planet["name"]),
    ]


def _explained(scene: Scene, item: Item, cost: int) -> Node:
    art, name, purpose, facts = _wares(scene, item)
    needs = item != TRADE_GOODS and el("small", f"Needs tech {scene.row(item).tech}. {facts}.")
    text = el("span.field-text", el("b", name), el("small", purpose), needs)
    return el("li", art, text, symbols.ious(cost), classes=f"seat-{scene.viewer}")


def _wares(scene: Scene, item: Item) -> tuple[Node, str, str, str]:
    """Its picture, name, purpose and numbers."""
    if item == TRADE_GOODS:
        return icon("is-goods"), "Trade good", notes.GOODS_PURPOSE, ""
    unit, art = scene.row(item), symbols.unit_art(scene.guise(scene.viewer, item))
    return art, capital(unit.name), notes.purpose(unit, standard=scene.standard), notes.unit_facts(unit)


def _item(scene: Scene, planet: PlanetView, item: Item, offer: Offer) -> Node:
    art, name, purpose, facts = _wares(scene, item)
    short = offer.cost - queries.funds(scene.state, planet["name"])
    ordered = sum(kind == item for kind in _ordered(scene, planet))
    label = [
        art,
        el("span.is-item-name", name),
        el("span.is-price", symbols.ious(offer.cost), short > 0 and el("small", f"{short} short")),
        ordered > 0 and el("b.is-badge", ordered, unseen(" ordered")),
        unseen(offer.reason or facts),
    ]
    style = f"is-item seat-{scene.viewer}"
    return offered(scene, label, offer.option, offer.reason, style, purpose, key=item)


def _raise(scene: Scene, track: Track, offer: Offer) -> Node:
    title, gain, _ = offers.planet_offer(scene.words, offer)
    price = offer.cost > 0 and symbols.ious(offer.cost)
    label = [
        el("span.is-raise-title", icon(f"is-{track}"), el("span", title), price),
        el("small", offer.reason or gain),
    ]
    return offered(scene, label, offer.option, offer.reason, "is-raise")


def _refinery(scene: Scene, amounts: list[Offer]) -> Child:
    if not amounts:
        return None
    legal = [offer for offer in amounts if not offer.reason]
    if not legal:
        return el("p.is-note.reason", f"Refining ore: {amounts[0].reason}")
    buttons = [
        offered(scene, [el("span", f"Refine {option[-1]}"), symbols.ious(cost)], option, None, "is-raise")
        for option, cost, _ in reversed(legal)
    ]
    return [el("p.is-note", notes.REFINING), el("div.is-strip", buttons)]


def _row(scene: Scene, offer: Offer) -> Node:
    words = offers.planet_offer(scene.words, offer)
    label = captioned(words._replace(detail=offer.reason or words.detail))
    return offered(scene, label, offer.option, offer.reason, "is-raise")
