"""What stands in the way of a standing order, in words."""

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice import orders

from . import words
from .scene import Scene

NO_WAY = "No way leads there through known hexes, clear of null space and within support."


def between(scene: Scene, ids: tuple[int, ...], start: str, goal: str) -> str:
    """Empty if nothing does."""
    way = scene.courses(ids, start).get(goal)
    if way is None:
        return NO_WAY
    place = next(filter(orders.dangers_to(scene.state, ids).__contains__, way), None)
    if place is None:
        return ""
    if any(unit["seat"] != scene.viewer for unit in scene.stacks.get(place, ())):
        return f"Rivals are in the way {words.at(scene, place)}."
    markers = [CARDS[piece["card"]].name for piece in scene.loose if piece["hex"] == place]
    return f"{f'The {markers[0]}' if markers else words.capital(words.hex_name(scene, place))} is in the way."


def holding_up(scene: Scene, number: int) -> str:
    """Why a unit that has yet to move does not follow its order; empty if it has nowhere to be."""
    order, unit = scene.orders.get(number), scene.state.units[number]
    if not order or unit.moved or not orders.is_held_up(scene.state, number, order, scene.orders):
        return ""
    party = orders.party_of(scene.state, unit, scene.orders)
    ids, goal = tuple(fellow.id for fellow in party), orders.heading(scene.state, party, order)
    obstacle = between(scene, ids, unit.hex, goal) or "They cannot all go on safely this turn."
    return f"Held up on the way to {words.hex_name(scene, goal)}. {obstacle}"
