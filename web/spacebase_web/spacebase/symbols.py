"""Amounts, effects and dice as symbols, made from the same data that the rules read."""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from spacebase_core.spacebase.cards import explain
from spacebase_core.spacebase.cards.model import RESOURCES, Effect
from spacebase_core.spacebase.cards.wording import write_effects
from spacebase_core.spacebase.effects.definition import DIRECTION_NAMES
from spacebase_core.spacebase.payout.odds import Expected
from spacebase_core.spacebase.turn.miners import DICE
from spacebase_core.spacebase.vocabulary.steps import EffectKind
from spacebase_core.table.story import signed

from ..kit.markup import Child, Node, el, icon, unseen

RESOURCE_ICONS = {"credits": "credit", "income": "income", "vp": "vp", "tokens": "token", "charges": "charge"}
RESOURCE_WORDS = {
    "credits": "credits",
    "income": "income",
    "vp": "VP",
    "tokens": "patrol tokens",
    "charges": "charges",
}
SIDE_COLOURS = {"station": "blue", "deployed": "red"}
ROLLS = (("blue", "Own roll"), ("red", "Each other roll"))
SMALLEST_ODDS_SHOWN = 0.005
_PIPS = {1: (5,), 2: (3, 7), 3: (3, 5, 7), 4: (1, 3, 7, 9), 5: (1, 3, 5, 7, 9), 6: (1, 3, 4, 6, 7, 9)}
# An icon, and a label in which {} stands for the effect's values, joined by the third text.
EFFECT_SYMBOLS: dict[EffectKind, tuple[str, str, str]] = {
    "any": ("any", "×{}", ""),
    "shift": ("shift", "+{}", "/"),
    "reroll": ("reroll", "", ""),
    "set_die": ("set-die", "set", ""),
    "double": ("double", "", ""),
    "claim": ("claim", "L{}", "·"),
    "buy": ("buy", "×{}", ""),
    "buy_into": ("buy", "{}", "–"),
    "swap": ("swap", "{}", "·"),
    "exchange": ("exchange", "", ""),
    "place_charge": ("place-charge", "", ""),
    "move_charge": ("move-charge", "", ""),
    "attack": ("attack", "−{}", ""),
    "win": ("win", "win", ""),
    "bonus_roll": ("bonus", "", ""),
    "peek": ("peek", "", ""),
}


@lru_cache(maxsize=1024)
def amount(resource: str, number: int | str) -> Node:
    """'3' and a coin. A screen reader hears '3 credits'."""
    word = RESOURCE_WORDS[resource]
    spoken = word.removesuffix("s") if str(number).lstrip("+") == "1" else word
    return el("span.amount", el("b", number), icon(RESOURCE_ICONS[resource]), unseen(f" {spoken} "))


def amounts(gains: Mapping[str, int], sign: str = "") -> list[Node]:
    return [amount(resource, f"{sign}{gains[resource]}") for resource in RESOURCES if gains.get(resource)]


def averages(expected: Expected, sign: str = "") -> list[Node]:
    """With the sign '+', as changes."""
    return [
        amount(resource, signed(value, f"{sign}.2f"))
        for resource, value in expected._asdict().items()
        if abs(value) >= SMALLEST_ODDS_SHOWN
    ]


@cache
def effect(part: Effect) -> Node:
    if part.kind in RESOURCES:
        return amount(part.kind, part.values[0])
    return el("span.effect", _effect_symbols(part), unseen(f" {explain.effects((part,))} "))


def effects(parts: Iterable[Effect]) -> list[Node]:
    return [effect(part) for part in parts]


@cache
def die(face: int) -> Node:
    """A face from 1 to 6, or 0 for a die that has not been rolled."""
    pips = [
        el("circle", cx=6 + 6 * ((place - 1) % 3), cy=6 + 6 * ((place - 1) // 3), r=2.1)
        for place in _PIPS.get(face, ())
    ]
    body = el("rect", width=24, height=24, rx=5)
    return el("svg.die", body, pips, viewBox="0 0 24 24", aria_hidden=True, classes={"unrolled": not face})


@cache
def plutonium(name: str) -> Node:
    """A Shy Plutonium die by its one face. Pink ones are round, so that colour is not all that tells."""
    return el("span.plutonium", effects(DICE[name].reward.parts), classes=DICE[name].colour)


def _effect_symbols(part: Effect) -> Child:
    kind, values = part
    if kind in ("arrow", "arrows", "diagonal"):
        return icon(f"{kind}-{DIRECTION_NAMES[values[0]]}")
    if kind == "bonus_or_peek":
        return [icon("bonus"), el("b", "/"), icon("peek")]
    if kind not in EFFECT_SYMBOLS:
        return el("b", write_effects((part,)))
    symbol, label, between = EFFECT_SYMBOLS[kind]
    shown = between.join(str(value) for value in values if value)
    return [icon(symbol), label and el("b", label.format(shown))]
