"""The options of a game of InterSpace."""

from collections.abc import Mapping
from typing import Any

from ..table import checks
from ..table.errors import GameError
from ..table.game import LARGEST_SEED
from ..table.rules import Json
from .map.terrain import HOME_HEXES, HOME_WORLDS, TERRAINS, tiles_for
from .model.resources import TRADE_GOODS
from .model.units import UNITS
from .scenarios import galaxy, great_powers
from .scenarios.goals import GREAT_POWERS, RULEBOOK, SCENARIOS, goal_of
from .vocabulary.values import DEFAULT_STANCES, Item, Topic

FEWEST_PLAYERS, MOST_PLAYERS = 2, HOME_HEXES
MOST_PLAYERS_ADVANCED = len(HOME_WORLDS)  # each then starts with nothing but a home world
RULE_SETS = ("basic", "standard", "advanced")
DECKS = ("objectives", "breakthroughs", "colonization_cards", "encounters")
SWITCHES = ("secrecy", *DECKS, "non_random_exploration", "plus_counters")
EMPTY_AROUND_HOME, MOST_EXTRA_SPACE = 4, 100
ITEMS: tuple[Item, ...] = (*UNITS, TRADE_GOODS)
COUNTER_LIMITS = {"galaxy_station": 2}  # the only limit that the rulebook gives a number for
DEFAULTS: Json = {
    "rules": "standard",
    "scenario": RULEBOOK,
    "turn_limit": None,
    **dict.fromkeys(SWITCHES, False),
    "variable_space": 0,
    "limits": {},
    "position": None,
}


def check_options(given: Mapping[str, Any]) -> Json:
    checks.record(dict(given), "The game", required=("players", "seed"), allowed=DEFAULTS)
    rules = checks.one_of(given.get("rules", DEFAULTS["rules"]), "rules", RULE_SETS)
    decks = dict.fromkeys(DECKS, rules == "advanced")
    options = {"players": given["players"], "seed": given["seed"], **DEFAULTS, **decks, **given}
    most = MOST_PLAYERS if rules == "basic" else MOST_PLAYERS_ADVANCED
    players = checks.whole(options["players"], "players", FEWEST_PLAYERS, most)
    checks.whole(options["seed"], "seed", -LARGEST_SEED, LARGEST_SEED)
    boxed = TERRAINS["empty"].copies - (EMPTY_AROUND_HOME * players if players <= MOST_PLAYERS else 0)
    checks.whole(options["variable_space"], "variable_space", -boxed, MOST_EXTRA_SPACE)
    for name in SWITCHES:
        checks.flag(options[name], name)
    for name in (*SWITCHES, "variable_space"):
        if options[name] and rules == "basic":
            raise GameError(f"{name} is an option of the Standard rules, not of the Basic rules.")
    if checks.one_of(options["scenario"], "scenario", SCENARIOS) == GREAT_POWERS and rules == "basic":
        raise GameError(
            "The Great Powers scenario needs the Standard or Advanced rules, not the Basic rules."
        )
    if options["turn_limit"] is not None:
        checks.whole(options["turn_limit"], "turn_limit", 1, 10_000)
    options["limits"] = {**COUNTER_LIMITS, **checks.record(options["limits"], "limits", allowed=ITEMS)}
    for item, limit in options["limits"].items():
        checks.optional(checks.whole)(limit, f"The limit on {item}")
    if options["position"] is not None:
        options["position"] = checks.plain_copy(options["position"], "The position")
    return options


class Settings:
    """What the options fix for the whole game. Every copy shares it."""

    # For a bot that was pickled, with a state in its memory, before there were scenarios.
    scenario, goal, deals_great_powers = RULEBOOK, goal_of(RULEBOOK, FEWEST_PLAYERS), False

    def __init__(self, options: Json) -> None:
        self.players: int = options["players"]
        self.rules: str = options["rules"]
        self.standard = self.rules != "basic"
        self.scenario = options["scenario"]
        self.goal = goal_of(self.scenario, self.players)
        self.deals_great_powers = self.scenario == GREAT_POWERS and options["position"] is None
        self.secrecy: bool = options["secrecy"]
        self.turn_limit: int | None = options["turn_limit"]
        if self.deals_great_powers and self.turn_limit is None:
            self.turn_limit = great_powers.TURN_LIMIT
        self.objectives: bool = options["objectives"]
        self.breakthroughs: bool = options["breakthroughs"]
        self.colonization_cards: bool = options["colonization_cards"]
        self.encounters: bool = options["encounters"]
        self.non_random_exploration: bool = options["non_random_exploration"]
        # Whether any rule is attached at the hooks.
        self.advanced = self.non_random_exploration or any(options[deck] for deck in DECKS)
        self.crowded = self.players > MOST_PLAYERS
        supply = galaxy.supply if self.deals_great_powers else tiles_for
        self.tiles = supply(self.players, options["variable_space"])
        limits = {} if options["plus_counters"] else options["limits"]
        self.limits: dict[Item, int] = {item: limits[item] for item in ITEMS if limits.get(item) is not None}
        self.topics: tuple[Topic, ...] = tuple(DEFAULT_STANCES) if self.standard else ("trade",)
        seats = range(self.players)
        # seats_from[seat]: everyone going to the left, that seat first
        self.seats_from = [tuple((first + step) % self.players for step in seats) for first in seats]
