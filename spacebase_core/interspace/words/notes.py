"""What explains things to a player: terrain, units, cards, and the remarks in panels."""

from ...table.story import capital, counted, joined
from ..advanced.cards import AGENTS, ARTIFACTS, CARDS, DECK_OF
from ..advice.sight import Ground
from ..economy.basic import transport_bonus
from ..model.units import UnitType
from ..vocabulary.values import Hex
from ..vocabulary.views import ObjectiveView
from .describer import Describer

TERRAIN: dict[Ground, str] = {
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
AIM = "Each level of industry on your planets is worth 2 VP, and builds for you."
AIM_WITH_OBJECTIVES = "Each level of industry is worth 1 VP. Your secret objective scores the rest."
EXPLORING = "Scouts find planets in the unknown hexes, and colony ships settle them."
TECH = "Tech lets industry grow, and brings better ships."
WAR = "Regions meet sooner or later. Assault boats can take an undefended planet."
UNINHABITED = "Uninhabited. A colony ship that ends its move here can settle it."
ORE_RUNS = (
    "They dig or mine, load, fly and unload by themselves, and miners keep together. A lone miner may be"
    " wrecked, and so may a pair that shares its asteroids with a rival."
)
AGENTS_MOVE = "They move in this order, after the players"
SECRET_OBJECTIVE = "Secret. Its VP count toward the win, but are not in the score on show."
STANCES = "Each can be changed once a turn, in your economy"
STANDING = "{vp} of the {goal} VP that win. Civilization level {level}."


def unit_facts(unit: UnitType) -> str:
    facts = [
        f"combat {unit.combat}" if unit.combat else "unarmed",
        counted(unit.shields, "shield") if unit.shields else "no shields",
    ]
    return capital(", ".join([*facts, "explores"] if unit.name == "scout" else facts))


def purpose(unit: UnitType, *, standard: bool) -> str:
    return _PURPOSES.get(unit.name, _STATION_PURPOSE)[0 if standard else -1].format(unit.support)


def terrain_at(words: Describer, place: Hex) -> str:
    sight = words.sight
    note = TERRAIN[sight.terrain(place)]
    if partner := sight.view["wormholes"].get(place):
        return words.say("A wormhole: {hex} is one step from here.", hex=partner)
    if not sight.standard and (bonus := transport_bonus(sight.state, sight.viewer).get(place)):
        return words.say("{note} Yours add {bonus} IOUs to building at home.", note=note, bonus=bonus)
    return note


def card_kind(card: str) -> str:
    if card in AGENTS:
        return "Free agent"
    level = CARDS[card].level
    return "Artifact" if card in ARTIFACTS else f"Level {level}" if level else DECK_OF[card].title()


def card_text(card: str, holder: str = "") -> str:
    """Cards speak to whoever drew them, but are read by everyone. `holder` names someone else who did."""
    text = CARDS[card].text
    if card in (*AGENTS, "doom_station"):
        return text.replace("Your scout", "The scout that finds it")
    return f"To {holder}: “{text}”" if holder and "you" in text.lower() else text


def objective_sums(words: Describer, progress: ObjectiveView) -> str:
    places = joined([words.place(place).replace("_", " ") for place in progress["places"]])
    template = "{industry} for industry, {bonus} for the card" + ": {listed}" * bool(places)
    return words.say(template, listed=places, **progress)
