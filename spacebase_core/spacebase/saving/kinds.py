"""How each of the game's own kinds of value is checked in a save or a position."""

from functools import lru_cache

from ...table import checks
from ...table.checks import Check
from ...table.codec import Reader
from ..cards.model import LEVELS
from ..state import Settings, State
from ..turn.miners import DICE
from ..vocabulary.events import Event


@lru_cache(maxsize=1)
def reader_for(settings: Settings) -> Reader:
    def card(value: object, what: str) -> str:
        return settings.cards.find(value, what).id

    return Reader(
        {
            "seat": checks.between(0, settings.players - 1),
            "sector": checks.between(1, 12),
            "face": checks.between(1, 6),
            "level": checks.among(*LEVELS),
            "chain": checks.between(0, 1),
            "card": card,
            "cause": lambda value, what: "" if value == "" else card(value, what),
            "die": checks.among(*DICE),
        }
    )


def check_event(state: State, event: object) -> Event:
    checked: Event = _event_check(state.settings)(event, "An event")
    return checked


@lru_cache(maxsize=1)
def _event_check(settings: Settings) -> Check:
    return reader_for(settings).check(Event)
