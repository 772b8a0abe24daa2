"""The first release's names for Space Base's cards, events and saves, worked out from today's."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, get_args

from ..spacebase import state
from ..spacebase.cards.model import FREE, Moment
from ..spacebase.effects import EFFECTS
from ..spacebase.saving import snapshots
from ..spacebase.saving.kinds import reader_for
from ..spacebase.settings import settings_of
from ..spacebase.vocabulary import values
from ..spacebase.vocabulary.events import Event
from ..table import checks
from ..table.codec import Reader, hints_of, shapes_of
from ..table.rules import Json


class Phrase(NamedTuple):
    pattern: str
    write: Callable[..., str]
    example: str


PHRASES = {kind: Phrase(*effect.phrase[:3]) for kind, effect in EFFECTS.items()}
REWARD_KINDS = tuple(kind for kind, effect in EFFECTS.items() if effect.printed_in != "abilities")
ABILITY_KINDS = tuple(kind for kind, effect in EFFECTS.items() if effect.printed_in != "rewards")
ROLL_EFFECTS = tuple(moment for moment in get_args(Moment) if moment != FREE)
TOUCHING_THE_TABLE = tuple(kind for kind, effect in EFFECTS.items() if effect.skipped_in_bonus_roll)
ACQUIRING_KINDS = ("buy", "extra_buy", "buy_into", "claim", "draft", "first_ship", "peek_buy")

_HINTS: dict[str, object] = {
    "seat": values.Seat,
    "nobody": None,
    "card": values.Cause,
    "known card": values.CardId,
    "sector": values.Sector,
    "side": values.SideName,
    "face": values.Face,
    "level": values.Level,
    "count": int,
    "flag": bool,
    "die": values.DieName,
    "resource": values.Resource,
    "window": values.Window,
    "way": Literal["dice", "sum"],
    "source": values.Source,
    "reason": values.Victory,
}
_LABELS = {hint: label for label, hint in _HINTS.items()}
SHAPES = {kind: tuple(_LABELS[hint] for hint in shape) for kind, (shape,) in shapes_of(Event).items()}
KEYS, PAYOUT_KEYS = tuple(hints_of(snapshots._Snapshot)), tuple(hints_of(snapshots._Payout))


class Settings(state.Settings):
    def __new__(cls, options: Json) -> Any:
        return settings_of(options)


def value_kinds(settings: state.Settings) -> dict[str, checks.Check]:
    return {label: reader_for(settings).check(hint) for label, hint in _HINTS.items()}


def read_dice(data: object, what: str) -> Any:
    return Reader({"face": checks.between(1, 6)}).read(values.Dice, data, what)


def read_rolls(data: object) -> tuple[values.Dice, ...]:
    return tuple(read_dice(dice, "a roll") for dice in checks.listed(data, "'rolls'"))
