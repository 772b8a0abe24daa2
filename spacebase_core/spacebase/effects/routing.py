"""Rewards that lead on to other sectors. Following them, and weighing them, is the job of `payout`."""

from collections.abc import Callable

from ..vocabulary.steps import EffectKind
from .definition import DIRECTION_NAMES, Deed, Definition, Phrase

_WAYS = {-1: "one lower", 0: "one lower or one higher, as you choose", 1: "one higher"}


def _route(kind: EffectKind, phrase: Phrase, sentence: Callable[[int], str], *may: Deed) -> Definition:
    return Definition(kind, phrase, sentence, lambda *_: 0.0, printed_in="rewards", may=may, leaves=())


def _pointing(word: str, directions: str) -> Phrase:
    return Phrase(f"{word} ({directions})", lambda way: f"{word} {DIRECTION_NAMES[way]}", f"{word} left")


EFFECTS = (
    _route(
        "arrow",
        _pointing("arrow", "left|right|either"),
        lambda way: f"follow the arrow to be paid the sector {_WAYS[way]}",
    ),
    _route(
        "arrows",
        _pointing("arrows", "left|right"),
        lambda way: (
            f"follow the arrows to be paid both of the next two sectors {'up' if way > 0 else 'down'}"
        ),
    ),
    _route(
        "diagonal",
        _pointing("diagonal", "left|right|either"),
        lambda way: (
            "follow the diagonal arrow to be paid the other side (deployed for station, station for deployed)"
            f" of the sector {_WAYS[way]}"
        ),
        "pay station cards",
    ),
    _route(
        "any",
        Phrase(r"any ([1-6]) of 1-6", "any {} of 1-6".format, "any 2 of 1-6"),
        "gain the station rewards of any {} of your sectors 1 to 6".format,
        "pay station cards",
    ),
)
