"""The colonization cards, but for Rebels."""

from functools import partial

from ...economy.mining import can_run_out
from ...model.planets import advance_civilization, pay_in
from ...model.resources import IOUS, NOTHING
from ...model.state import Planet, State, Unit
from ...model.units import UnitType
from ...vocabulary.options import Offer
from ...vocabulary.values import INDUSTRY, TECH, Hex, Kind, Track
from ..common import took_effect, without
from .drawing import when_drawn

TREASURE, FRONTIER_LEVEL, PARADISE_RATING = 12, 2, 2
CLIMATES = {
    "ancient_ruins": (TECH, 1),
    "pleasure_world": (TECH, -1),
    "nice_world": (INDUSTRY, 1),
    "ice_world": (INDUSTRY, -1),
}
GUARDS: tuple[Kind, ...] = ("assault_boat", "battleship")
UNGUARDED = "The natives allow no growth without an assault boat or a battleship in the hex."


def draw(state: State, name: str) -> None:
    if state.settings.colonization_cards:
        state.then(("draw_card", "colonization", state.board.named[name]))


def name_at(state: State, place: Hex) -> str:
    return state.board.tiles[place].name


def keep_on_planet(card: str, state: State, place: Hex) -> None:
    name = name_at(state, place)
    state.change_planet(name, cards=(*state.planets[name].cards, card))


for _card in (*CLIMATES, "paradise"):
    when_drawn(_card)(partial(keep_on_planet, _card))


when_drawn("normal_world", told=True)(lambda state, place: None)
when_drawn("hostile_natives", told=True)(partial(keep_on_planet, "hostile_natives"))


@when_drawn("doh", told=True)
def doh(state: State, place: Hex) -> None:
    state.change_planet(name_at(state, place), stock=NOTHING)


@when_drawn("lost_treasure")
def lost_treasure(state: State, place: Hex) -> None:
    pay_in(state, name_at(state, place), IOUS, TREASURE)
    took_effect(state, state.active, "lost_treasure", TREASURE)


@when_drawn("frontier_spirit", told=True)
def frontier_spirit(state: State, place: Hex) -> None:
    state.change_planet(name_at(state, place), industry=FRONTIER_LEVEL, tech=FRONTIER_LEVEL)
    advance_civilization(state, state.active, FRONTIER_LEVEL)


@when_drawn("vegetable_world", told=True)
def vegetable_world(state: State, place: Hex) -> None:
    keep_on_planet("vegetable_world", state, place)
    state.change_planet(name_at(state, place), has_ore=False)


# Mineral World


@when_drawn("mineral_world")
def mineral_world(state: State, place: Hex) -> None:
    keep_on_planet("mineral_world", state, place)
    state.change_planet(name_at(state, place), has_ore=True)


def never_run_out(state: State, at_risk: bool, planet: Planet) -> bool:
    return at_risk and "mineral_world" not in planet.cards


def tell_of_minerals(state: State, planet: Planet) -> None:
    if "mineral_world" in planet.cards and can_run_out(planet.industry):
        took_effect(state, planet.owner, "mineral_world")


# Ancient Ruins, Pleasure World, Nice World and Ice World


def shift_prices(state: State, level: int, planet: Planet, track: Track) -> int:
    return max(1, level + sum(CLIMATES[card][1] for card in _climates(planet, track)))


def tell_of_prices(state: State, planet: Planet, track: Track) -> None:
    for card in _climates(planet, track):
        took_effect(state, planet.owner, card)


def _climates(planet: Planet, track: Track) -> list[str]:
    return [card for card in planet.cards if card in CLIMATES and CLIMATES[card][0] == track]


# Hostile Natives


def resist_growth(state: State, offers: list[Offer], seat: int, planet: Planet) -> list[Offer]:
    if "hostile_natives" not in planet.cards:
        return offers
    if any(unit.kind in GUARDS for unit in state.stack_of(seat, state.board.named[planet.name])):
        return offers
    return [offer._replace(reason=UNGUARDED) if offer.option[0] == "raise" else offer for offer in offers]


# Paradise


def defend_paradise(state: State, row: UnitType, unit: Unit) -> UnitType:
    return row._replace(combat=max(row.combat, PARADISE_RATING)) if _is_in_paradise(state, unit) else row


def tell_of_paradise(state: State, firing: list[Unit], first: bool) -> None:
    if boats := [unit for unit in firing if _is_in_paradise(state, unit)]:
        took_effect(state, boats[0].seat, "paradise")


def lose_paradise(state: State, name: str, lost: list[Unit]) -> None:
    state.change_planet(name, cards=without(state.planets[name].cards, "paradise"))


def _is_in_paradise(state: State, unit: Unit) -> bool:
    planet = state.planet_at(unit.hex) if unit.kind == "patrol_boat" else None
    return planet is not None and planet.owner == unit.seat and "paradise" in planet.cards
