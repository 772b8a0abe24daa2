"""Which breakthrough to take."""

from ...advanced.breakthroughs.draft import DRIVE
from ...model.units import WARSHIPS
from ...vocabulary.options import Decision, Option
from ..fleet import settling
from ..survey import Survey

# The best first. A card of a high level leads, since it is open only late and may not be offered again.
FAVOURITES = {
    "builders": ("planetary_grid", "plasma_cannons", "multiplex_sensors", "advanced_pbs", "heavy_transports"),
    "conquerors": ("nova_bombs", "star_gates", "stealth_tech", "repair_robots", "lrms", "nav_computers"),
    "parasites": ("planetary_grid", "star_gates", "stealth_tech", "multiplex_sensors", "nav_computers"),
    "researchers": (
        "planetary_grid", "plasma_cannons", "modular_units", "nav_computers", "multiplex_sensors",
    ),
    "royalists": ("planetary_grid", "plasma_cannons", "heavy_transports", "advanced_pbs"),
    "techies": (
        "nova_bombs", "planetary_grid", "star_gates", "modular_units", "grapple_beams", "lrms",
        "heavy_transports",
    ),
    "warriors": ("nova_bombs", "star_gates", "modular_units", "repair_robots", "nav_computers"),
    "xenophobes": ("nova_bombs", "stealth_tech", "grapple_beams", "lrms", "advanced_pbs", "jamming"),
}  # fmt: skip
# Nova Bombs are not here: they end colonizing, so only those who favour them take them.
THE_REST = (
    *("planetary_grid", "plasma_cannons", "star_gates", "stealth_tech", "lrms", "grapple_beams"),
    *("repair_robots", "multiplex_sensors", "modular_units", "advanced_pbs", "nav_computers", "jamming"),
    *("heavy_transports", DRIVE),
)
WHEN_BESET = ("planetary_grid", "plasma_cannons", "stealth_tech")
BESET_WITHIN = 3  # in hexes
DRIVES_WANTED = 2  # the second doubles the speed of colony ships and stations


def choose(survey: Survey, decision: Decision) -> Option:
    hand = survey.state.civilizations[survey.seat].breakthroughs
    ranked = [DRIVE] * (hand.count(DRIVE) < DRIVES_WANTED)
    if survey.card == "xenophobes":
        # Their patrol boats are fast already, and score more by firing first.
        ranked.insert(0, "advanced_pbs")
    ranked += WHEN_BESET * _is_beset(survey) + FAVOURITES[survey.card or "builders"] + THE_REST
    offered = [card for card in ranked if decision.allows(("take", card))]
    return next((("take", card) for card in offered if _has_use_for(survey, card)), ("pass",))


def _has_use_for(survey: Survey, card: str) -> bool:
    if card == "star_gates":
        return survey.stations_owned() > 0
    if card == "grapple_beams":
        return any(survey.owned[kind] for kind in WARSHIPS)
    return card != "nova_bombs" or survey.doctrine.covets_bombs or _would_bomb(survey)


def _is_beset(survey: Survey) -> bool:
    """Whether others' warships are near the home world."""
    return any(survey.hexes_between(survey.base, place) <= BESET_WITHIN for place in survey.blockades)


def _would_bomb(survey: Survey) -> bool:
    """Whether a rival's planet is in a bomb's reach, with none left to settle."""
    bomb = survey.imagined("colony_ship", survey.base)
    return not settling.prospects(survey) and any(
        survey.turns_to(bomb, survey.hex_of(planet)) <= survey.doctrine.settling_turns
        for planet in survey.players_planets
    )
