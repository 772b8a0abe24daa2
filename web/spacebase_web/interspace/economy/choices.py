"""All that one planet may do, with prices and reasons."""

from spacebase_core.interspace.advice.planet_plans import Forecast, most_of
from spacebase_core.interspace.advice.queries import Offer
from spacebase_core.interspace.model.resources import TRADE_GOODS
from spacebase_core.interspace.model.units import STATIONS, WARSHIPS
from spacebase_core.interspace.vocabulary.options import Option, Verb
from spacebase_core.interspace.vocabulary.values import TRACKS, Item, PlanetName, Track
from spacebase_core.interspace.words import notes, offers, plans
from spacebase_core.table.story import capital, counted

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon, unseen
from .. import symbols
from ..actions import Actions
from ..panels import planet as planet_panel
from ..panels.section import folded
from ..questions.controls import captioned, choice, offered
from ..scene import Pointer, Scene
from ..terms import explained

Marked = tuple[Option, ...]


def choices(scene: Scene, pointer: Pointer, name: PlanetName, outlook: Forecast) -> Child:
    """In the order that the rules allow them."""
    planet, marked = scene.state.planets[name], pointer.proposed
    by_verb: dict[Verb, list[Offer]] = {}
    for offer in scene.planet_offers[name].values():
        by_verb.setdefault(offer.option[0], []).append(offer)
    building = by_verb.pop("buy", []) + by_verb.pop("build", [])
    items = {offer.option[2]: offer for offer in building if offer.option[0] in ("buy", "build")}
    within = [item for item in items if item == TRADE_GOODS or scene.row(item).tech <= planet.tech]
    wares = [_row(scene, marked, offer) for offer in by_verb.pop("buy_vp", [])]
    # The newest ships first, since a phone shows only the first few.
    within.sort(key=lambda item: (2, 0) if item == TRADE_GOODS else (item in STATIONS, -scene.row(item).tech))
    wares += [_item(scene, marked, item, items[item]) for item in within]
    raises = [_raise(scene, marked, *pair) for pair in zip(TRACKS, by_verb.pop("raise"), strict=True)]
    digging = [_row(scene, marked, offer) for offer in by_verb.pop("extract", []) if not offer.reason]
    sales = by_verb.pop("refine", [])[::-1] + by_verb.pop("sell_crystal", []) + by_verb.pop("convert", [])
    # Of the amounts to refine that it cannot pay for, only the least is worth a button.
    sales = [offer for offer in sales if not offer.reason or offer.option[-1] == 1]
    converting = [_row(scene, marked, offer) for offer in sales]
    rest = el("div.is-rows", [_row(scene, marked, offer) for group in by_verb.values() for offer in group])
    beyond = len(items) - len(within)
    roster = el("ul.is-roster", [_explained(scene, item, offer.cost) for item, offer in items.items()])
    return [
        _stage("Buy" if scene.standard else "Build", el("div.is-wares", wares)),
        _stage("Invest" if scene.standard else "Grow", el("div.is-pair", raises)),
        bool(digging) and _stage("Dig", el("div.is-rows", digging)),
        bool(converting) and _stage("Convert", el("div.is-strip", converting)),
        el("p.is-note", explained(offers.limits(scene.words, name))),
        el(
            "p.is-note",
            explained(f"{'The button above: ' * bool(outlook.plan)}{plans.summary(scene.words, outlook)}"),
        ),
        planet_panel.remarks(scene, scene.view["planets"][name]),
        folded(["What units do", beyond > 0 and f", and {beyond} more at higher tech"], roster, "units"),
        bool(by_verb) and (folded("More choices", rest, "more") if scene.standard else rest),
    ]


def _stage(title: str, content: Node) -> Node:
    return el("div.is-choices", el("h3", title), content, key=title)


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


def _item(scene: Scene, marked: Marked, item: Item, offer: Offer) -> Node:
    art, name, purpose, facts = _wares(scene, item)
    ordered = sum(kind == item for kind in scene.state.sheet(offer.option[1]).ordered)
    label = [
        art,
        el("span.is-item-name", name),
        symbols.ious(offer.cost),
        ordered > 0 and el("b.is-badge", ordered, unseen(" ordered")),
        unseen(offer.reason or facts),
    ]
    button = _button(scene, marked, label, offer, "is-item", purpose)
    return el("div.is-ware", button, item in WARSHIPS and _most(scene, offer, name.lower()), key=item)


def _most(scene: Scene, offer: Offer, name: str) -> Node:
    """It keeps its place when it cannot be used, or the wares would shift between two presses on one."""
    most = 0 if offer.reason else most_of(scene.state, offer)
    count = max(2, most)
    label = f"×{count}: {counted(count, name)} for {count * offer.cost} IOUs"
    if most == count:
        return choice(f"×{count}", *[offer.option] * count, style="is-most", aria_label=label, title=label)
    why = do(Actions.on_explain, offer.reason or "This planet can have only one more in this turn.")
    return el("button.button", f"×{count}", classes="is-most", aria_label=label, aria_disabled=True, do=why)


def _raise(scene: Scene, marked: Marked, track: Track, offer: Offer) -> Node:
    title, gain, _ = offers.planet_offer(scene.words, offer)
    price = offer.cost > 0 and symbols.ious(offer.cost)
    label = [
        el("span.is-raise-title", icon(f"is-{track}"), el("span", title), price),
        el("small", gain),
        unseen(offer.reason or ""),
    ]
    return _button(scene, marked, label, offer, "is-raise")


def _row(scene: Scene, marked: Marked, offer: Offer) -> Node:
    label: Child = [captioned(offers.planet_offer(scene.words, offer)), unseen(offer.reason or "")]
    return _button(scene, marked, label, offer, "is-raise")


def _button(scene: Scene, marked: Marked, label: Child, offer: Offer, style: str, tip: str = "") -> Node:
    style += " is-wanted" * (offer.option in marked)
    return offered(scene, label, offer.option, offer.reason, style, tip, key=offer.option[::2])
