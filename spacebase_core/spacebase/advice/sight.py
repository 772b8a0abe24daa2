"""Which effects are on the table."""

from collections.abc import Collection

from ..effects import kinds_that
from ..state import State
from ..turn.shipyard import ships_on_sale


def is_in_sight(state: State, kinds: Collection[str]) -> bool:
    """Whether anyone has, or could buy, a card with one of these effects."""
    hand = state.hands.get(state.decision.seat, ()) if state.decision else ()
    owned = (place.card for console in state.consoles for place in console.places())
    cards = (*ships_on_sale(state), *hand, *owned)
    return any(effect.kind in kinds for card in cards for effect in card.effects())


def is_foreseeable(state: State) -> bool:
    """Whether every effect in sight has said what it may do. If not, no two plans can be compared."""
    unknown = kinds_that("do anything")
    return not (unknown and is_in_sight(state, unknown))
