"""Questions that the page and the bots may ask of a state, so that neither holds a rule. None changes it.

Pass `game.redeal(seat, seed).state`, which holds nothing that the seat may not know.
"""

from collections import Counter
from collections.abc import Sequence

from ...table.errors import GameError
from .. import hooks
from ..advanced.decks.objectives import Progress, objective_progress
from ..combat.invasion import conquest_chance
from ..combat.odds import Odds, battle_odds, plain_choice
from ..economy import basic, mining, standard_offers, tables
from ..economy.basic import budget, transport_bonus
from ..economy.mining import depletion_chance
from ..economy.offers import exhausted_kinds
from ..map import geometry
from ..model import ratings
from ..model.factions import is_faction
from ..model.ratings import numbers as unit_numbers
from ..model.ratings import unit_type
from ..model.resources import IOUS
from ..model.state import State
from ..movement import exploring, patrols, support
from ..movement.exploring import explorations_left
from ..movement.patrols import havens
from ..movement.routes import Route, Trip
from ..movement.support import is_stranded
from ..movement.voyages import voyage, voyages
from ..turn.scoring import vp_breakdown
from ..vocabulary.options import Offer
from ..vocabulary.values import Hex, TerrainName, UnitId

__all__ = [
    "Odds", "Offer", "Progress", "Route", "battle_odds", "box_by_terrain", "budget", "conquest_chance",
    "depletion_chance", "explorable", "explorations_left", "funds", "geometry", "havens", "hexes_between",
    "is_stranded", "mining_yields", "movement_left", "needs_a_screen", "objective_progress", "offers",
    "ore_risk", "patrol_boats_at_risk", "plain_choice", "reach", "support_range", "transport_bonus",
    "unit_numbers", "unit_type", "voyage", "voyages", "vp_breakdown",
]  # fmt: skip


def reach(state: State, ids: Sequence[UnitId]) -> dict[Hex, Route]:
    """Every hex that a group can be sent to now, with the way there."""
    if not state.is_one_stack(ids):
        raise GameError("A group is one or more units of one seat in one hex.")
    return Trip(state, state.group(ids)).routes()


def movement_left(state: State, number: UnitId) -> int:
    unit = state.units[number]
    rate = ratings.movement_rate(state, unit, stranded=is_stranded(state, unit))
    return 0 if unit.halted or hooks.PINNED.apply(state, False, unit) else max(0, rate - unit.spent)


def hexes_between(state: State, start: Hex, end: Hex) -> int | None:
    """Counted as for support: through known hexes and wormholes. None if there is no way."""
    return state.board.distances(start).get(end)


def support_range(state: State, seat: int) -> list[Hex]:
    """The hexes, unknown ones too, where the seat's ships are supported. The Basic rules have no support."""
    return sorted(support.support_range(state, seat)) if state.settings.standard else []


def explorable(state: State, seat: int, *, needing_support: bool = True) -> list[Hex]:
    """The unknown hexes that a scout of the seat could enter from next door; a cruiser needs no support."""
    if not exploring.hexes_left(state):
        return []
    found = exploring.frontier(state.board, state.home_hex(seat))
    return sorted(
        found & support.support_range(state, seat) if needing_support and state.settings.standard else found
    )


def offers(state: State, name: str) -> list[Offer]:
    """Everything a planet might do in its owner's economics, with the price and any reason against it."""
    planet = state.planets[name]
    if planet.owner is None or is_faction(planet.owner):
        return []
    rules = standard_offers if state.settings.standard else basic
    exhausted = exhausted_kinds(state, planet.owner)
    found: list[Offer] = rules.planet_offers(state, planet.owner, planet, exhausted)
    decision = state.decision
    if decision and (decision.seat, decision.kind) == (planet.owner, "economy"):
        return found
    return [offer._replace(reason="This is not the moment for economics.") for offer in found]


def mining_yields(state: State, seat: int, place: Hex) -> list[int | None]:
    """The ore for each face of the die, or None where it wrecks a transport."""
    totals = (die + mining.mining_modifier(state, seat, place) for die in range(1, 7))
    return [None if total <= tables.ACCIDENT else tables.ore_mined(total) for total in totals]


def ore_risk(state: State, name: str) -> float:
    """The chance that producing ore now exhausts a colony, its card included."""
    industry = standard_offers.opening_industry(state, name)
    return depletion_chance(industry) if mining.is_at_risk(state, name) else 0.0


def patrol_boats_at_risk(state: State) -> list[UnitId]:
    """The ids of the active seat's patrol boats that are lost if its Movement Step ends now."""
    return [boat.id for boat in patrols.overdue(state)]


def funds(state: State, name: str) -> int:
    """The IOUs that a planet has left to spend."""
    planet = state.planets[name]
    return planet.stock.get(IOUS, 0) if state.settings.standard else budget(state, planet)


def needs_a_screen(state: State, seat: int) -> bool:
    """Whether the seat must leave warships behind when it retreats."""
    return hooks.SCREEN.apply(state, 1, seat) > 0


def box_by_terrain(state: State) -> Counter[TerrainName]:
    """What is still to be drawn. A spare home world leads to another region."""
    return Counter("another_region" if tile.terrain == "home" else tile.terrain for tile in state.box)
