"""The list: for each planet what it has, its usual action and what that brings, and its governor."""

from collections import Counter
from collections.abc import Callable

from spacebase_core.interspace.advice import orders, planet_plans, queries
from spacebase_core.interspace.advice.planet_plans import Forecast
from spacebase_core.interspace.assistance import COLONIES
from spacebase_core.interspace.model.resources import IOUS, ORE, TRADE_GOODS
from spacebase_core.interspace.model.state import Planet
from spacebase_core.interspace.vocabulary.options import Option
from spacebase_core.interspace.vocabulary.values import TRACKS, Hex
from spacebase_core.interspace.words import offers, plans

from ...kit.actions import Action, do
from ...kit.markup import Child, Node, el, icon, unseen
from .. import symbols
from ..actions import Actions
from ..scene import Pointer, Scene
from ..terms import explained
from .choices import choices

Details = Callable[[Hex], Child]
"""What any panel shows of a hex, such as its units."""


def places(scene: Scene) -> list[Hex]:
    """Those that have a row: the viewer's planets, and the asteroids that its transports can mine."""
    named = scene.state.board.named
    miners = [unit.hex for unit in scene.state.units_of(scene.viewer) if unit.kind == "transport"]
    mines = [place for place in sorted(set(miners)) if scene.standard and scene.terrain(place) == "asteroids"]
    return [*(named[name] for name in scene.planet_offers), *mines]


def planet_list(scene: Scene, pointer: Pointer, details: Details) -> Node:
    rows = []
    for place in places(scene):
        planet, is_open = scene.state.planet_at(place), place == pointer.hex
        head, body = _planet(scene, pointer, planet, place) if planet else _mine(scene, pointer, place)
        more = is_open and el("div.is-holding-body", body, details(place))
        rows.append(el("li.is-holding", head, more, classes={"open": is_open}, key=place))
    return el(
        "ul.is-holdings", rows, classes=f"seat-{scene.viewer}", aria_label="Your planets", data_arrows=True
    )


def _planet(scene: Scene, pointer: Pointer, planet: Planet, place: Hex) -> tuple[Child, Child]:
    name, title = planet.name, scene.words.place(planet.name)
    proposal = _proposal(scene, pointer, name)
    plan = proposal if proposal or pointer.proposed else scene.usual_plans[name]
    outlook = planet_plans.forecast(scene.state, name, plan, scene.planet_offers[name])
    stock = {IOUS: queries.funds(scene.state, name), **planet.stock}
    has = [[symbols.level(track, planet.level(track)) for track in TRACKS], symbols.stock(stock, scene.names)]
    is_governed, is_stopped = name in scene.mandates, name in scene.stopped
    toggle = do(Actions.on_cancel_orders, name, COLONIES) if is_governed else do(Actions.on_delegate, name)
    tone = "is-wanted" if proposal else "governed" if is_governed and not is_stopped else "usual"
    head = el(
        "div.is-holding-head",
        _name(scene, pointer, place, title, has),
        _lead(scene, planet, place, outlook, tone),
        _auto(scene, f"a governor for {title}", toggle, is_on=is_governed),
    )
    why = is_stopped and el("p.is-note.warning", icon("warning"), explained(plans.stop(scene.words, name)))
    return [head, why], place == pointer.hex and choices(scene, pointer, name, outlook)


def _lead(scene: Scene, planet: Planet, place: Hex, outlook: Forecast, tone: str) -> Node:
    """With no plan it opens the row. It stays one element, so that focus stays on it."""
    summary = plans.summary(scene.words, outlook)
    if outlook.plan:
        title, press = plans.title(scene.words, outlook), do(Actions.on_commit, *outlook.plan)
    else:
        title, press, tone = _without_a_plan(scene, planet), do(Actions.on_open_row, place), "idle"
    return el(
        "button.button.is-lead",
        el("span.is-raise-title", el("span", title), outlook.cost > 0 and symbols.ious(outlook.cost)),
        el("small.is-facts", "Next:", _brings(scene, planet, outlook), aria_hidden=True),
        unseen(f" {scene.words.place(planet.name)}: {summary}"),
        classes=tone,
        title=summary,
        data_choice=bool(outlook.plan),
        do=press,
    )


def _without_a_plan(scene: Scene, planet: Planet) -> str:
    legal = [option for option, offer in scene.planet_offers[planet.name].items() if not offer.reason]
    if any(option[0] in ("buy", "build") and option[2] != TRADE_GOODS for option in legal):
        return "Save up, or buy…" if scene.standard else "Build…"
    if planet_plans.has_acted(scene.state, planet.name):
        return "Done"
    return "Saving up" if scene.standard else "Resting" if planet.resting == scene.state.turn else "Idle"


def _brings(scene: Scene, planet: Planet, outlook: Forecast) -> Child:
    levels = zip(TRACKS, (outlook.industry, outlook.tech), strict=True)
    ious = f"{'≈' * bool(outlook.dice)}{outlook.likely_ious}"
    units = Counter(outlook.units if scene.standard else ())
    return [
        [symbols.level(track, level) for track, level in levels if level != planet.level(track)],
        "rests" if outlook.rests else symbols.amount("is-ious", ious, "IOUs"),
        [_ships(scene.guise(scene.viewer, kind), count) for kind, count in units.items()],
        outlook.vp > 0 and symbols.amount("vp", f"+{outlook.vp}", "VP"),
    ]


def _ships(guise: str, count: int) -> Node:
    return el("span.is-amount", el("b", count), symbols.unit_art(guise))


def _mine(scene: Scene, pointer: Pointer, place: Hex) -> tuple[Child, Child]:
    miners = [unit for unit in scene.state.stack_of(scene.viewer, place) if unit.kind == "transport"]
    ids, ore = [unit.id for unit in miners], sum(unit.cargo.get(ORE, 0) for unit in miners)
    has: Child = [
        _ships("transport", len(miners)),
        unseen("transports"),
        symbols.stock({ORE: ore}, scene.names),
    ]
    proposal = _proposal(scene, pointer, place)
    plan = proposal[:1] or [option for option in scene.options if option[:2] == ("mine", place)][:1]
    lead = el(
        "button.button.is-lead",
        el("span.is-raise-title", "Mine" if plan else "Done"),
        el("small", offers.mining(scene.words, place) if plan else f"{ore} ore aboard"),
        classes="is-wanted" if proposal else "usual" if plan and not pointer.proposed else "idle",
        data_choice=bool(plan),
        do=do(Actions.on_commit, *plan) if plan else do(Actions.on_open_row, place),
    )
    running = [str(number) for number in ids if number in scene.orders]
    if running:
        auto = _auto(
            scene, "standing orders for these transports", do(Actions.on_cancel_orders, *running), is_on=True
        )
    elif run := orders.usual_run(scene.state, ids):
        auto = _auto(scene, scene.words.order(run), do(Actions.on_order, tuple(ids), *run), is_on=False)
    else:
        auto = None
    return el("div.is-holding-head", _name(scene, pointer, place, "Asteroids", has), lead, auto), None


def _proposal(scene: Scene, pointer: Pointer, subject: str) -> tuple[Option, ...]:
    """What a hint or a lesson has for a planet or a hex."""
    wanted = [option for option in scene.options if scene.is_wanted(option)] if scene.task else []
    own = [option for option in pointer.proposed or wanted if option[1:2] == (subject,)]
    return tuple(own if pointer.proposed else own[-1:])


def _name(scene: Scene, pointer: Pointer, place: Hex, title: str, has: Child) -> Node:
    return el(
        "button.is-holding-name",
        el("span.is-holding-title", symbols.hex_art(scene, place), el("b", title)),
        el("span.is-facts", has),
        aria_expanded=place == pointer.hex,
        do=do(Actions.on_open_row, place),
    )


def _auto(scene: Scene, what: str, press: Action, *, is_on: bool) -> Node | None:
    if scene.seen.lesson:
        return None
    label = f"Auto: {what}"
    return el(
        "button.button.is-auto",
        icon("bot"),
        "Auto",
        aria_label=label,
        title=label,
        aria_pressed=is_on,
        do=press,
    )
