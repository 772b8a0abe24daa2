"""The decisions of InterSpace and their options. docs/interspace-api.md says what each option does."""

from typing import Final, Literal, NamedTuple, Union

from ...table import decision
from .values import (
    Card,
    Hex,
    Holder,
    Item,
    Kind,
    PlanetName,
    Resource,
    Seat,
    Stance,
    Topic,
    Track,
    UnitId,
    Zone,
)

StandardKind = Literal[
    "deploy", "economy", "accident", "recall", "move", "send", "colonize", "contact", "organize", "penetrate",
    "hit", "retreat", "withdraw", "counter_attack", "consent",
]  # fmt: skip
CardKind = Literal[
    "breakthrough", "redraw", "refit", "late_refit", "jam", "nova", "grid", "absorb", "capture", "infest",
    "merchants", "temporal_shift", "release", "steer", "block", "share", "barter",
]  # fmt: skip
DecisionKind = Literal[StandardKind, CardKind]

Done = tuple[Literal["done"]]
Stay = tuple[Literal["stay"]]
Pick = tuple[Literal["pick"], UnitId]
Raise = tuple[Literal["raise"], PlanetName, Track]
SetStance = tuple[Literal["stance"], Seat, Topic, Stance]
Transfer = tuple[Literal["transfer"], Holder, Holder, Resource, int]
Meeting = tuple[Literal["attack"], Hex] | tuple[Literal["join"], Hex]
Retreat = tuple[Literal["retreat"], Hex]
Hit = tuple[Literal["hit"], UnitId]
Lose = tuple[Literal["lose"], UnitId]
Recall = tuple[Literal["recall"], Holder]
Jam = tuple[Literal["jam"], int]
Receive = tuple[Literal["receive"], Kind]
Toward = tuple[Literal["toward"], Hex]
# Without an id, the ship is the first of those at the planet.
Landing = (
    tuple[Literal["colonize", "infest"], PlanetName]
    | tuple[Literal["colonize", "infest"], PlanetName, UnitId]
)

# What cards add to the decisions of the Standard rules.
CardOffer = tuple[Literal["buy_vp"], PlanetName] | tuple[Literal["sell_crystal"], PlanetName]
CardOption = (
    CardOffer
    | tuple[Literal["refit"], Hex]
    | tuple[Literal["hand_over"], Holder, Holder, Card]
    | tuple[Literal["barter"], Holder, Resource, Resource, int]  # given, taken
    | tuple[Literal["detonate"], UnitId]
    | tuple[Literal["split"], UnitId]
    | tuple[Literal["merge"], Kind, int]  # from so many patrol boats
    | tuple[Literal["shelter_all"]]
    | tuple[Literal["shelter"], UnitId]
)

BasicOffer = Raise | tuple[Literal["build"], PlanetName, Kind] | tuple[Literal["capital"], PlanetName]
StandardOffer = (
    Raise
    | tuple[Literal["place"], PlanetName, Kind]
    | tuple[Literal["hold"], PlanetName]
    | tuple[Literal["extract"], PlanetName]
    | tuple[Literal["buy"], PlanetName, Item]
    | tuple[Literal["lower"], PlanetName, Track]
    | tuple[Literal["refine"], PlanetName, int]
    | tuple[Literal["convert"], PlanetName, Resource, int]
    | tuple[Literal["scrap"], PlanetName, Kind]
)
PlanetOption = BasicOffer | StandardOffer | CardOffer
PlanOption = StandardOffer | tuple[Literal["mine"], Hex, UnitId] | SetStance | CardOption
MoveOption = (
    Stay
    | Pick
    | tuple[Literal["pick_all"], Hex]
    | tuple[Literal["go"], Hex]
    | tuple[Literal["ask_leave"], Hex]
    | Transfer
    | CardOption
)
ContactOption = (
    Meeting
    | tuple[Literal["bombard"], PlanetName, int]
    | tuple[Literal["invade"], PlanetName, int]
    | CardOption
)
RetreatOption = (
    Stay | Pick | Retreat | tuple[Literal["ask_retreat"]] | tuple[Literal["ask_truce"]] | CardOption
)
Reply = tuple[Literal["yes"]] | tuple[Literal["no"]] | tuple[Literal["always"]] | tuple[Literal["never"]]

Option = Union[  # noqa: UP007 - a chain of | this long is slow to import
    Done,
    tuple[Literal["rest_at_home"]],
    tuple[Literal["deploy"], Hex],
    BasicOffer,
    PlanOption,
    Lose,
    Recall,
    MoveOption,
    Landing,
    ContactOption,
    tuple[Literal["as_before"]],
    tuple[Literal["zone"], UnitId, Zone],
    tuple[Literal["penetrate"], UnitId],
    Hit,
    RetreatOption,
    tuple[Literal["let_go"]],
    tuple[Literal["counter_attack"]],
    Reply,
    tuple[Literal["base"], Holder],
    # In the decisions that cards bring
    tuple[Literal["take"], Card],
    tuple[Literal["pass"]],
    tuple[Literal["keep"]],
    tuple[Literal["redraw"]],
    tuple[Literal["assemble"], Kind],
    tuple[Literal["dismantle"], UnitId],
    Jam,
    tuple[Literal["capture"], UnitId, Kind],
    tuple[Literal["exchange"], UnitId, Kind],
    Receive,
    tuple[Literal["release"]],
    Toward,
    tuple[Literal["block"]],
    tuple[Literal["let_pass"]],
    tuple[Literal["share"]],
    tuple[Literal["fight"]],
]
Verb = Literal[
    "done", "stay", "pick", "raise", "stance", "transfer", "attack", "join", "retreat", "hit", "lose",
    "recall", "jam", "receive", "toward", "colonize", "infest", "buy_vp", "sell_crystal", "refit",
    "hand_over", "barter", "detonate", "split", "merge", "shelter_all", "shelter", "build", "capital",
    "place", "hold", "extract", "buy", "lower", "refine", "convert", "scrap", "mine", "pick_all", "go",
    "ask_leave", "bombard", "invade", "ask_retreat", "ask_truce", "yes", "no", "always", "never",
    "rest_at_home", "deploy", "as_before", "zone", "penetrate", "let_go", "counter_attack", "base", "take",
    "pass", "keep", "redraw", "assemble", "dismantle", "capture", "exchange", "release", "block", "let_pass",
    "share", "fight",
]  # fmt: skip

Decision = decision.Decision[DecisionKind, Option]

DONE: Final[Done] = ("done",)
STAY: Final[Stay] = ("stay",)


class Offer(NamedTuple):
    option: PlanetOption
    cost: int = 0  # in IOUs; below 0 for what it brings in
    reason: str | None = None  # None when the option is legal
