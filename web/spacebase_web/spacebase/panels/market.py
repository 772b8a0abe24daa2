"""What is on sale: the shipyard, the colonies, Shy Plutonium dice, and cards in hand."""

from collections.abc import Sequence
from functools import lru_cache

from spacebase_core.spacebase.advice import buying
from spacebase_core.spacebase.cards import explain
from spacebase_core.spacebase.cards.model import Card
from spacebase_core.spacebase.payout import odds
from spacebase_core.spacebase.turn.miners import DICE, PRICES
from spacebase_core.spacebase.vocabulary.options import Option
from spacebase_core.spacebase.vocabulary.values import CardId, DieName
from spacebase_core.spacebase.words import cards as card_words
from spacebase_core.table.caches import game_cache

from ...kit.actions import do
from ...kit.markup import Node, el, icon, unseen
from .. import symbols
from ..actions import Actions, choose
from ..cards import faces
from ..scene import Scene

Change = tuple[odds.Expected, odds.Expected]
_GAP = el("span.gap")


def shipyard_panel(scene: Scene) -> Node:
    view = scene.view
    rows = [_ship_row(level, view["decks"][level], _cards(scene, row)) for level, row in view["rows"].items()]
    return el(
        "section.shipyard",
        rows,
        bool(view["colonies"]) and _colony_row(_cards(scene, view["colonies"])),
        id="shipyard",
        classes={"shopping": bool(scene.offers) and not view["hand"]},
        aria_label="Shipyard",
        data_shipyard=True,
        data_arrows=True,
    )


def _cards(scene: Scene, row: Sequence[CardId | None]) -> tuple[Node, ...]:
    return tuple([_on_sale(scene, card_id) if card_id else _GAP for card_id in row])


@lru_cache(maxsize=16)
def _ship_row(level: str, left: int, cards: tuple[Node, ...]) -> Node:
    mark = el("div.yard-level", el("b", f"L{level}"), el("small", left), aria_hidden=True)
    label = f"Level {level} ships, {left} left in the deck"
    return el("div.yard-row", mark, el("div.yard-cards", cards), role="group", aria_label=label)


@lru_cache(maxsize=4)
def _colony_row(cards: tuple[Node, ...]) -> Node:
    mark = el("div.yard-level", icon("colony"), aria_hidden=True)
    row = el("div.yard-cards", cards, style=f"--colonies: {len(cards)}")
    return el("div.yard-row.colony-row", mark, row, role="group", aria_label="Colonies")


def hand_panel(scene: Scene) -> Node | None:
    if not (scene.view["hand"] and scene.kind):
        return None
    cards = [_on_sale(scene, card_id) for card_id in scene.view["hand"]]
    title = el("h2", "The ships you drew", id="hand-title")
    row = el("div.yard-cards.shopping", cards, data_arrows=True)
    return el("section.panel.hand", title, row, aria_labelledby="hand-title")


def dice_market(scene: Scene) -> Node | None:
    if "market" not in scene.view:
        return None
    spaces = [_die_space(scene, space, die) for space, die in enumerate(scene.view["market"])]
    title = el("h2", icon("mine"), el("span", "Shy Plutonium"), id="market-title")
    dice = el("div.die-spaces", spaces, data_arrows=True)
    return el("section.dice-market", title, dice, aria_labelledby="market-title")


def _die_space(scene: Scene, space: int, die: DieName | None) -> Node:
    option = scene.dice_offers.get(space)
    selected = option is not None and option == scene.picked_die
    if option is None:
        words, action = "A die: " if die else "Empty space", do(Actions.on_show_die, space)
    elif selected or scene.at_one_press(option):
        words, action = "Confirm: " if selected else "Buy a die: ", choose(option)
    else:
        words, action = "Choose a die: ", do(Actions.on_pick_die, space)
    return el(
        "button.die-space",
        unseen(words),
        symbols.plutonium(die) if die else _GAP,
        unseen("for"),
        symbols.amount("tokens", PRICES[space]),
        id=f"die-space-{space}",
        title=die and f"One face in six: {explain.effects(DICE[die].reward.parts)}",
        classes={"offered": option, "selected": selected},
        disabled=not die,
        data_choice=selected or (option is not None and not scene.has_pick),
        do=action,
    )


def odds_change(scene: Scene, card: Card, sector: int | None = None) -> Change | None:
    return buying.odds_change(scene.state, scene.viewer, card, sector) if scene.show_odds else None


def change_lines(card: Card, change: Change, *, worded: bool = False) -> list[Node]:
    """The averages count only resources, so a card that gives more than that says so."""
    unrated = card.station.ability or card.station.reward.later
    return [
        el(
            "span.odds-line",
            icon(colour),
            worded and el("span", words),
            symbols.averages(expected, "+") or el("b", "±0"),
            bool(unrated)
            and colour == "blue"
            and el("span", "plus its ability" if worded else ["+", icon("charge")]),
        )
        for (colour, words), expected in zip(symbols.ROLLS, change, strict=True)
    ]


def _on_sale(scene: Scene, card_id: str) -> Node:
    """Unless the purchase can be undone, a press shows what it would mean, and a second press makes it."""
    card = scene.cards[card_id]
    selected, guide = card_id == scene.picked_card, scene.seen.lesson
    offered = card_id in scene.offers
    is_wanted = bool(guide and guide.task and scene.kind and card_id in guide.task.wanted)
    options = scene.placings if selected else scene.offers.get(card_id, ())
    purchase = options[0] if len(options) == 1 and (selected or scene.at_one_press(options[0])) else None
    return _sale_button(
        card,
        scene.players,
        purchase,
        None if card.is_colony else odds_change(scene, card),
        offered=offered,
        selected=selected,
        pointed_out=is_wanted and not selected,
        named=card_id in scene.named,
        leads_on=bool(selected and purchase) or (offered and not scene.has_pick),
    )


@game_cache(512)
def _sale_button(
    card: Card,
    players: int,
    purchase: Option | None,
    change: Change | None,
    *,
    offered: bool,
    selected: bool,
    pointed_out: bool,
    named: bool,
    leads_on: bool,
) -> Node:
    marks = {"offered": offered, "selected": selected, "rated": change, "pointed-out": pointed_out}
    verb = "Confirm: " if selected else f"{purchase[0].title()} " if purchase else "Choose " * offered
    opening = do(Actions.on_pick_card if offered else Actions.on_show_card, card.id)
    return el(
        "button.for-sale",
        faces.face(card, players),
        change and el("span.card-odds", change_lines(card, change), aria_hidden=True),
        el("span.veil", role="img", aria_label=verb + card_words.label(card)),
        id=f"sale-{card.id}",
        classes=marks | {"named": named},
        data_choice=leads_on,
        do=choose(purchase) if purchase else opening,
    )
