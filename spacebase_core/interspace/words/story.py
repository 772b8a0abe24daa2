"""Events in plain words."""

from collections.abc import Iterable, Sequence

from ...table.story import Line, Told, Variants, forms
from ..model.factions import is_faction
from ..model.resources import TRADE_GOODS
from ..vocabulary.events import Event, EventKind
from ..vocabulary.values import Obstacle, Outcome, Topic, Victory
from .advanced_story import CARD_EVENTS, PERILS
from .speaker import Speaker, amount_of, place_name, planet_name, side_name

__all__ = ["ASKED_OF_YOU", "EVENTS", "place_name", "planet_name", "side_name", "tell"]

_TOPICS: dict[Topic, str] = {
    "leave": "leave a blocked hex",
    "join": "share a hex",
    "support": "draw on [their|your] support",
    "trade": "trade with [them|you]",
    "retreat": "retreat without a screen",
    "truce": "call off a battle",
}
ASKED_OF_YOU: dict[str, str] = {topic: forms(wish)[1] for topic, wish in _TOPICS.items()}
_CAUSES: Variants = {
    "battle": "in battle",
    "pulsar": "to a pulsar",
    "null_space": "in null space",
    "range": "that stayed too long from a planet or station",
    "accident": "in a mining accident",
    "cornered": "that has nowhere to retreat to",
    "invasion": "to the planet's fire",
    **{card: f"to {peril}" for card, peril in PERILS.items()},
    str: "to {cause:card}",
}
_OBSTACLES: dict[Obstacle, str] = {
    "connected": "there is no neighbour left to find",
    "facing": "the ship faces its own region",
    "overlap": "the two regions would overlap",
}
_OUTCOMES: dict[Outcome, str] = {
    "won": "{who} [wins|win] the battle.",
    "held": "{who:your} attack fails.",
    "wiped_out": "Neither side is left in the hex.",
    "stalemate": "Three rounds pass without a hit, which ends {who:your} attack.",
    "no_warships": "{who} [has|have] no warship to attack with, so the battle is over.",
    "truce": "Both sides stop fighting and share the hex.",
}
_VICTORIES: dict[Victory, str] = {
    "points": "",
    "survivor": ", as no rival is left",
    "turn_limit": " at the turn limit",
}
_UNSEEN = {(): "{ids}"}  # a group whose kinds are secret

EVENTS: dict[EventKind, Told] = {
    "deployed": Told("unit _ at", "{who} [starts|start] with {unit} {at}."),
    "turn": Told("number", "Turn {number}"),
    "active": Told("", "[{who} to act|Your turn]"),
    "stance": Told(
        "rival topic stance",
        "{who} will {stance} let {rival:who} {topic}.",
        topic=_TOPICS,
        stance={"ask": "decide each time whether to"},
    ),
    "consent": Told(
        "asker topic granted",
        "{who} {granted} {asker:who} {topic}.",
        topic=_TOPICS,
        granted={True: "[lets|let]", False: "will not let"},
    ),
    "request": Told(
        "asker granted",
        "{who} {granted} {asker:your} request for cargo.",
        granted={True: "[grants|grant]", False: "[refuses|refuse]"},
    ),
    # Economics
    "produced": Told("ious", "{who:your} planets produce {ious:#IOU}."),
    "placed": Told("place unit", "{who} [launches|launch] {unit} from {place}."),
    "ore": Told("place amount rolled", "{who} [digs|dig] {amount} ore on {place}{rolled}."),
    "depleted": Told("place", "{place} has run out of ore."),
    "mined": Told(
        "_ die loaded spilled",
        "{who} [mines|mine] asteroids (rolled {die}) and [loads|load] {loaded} ore{spilled}.",
        loaded={0: "no"},
        spilled={0: "", int: ", with no room for {spilled} more"},
    ),
    "bought": Told(
        "place unit cost",
        "{who} [buys|buy] {unit} on {place} for {cost:#IOU}.",
        unit={TRADE_GOODS: "a trade good"},
    ),
    "built": Told("place unit", "{who} [builds|build] {unit} at {place}."),
    "raised": Told(
        "place track level cost",
        "{who} [raises|raise] {track} on {place} to {level}{cost}.",
        cost={0: "", int: " for {cost:#IOU}"},
    ),
    "lowered": Told("place track level", "{who} [lowers|lower] {track} on {place} to {level}."),
    "civilization": Told("level", "{who:your} civilization reaches level {level}."),
    "resting": Told("place", "{place} must rest next turn."),
    "capital": Told("place", "{who} now [counts|count] {place} as home."),
    "depopulated": Told("place", "{who} [loses|lose] {place}, which is left uninhabited."),
    "converted": Told(
        "place resource amount rolled ious",
        "{who} [turns|turn] {resource} into {ious:#IOU} on {place}{rolled}.",
        resource=amount_of("resource"),
    ),
    "scrapped": Told(
        "place unit ious", "{who} [decommissions|decommission] {unit} at {place} for {ious:#IOU}."
    ),
    "recalled": Told("rival amount", "{who} [recalls|recall] {amount:#trade good} from {rival:who}."),
    # Movement and exploration
    "moved": Told("ids fleet _ place", "{who} [moves|move] {fleet} to {place}.", fleet=_UNSEEN),
    "black_hole": Told(
        "_ die escaped",
        "A unit of {who:yours} {escaped} the black hole (rolled {die}).",
        escaped={True: "breaks free of", False: "stays in"},
    ),
    "pulsar": Told(
        "_ die survived",
        "The pulsar {survived} a unit of {who:yours} (rolled {die}).",
        survived={True: "misses", False: "strikes"},
    ),
    "lost": Told("_ unit _ cause", "{who} [loses|lose] {unit} {cause}.", cause=_CAUSES),
    "transferred": Told(
        "source target receiver resource amount",
        "{who} [moves|move] {resource} from {source:place} to {target:place}.",
        resource=amount_of("resource"),
        source={int: "a transport"},
        target={int: "a transport of {receiver:yours}"},
    ),
    "discovered": Told(
        "_ terrain name",
        "{who} [discovers|discover] {terrain}.",
        terrain={"another_region": "empty space, and signs of another region", str: "{terrain}{name}"},
        name={"": "", str: ", {name}"},
    ),
    "wormhole": Told(
        "_ name rival _", "{who:your} new wormhole comes out at {name}, near {rival:your} home world."
    ),
    "joined": Told(
        "rival _ _ _ turns",
        "{rival:your} region and {who:yours} are now joined{turns}.",
        turns={0: "", int: ", and {rival:yours} has turned to fit"},
    ),
    "not_joined": Told("obstacle", "No region is joined: {obstacle}.", obstacle=_OBSTACLES),
    "colonized": Told("place _", "{who} [founds|establish] a colony on {place}."),
    # Contact
    "shared": Told("_ at", "{who} [joins|join] forces with the units {at}."),
    "refused": Told("_ at", "{who} may not stay in peace {at}."),
    "battle": Told("_ at sides", "{who} [attacks|attack] {sides} {at}."),
    "round": Told("number", "Round {number}."),
    "organized": Told(
        "front middle rear",
        "{who} [has|have] {front:#unit} at the front, {middle} in the middle and {rear} in the rear.",
    ),
    "penetrates": Told("_", "{who:your} destroyer gives up a shield for penetration fire."),
    "fired": Told(
        "_ kind die hits first",
        "{who:your} {kind} {first}rolls {die}: {hits:#hit}.",
        first={True: "fires first and ", False: ""},
        hits={0: "a miss"},
    ),
    "shield": Told("_ kind left", "{who:your} {kind} loses a shield and has {left} left.", left={0: "none"}),
    "retreated": Told(
        "ids fleet _ place", "{who} [retreats|retreat] with {fleet} to {place}.", fleet=_UNSEEN
    ),
    "counter_attack": Told("", "{who} counter [attacks|attack]."),
    "battle_over": Told("_ outcome", "{outcome}", outcome=_OUTCOMES),
    "bombarded": Told(
        "place rolled damage lost",
        "{who} [bombards|bombard] {place} for {damage} damage{rolled}, and it {lost}.",
        lost={0: "holds", int: "loses {lost:#industrial level}"},
    ),
    "invaded": Told(
        "place boats rolled lost",
        "{who} [sends|send] {boats:#assault boat} against {place}, which shoots down {lost}{rolled}.",
        lost={0: "none"},
    ),
    "conquered": Told("place rival", "{who} [takes|take] {place} from {rival:who}."),
    "out": Told("", "{who} [has|have] no planet and no unit left, and [is|are] out."),
    "won": Told(
        "victory vp sharing",
        "{who} {sharing} with {vp} VP{victory}.",
        sharing={1: "[wins|win]", int: "[shares|share] the win"},
        victory=_VICTORIES,
    ),
    **CARD_EVENTS,
}


def tell(events: Iterable[Event], names: Sequence[str]) -> list[Line]:
    speaker = Speaker(names)
    lines = []
    for event in events:
        kind, side = event[0], event[1]
        seat = None if side is None or is_faction(side) else side
        lines.append(Line(seat, speaker.tell(EVENTS[kind], event), heading=kind in ("turn", "active")))
    return lines
