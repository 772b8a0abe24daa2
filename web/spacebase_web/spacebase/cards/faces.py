"""How a card looks."""

from functools import lru_cache
from typing import Any

from spacebase_core.spacebase.cards.model import (
    DEPLOYED,
    RELAY,
    RESOURCES,
    START,
    STATION,
    Card,
    Reward,
    Side,
)
from spacebase_core.spacebase.vocabulary.values import SideName
from spacebase_core.spacebase.words import cards as card_words
from spacebase_core.table.caches import game_cache

from ...kit.actions import Action
from ...kit.markup import PICTURE, Node, caption, el, icon
from .. import symbols
from .art import ship


def sector_mark(card: Card) -> str:
    return f"{card.sector}{'+' * card.variable}"


@lru_cache(maxsize=96)
def face(card: Card, players: int, charges: int = 0, *, waits: bool = False) -> Node:
    """The whole card. Its station side holds the charges. Screen readers need its label too."""
    priced = card.deck not in (START, RELAY)
    top = priced and el("span.cost", card.cost), el("span.card-name", card.short_name)
    if card.is_colony:
        vp = symbols.amount("vp", card.colony_vp)
        sides = [el("span.side.colony", vp, icon("lock"), el("span.closed", "Closed"))]
    else:
        sides = [] if card.deck == RELAY else [band(card.station, STATION, players, charges)]
        sides.append(band(card.deployed, DEPLOYED, players))
    return el(
        "span.card",
        el("span.card-top", top, el("span.sector-mark", sector_mark(card))),
        el("span.card-art", ship(card)),
        el("span.card-sides", sides),
        classes=f"deck-{card.deck}{' waiting' * waits}",
        key=card.id,
        **PICTURE,
    )


def card_button(card: Card, players: int, action: Action, verb: str = "", **attributes: Any) -> Node:
    label = caption(verb + card_words.label(card))
    return el("button.for-sale", face(card, players), label, key=card.id, do=action, **attributes)


@lru_cache(maxsize=192)
def band(side: Side, name: SideName, players: int, charges: int = 0) -> Node:
    """One side of a card: its reward, then its squares and ability."""
    ability = side.ability
    return el(
        "span.side",
        symbols.effects(side.reward.parts),
        side.hard_way is not None
        and el("span.hard-way", icon("doubles"), symbols.effects(side.hard_way.parts)),
        ability is not None and _squares(side, players, charges),
        ability is not None
        and el("span.ability", icon(ability.colour), symbols.effects(ability.parts), classes=ability.colour),
        classes={name: True, "with-ability": ability, "with-doubles": side.hard_way is not None},
    )


@game_cache(1024)
def summary(cards: tuple[Card, ...], name: SideName, ready: tuple[Card, ...] = ()) -> Node:
    """A side of several cards in one band: their rewards added up, and a sign for each ability."""
    sides = [card.side(name) for card in cards]
    total = Reward(tuple(part for side in sides for part in side.reward.parts))
    return el(
        "span.side",
        symbols.amounts({resource: getattr(total, resource) for resource in RESOURCES}),
        symbols.effects(total.routes + total.later),
        any(side.hard_way for side in sides) and el("span.effect", icon("doubles")),
        [
            el("span.ability-sign", symbols.effect(side.ability.parts[-1]), classes={"ready": card in ready})
            for card, side in zip(cards, sides, strict=True)
            if side.ability
        ],
        classes=f"{name}{' total' * (len(sides) > 1)}",
    )


def _squares(side: Side, players: int, charges: int) -> Node:
    squares = [
        el("span.square", index < charges and icon("charge"), classes={"charged": index < charges})
        for index in range(side.room(players))
    ]
    return el("span.squares", squares, classes={"linked": bool(side.linked)})
