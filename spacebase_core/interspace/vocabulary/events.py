"""The events of InterSpace. Each is ``(kind, side, *values)``."""

from typing import Literal, Union

from ...table.codec import shapes_of
from .values import (
    Card,
    Cause,
    Die,
    Guise,
    Hex,
    Holder,
    Item,
    Level,
    Obstacle,
    Outcome,
    PlanetName,
    Resource,
    Seat,
    Side,
    Stance,
    TerrainName,
    Topic,
    Track,
    Turns,
    UnitId,
    Victory,
)

Dice = tuple[Die, ...]
Shot = tuple[Literal["fired"], Side, UnitId, Guise, Die, int, bool]  # hits, and whether it was first fire

Event = Union[  # noqa: UP007 - a chain of | this long is slow to import
    tuple[Literal["deployed"], Seat, Guise, Hex, str],
    tuple[Literal["turn"], None, int],
    tuple[Literal["active"], Seat],
    tuple[Literal["stance"], Seat, Seat, Topic, Stance],  # toward that rival
    tuple[Literal["consent"], Seat, Seat, Topic, bool],  # to that asker
    tuple[Literal["request"], Seat, Seat, bool],  # whether it gives that asker the cargo asked for
    tuple[Literal["produced"], Seat, int],  # IOUs, on all its planets
    tuple[Literal["placed"], Seat, PlanetName, Guise],
    tuple[Literal["ore"], Seat, PlanetName, int, Dice],
    tuple[Literal["depleted"], Seat, PlanetName],
    tuple[Literal["mined"], Seat, Hex, Die, int, int],  # ore loaded, ore spilled
    tuple[Literal["bought"], Seat, PlanetName, Literal[Guise, Item], int],
    tuple[Literal["built"], Seat, PlanetName, Guise],
    tuple[Literal["raised"], Side, PlanetName, Track, Level, int],  # IOUs paid
    tuple[Literal["lowered"], Seat, PlanetName, Track, Level],
    tuple[Literal["civilization"], Seat, Level],
    tuple[Literal["resting"], Seat, PlanetName],
    tuple[Literal["capital"], Seat, PlanetName],
    tuple[Literal["depopulated"], Side, PlanetName],
    tuple[Literal["converted"], Seat, PlanetName, Resource, int, Dice, int],  # amount, dice, IOUs gained
    tuple[Literal["scrapped"], Seat, PlanetName, Guise, int],
    tuple[Literal["recalled"], Seat, Side, int],  # from that rival
    # The group's ids and kinds, its trail, and the label of the last hex
    tuple[Literal["moved", "retreated"], Seat, tuple[UnitId, ...], tuple[Guise, ...], tuple[Hex, ...], str],
    tuple[Literal["black_hole", "pulsar"], Side, UnitId, Die, bool],  # whether the unit got out, or survived
    tuple[Literal["lost"], Side, UnitId, Guise, Hex, Cause],
    tuple[Literal["transferred"], Seat, Holder, Holder, Seat, Resource, int],  # from, to, the receiving seat
    tuple[Literal["discovered"], Seat, Hex, TerrainName, str],
    # The Null end, and by whose home world and which side of it
    tuple[Literal["wormhole"], Seat, Hex, str, Seat, Die],
    # The rival, its side, its home hex before and after
    tuple[Literal["joined"], Seat, Seat, Die, Hex, Hex, Turns],
    tuple[Literal["not_joined"], Seat, Obstacle],
    tuple[Literal["colonized"], Seat, PlanetName, UnitId],  # the colony ship's id
    tuple[Literal["shared"], Seat, Hex, str],
    tuple[Literal["refused"], Seat, Hex, str],
    tuple[Literal["battle"], Side, Hex, str, tuple[Side, ...]],
    tuple[Literal["round"], None, int],
    tuple[Literal["organized"], Seat, int, int, int],  # units in zones 0, 1 and 2
    tuple[Literal["penetrates"], Seat, UnitId],
    Shot,
    tuple[Literal["shield"], Side, UnitId, Guise, int],  # shields left
    tuple[Literal["counter_attack"], Seat],
    tuple[Literal["battle_over"], Side, Hex, Outcome],  # the seat attacking at the end
    tuple[Literal["bombarded"], Side, PlanetName, Dice, int, int],  # damage, industrial levels lost
    # Boats committed, the planet's dice, boats lost
    tuple[Literal["invaded"], Seat, PlanetName, int, Dice, int],
    tuple[Literal["conquered"], Seat, PlanetName, Side],  # from that rival
    tuple[Literal["out"], Seat],
    tuple[Literal["won"], Seat, Victory, int, int],  # VP, and how many share the win
    # The Advanced rules
    tuple[Literal["breakthrough"], Seat, Card],
    tuple[Literal["objective"], Seat, Card],  # now known to all
    tuple[Literal["encounter_roll"], Seat, Dice],
    tuple[Literal["drew"], Seat, Card],
    tuple[Literal["rolled"], Side | None, Card, Dice],
    # It took effect, by this amount unless that is secret
    tuple[Literal["effect"], Side | None, Card, int | None],
    tuple[Literal["sensed"], Seat, Hex, TerrainName, str],  # a hex that may still be put back
    tuple[Literal["gained", "removed"], Side, UnitId, Guise, Hex, Card],  # a removed unit is not destroyed
    tuple[Literal["defected"], Side, UnitId, Guise, Hex, Side],  # to that faction
    tuple[Literal["displaced"], Seat, UnitId, Guise | None, Hex, Hex, str],  # from, to, and its label
    tuple[Literal["released"], Seat, UnitId, Guise | None],  # from stasis
    tuple[Literal["handed"], Seat, Holder, Holder, Card],
    tuple[Literal["bartered"], Seat, Resource, Resource, int],  # given, taken
    tuple[Literal["blighted"], Side, PlanetName, Card, Level],  # the industrial level that is left
    tuple[Literal["infested"], Seat, PlanetName],
    tuple[Literal["razed"], Seat, Hex, str],
    # Its unit's id or 0, from, to, and its label
    tuple[Literal["agent_moved"], None, Card, UnitId, Hex, Hex, str],
    tuple[Literal["agent_blocked"], Seat, Card],
    tuple[Literal["agent_left"], None, Card, bool],  # whether it was destroyed
]
EventKind = Literal[
    "deployed", "turn", "active", "stance", "consent", "request", "produced", "placed", "ore", "depleted",
    "mined", "bought", "built", "raised", "lowered", "civilization", "resting", "capital", "depopulated",
    "converted", "scrapped", "recalled", "moved", "black_hole", "pulsar", "lost", "transferred", "discovered",
    "wormhole", "joined", "not_joined", "colonized", "shared", "refused", "battle", "round", "organized",
    "penetrates", "fired", "shield", "retreated", "counter_attack", "battle_over", "bombarded", "invaded",
    "conquered", "out", "won", "breakthrough", "objective", "encounter_roll", "drew", "rolled", "effect",
    "sensed", "gained", "removed", "defected", "displaced", "released", "handed", "bartered", "blighted",
    "infested", "razed", "agent_moved", "agent_blocked", "agent_left",
]  # fmt: skip
SHAPES = {kind: shape for kind, (shape,) in shapes_of(Event).items()}
REVEALS: frozenset[EventKind] = frozenset(
    (
        "turn", "active", "ore", "mined", "converted", "black_hole", "pulsar", "discovered", "consent",
        "request", "battle", "fired", "bombarded", "invaded", "objective", "encounter_roll", "drew", "rolled",
        "sensed", "agent_moved",
    )
)  # fmt: skip
