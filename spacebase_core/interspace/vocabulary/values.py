"""The kinds of plain value in a state, an option or an event. A label says how a save's value is checked."""

from typing import Annotated, Final, Literal, NewType

Hex = NewType("Hex", str)  # "region:q,r"
UnitId = NewType("UnitId", int)
NO_HEX = Hex("")
NO_ID = UnitId(0)  # for a unit whose id is secret, and for an agent that is only a marker

Seat = Annotated[int, "seat"]
Side = Annotated[int, "side"]  # a seat, or a faction that no player leads
Level = Annotated[int, "level"]
Die = Annotated[int, "die"]
Zone = Annotated[int, "zone"]
Turns = Annotated[int, "turns"]  # sixths of a full turn, clockwise
Card = Annotated[str, "card"]
Cause = Annotated[str, "cause"]  # one of CAUSES, or a card
PlanetName = Annotated[str, "planet"]
Resource = Annotated[str, "resource"]

Stock = dict[Resource, int]
Holder = PlanetName | UnitId

Kind = Literal[
    "scout", "transport", "colony_ship", "patrol_boat", "system_station", "assault_boat", "destroyer",
    "region_station", "cruiser", "battleship", "galaxy_station",
]  # fmt: skip
Guise = Literal[Kind, "nova_bomb"]  # a kind, or what a card has made of it
Item = Literal[Kind, "trade_goods"]
TerrainName = Literal[
    "another_region", "asteroids", "black_hole", "dust_cloud", "empty", "home", "nebula", "neutron_star",
    "null_space", "planet", "pulsar", "wormhole",
]  # fmt: skip
Phase = Literal["setup", "economy", "movement", "exploration", "colonization", "contact", "agents", "over"]
Track = Literal["industry", "tech"]
Topic = Literal["leave", "join", "support", "trade", "retreat", "truce"]
Stance = Literal["always", "never", "ask"]
Obstacle = Literal["connected", "facing", "overlap"]
Outcome = Literal["won", "held", "wiped_out", "stalemate", "no_warships", "truce"]
Victory = Literal["points", "survivor", "turn_limit"]

HIGHEST_LEVEL = 8
INDUSTRY: Final = "industry"
TECH: Final = "tech"
TRACKS: tuple[Track, ...] = (INDUSTRY, TECH)
STANCES: tuple[Stance, ...] = ("always", "never", "ask")
# Support would be asked about every turn and a gift costs nothing, so those two start with an answer.
DEFAULT_STANCES: dict[Topic, Stance] = {
    "leave": "ask",
    "join": "ask",
    "support": "never",
    "trade": "always",
    "retreat": "ask",
    "truce": "ask",
}
CAUSES = ("battle", "pulsar", "null_space", "range", "accident", "cornered", "invasion")
