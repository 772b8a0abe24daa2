"""Whether the cards of a position or a snapshot could be in play together."""

from ...table.errors import GameError
from ..model.factions import REBELS, is_faction
from ..model.state import State
from .cards import AGENTS, BREAKTHROUGHS, MARKERS, OBJECTIVES


def check_cards(state: State) -> None:
    settings, civilizations = state.settings, state.civilizations
    owners = [planet.owner for planet in state.planets.values() if planet.owner is not None]
    marked = any(unit.cards or is_faction(unit.seat) for unit in state.units.values())
    marked = marked or any(planet.cards for planet in state.planets.values()) or REBELS in owners
    objectives = [civilization.objective for civilization in civilizations if civilization.objective]
    distinct = len(OBJECTIVES.keys() & objectives)
    held = [card for civilization in civilizations for card in civilization.breakthroughs]
    requirements = {
        "Cards and factions need an Advanced option.": settings.advanced or not (marked or state.agents),
        "Objectives need the objectives option.": settings.objectives or not objectives,
        "Breakthroughs need the breakthroughs option.": settings.breakthroughs or not held,
        "Each seat's objective must be a different objective card.": distinct == len(objectives),
        "A seat holds a card that is not a breakthrough.": all(card in BREAKTHROUGHS for card in held),
        "The rebels are the only faction that holds planets.": all(owner <= REBELS for owner in owners),
        "An agent is not one of the nine, or is not on the map.": all(
            card in AGENTS and (card not in MARKERS or agent.hex in state.board.tiles)
            for card, agent in state.agents.items()
        ),
        "A unit adrift belongs to no seat, or is not on the map.": all(
            not is_faction(lost.unit.seat) and lost.unit.hex in state.board.tiles for lost in state.adrift
        ),
    }
    for complaint, met in requirements.items():
        if not met:
            raise GameError(complaint)
