"""What cards can do. Each effect is defined in one place: its words, its step, its limits and its worth."""

from functools import cache
from typing import Any

from ..cards.model import Effect
from ..vocabulary.steps import EffectKind, Step
from . import acquiring, charging, dice, gaining, gambling, rearranging, routing, striking
from .definition import Deed, Definition

EFFECTS: dict[EffectKind, Definition] = {
    definition.kind: definition
    for module in (gaining, routing, dice, acquiring, rearranging, charging, striking, gambling)
    for definition in module.EFFECTS
}
QUESTIONS = {question.kind: question for effect in EFFECTS.values() for question in effect.asks}


@cache
def kinds_that(*deeds: Deed) -> frozenset[EffectKind]:
    """The effects that may do any of these things."""
    return frozenset(kind for kind, effect in EFFECTS.items() if any(deed in effect.may for deed in deeds))


def effect_of(step: Step) -> Effect | None:
    """What is left of the effect that a pending step carries out, if it carries out one."""
    parts: tuple[Any, ...] = step
    kind = parts[2] if step[0] == "gain" else parts[0]
    return Effect(kind, parts[3:]) if kind in EFFECTS else None
