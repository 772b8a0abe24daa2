"""An agent whose attack ends in a stalemate, or that has no warship to attack with, falls back."""

from ...combat.retreat import open_hexes
from ...combat.sides import current, fleet
from ...model import dice
from ...model.factions import FACTIONS
from ...model.losses import destroy
from ...model.state import STEPS, State
from ...vocabulary.steps import StepName
from ...vocabulary.values import Hex, Side
from ..cards import AGENTS
from .pursuit import gets_away
from .turns import shift, whereabouts

# The steps in which an agent does what it came for.
SPOILS: tuple[StepName, ...] = ("reach", "berserker_bombards")


def repel(state: State) -> None:
    """The rebels and the Doom Station are no agents, and never leave their hexes."""
    sides = [side for side in current(state).attackers if side in FACTIONS and FACTIONS[side].card in AGENTS]
    if sides:
        state.pending[:] = [step for step in state.pending if step[0] not in SPOILS]
        state.then(*(("fall_back", side) for side in sides))


@STEPS.step("fall_back")
def fall_back(state: State, side: Side) -> None:
    card, start, group = FACTIONS[side].card, current(state).hex, fleet(state, (side,))
    places = _refuges(state, side, start)
    if not (group and places):
        for unit in group:
            destroy(state, unit, "cornered")
        return
    place = places[dice.roll_among(state, f"{card} retreat", len(places))]
    for unit in group:
        if whereabouts(state, card, unit.id) == start and gets_away(state, card, unit.id, start):
            shift(state, card, unit.id, start, place)


def _refuges(state: State, side: int, start: Hex) -> list[Hex]:
    """Of the hexes that a retreat may enter, those where it meets the fewest and risks the least."""

    def drawbacks(place: Hex) -> tuple[bool, bool, bool]:
        is_inhabited = state.owner_at(place) is not None
        return bool(state.others_at(place, side)), is_inhabited, state.board.terrain(place).burns

    places = open_hexes(state, side, start)
    least = min(map(drawbacks, places), default=None)
    return [place for place in places if drawbacks(place) == least]
