"""The hooks at which Advanced rules attach to the Standard rules, which know of no single card.

A modifier passes a value through each attached rule. A trigger tells each that something has happened.
Neither does anything in a game without Advanced options. `advanced/order.py` attaches the rules,
and a program may add its own with `attach` as a decorator.
"""

from collections.abc import Callable
from typing import Generic, TypeVar, TypeVarTuple

from .map.terrain import Terrain, Tile
from .model.state import Battle, Opening, Planet, State, Unit
from .model.units import Rows, UnitType
from .vocabulary.events import Event
from .vocabulary.options import CardOption, Offer, Option
from .vocabulary.values import Hex, TerrainName, Track, UnitId

T = TypeVar("T")
Details = TypeVarTuple("Details")


def _lined_up(*rules: T) -> tuple[T, ...]:
    """By package, so that the order of imports cannot change where a program's own rules act."""
    return tuple(sorted(rules, key=lambda rule: str(rule.__module__).partition(".")[0]))


class Modifier(Generic[T, *Details]):
    def __init__(self) -> None:
        self._rules: tuple[Callable[[State, T, *Details], T], ...] = ()

    def attach(
        self, rule: Callable[[State, T, *Details], T], *more: Callable[[State, T, *Details], T]
    ) -> Callable[[State, T, *Details], T]:
        self._rules = _lined_up(*self._rules, rule, *more)
        return rule

    def apply(self, state: State, value: T, *details: *Details) -> T:
        if state.settings.advanced:
            for rule in self._rules:
                value = rule(state, value, *details)
        return value


class Trigger(Generic[*Details]):
    def __init__(self) -> None:
        self._rules: tuple[Callable[[State, *Details], None], ...] = ()

    def attach(
        self, rule: Callable[[State, *Details], None], *more: Callable[[State, *Details], None]
    ) -> Callable[[State, *Details], None]:
        self._rules = _lined_up(*self._rules, rule, *more)
        return rule

    def notify(self, state: State, *details: *Details) -> None:
        if state.settings.advanced:
            for rule in self._rules:
                rule(state, *details)


# The game
GAME_BEGUN = Trigger[bool]()  # whether it was dealt, rather than laid out from a position
REDEALT = Trigger[int | None]()  # for that seat
TURN_ENDING = Trigger[*tuple[()]]()
VICTORY_POINTS = Modifier[dict[str, int], int, bool]()  # a seat's, and whether secret ones count
EVENTS = Modifier[list[Event]]()  # those of one choice, before anyone sees them
OPTION_CHOSEN = Trigger[int, CardOption]()  # by that seat: one that a card added to a Standard decision
GAME_OVER = Trigger[*tuple[()]]()

# Units
UNIT_TABLE = Modifier[Rows, int]()  # the rows that differ for a seat
UNIT_NUMBERS = Modifier[UnitType, Unit]()
VARIABLE_RATE = Modifier[int, int]()  # a seat's
MOVEMENT_RATE = Modifier[int, Unit]()
UNIT_PLACED = Trigger[UnitId, str]()  # its id, and the planet that built it
UNIT_RETIRED = Trigger[Unit, str]()  # decommissioned at a planet, or spent to colonize it
UNIT_DESTROYED = Trigger[Unit]()

# Economics
ECONOMY_BEGUN = Trigger[*tuple[()]]()
OFFERS = Modifier[list[Offer], int, Planet]()
ECONOMY_OPTIONS = Modifier[list[Option], int]()
KNOW_HOW = Modifier[int, Planet, Track]()  # the level that discounts an investment in a track
INVESTED = Trigger[Planet, Track]()
ORE_AT_RISK = Modifier[bool, Planet]()
ORE_PRODUCED = Trigger[Planet]()
MINING_BONUS = Modifier[int, int, Hex]()
MINED = Trigger[int, Hex]()
CIVILIZATION_ROSE = Trigger[int]()
BREAKTHROUGH_TAKEN = Trigger[int, str]()
PLANS_REVEALED = Trigger[Opening]()

# Movement
MOVEMENT_BEGUN = Trigger[*tuple[()]]()
MOVE_OPTIONS = Modifier[list[Option], int]()
TERRAIN = Modifier[dict[TerrainName, Terrain], Unit]()
SHORTCUTS = Modifier[dict[Hex, tuple[Hex, ...]], list[Unit]]()  # steps that cost a group 1 point at most
WAYPOINTS = Modifier[dict[Hex, float]]()  # hexes that act on passing units, with the chance of a loss
PINNED = Modifier[bool, Unit]()
BLOCKERS = Modifier[list[Unit], int, bool]()  # of a seat, and whether its way leads through a wormhole
SETTING_OUT = Trigger[list[Unit], Hex]()  # a group, and its goal
ARRIVED = Trigger[list[Unit], tuple[Hex, ...]]()  # a group, at the end of a trail

# Exploration and colonization
DRAWABLE = Modifier[tuple[Tile, ...]]()
HEX_DRAWN = Trigger[Tile]()
HEX_LAID = Trigger[Tile]()
EXPLORED = Trigger[Hex, Tile]()  # the tile as drawn
COLONIZED = Trigger[str]()
CARD_DRAWN = Trigger[str, Hex]()  # a colonization or encounter card, before it is played

# Contact
CONTACT_OPTIONS = Modifier[list[Option], int]()
BATTLE_BEGUN = Trigger[*tuple[()]]()
OPENED_BY_COUNTER_ATTACK = Trigger[*tuple[()]]()  # before any round has been fought
KEPT_BACK = Modifier[bool, Unit]()  # whether an attacking civilian ship must be in zone 2
FIRST_FIRE_TECH = Modifier[int, Unit]()
FIRST_FIRE = Modifier[list[Unit]]()
SHOTS = Modifier[int, Unit]()
HITS_ROLLED = Trigger[list[Unit], bool]()  # who fired, and whether it was first fire
SHOT_DOWN = Trigger[Unit, int]()  # by that side
SCREEN = Modifier[int, int]()  # the warships that a retreating seat's side must leave
RETREAT_OPTIONS = Modifier[list[Option], int]()
ROUND_OVER = Trigger[*tuple[()]]()
DRIVEN_OFF = Trigger[*tuple[()]]()  # the attackers must all retreat
BATTLE_OVER = Trigger[Battle]()
OPEN_TO_ATTACK = Modifier[bool, Planet]()
BOMBARDED = Trigger[int, int]()  # by that side, for so many industrial levels
CONQUERED = Trigger[str, list[Unit]]()  # the planet, and the assault boats it cost
CONTACT_OVER = Trigger[*tuple[()]]()
