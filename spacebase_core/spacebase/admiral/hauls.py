"""What a card pays, as one integer. Hauls add with + and compare with max.

A haul holds an amount of each kind, in twelfths, below a weight that says which of two is better.
Cards are read by their effects, never by name, so any card set can be played.
"""

from functools import lru_cache
from struct import Struct

from ..cards.model import Effect, Reward, Side

UNIT = 12
MOST_OF_A_KIND = 60 * UNIT
"""Larger amounts are on home-made cards only, and count as this."""

# The kinds of amount, and what one of each weighs early in a game and late in it.
KINDS = {
    "credits": (4, 3),
    "income": (14, 2),
    "vp": (7, 12),
    "tokens": (8, 1),
    "shift": (6, 6),
    "dice_control": (10, 10),
    "repeat": (12, 12),
    "buy": (6, 5),
    "claim": (3, 1),
    "charge": (8, 8),
    "swap": (10, 3),
    "win": (150, 200),
    "exchange": (4, 1),
}
EARLY, LATE = 0, 1
_BITS = 32
WEIGHT_SHIFT = _BITS * len(KINDS)
_AMOUNTS = Struct(f"<{len(KINDS)}I")
_AMOUNTS_MASK = (1 << WEIGHT_SHIFT) - 1

_COUNTED = {kind: kind for kind in ("credits", "income", "vp", "tokens", "buy")} | {"attack": "vp"}
_WHOLE = {
    "set_die": ("dice_control", UNIT),
    "reroll": ("dice_control", UNIT // 2),
    "double": ("repeat", UNIT),
    "bonus_roll": ("repeat", UNIT),
    "bonus_or_peek": ("repeat", UNIT),
    "peek": ("buy", UNIT),
    "buy_into": ("buy", 2 * UNIT),
    "place_charge": ("charge", UNIT),
    "move_charge": ("charge", UNIT // 3),
    "swap": ("swap", UNIT),
    "win": ("win", UNIT),
    "exchange": ("exchange", UNIT),
}
_USUAL_COSTS = (0, 3, 8, 13)  # by level


def amounts(haul: int) -> tuple[int, ...]:
    """In the order of KINDS."""
    return _AMOUNTS.unpack((haul & _AMOUNTS_MASK).to_bytes(_AMOUNTS.size, "little"))


def weight(haul: int) -> int:
    return haul >> WEIGHT_SHIFT


def side_haul(side: Side, players: int, stage: int, *, doubles: bool = False) -> int:
    """What a side brings each time it is paid, a charge included."""
    return reward_haul(side.pays(doubles), stage) + charge_haul(side, players, stage)


@lru_cache(maxsize=4096)
def reward_haul(reward: Reward, stage: int) -> int:
    return _packed(reward.parts, 1, stage)


@lru_cache(maxsize=4096)
def charge_haul(side: Side, players: int, stage: int) -> int:
    """One charge's share of the ability."""
    return _packed(side.ability.parts, side.price(players), stage) if side.ability else 0


def _packed(parts: tuple[Effect, ...], shares: int, stage: int) -> int:
    haul = 0
    for part in parts:
        kind, amount = _amount(part)
        if kind:
            one = (1 << _BITS * list(KINDS).index(kind)) + (KINDS[kind][stage] << WEIGHT_SHIFT)
            haul += one * (min(amount, MOST_OF_A_KIND) // shares)
    return haul


def _amount(part: Effect) -> tuple[str, int]:
    if part.kind in _COUNTED:
        return _COUNTED[part.kind], part.values[0] * UNIT
    if part.kind == "claim":
        return "claim", sum(_USUAL_COSTS[level] for level in part.values) * UNIT
    if part.kind == "shift":
        return "shift", UNIT if max(part.values) == 1 else UNIT * 3 // 2
    return _WHOLE.get(part.kind, ("", 0))
