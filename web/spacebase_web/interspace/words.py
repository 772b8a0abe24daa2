"""Hexes, units, routes and orders in words, for panels and for screen readers."""

from collections.abc import Iterable, Sequence

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.advice.orders import GUARD, TRIP, Order
from spacebase_core.interspace.map import geometry
from spacebase_core.interspace.map.terrain import TERRAINS, UNKNOWN
from spacebase_core.interspace.model.factions import DOOM, FACTIONS, REBELS
from spacebase_core.interspace.model.state import IDS_PER_SEAT
from spacebase_core.interspace.model.units import GUISES, UnitType
from spacebase_core.interspace.vocabulary.values import Guise, Kind
from spacebase_core.interspace.words.speaker import fleet_name, located, resource_name
from spacebase_core.table.story import counted, joined

from .scene import Json, Scene

COMPASS = ("east", "south-east", "south-west", "west", "north-west", "north-east")
TERRAIN_NOTES = {
    "home": "Where a civilization began. It has no ore.",
    "planet": "A colony ship can settle it while nobody lives there.",
    "empty": "Costs 1 to enter.",
    "asteroids": "Units stop on entering. Transports earn here.",
    "black_hole": "Free to enter, but units stop. To leave, each must roll its movement rate or less.",
    "dust_cloud": "Costs 2 to enter, or the whole move of a slower unit.",
    "nebula": "Units stop on entering, and move one hex on leaving. No battles, and no support from here.",
    "neutron_star": "Costs nothing to enter.",
    "null_space": "Destroys every unit that enters.",
    "pulsar": "A unit without shields that enters, or starts its move here, is lost on an even roll.",
    "wormhole": "Its partner is one step away, however far off it lies.",
    "another_region": "Becomes empty space, and may join a neighbour's region to yours.",
    "unknown": "Send a scout. The hex is drawn when your movement ends.",
}
# What a unit is for, under the Standard rules and then under the Basic ones if that differs.
_PURPOSES = {
    "scout": ("Explores unknown hexes.",),
    "transport": ("Mines asteroids, and carries ore, IOUs and goods.", "Adds to building at home."),
    "colony ship": ("Settles an uninhabited planet.",),
    "nova bomb": ("Turns a hex into null space.",),
    "patrol boat": ("A cheap guard that must keep near a base.",),
    "assault boat": ("The only unit that can conquer a planet.",),
    "destroyer": ("A warship that can fire past the front line.", "A warship."),
    "cruiser": ("A warship that explores, and needs no support.", "A warship."),
    "battleship": ("A warship that can bombard planets.", "The strongest warship."),
}
_STATION_PURPOSE = ("Defends its hex, and supports ships {} hexes out.", "Defends its hex.")
GOODS_PURPOSE = "Worth a die of IOUs to a rival, so swap yours for theirs."


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def resource(name: str, count: int, names: Sequence[str]) -> str:
    return resource_name(name, count, names)


def unit_name(kind: Guise | None) -> str:
    return capital(GUISES[kind]) if kind else "Hidden ship"


def picture(scene: Scene, unit: Json) -> str | None:
    """The name of a unit's art. Rebels and the Doom Station's boats look like anyone's."""
    side, kind = unit["seat"], unit["kind"]
    if side in FACTIONS and side != REBELS and (side, kind) != (DOOM, "patrol_boat"):
        return FACTIONS[side].card
    return scene.guise(side, kind) if kind else None


def name_of_unit(scene: Scene, unit: Json) -> str:
    return capital(scene.numbers(unit).name) if unit["kind"] else unit_name(None)


def unit_facts(unit: UnitType) -> str:
    facts = [
        f"combat {unit.combat}" if unit.combat else "unarmed",
        counted(unit.shields, "shield") if unit.shields else "no shields",
    ]
    return capital(", ".join([*facts, "explores"] if unit.name == "scout" else facts))


def purpose(scene: Scene, unit: UnitType) -> str:
    texts = _PURPOSES.get(unit.name, _STATION_PURPOSE)
    return texts[0 if scene.standard else -1].format(unit.support)


def fleet_of(scene: Scene, seat: int, kinds: Iterable[Kind]) -> str:
    return fleet_name([scene.guise(seat, kind) for kind in kinds])


def fleet(scene: Scene, units: Iterable[Json]) -> str:
    kinds = [unit["kind"] and scene.guise(unit["seat"], unit["kind"]) for unit in units]
    hidden = kinds.count(None)
    parts = fleet_name([kind for kind in kinds if kind]), counted(hidden, "hidden ship") * bool(hidden)
    return ", and ".join(filter(None, parts))


def hex_name(scene: Scene, place: str) -> str:
    tile = scene.view["hexes"].get(place)
    if tile is None:
        return UNKNOWN.name
    if tile["name"] and tile["terrain"] == "null_space":
        return f"the ruin of {scene.called(tile['name'])}"
    return scene.called(tile["name"]) if tile["name"] else TERRAINS[tile["terrain"]].name


def at(scene: Scene, place: str) -> str:
    return located(hex_name(scene, place))


def bearing(start: str, end: str) -> str:
    """'2 east and 1 south-east'."""
    if geometry.region_of(start) != geometry.region_of(end):
        return "in another region"
    steps = []
    while start != end:
        steps.append(geometry.directions_away(start, end)[0])
        start = geometry.shifted(start, steps[-1])
    return joined([f"{steps.count(side)} {COMPASS[side]}" for side in dict.fromkeys(steps)])


def whereabouts(scene: Scene, place: str) -> str:
    """Counted from the viewer's home world if that is in the same region, or else from one that is."""
    homes = [scene.home, *(seat["home"] for seat in scene.view["seats"])]
    home = next((found for found in homes if geometry.distance(found, place) is not None), place)
    if home == place:
        return ""
    return f"{bearing(home, place)} of {'home' if home == scene.home else hex_name(scene, home)}"


def describe(scene: Scene, place: str) -> str:
    parts = [", ".join(filter(None, (capital(hex_name(scene, place)), whereabouts(scene, place))))]
    if planet := scene.planets.get(place):
        owner, levels = planet["owner"], f"industry {planet['industry']}, tech {planet['tech']}"
        parts.append("Uninhabited" if owner is None else f"Held by {scene.name_of(owner)}, {levels}")
    if partner := scene.view["wormholes"].get(place):
        parts.append(f"A wormhole to {hex_name(scene, partner)}")
    stack = scene.stacks.get(place, [])
    parts += [
        f"{capital(scene.name_of(seat))}: {fleet(scene, (unit for unit in stack if unit['seat'] == seat))}"
        for seat in dict.fromkeys(unit["seat"] for unit in stack)
    ]
    parts += [CARDS[piece["card"]].name for piece in scene.loose if piece["hex"] == place]
    return ". ".join(parts) + "."


def win_chance(found: queries.Odds) -> str:
    """Rounded and never certain, since it comes from a few dozen trial battles."""
    chance = round(found.win * 20) / 20
    return f"{'>95%' if chance == 1 else '<5%' if chance == 0 else percent(chance)} win"


def losses(found: queries.Odds) -> str:
    return f"expected losses in IOUs: yours {found.own_losses:.0f}, theirs {found.rival_losses:.0f}"


def order(scene: Scene, given: Order) -> str:
    if given.kind == GUARD:
        return "On guard"
    if given.kind == TRIP:
        return f"Bound for {hex_name(scene, given.goal)}"
    return f"Ore run: {hex_name(scene, given.source)} to {hex_name(scene, given.goal)}"


def serial(number: int) -> int:
    """What tells one of a seat's transports from another."""
    return number % IDS_PER_SEAT
