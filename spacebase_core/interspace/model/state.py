"""Everything about a game in progress, as plain data.

Records are immutable, and the dicts inside them are replaced rather than changed, so a copy is shallow.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, Concatenate, NamedTuple, Never, ParamSpec, TypeVar, cast

from ...table.steps import Steps
from ..map.board import Board
from ..map.terrain import HOME_WORLDS, Tile
from ..settings import Settings
from ..vocabulary.events import Event
from ..vocabulary.options import Decision, Option
from ..vocabulary.steps import Step, StepName
from ..vocabulary.values import (
    Card,
    Die,
    Hex,
    Holder,
    Kind,
    Level,
    Phase,
    PlanetName,
    Seat,
    Side,
    Stance,
    Stock,
    Topic,
    Track,
    Turns,
    UnitId,
    Zone,
)
from .factions import FACTIONS, is_faction
from .resources import NOTHING
from .secret_events import censored, is_secret

IDS_PER_SEAT = 100_000  # each seat numbers its own units, so an id tells nothing of a rival's building
_Record = TypeVar("_Record")
_Key = TypeVar("_Key")
_Fields = ParamSpec("_Fields")


class Unit(NamedTuple):
    id: UnitId
    seat: Side
    kind: Kind
    hex: Hex
    cargo: Stock = NOTHING
    # The next five last for one Movement Step.
    spent: int = 0
    moved: bool = False
    halted: bool = False
    jumped: bool = False  # it came to this hex through the wormhole
    coasted: tuple[Hex, ...] = ()  # hexes it has left since it last paid a movement point
    cards: tuple[Card, ...] = ()  # artifacts it carries, and encounters that have marked it
    strains: tuple[Seat, ...] = ()  # a colony ship's are those of the planet that built it

    def rested(self) -> "Unit":
        return self._replace(spent=0, moved=False, halted=False, jumped=False, coasted=())


def by_hex(units: Iterable[Unit]) -> dict[Hex, list[Unit]]:
    stacks: dict[Hex, list[Unit]] = {}
    for unit in units:
        stacks.setdefault(unit.hex, []).append(unit)
    return stacks


class Planet(NamedTuple):
    name: PlanetName
    owner: Side | None = None
    industry: Level = 0
    tech: Level = 0
    stock: Stock = NOTHING
    yard: tuple[Kind, ...] = ()  # units built and not yet placed
    has_ore: bool = True
    resting: int = 0  # the turn it sits out for the Basic growth penalty
    cards: tuple[Card, ...] = ()  # its colonization card, and artifacts
    strains: tuple[Seat, ...] = ()  # the seats for which it is infested, should they be the Parasites
    yard_strains: tuple[tuple[Seat, ...], ...] = ()  # of waiting colony ships built before it was infested

    def level(self, track: Track) -> int:
        return self.industry if track == "industry" else self.tech


class Civilization(NamedTuple):
    level: Level
    capital: PlanetName  # its home world for the Basic transport bonus
    stances: tuple[dict[Topic, Stance], ...]  # its standing answers, by rival
    facing: Turns = 0  # the direction of side 1 of its home world
    friendly: tuple[Holder, ...] = ()  # rivals' planets and stations that support its ships
    numbered: int = 0  # how many unit ids it has used
    out: bool = False
    objective: Card | None = None
    revealed: bool = False
    insight: tuple[Seat, ...] = ()  # rivals whose objectives it has seen
    breakthroughs: tuple[Card, ...] = ()
    tallies: dict[str, int] = NOTHING  # kept for every objective alike, so that they give none away
    held: tuple[PlanetName, ...] = ()  # every planet it has controlled


class Sheet(NamedTuple):
    """What one planet has done in the economics now under way."""

    stage: int = 0
    spent: int = 0  # Basic: IOUs of building
    ordered: tuple[Kind, ...] = ()
    goods: int = 0
    changed: tuple[Track, ...] = ()
    held: bool = False
    extracted: bool = False
    refined: bool = False
    other: int = 0  # purchases that are neither units nor goods

    @property
    def purchases(self) -> int:
        return len(self.ordered) + self.goods + self.other


class Opening(NamedTuple):
    """The table as the Economic Phase began, which is all that a seat knows of its rivals until it ends."""

    civilizations: tuple[Civilization, ...]
    planets: dict[PlanetName, Planet]
    units: dict[UnitId, Unit]


class Volley(NamedTuple):
    """Hits that a seat has scored and not yet applied."""

    seat: Side
    hits: int
    penetrating: bool
    absorbed: bool = False  # the side that takes them chooses where


class Agent(NamedTuple):
    """A free agent in play."""

    drawer: Seat  # who drew its card, and so breaks its ties
    hex: Hex | None = None  # None if it is a unit, which has its own
    visited: tuple[PlanetName, ...] = ()


class Adrift(NamedTuple):
    """A unit that a card has taken out of ordinary play."""

    card: Card
    unit: Unit
    awaiting: str = ""  # the wormhole it will come out of

    def moved_to(self, place: Hex) -> "Adrift":
        return self._replace(unit=self.unit._replace(hex=place))


@dataclass(slots=True)
class Battle:
    """The one under way."""

    hex: Hex
    attackers: tuple[Side, ...]
    defenders: tuple[Side, ...]
    shields: dict[UnitId, int]
    round: int = 0
    quiet_rounds: int = 0
    countered: bool = False
    stranded: tuple[UnitId, ...] = ()  # out of support this round
    zones: dict[UnitId, Zone] = field(default_factory=dict)
    former_zones: dict[UnitId, Zone] = field(default_factory=dict)
    firing: tuple[UnitId, ...] = ()  # in this fire segment
    fired: tuple[UnitId, ...] = ()  # earlier in this round
    penetrating: tuple[UnitId, ...] = ()
    volleys: tuple[Volley, ...] = ()
    sheltered: tuple[UnitId, ...] = ()  # in the hex, but out of the fight
    used: tuple[str, ...] = ()  # what cards have done this round

    def zone_of(self, unit: Unit) -> int:
        """Until a round sets the zones, everyone is at the front."""
        return self.zones.get(unit.id, 0)


def _with_fields_of(
    replace: Callable[Concatenate[_Record, _Fields], _Record],
) -> Callable[
    [Callable[Concatenate["State", _Key, ...], None]], Callable[Concatenate["State", _Key, _Fields], None]
]:
    """Has mypy check a method's keywords as it does those of a record's `_replace`."""
    return lambda method: method


@dataclass(slots=True)
class State:
    """The whole table. (Without a docstring, `dataclass` would spell out every type to make one.)"""

    settings: Settings
    seed: int
    board: Board = field(default_factory=lambda: Board({}))
    box: tuple[Tile, ...] = ()  # sorted: a hex is chosen only when it is drawn
    civilizations: list[Civilization] = field(default_factory=list)
    planets: dict[PlanetName, Planet] = field(default_factory=dict)  # sorted by name
    units: dict[UnitId, Unit] = field(default_factory=dict)  # sorted by id
    turn: int = 0
    phase: Phase = "setup"
    active: Seat = 0
    cup: tuple[Seat, ...] = ()  # seats still to act this turn
    winners: list[Seat] = field(default_factory=list)

    draws: dict[str, int] = field(default_factory=dict)  # how often each purpose has drawn this turn
    next_dice: tuple[Die, ...] = ()  # these four come from a position
    next_tiles: tuple[Tile, ...] = ()
    next_seats: tuple[Seat, ...] = ()
    next_cards: tuple[Card, ...] = ()

    answers: dict[str, bool] = field(default_factory=dict)  # consent given or refused this player turn
    used: tuple[str, ...] = ()  # what may be done once a step, and has been
    sheets: dict[PlanetName, Sheet] = field(default_factory=dict)
    opening: Opening | None = None
    ledger: tuple[Event, ...] = ()  # events held back until the Economic Phase ends
    picked: tuple[UnitId, ...] = ()  # the group about to move or retreat
    away: tuple[UnitId, ...] = ()  # units that began this Movement Step at no friendly planet or station
    screens: dict[Hex, int] = field(default_factory=dict)  # warships that must stay, since others slipped by
    landed: dict[str, Stock] = field(default_factory=dict)  # resources unloaded this step, by holder
    unexplored: tuple[Hex, ...] = ()  # unknown hexes entered this step
    battle: Battle | None = None

    deck: tuple[Card, ...] = ()  # colonization and encounter cards; one is chosen only when it is drawn
    agents: dict[Card, Agent] = field(default_factory=dict)
    adrift: tuple[Adrift, ...] = ()
    wrecks: tuple[Unit, ...] = ()  # destroyed in the battle under way, or taken apart in the refit
    razed: tuple[Tile, ...] = ()  # hexes that have left the game, and are null space on the map
    handed: dict[Card, int] = field(default_factory=dict)  # the turn each artifact last changed holder
    faction_units: int = 0  # how many unit ids the factions have used

    pending: list[Step] = field(default_factory=list)
    decision: Decision | None = None
    events: list[Event] = field(default_factory=list)

    def copy(self) -> "State":
        twin = State(*_all_fields(self))
        twin.civilizations, twin.winners = self.civilizations[:], self.winners[:]
        twin.planets, twin.units = self.planets.copy(), self.units.copy()
        twin.draws, twin.answers, twin.sheets = self.draws.copy(), self.answers.copy(), self.sheets.copy()
        twin.screens, twin.landed = self.screens.copy(), self.landed.copy()
        twin.battle = self.battle and copy(self.battle)
        twin.pending, twin.events = self.pending[:], []
        return twin

    def emit(self, event: Event, *rest: Never) -> None:
        """Events are public, so this is where secret ones are held back or dropped."""
        if rest:  # the first release took an event's parts one by one
            event = cast("Event", (event, *rest))
        if self.opening is not None:
            self.ledger += (event,)
        elif not self.settings.secrecy:
            self.events.append(event)
        elif not is_secret(event):
            self.events.append(event if self.battle else censored(event))

    def then(self, *steps: Step) -> None:
        """Do these next, in the order given."""
        self.pending += reversed(steps)

    def seats_in_play(self, first: int = 0) -> list[int]:
        return [seat for seat in self.settings.seats_from[first] if not self.civilizations[seat].out]

    def rivals_of(self, seat: int) -> list[int]:
        """Those still in play, going to the left."""
        return [other for other in self.seats_in_play(seat) if other != seat]

    def home_hex(self, seat: int) -> Hex:
        """Where the seat began, whoever holds it now."""
        return self.board.named[HOME_WORLDS[seat]]

    def planet_at(self, place: Hex) -> Planet | None:
        tile = self.board.tiles.get(place)
        return self.planets.get(tile.name) if tile else None

    def owner_at(self, place: Hex) -> int | None:
        """Who holds the planet in a hex, if it has an inhabited one."""
        planet = self.planet_at(place)
        return planet.owner if planet else None

    def planets_of(self, seat: int) -> list[Planet]:
        return [planet for planet in self.planets.values() if planet.owner == seat]

    def units_of(self, seat: int) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.seat == seat]

    def units_at(self, place: Hex) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.hex == place]

    def stack_of(self, side: int, place: Hex) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.hex == place and unit.seat == side]

    def others_at(self, place: Hex, side: int) -> list[int]:
        """The other sides with units in a hex: seats going to the left, and then factions."""
        owners = [unit.seat for unit in self.units_at(place)]
        seats = self.settings.seats_from[self.active if is_faction(side) else side]
        return [other for other in (*seats, *FACTIONS) if other != side and other in owners]

    def group(self, ids: Iterable[UnitId]) -> list[Unit]:
        """Those of the units that still exist."""
        return [self.units[number] for number in ids if number in self.units]

    def is_one_stack(self, ids: Sequence[UnitId]) -> bool:
        """Whether these are one or more units that exist, all of one seat and in one hex."""
        group = self.group(ids)
        return len(group) == len(ids) and len({(unit.seat, unit.hex) for unit in group}) == 1

    def stacks(self) -> dict[Hex, list[Unit]]:
        return by_hex(self.units.values())

    def add_unit(self, seat: int, kind: Kind, place: Hex, cargo: Stock = NOTHING) -> UnitId:
        if is_faction(seat):
            serial = self.faction_units = self.faction_units + 1
        else:
            serial = self.civilizations[seat].numbered + 1
            self.change_civilization(seat, numbered=serial)
        number = UnitId(seat * IDS_PER_SEAT + serial)
        self.put_unit(Unit(number, seat, kind, place, cargo))
        return number

    def put_unit(self, unit: Unit) -> None:
        self.units = dict(sorted([*self.units.items(), (unit.id, unit)]))

    @_with_fields_of(Unit._replace)
    def change_unit(self, number: UnitId, **changes: Any) -> None:
        self.units[number] = self.units[number]._replace(**changes)

    @_with_fields_of(Planet._replace)
    def change_planet(self, name: PlanetName, **changes: Any) -> None:
        self.planets[name] = self.planets[name]._replace(**changes)

    @_with_fields_of(Civilization._replace)
    def change_civilization(self, seat: int, **changes: Any) -> None:
        self.civilizations[seat] = self.civilizations[seat]._replace(**changes)

    def sheet(self, name: PlanetName) -> Sheet:
        return self.sheets.get(name, _BLANK_SHEET)

    @_with_fields_of(Sheet._replace)
    def change_sheet(self, name: PlanetName, **changes: Any) -> None:
        self.sheets[name] = self.sheet(name)._replace(**changes)


_all_fields = attrgetter(*[each.name for each in fields(State)])  # far quicker than `copy`
_BLANK_SHEET = Sheet()
STEPS: Steps[State, StepName, Option] = Steps()
