"""A console: twelve sectors, each with its deployed stack above its stationed card."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from spacebase_core.spacebase.cards.model import DEPLOYED, SECTORS, STATION, Card
from spacebase_core.spacebase.payout import odds
from spacebase_core.spacebase.vocabulary.options import Option
from spacebase_core.spacebase.vocabulary.values import Resource, SideName
from spacebase_core.spacebase.vocabulary.views import ConsoleView
from spacebase_core.spacebase.words import cards as card_words
from spacebase_core.spacebase.words.speaker import die_name
from spacebase_core.table.caches import game_cache

from ...kit.actions import Action, do
from ...kit.markup import PICTURE, Child, Node, caption, el, icon, unseen
from ...kit.widgets import emblem
from .. import symbols
from ..actions import ConsoleActions, choose
from ..cards import faces
from ..scene import Scene


class Held(NamedTuple):
    card: Card
    charges: int = 0
    ready: bool = False  # its ability is charged
    usable: bool = False  # and on offer now
    answer: Option | None = None  # what a press answers, when the question is which card
    named: bool = False  # by the question
    successor: Card | None = None  # picked to take its place


def console_panel(scene: Scene) -> Node:
    seat = scene.viewer
    purse = [
        el("span", track(seat, name, count), id=f"my-{name}", title=symbols.RESOURCE_WORDS[name])
        for name, count in holdings(scene.view["seats"][seat]).items()
    ]
    title = el("h2", emblem(seat), el("bdi", scene.console_title(seat)), id="console-title")
    return el(
        "section.panel.console-panel",
        el("header.console-header", title, overview(scene, seat), el("div.purse", purse)),
        console(scene, seat, at_table=True),
        classes=f"seat-{seat}",
        aria_labelledby="console-title",
        data_console=seat,
    )


@lru_cache(maxsize=256)
def track(seat: int, resource: str, count: int) -> Node:
    """How much a seat has of something. Gains fly to it."""
    return el(
        "span.track", symbols.amount(resource, count), classes=resource, data_track=f"{seat}-{resource}"
    )


def ready_cards(scene: Scene, seat: int) -> set[str]:
    return {card for cards in scene.state.consoles[seat].ready.values() for card, _ in cards}


def paid_places(scene: Scene, seat: int) -> set[tuple[SideName, int]]:
    """What this turn's dice have paid. A colony is passed over, since it gave nothing."""
    console = scene.state.consoles[seat]
    paid = {(event[2], event[3]) for event in scene.this_turn if event[0] == "paid" and event[1] == seat}
    return {(side, sector) for side, sector in paid if side == DEPLOYED or not console.is_closed(sector)}


def holdings(data: ConsoleView) -> dict[Resource, int]:
    held: dict[Resource, int] = {"credits": data["credits"], "income": data["income"], "vp": data["vp"]}
    return held | {"tokens": data["tokens"]} if "tokens" in data else held


def console(scene: Scene, seat: int, *, at_table: bool = False) -> Node:
    """Away from the table, in a sheet, it has no ids and offers no move."""
    data = scene.view["seats"][seat]
    ready = ready_cards(scene, seat)
    # An ability that lacks a target opens its warning instead.
    usable = [card for card in scene.usable if card not in scene.lacks] if at_table else ()
    paid = paid_places(scene, seat)
    dice = scene.view["bonus_dice"] or scene.view["dice"]
    rolled = (*dice, sum(dice) + scene.view["shift"]) if dice and at_table and scene.kind == "take" else ()
    paying = STATION if scene.state.is_roller(seat) else DEPLOYED
    target = {option[2] for option in scene.placings} if at_table else ()

    def held(card_id: str, side: SideName, sector: int) -> Held:
        answer = scene.option_at(card_id, side, sector) if at_table else None
        charges = data["charges"].get(card_id, 0)
        is_usable, named = card_id in usable and not answer, at_table and card_id in scene.named
        return Held(scene.cards[card_id], charges, card_id in ready, is_usable, answer, named)

    sectors = []
    for sector in SECTORS:
        stationed = data["stationed"][str(sector)]
        marks = {
            "paid-station": (STATION, sector) in paid,
            "paid-deployed": (DEPLOYED, sector) in paid,
            f"rolled for-{paying}": sector in rolled,
            "target": sector in target,
        }
        spot = _Spot(seat, sector, scene.players, at_table)
        top = held(stationed, STATION, sector) if stationed else None
        if top and target == {sector}:
            top = top._replace(successor=scene.cards[scene.picked_card])
        stack = tuple(held(card_id, DEPLOYED, sector) for card_id in data["deployed"].get(str(sector), ()))
        classes = " ".join(mark for mark, wanted in marks.items() if wanted)
        if_vacant = scene.option_at("", STATION, sector) if at_table and not stationed else None
        sectors.append(_sector(spot, top, stack, classes, show_odds=scene.show_odds, if_vacant=if_vacant))
    return el("div.console", sectors, data_arrows=True)


def console_to_edit(data: ConsoleView, cards: Mapping[str, Card], seat: int, players: int) -> Node:
    """One of a position's seats. A press on a sector opens it."""

    def held(card_id: str) -> Held:
        return Held(cards[card_id], data["charges"].get(card_id, 0))

    sectors = [
        _sector(
            _Spot(seat, sector, players, at_table=True),
            held(stationed) if (stationed := data["stationed"][str(sector)]) else None,
            tuple(map(held, data["deployed"].get(str(sector), ()))),
            "",
            show_odds=False,
        )
        for sector in SECTORS
    ]
    return el("div.console", sectors, data_arrows=True)


def overview(scene: Scene, seat: int) -> Child:
    """What a console pays on average, and its Shy Plutonium dice."""
    dice = scene.view["seats"][seat].get("dice", [])
    label = "Shy Plutonium: " + ", ".join(map(die_name, dice))
    return [
        scene.show_odds and _expectations(scene, seat),
        bool(dice) and el("div.owned-dice", map(symbols.plutonium, dice), role="img", aria_label=label),
    ]


def _expectations(scene: Scene, seat: int) -> Node:
    console, edition = scene.state.consoles[seat], scene.state.settings.edition
    lines = []
    for (colour, words), own in zip(symbols.ROLLS, (True, False), strict=True):
        averages = symbols.averages(odds.expected_gain(console, own_roll=own, edition=edition))
        lines.append(el("span", icon(colour), el("span", words), averages or el("b", "0")))
    return el("div.expectations", lines)


class _Spot(NamedTuple):
    seat: int
    sector: int
    players: int
    at_table: bool

    def id(self, part: str) -> str | None:
        return f"{part}-{self.sector}" if self.at_table else None

    def action(self, answer: Option | None) -> Action:
        return choose(answer) if answer else do(ConsoleActions.on_show_sector, self.seat, self.sector)


@game_cache(512)
def _sector(
    spot: _Spot,
    stationed: Held | None,
    stack: tuple[Held, ...],
    marks: str,
    *,
    show_odds: bool,
    if_vacant: Option | None = None,
) -> Node:
    lit = []
    for held in stack:
        if held.ready:
            band = faces.band(held.card.deployed, DEPLOYED, spot.players, held.charges)
            lit.append(_ability_button(spot, held, el("span.lit-side", band, aria_hidden=True)))
    answer = stationed.answer if stationed else if_vacant
    return el(
        "div.sector",
        el("div.deployed-cards", lit, _stack_button(spot, stack)),
        _station(spot, stationed) if stationed else _vacancy(spot, if_vacant),
        el(
            "div.sector-number",
            el("b", spot.sector),
            show_odds and el("span.chance", f"{odds.sector_chance(spot.sector):.0%}", unseen(" of rolls")),
            do=spot.action(answer) if answer else None,  # it lights up with its card, so it invites a press
        ),
        classes=marks,
    )


def _vacancy(spot: _Spot, answer: Option | None) -> Node:
    if answer is None:
        return el("div.station-slot.vacant", unseen("No card stationed"), id=spot.id("station"))
    return el(
        "button.station-slot.vacant.pickable",
        unseen(f"Choose sector {spot.sector}, where no card is stationed"),
        id=spot.id("station"),
        data_choice=True,
        do=spot.action(answer),
    )


def _station(spot: _Spot, held: Held) -> Node:
    # The successor waits unseen, so that the press which confirms it has less to draw.
    successor = faces.face(held.successor, spot.players, waits=True) if held.successor else None
    face = faces.face(held.card, spot.players, held.charges), successor
    if held.ready:
        return _ability_button(spot, held, face, STATION)
    words = card_words.placed_label(held.card, STATION, spot.players, held.charges)
    return el(
        "button.station-slot",
        face,
        caption(f"{'Choose sector' if held.answer else 'Sector'} {spot.sector}, stationed: {words}"),
        id=spot.id("station"),
        data_station=spot.sector,
        classes={"pickable": held.answer, "named": held.named},
        data_choice=bool(held.answer),
        do=spot.action(held.answer),
    )


def _ability_button(spot: _Spot, held: Held, looks: Child, side: SideName = DEPLOYED) -> Node:
    """Lit while the ability is charged. A press uses it if it is on offer, and explains it if not."""
    words = card_words.placed_label(held.card, side, spot.players, held.charges)
    answer: Option | None = ("use", held.card.id) if held.usable else held.answer
    tag = "Use" if held.usable else "Choose" if answer else "Ready"
    return el(
        "button.station-slot" if side == STATION else "button.deployed-ability",
        el("span.lit-tag", icon("charge"), el("span", tag)),
        unseen(f" {words} Sector {spot.sector}."),
        looks,
        id=spot.id("station" if side == STATION else f"ability-{held.card.id}"),
        data_station=spot.sector if side == STATION else None,
        classes={"lit": True, "usable": held.usable, "pickable": held.answer, "named": held.named},
        data_choice=bool(answer),
        do=spot.action(answer),
    )


def _stack_button(spot: _Spot, stack: tuple[Held, ...]) -> Node:
    """It is there even when nothing is deployed, so that every sector can be opened."""
    shown = [held for held in stack if not held.ready]
    bands = _stack_bands(shown, spot.players)
    words = " ".join(
        card_words.placed_label(held.card, DEPLOYED, spot.players, held.charges) for held in stack
    )
    answers = [held.answer for held in shown if held.answer]
    answer = answers[0] if len(answers) == 1 else None  # among several, only the question can tell which
    sector = f"{'Choose sector' if answer else 'Sector'} {spot.sector}"
    return el(
        "button.stack",
        el("span.stack-bands", bands, **PICTURE),
        caption(f"{sector}, deployed: {words or 'nothing.'}"),
        id=spot.id("stack"),
        data_stack=spot.sector,
        classes={"pickable": answer, "bare": not bands, "named": any(held.named for held in shown)},
        data_choice=bool(answer),
        do=spot.action(answer),
    )


def _stack_bands(stack: list[Held], players: int) -> list[Node]:
    """Each ability has a band of its own, for its charges. Plain rewards are added up."""
    plain = tuple(held.card for held in stack if not held.card.deployed.ability)
    bands = [
        faces.band(held.card.deployed, DEPLOYED, players, held.charges)
        for held in reversed(stack)
        if held.card.deployed.ability or len(plain) == 1
    ]
    return [*bands, faces.summary(plain, DEPLOYED)] if len(plain) > 1 else bands
