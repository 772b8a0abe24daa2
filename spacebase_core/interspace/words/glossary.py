"""The game's own words, what each means, and where they stand in a text."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from ..advanced.cards import CARDS
from .notes import TERRAIN


class Term(NamedTuple):
    forms: str  # a pattern for the ways it is written, without groups
    meaning: str
    in_basic: str = ""  # if the Basic rules give it another meaning

    def under(self, *, standard: bool) -> str:
        return self.meaning if standard else self.in_basic or self.meaning


_ECONOMY = {
    "IOU": Term(
        "IOUs?",
        "Industrial Output Unit, the game's money. Each planet earns its industry in IOUs every turn, and"
        " keeps its own. Only a transport can take them elsewhere.",
        "Industrial Output Unit, the price of new units. A planet may build up to its industry in IOUs each"
        " turn, and what it does not spend is lost.",
    ),
    "VP": Term(
        "VP|victory points?",
        "Victory points. Each level of industry on your planets is worth 2, or 1 in a game with objectives."
        " Whoever has reached the goal at the end of a turn wins.",
    ),
    "Industry": Term(
        "industry",
        "A planet's size, from 1 to 8. It scores VP, earns that many IOUs a turn, and limits how many things"
        " the planet may buy at once.",
        "A planet's size, from 1 to 8. It scores VP, and is how many IOUs of units the planet can build.",
    ),
    "Tech": Term(
        "tech",
        "A planet's know-how, from 1 to 8. It can build units of that tech or lower, and each level halves"
        " the price of its industry.",
        "A planet's know-how, from 1 to 8. It can build units of that tech or lower, and its industry may"
        " get no more than one level ahead.",
    ),
    "Civilization level": Term(
        "civilization(?: level)?",
        "The best tech that any planet of yours has reached. It sets how many unknown hexes you may enter in"
        " a turn and, in a game without breakthroughs, your ships' speed.",
    ),
    "Invest": Term(
        "invest(?:s|ing|ments?)?",
        "To pay IOUs for a level of industry or tech. Each may change once a turn. A planet invests after it"
        " has bought, and before it converts.",
    ),
    "Convert": Term(
        "convert(?:s|ed|ing)?",
        "To turn ore, trade goods or old units into IOUs. It is the last thing that a planet does in a turn,"
        " so the IOUs are for the next.",
    ),
    "Ore": Term(
        "ore(?! run)",
        "Colonies dig it, and transports mine it in asteroids. A planet can refine it: each ore costs 2 IOUs"
        " and pays a die of IOUs.",
    ),
    "Refine": Term("refin(?:e[sd]?|ing)", "To convert ore. Each costs 2 IOUs and pays a die of IOUs."),
    "Trade goods": Term(
        "(?:trade )?goods|trade good",
        "Each costs 1 IOU and sells for 1 on your own planets, but for a die of IOUs on a rival's. So a swap"
        " pays you both.",
    ),
    "Decommission": Term(
        "decommission(?:s|ed|ing)?", "To break up a unit at one of your planets, for half its price in IOUs."
    ),
    "Launch": Term(
        "launch(?:es|ed)?",
        "To put a unit on the map. It waits at the planet that bought it until the next turn.",
    ),
    "Governor": Term(
        "governors?",
        "Auto leaves a planet to a governor, who does its usual action when you end your economy. When"
        " something new happens, the governor says what, and waits for you to act there first. This aid is"
        " ours, not the rulebook's.",
    ),
    "Ore run": Term(
        "ore runs?", "A standing order for transports: they gather ore, deliver it and return, by themselves."
    ),
    "Cargo": Term(
        "cargo",
        "What a transport carries: up to six IOUs, ore or trade goods. Loading is free, and unloading ends"
        " its move.",
    ),
    "Mine": Term(
        "min(?:es?|ing)",
        "Transports in asteroids roll a die, plus 1 for each of them and less 1 for each rival with any"
        " there. 4 to 6 yields 2 ore, 7 or more yields 4, and 2 or less wrecks a transport.",
    ),
    "Dig": Term(
        "digs?",
        "A colony may take half its industry in ore each turn, rounded up. It runs out for good if three"
        " dice total its industry or less.",
    ),
    "Transport bonus": Term(
        "transport bonus",
        "In the Basic rules, with a transport at home, your home world may build more: 4 IOUs for each"
        " asteroids hex where you keep a transport, 2 for each of your other planets with one, and 8 for each"
        " rival home world that will trade.",
    ),
}
_MAP = {
    "Support": Term(
        "(?:un)?support(?:s|ed)?",
        "The reach of your bases: 2 hexes from a friendly planet, and 4, 6 or 8 from a station. Every ship"
        " but a cruiser must stay within it, or is stranded.",
    ),
    "Stranded": Term(
        "stranded",
        "Out of support. The ship moves one hex a turn, and only toward support. It has no shields, defends"
        " at no more than 1, and cannot attack, explore or colonize.",
    ),
    "Region": Term(
        "regions?(?! station)",
        "The hexes around one home world. Regions lie apart until exploring joins them or finds a wormhole.",
    ),
    "Colonize": Term(
        "coloniz(?:e[sd]?|ation)",
        "To use up a colony ship at an uninhabited planet, after moving. The planet becomes yours.",
    ),
    "Contact": Term(
        "contact", "The last step of your turn: settle each hex shared with a rival, then attack planets."
    ),
    "Movement rate": Term(
        "movement (?:rate|points?)", "How far a unit may move in a turn. Entering most hexes costs 1."
    ),
    "Stack": Term("stacks?", "All of one player's units in one hex."),
    "Block": Term(
        "block(?:s|ed|ing)?",
        "Rival warships hold ships up. To move on from their hex, leave one warship behind for each.",
    ),
    "Leave to pass": Term(
        "leave to pass", "A rival's permission to move on past their warships without leaving any behind."
    ),
    "Wormhole": Term("wormholes?", "One end of a short cut. The other is one step away, wherever it lies."),
    "Null space": Term("null space", TERRAIN["null_space"]),
    "Nebula": Term("nebula", TERRAIN["nebula"]),
    "Pulsar": Term("pulsars?", TERRAIN["pulsar"]),
    "Dust cloud": Term("dust clouds?", TERRAIN["dust_cloud"]),
    "Neutron star": Term("neutron stars?", TERRAIN["neutron_star"]),
    "Black hole": Term("black holes?", TERRAIN["black_hole"]),
}
_BATTLE = {
    "Warship": Term(
        "warships?",
        "A patrol boat, assault boat, destroyer, cruiser or battleship. Only warships attack, block and"
        " screen. Stations and other ships fire only when they defend.",
    ),
    "Combat rating": Term(
        r"combat(?: rating)?|hits on",
        "The highest die with which a unit hits. Such a die scores as many hits as it shows: at combat 4, a"
        " 3 is three hits and a 5 is a miss.",
    ),
    "Shield": Term(
        "shields?",
        "Each stops one hit and is used up. A hit on a unit with none left destroys it. Shields are whole"
        " again for the next battle.",
    ),
    "Zone": Term(
        "zones?|front line|your line",
        "A fleet fights in a front, a middle and a rear zone. A unit's combat rating is 1 less for each zone"
        " back, and it is safe until those ahead are gone. Each zone holds fewer units than the one ahead.",
    ),
    "First fire": Term(
        "first fire|fires? first",
        "Units of higher tech than all that the other side can fire shoot first in each round. What they"
        " destroy does not shoot back.",
    ),
    "Penetration fire": Term(
        "penetrati(?:on fire|ng)",
        "A destroyer may give up a shield before it fires. Its hits can then reach the middle zone, even"
        " while the front still stands.",
    ),
    "Screen": Term(
        "screen(?:s|ed|ing)?",
        "The warships that stay to cover a retreat: one of yours for each of theirs. The rest may leave."
        " Without enough for a screen, nothing may.",
    ),
    "Retreat": Term(
        "retreat(?:s|ed|ing)?",
        "To leave a battle for a neighbouring hex, after a round. A screen must stay behind, unless the"
        " other side lets you go.",
        "To leave a battle for a neighbouring hex, after a round. A screen must stay behind.",
    ),
    "Truce": Term("truce", "If every side agrees, the battle ends and all stay in the hex."),
    "Stalemate": Term("stalemate", "Three rounds in a row without a hit. The attacker must leave."),
    "Counter attack": Term(
        "counter[ -]attack(?:s|ed)?",
        "When the attacker has no warship left, a defender who has one may become the attacker.",
    ),
    "Conquer": Term(
        "conquer(?:s|ed)?|conquest|inva(?:de[sd]?|sion)",
        "To take a planet with assault boats, when no rival unit is in its hex. It rolls a die for each level"
        " of industry, and each at or under half its tech, rounded up, destroys a boat. One survivor wins.",
        "To take a planet with assault boats, when no rival unit is in its hex. You need half its industry"
        " in boats, rounded up.",
    ),
    "Bombard": Term(
        "bombard(?:s|ed|ment)?",
        "Battleships fire once on a planet with no rival unit in its hex. 3, 6 or 11 hits destroy 1, 2 or 3"
        " levels of its industry.",
    ),
}
_CARDS = {
    "Breakthrough": Term(
        "breakthroughs?",
        "A card that gives you an advantage for the rest of the game. Each new civilization level earns one.",
    ),
    "Objective": Term(
        "objectives?", "Your secret way to score VP. They count toward the win, but not in the score on show."
    ),
    "Encounter": Term(
        "encounters?", "A card that you draw if you discover empty space and then roll two even dice."
    ),
    "Artifact": Term(
        "artifacts?", "An encounter that stays with the unit that found it, and can be passed on."
    ),
    "Free agent": Term(
        "(?:free )?agents?", "An encounter that stays on the map, and moves by itself after the last player."
    ),
    "Jamming": Term("jam(?:ming)?", f"A breakthrough. {CARDS['jamming'].text}"),
    "Grid": Term("(?:planetary )?grid", f"A breakthrough. {CARDS['planetary_grid'].text}"),
    "Missiles": Term(
        "missiles?|LRMs", f"The breakthrough LRMs, or long-range missiles. {CARDS['lrms'].text}"
    ),
    "Nova bomb": Term("nova bombs?", f"A breakthrough. {CARDS['nova_bombs'].text}"),
    "Stasis": Term(
        "stasis", "An encounter that holds a ship in its hex until another unit comes to free it."
    ),
    "Refit": Term(
        "refit(?:s|ted)?",
        "With the breakthrough Modular Units, to take units apart and build others from their parts.",
    ),
    "Infest": Term(
        "infest(?:s|ed)?",
        "The player whose objective is Parasites may use up a colony ship to infest a rival's planet, and"
        " scores for it.",
    ),
}
GLOSSARY: dict[str, Term] = {**_ECONOMY, **_MAP, **_BATTLE, **_CARDS}


@lru_cache(maxsize=256)
def marked(text: str) -> tuple[tuple[str, str], ...]:
    """The text in pieces, each with the name of its term or "". A term is marked where it is first met."""
    names, pieces, start = list(GLOSSARY), dict[str, tuple[str, str]](), 0
    for match in _any_term().finditer(text):
        name = names[(match.lastindex or 0) - 1]
        if name not in pieces:
            pieces[name], start = (text[start : match.start()], match[0]), match.end()
    found = [piece for name, (before, word) in pieces.items() for piece in ((before, ""), (word, name))]
    return tuple(piece for piece in (*found, (text[start:], "")) if piece[0])


def terms_in(*texts: str) -> list[str]:
    """Their names, in the order in which they are met."""
    return list(dict.fromkeys(name for text in texts for _, name in marked(text) if name))


@cache
def _any_term() -> re.Pattern[str]:
    forms = "|".join(f"({term.forms})" for term in GLOSSARY.values())
    return re.compile(rf"\b(?:{forms})\b", re.IGNORECASE)
