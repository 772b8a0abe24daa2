"""Every module and name that the docs of the first release mention can still be imported from there."""

from importlib import import_module

import pytest

NAMES = {
    "": "BOTS GAMES Bot Decision Event Game GameError Move Option Seating bot loads new_game",
    ".cli.site.bytecode": "UNUSED_MODULES",
    ".spacebase.cards.sheets": "read_file",
    ".spacebase.coach": "Account Advice Draft Mistake Review hint hint_in_steps review review_in_steps",
    ".spacebase.odds": "sector_chance expected_gain change_from_buying",
    ".interspace.advanced.cards": "CARDS OBJECTIVES BREAKTHROUGHS COLONIZATION ENCOUNTERS ARTIFACTS AGENTS",
    ".interspace.bots.captain": "CHOOSERS movement_orders",
    ".interspace.bots.doctrine": "Doctrine",
    ".interspace.events": "SHAPES",
    ".interspace.factions": "is_faction",
    ".interspace.map.geometry": "DIRECTIONS neighbours distance region_of coordinates hex_at carried centre",
    ".interspace.map.terrain": "TERRAINS",
    ".interspace.queries": """reach voyage movement_left is_stranded hexes_between support_range explorable
        explorations_left havens patrol_boats_at_risk offers budget transport_bonus mining_yields geometry
        depletion_chance battle_odds conquest_chance plain_choice vp_breakdown unit_numbers""",
    ".interspace.story": "tell place_name side_name",
    ".interspace.units": "UNITS",
    ".table.rules": "Rules",
}
# By folder, the modules that those docs name only as files.
FILES = {
    "": "shelf",
    ".cli.site": "pins",
    ".table": "chance",
    ".spacebase": "events rules",
    ".spacebase.cards": "wording explain",
    ".spacebase.bots": "horizon prices appraisal board purse dice buying abilities weights cadet",
    ".spacebase.admiral": "hauls fleet market features network foresight habits search judge player",
    ".interspace": """ratings setup turn scoring planets colonization consent hidden views points settings
        rules""",
    ".interspace.map": "board exploring joining support",
    ".interspace.economy": "basic standard_offers standard tables mining offers counters",
    ".interspace.movement": "moving routes hazards blocking patrols cargo",
    ".interspace.combat": "contact battle sides zones fire retreat invasion",
    ".interspace.advanced": """catalogue objectives parasites draft travel_tech battle_tech salvage sensors
        modular grid nova decks colonies rebels encounters strays artifacts doom agents pursuit wanderers
        marauders madness plague trader discovery_limits""",
    ".interspace.bots": """outlook chart wishes economy growth scouting settling stations shipping trade
        diplomacy forces campaign defence battle orders cadet admiral""",
    ".interspace.bots.advanced": "research tribute raiding hosts breakthroughs finds refits movement answers",
}


@pytest.mark.parametrize("path", NAMES)
def test_a_module_has_the_names_it_was_said_to_have(path):
    module = import_module(f"spacebase_core{path}")
    assert [name for name in NAMES[path].split() if not hasattr(module, name)] == []


@pytest.mark.parametrize("folder", FILES)
def test_a_file_can_be_imported_from_the_folder_it_was_in(folder):
    missing = []
    for name in FILES[folder].split():
        try:
            import_module(f"spacebase_core{folder}.{name}")
        except ModuleNotFoundError:
            missing.append(name)
    assert missing == []
