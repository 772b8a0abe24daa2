"""What a card pays, as one integer. Hauls add with + and compare with max.

A haul holds an amount of each kind, in twelfths, below a weight that says which of two is better.
Cards are read by their effects, never by name, so any card set can be played.
"""

from struct import Struct

from ...table.caches import game_cache
from ..cards.model import Effect, Reward, Side
from ..effects import EFFECTS
from ..effects.worth import Feature

UNIT = 12
MOST_OF_A_KIND = 60 * UNIT
"""Larger amounts are on home-made cards only, and count as this."""

# The kinds of amount, and what one of each weighs early in a game and late in it.
KINDS: dict[Feature, tuple[int, int]] = {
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


def amounts(haul: int) -> tuple[int, ...]:
    """In the order of KINDS."""
    return _AMOUNTS.unpack((haul & _AMOUNTS_MASK).to_bytes(_AMOUNTS.size, "little"))


def weight(haul: int) -> int:
    return haul >> WEIGHT_SHIFT


def side_haul(side: Side, players: int, stage: int, *, doubles: bool = False) -> int:
    """What a side brings each time it is paid, a charge included."""
    return reward_haul(side.pays(doubles), stage) + charge_haul(side, players, stage)


@game_cache(4096)
def reward_haul(reward: Reward, stage: int) -> int:
    return _packed(reward.parts, 1, stage)


@game_cache(4096)
def charge_haul(side: Side, players: int, stage: int) -> int:
    """One charge's share of the ability."""
    return _packed(side.ability.parts, side.price(players), stage) if side.ability else 0


def _packed(parts: tuple[Effect, ...], shares: int, stage: int) -> int:
    haul = 0
    for part in parts:
        if counts_as := EFFECTS[part.kind].counts_as:
            kind, times = counts_as(*part.values)
            one = (1 << _BITS * list(KINDS).index(kind)) + (KINDS[kind][stage] << WEIGHT_SHIFT)
            haul += one * (min(round(times * UNIT), MOST_OF_A_KIND) // shares)
    return haul
