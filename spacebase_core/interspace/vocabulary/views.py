"""What `game.view(seat)` holds. docs/interspace-api.md explains the keys."""

from typing import TypedDict

from .options import DecisionKind
from .values import (
    Card,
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
    TerrainName,
    Topic,
    Track,
    Turns,
    UnitId,
    Zone,
)


class HexView(TypedDict):
    terrain: TerrainName
    name: str


class ObjectiveView(TypedDict):
    card: Card
    vp: int
    industry: int
    bonus: int
    places: list[str]


class SeatView(TypedDict):
    vp: int
    level: Level
    home: Hex
    facing: Turns
    capital: PlanetName
    out: bool
    friendly: list[Holder]
    stances: dict[str, dict[Topic, Stance]]
    objective: ObjectiveView | None
    revealed: bool
    breakthroughs: list[Card]
    discoveries_left: dict[TerrainName, int]


class PlanetView(TypedDict):
    name: PlanetName
    owner: Side | None
    industry: Level
    tech: Level
    stock: Stock | None
    yard: list[Kind] | None
    has_ore: bool
    resting: int
    cards: list[Card]
    hex: Hex
    infested: bool


class UnitView(TypedDict):
    id: UnitId
    seat: Side
    kind: Kind | None
    hex: Hex
    cargo: Stock | None
    spent: int
    moved: bool
    halted: bool
    cards: list[Card]
    infested: bool


class SheetView(TypedDict):
    stage: int
    spent: int
    ordered: list[Kind]
    goods: int
    changed: list[Track]
    held: bool
    extracted: bool
    refined: bool
    other: int


class VolleyView(TypedDict):
    seat: Side
    hits: int
    penetrating: bool
    absorbed: bool


class FighterView(TypedDict):
    id: UnitId
    shields: int
    zone: Zone
    rating: int
    stranded: bool
    fired: bool
    penetrating: bool
    sheltered: bool


class BattleView(TypedDict):
    hex: Hex
    attackers: list[Side]
    defenders: list[Side]
    round: int
    quiet_rounds: int
    countered: bool
    volleys: list[VolleyView]
    units: list[FighterView]


class DecisionView(TypedDict):
    seat: Seat
    kind: DecisionKind | Phase
    about: str | None


class AgentView(TypedDict):
    card: Card
    id: UnitId
    hex: Hex
    drawer: Seat
    visited: list[PlanetName]


class AdriftView(TypedDict):
    card: Card
    id: UnitId
    seat: Seat
    kind: Kind
    hex: Hex
    awaiting: str


class View(TypedDict):
    rules: str
    scenario: str
    goal: int
    secrecy: bool
    turn: int
    phase: Phase
    active: Seat
    cup: list[Seat]
    hexes: dict[Hex, HexView]
    wormholes: dict[Hex, Hex]
    unexplored: list[Hex]
    box: dict[str, int]
    seats: list[SeatView]
    planets: dict[PlanetName, PlanetView]
    units: list[UnitView]
    picked: list[UnitId]
    sheets: dict[PlanetName, SheetView]
    ledger: list[list[object]]  # events, as JSON has them
    battle: BattleView | None
    decision: DecisionView | None
    winners: list[Seat]
    decks: list[str]
    deck: dict[Card, int]
    agents: list[AgentView]
    adrift: list[AdriftView]
