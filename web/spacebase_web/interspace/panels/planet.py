"""A planet's card, and in its owner's economics all that it may do, with prices and reasons."""

from collections import Counter
from typing import Any

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice import foresight, queries
from spacebase_core.interspace.advice.queries import Offer
from spacebase_core.interspace.model.resources import TRADE_GOODS, goods_of
from spacebase_core.interspace.model.units import UNITS
from spacebase_core.interspace.vocabulary.values import Item
from spacebase_core.table.story import counted

from ...kit.markup import Child, Node, el, icon, unseen
from ...kit.widgets import player
from .. import symbols, words
from ..questions.controls import offered, plain_label
from ..scene import Json, Scene
from .section import section


def funds(scene: Scene, planet: Json) -> int:
    if scene.standard:
        return int(planet["stock"].get("ious", 0))
    return queries.budget(scene.state, scene.state.planets[planet["name"]])


def card(scene: Scene, planet: Json) -> Child:
    if planet["owner"] is None:
        return el("p.muted", "Uninhabited. A colony ship that ends its move here can settle it.")
    ordered = scene.view["sheets"].get(planet["name"], {}).get("ordered", ())
    waiting, coming = (
        words.fleet_of(scene, planet["owner"], kinds or ()) for kinds in (planet["yard"], ordered)
    )
    is_placing = scene.kind == "economy" and ("hold", planet["name"]) in scene.legal
    return [
        el(
            "p.is-facts",
            player(planet["owner"], words.capital(scene.name_of(planet["owner"]))),
            [symbols.level(track, planet[track]) for track in ("industry", "tech")],
            symbols.stock(planet["stock"] or {}, scene.names),
            planet["stock"] is None and el("span.muted", "Stock hidden"),
            [el("span.is-marks", CARDS[name].name) for name in planet["cards"]],
            scene.is_infested(planet) and el("span.is-marks", "Infested"),
        ),
        bool(planet["yard"])
        and el(
            "p.is-note",
            f"{'Launching this turn' if is_placing else 'Waiting'}: {waiting}.",
        ),
        bool(ordered) and el("p.is-note", f"Ready next turn: {coming}."),
    ]


def economy(scene: Scene, planet: Json) -> Child:
    offers: dict[str, list[Offer]] = {}
    for offer in queries.offers(scene.state, planet["name"]):
        offers.setdefault(offer.option[0], []).append(offer)
    building = offers.pop("buy", []) + offers.pop("build", [])
    raising = el("div.is-pair", [_raise(scene, planet, offer) for offer in offers.pop("raise", [])])
    shipyard = _shipyard(scene, planet, building)
    if not scene.standard:
        sections = [
            section("Grow", raising, note="One action a turn: grow or build", key="grow"),
            section("Build", shipyard, note=_budget_note(scene, planet), key="build"),
        ]
    else:
        made = scene.view["sheets"].get(planet["name"], {"ordered": (), "goods": 0, "other": 0})
        room = f"{len(made['ordered']) + made['goods'] + made['other']} of {planet['industry']} this turn"
        digging = [_row(scene, planet, offer) for offer in offers.pop("extract", []) if not offer.reason]
        gifts = [_row(scene, planet, offer) for offer in offers.pop("buy_vp", [])]
        sales = offers.pop("sell_crystal", []) + offers.pop("convert", [])
        converting = [_row(scene, planet, offer) for offer in sales]
        refining = _refinery(scene, offers.pop("refine", []))
        sections = [
            el("div.is-rows", digging, key="dig"),
            section("1. Buy", gifts, shipyard, note=room, key="buy"),
            section("2. Invest", raising, note="Ends buying here", key="invest"),
        ]
        if converting or refining:
            rows = el("div.is-rows", converting)
            sections.append(section("3. Convert", refining, rows, note="Ends buying and investing here"))
    rest = el("div.is-rows", [_row(scene, planet, offer) for group in offers.values() for offer in group])
    more = el("details", el("summary", "More choices"), rest, key=planet["name"])
    return [sections, bool(offers) and (more if scene.standard else rest)]


def _budget_note(scene: Scene, planet: Json) -> str:
    bonus = sum(queries.transport_bonus(scene.state, scene.viewer).values())
    is_capital = planet["name"] == scene.view["seats"][scene.viewer]["capital"]
    extra = f", with {bonus} from transports" if bonus and is_capital else ""
    return f"{counted(funds(scene, planet), 'IOU')} left{extra}"


def _subject(offer: Offer) -> Any:
    return offer.option[-1]


def _tech_for(scene: Scene, item: Item) -> int:
    return 0 if item == TRADE_GOODS else queries.unit_type(scene.state, scene.viewer, item).tech


def _shipyard(scene: Scene, planet: Json, offers: list[Offer]) -> Child:
    beyond = [offer for offer in offers if _tech_for(scene, _subject(offer)) > planet["tech"]]
    within = [offer for offer in offers if offer not in beyond]
    reasons = {offer.reason for offer in within}
    return [
        el("div.is-shipyard", [_item(scene, planet, offer) for offer in within]),
        len(reasons) == 1 and None not in reasons and el("p.is-note.reason", within[0].reason),
        el(
            "details",
            el("summary", "What they do", bool(beyond) and f", and {len(beyond)} more at higher tech"),
            el("ul.is-roster", [_explained(scene, offer) for offer in offers]),
            key=planet["name"],
        ),
    ]


def _explained(scene: Scene, offer: Offer) -> Node:
    item = _subject(offer)
    if item == TRADE_GOODS:
        art, name, notes = icon("is-goods"), "Trade good", [words.GOODS_PURPOSE]
    else:
        unit = queries.unit_type(scene.state, scene.viewer, item)
        art, name = symbols.unit_art(scene.guise(scene.viewer, item)), words.capital(unit.name)
        notes = [words.purpose(scene, unit), f"Needs tech {unit.tech}. {words.unit_facts(unit)}."]
    text = el("span.field-text", el("b", name), [el("small", note) for note in notes])
    return el("li", art, text, symbols.ious(offer.cost), classes=f"seat-{scene.viewer}")


def _item(scene: Scene, planet: Json, offer: Offer) -> Node:
    item = _subject(offer)
    unit = None if item == TRADE_GOODS else queries.unit_type(scene.state, scene.viewer, item)
    short = offer.cost - funds(scene, planet)
    ordered = Counter(scene.view["sheets"].get(planet["name"], {}).get("ordered", ()))[item]
    label = [
        symbols.unit_art(scene.guise(scene.viewer, item)) if unit else icon("is-goods"),
        el("span.is-item-name", words.capital(unit.name) if unit else "Trade good"),
        el("span.is-price", symbols.ious(offer.cost), short > 0 and el("small", f"{short} short")),
        ordered > 0 and el("b.is-badge", ordered, unseen(" ordered")),
        unseen(offer.reason or (words.unit_facts(unit) if unit else "")),
    ]
    tip = words.purpose(scene, unit) if unit else words.GOODS_PURPOSE
    return offered(scene, label, offer.option, offer.reason, f"is-item seat-{scene.viewer}", tip, key=item)


def _raise(scene: Scene, planet: Json, offer: Offer) -> Node:
    track = _subject(offer)
    level = planet[track]
    if track == "industry":
        vp = foresight.vp_for_industry(scene.state, planet["name"])
        gain = f"+{vp} VP{', +1 IOU a turn' * scene.standard}"
    else:
        gain = "Cheaper industry" if scene.standard else "Lets industry grow"
    kinds = [queries.unit_type(scene.state, scene.viewer, kind) for kind in UNITS if track == "tech"]
    unlocked = [unit.name for unit in kinds if unit.tech == level + 1]
    if unlocked:
        gain = f"Unlocks {', '.join(unlocked)}"
    if not scene.standard and track == "tech" and level == scene.view["seats"][scene.viewer]["level"]:
        gain += "; rests next turn"
    is_top = level == 8
    label = [
        el(
            "span.is-raise-title",
            icon(f"is-{track}"),
            el("span", f"{track.title()} {level}{'' if is_top else f' → {level + 1}'}"),
            offer.cost > 0 and symbols.ious(offer.cost),
        ),
        el("small", offer.reason or gain),
    ]
    return offered(scene, label, offer.option, offer.reason, "is-raise")


def _refinery(scene: Scene, offers: list[Offer]) -> Child:
    if not offers:
        return None
    legal = [offer for offer in offers if not offer.reason]
    if not legal:
        return el("p.is-note.reason", f"Refining ore: {offers[0].reason}")
    buttons = [
        offered(
            scene,
            [el("span", f"Refine {_subject(offer)}"), symbols.ious(offer.cost)],
            offer.option,
            None,
            "is-raise",
        )
        for offer in reversed(legal)
    ]
    note = el("p.is-note", "Each ore rolls a die for IOUs: 3½ on average.")
    return [note, el("div.is-strip", buttons)]


def _row(scene: Scene, planet: Json, offer: Offer) -> Node:
    title, detail = _row_words(scene, planet, offer)
    label = [el("span.is-raise-title", title), el("small", offer.reason or detail)]
    return offered(scene, label, offer.option, offer.reason, "is-raise")


def _row_words(scene: Scene, planet: Json, offer: Offer) -> tuple[str, str]:
    match offer.option:
        case ("extract", name):
            return "Dig ore", f"{words.percent(queries.ore_risk(scene.state, name))} that it is the last"
        case ("convert", _, goods, count):
            gain = (
                counted(-offer.cost, "IOU") if goods == goods_of(scene.viewer) else "A die of IOUs for each"
            )
            return f"Sell {words.resource(goods, count, scene.names)}", gain
        case ("scrap", _, kind):
            return (
                f"Decommission {words.fleet_of(scene, scene.viewer, [kind])}",
                f"{counted(-offer.cost, 'IOU')}; counts as converting",
            )
        case ("lower", _, track):
            leaves = track == "industry" and planet[track] == 1
            return "Abandon the planet" if leaves else f"Lower {track} to {planet[track] - 1}", "No refund"
        case ("place", _, kind):
            return (
                f"Launch {words.fleet_of(scene, scene.viewer, [kind])} now",
                "The rest launch when you finish",
            )
        case ("hold", _):
            return "Keep waiting units off the map", "They can launch in a later turn"
        case ("buy_vp", _):
            is_open = scene.view["seats"][scene.viewer]["revealed"]
            return "Buy 2 VP", f"{counted(offer.cost, 'IOU')}{'' if is_open else '; reveals your objective'}"
        case ("sell_crystal", _):
            return "Sell the crystal", counted(-offer.cost, "IOU")
        case ("capital", _):
            return "Make this your home world", "For the transport bonus, until you win your own back"
    return plain_label(offer.option), counted(offer.cost, "IOU") if offer.cost else ""
