"""The kinds of plain value in a state or an event. The label says how a save's value is checked."""

from typing import Annotated, NamedTuple

from ...table.decision import Option

Seat = Annotated[int, "seat"]
Side = Annotated[int, "side"]  # a seat, or a faction that no player leads
Card = Annotated[str, "card"]
Level = Annotated[int, "level"]
Die = Annotated[int, "die"]
Zone = Annotated[int, "zone"]
Turns = Annotated[int, "turns"]  # sixths of a full turn, clockwise
Hex = Annotated[str, "hex"]  # "region:q,r"
Kind = Annotated[str, "kind"]
Guise = Annotated[str, "guise"]  # a kind, or what a card has made of it
Item = Annotated[str, "item"]  # a guise, or trade goods
TerrainName = Annotated[str, "terrain"]
PlanetName = Annotated[str, "planet"]
Resource = Annotated[str, "resource"]
Topic = Annotated[str, "topic"]
Stance = Annotated[str, "stance"]
Track = Annotated[str, "track"]
Cause = Annotated[str, "cause"]
Obstacle = Annotated[str, "obstacle"]
Outcome = Annotated[str, "outcome"]
Victory = Annotated[str, "victory"]
Stock = dict[Resource, int]

INDUSTRY, TECH = TRACKS = ("industry", "tech")
HIGHEST_LEVEL = 8
ALWAYS, NEVER, ASK = STANCES = ("always", "never", "ask")
# Support would be asked about every turn and a gift costs nothing, so those two start with an answer.
DEFAULT_STANCES = {"leave": ASK, "join": ASK, "support": NEVER, "trade": ALWAYS, "retreat": ASK, "truce": ASK}
CAUSES = ("battle", "pulsar", "null_space", "range", "accident", "cornered", "invasion")
OBSTACLES = ("connected", "facing", "overlap")
OUTCOMES = ("won", "held", "wiped_out", "stalemate", "no_warships", "truce")
VICTORIES = ("points", "survivor", "turn_limit")


class Offer(NamedTuple):
    option: Option
    cost: int = 0  # in IOUs; below 0 for what it brings in
    reason: str | None = None  # None when the option is legal
