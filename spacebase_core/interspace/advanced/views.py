"""The keys that the Advanced rules add to a view."""

from collections import Counter
from collections.abc import Sequence

from ...table.rules import Json
from ..model.state import State
from ..settings import DECKS
from . import discovery_limits
from .agents.turns import pieces, record_of, whereabouts
from .cards import AGENTS
from .decks.objectives import is_known_to, objective_progress


def table(known: State) -> Json:
    return {
        "decks": [deck for deck in DECKS if getattr(known.settings, deck)],
        "deck": dict(Counter(known.deck)),
        "agents": [
            {
                "card": card,
                "id": number,
                "hex": whereabouts(known, card, number),
                "drawer": record_of(known, card).drawer,
                "visited": list(record_of(known, card).visited),
            }
            for card in AGENTS
            for number in pieces(known, card)
        ],
        "adrift": [
            {
                "card": card,
                "id": unit.id,
                "seat": unit.seat,
                "kind": unit.kind,
                "hex": unit.hex,
                "awaiting": awaiting,
            }
            for card, unit, awaiting in known.adrift
        ],
    }


def seat(known: State, shown: int, viewer: int | None) -> Json:
    civilization = known.civilizations[shown]
    progress = objective_progress(known, shown) if is_known_to(known, shown, viewer) else None
    return {
        "objective": progress and progress._asdict() | {"places": list(progress.places)},
        "revealed": civilization.revealed,
        "breakthroughs": list(civilization.breakthroughs),
        "discoveries_left": discovery_limits.allowances(known, shown),
    }


def is_infested(known: State, strains: Sequence[int], viewer: int | None) -> bool:
    """As far as the viewer knows."""
    return any(
        known.civilizations[owner].objective == "parasites" and is_known_to(known, owner, viewer)
        for owner in strains
    )
