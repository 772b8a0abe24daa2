"""The events of Space Base. Each is ``(kind, seat, *values)``; the table gives what the values are."""

from ..table import checks
from ..table.decision import Event
from ..table.errors import GameError
from .saving.snapshots import value_kinds
from .state import State

_GAINS = ("count", "count", "count", "count")  # credits, income, VP, patrol tokens

SHAPES: dict[str, tuple[str, ...]] = {
    "first": ("seat",),
    "turn": ("seat", "count", "count"),  # the turn and the round
    "set_die": ("seat", "face"),
    "roll": ("seat", "face", "face"),
    "reroll": ("seat", "face", "face"),  # the dice as they now lie
    "bonus_roll": ("seat", "face", "face"),
    "mine": ("seat", "die"),  # a Shy Plutonium die showed its reward
    "shift": ("seat", "sector"),  # where the sum now points
    "take": ("seat", "way", "sector", "sector"),  # the sum's sector is given twice
    "paid": ("seat", "side", "sector", *_GAINS),
    "arrow": ("seat", "sector"),
    "double": ("seat", "sector"),
    "gain": ("seat", "source", *_GAINS),
    "lose": ("seat", "count"),  # VP
    "charge": ("seat", "known card", "count"),  # the charges it now holds
    "uncharge": ("seat", "known card"),
    "use": ("seat", "known card"),
    "swap": ("seat", "sector", "sector"),
    "exchange": ("seat", "known card", "sector", "known card", "sector"),  # each card and where it went
    "peek": ("seat", "level"),
    "buy": ("seat", "known card", "sector", "count"),  # the credits given up
    "claim": ("seat", "known card", "sector"),
    "deploy": ("seat", "known card", "sector"),
    "colony": ("seat", "sector", "count"),  # VP
    "buy_die": ("seat", "die", "count"),  # patrol tokens paid
    "refill": ("nobody", "known card"),
    "restock": ("nobody", "die"),
    "income": ("seat", "count"),  # the credits gained
    "last_round": ("seat",),  # who reached 40 VP
    "overtime": ("nobody",),
    "won": ("seat", "reason", "count"),  # how many share the win
}
REVEALS = frozenset(("first", "roll", "reroll", "bonus_roll", "mine", "peek", "refill", "restock"))
"""The first player is settled in the move that shows what the others began with."""


def check_event(state: State, event: object) -> Event:
    parts = checks.listed(event, "An event")
    if not parts or not isinstance(parts[0], str) or parts[0] not in SHAPES:
        raise GameError("An event has no known kind.")
    kinds = value_kinds(state.settings)
    wanted = [kinds[kind] for kind in SHAPES[parts[0]]]
    return (parts[0], *checks.fields(parts[1:], f"a '{parts[0]}' event", wanted))
