"""Events in plain words."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ...table.decision import Event
from ...table.story import Line, counted, joined
from ..advanced.cards import CARDS
from ..map.terrain import HOME_WORLDS, TERRAINS
from ..model.factions import FACTIONS, is_faction
from ..model.resources import IOUS, ORE, TRADE_GOODS, maker_of
from ..model.units import GUISES
from ..vocabulary.values import Guise, Item, TerrainName
from .advanced_story import PERILS, CardTeller
from .second_person import YOU, addressed

HEADINGS = ("turn", "active")
TOPICS = {
    "leave": "leave a blocked hex",
    "join": "share a hex",
    "support": "draw on their support",
    "trade": "trade with them",
    "retreat": "retreat without a screen",
    "truce": "call off a battle",
}
CAUSES = {
    "battle": "in battle",
    "pulsar": "to a pulsar",
    "null_space": "in null space",
    "range": "that stayed too long from a planet or station",
    "accident": "in a mining accident",
    "cornered": "that has nowhere to retreat to",
    "invasion": "to the planet's fire",
}
OBSTACLES = {
    "connected": "there is no neighbour left to find",
    "facing": "the ship faces its own region",
    "overlap": "the two regions would overlap",
}
OUTCOMES = {
    "won": "{} wins the battle.",
    "held": "{}'s attack fails.",
    "wiped_out": "Neither side is left in the hex.",
    "stalemate": "Three rounds pass without a hit, which ends {}'s attack.",
    "no_warships": "{} has no warship to attack with, so the battle is over.",
    "truce": "Both sides stop fighting and share the hex.",
}
VICTORIES = {"points": "", "survivor": ", as no rival is left", "turn_limit": " at the turn limit"}


def tell(events: Iterable[Event], names: Sequence[str]) -> list[Line]:
    teller = _Teller(names)
    lines = []
    for kind, seat, *values in events:
        sentence: Callable[..., str] = getattr(teller, kind)
        text = sentence("" if seat is None else side_name(seat, names), *values)
        text = addressed(text) if YOU in names else text
        if seat is not None and is_faction(seat):
            lines.append(Line(None, text[0].upper() + text[1:]))
        else:
            lines.append(Line(seat, text, kind in HEADINGS))
    return lines


def side_name(side: int, names: Sequence[str]) -> str:
    return FACTIONS[side].name if is_faction(side) else names[side]


def place_name(label: str, names: Sequence[str]) -> str:
    """A planet's name or a hex's label, with a home world called after the player who began there."""
    if label in HOME_WORLDS[: len(names)]:
        return f"{names[HOME_WORLDS.index(label)]}'s home world"
    return label


def located(place: str) -> str:
    """'at Kor', but 'in empty space'."""
    return f"{'in' if place.endswith((' space', 'asteroids', 'cloud', 'nebula')) else 'at'} {place}"


def resource_name(resource: str, amount: int, names: Sequence[str]) -> str:
    maker = maker_of(resource)
    if maker is not None:
        return f"{amount} of {side_name(maker, names)}'s trade goods"
    return counted(amount, "IOU") if resource == IOUS else f"{amount} {ORE}"


def fleet_name(kinds: Sequence[Guise]) -> str:
    """'a scout and 2 transports'."""
    return joined(
        [_a(kind) if count == 1 else counted(count, GUISES[kind]) for kind, count in Counter(kinds).items()]
    )


def _a(kind: Guise) -> str:
    name = GUISES[kind]
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def _rolled(dice: Sequence[int]) -> str:
    return f" (rolled {', '.join(map(str, dice))})" if dice else ""


def _group(ids: Sequence[int], kinds: Sequence[Guise]) -> str:
    return fleet_name(kinds) or counted(len(ids), "unit")


class _Teller(CardTeller):
    """One method for each kind of event, given the name of its seat and then its values."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def _at(self, label: str) -> str:
        return place_name(label, self._names)

    def _in(self, label: str) -> str:
        return located(self._at(label))

    def _one(self, kind: Guise | None) -> str:
        return _a(kind) if kind else "a unit"

    def _goods(self, resource: str, amount: int) -> str:
        return resource_name(resource, amount, self._names)

    def deployed(self, who: str, kind: Guise, _hex: str, label: str) -> str:
        return f"{who} starts with {_a(kind)} {self._in(label)}."

    def turn(self, _who: str, number: int) -> str:
        return f"Turn {number}"

    def active(self, who: str) -> str:
        return f"{who} to act"

    def stance(self, who: str, rival: int, topic: str, stance: str) -> str:
        rule = "decide each time whether to" if stance == "ask" else stance
        return f"{who} will {rule} let {self._names[rival]} {TOPICS[topic]}."

    def consent(self, who: str, asker: int, topic: str, granted: bool) -> str:
        return f"{who} {'lets' if granted else 'will not let'} {self._names[asker]} {TOPICS[topic]}."

    def request(self, who: str, asker: int, granted: bool) -> str:
        return f"{who} {'grants' if granted else 'refuses'} {self._names[asker]}'s request for cargo."

    def produced(self, who: str, ious: int) -> str:
        return f"{who}'s planets produce {counted(ious, 'IOU')}."

    def placed(self, who: str, planet: str, kind: Guise) -> str:
        return f"{who} launches {_a(kind)} from {self._at(planet)}."

    def ore(self, who: str, planet: str, amount: int, dice: Sequence[int]) -> str:
        return f"{who} digs {amount} ore on {self._at(planet)}{_rolled(dice)}."

    def depleted(self, _who: str, planet: str) -> str:
        return f"{self._at(planet)} has run out of ore."

    def mined(self, who: str, _hex: str, die: int, loaded: int, spilled: int) -> str:
        waste = f", with no room for {spilled} more" if spilled else ""
        return f"{who} mines asteroids{_rolled([die])} and loads {loaded or 'no'} ore{waste}."

    def bought(self, who: str, planet: str, item: Guise | Item, cost: int) -> str:
        thing = "a trade good" if item == TRADE_GOODS else _a(item)
        return f"{who} buys {thing} on {self._at(planet)} for {counted(cost, 'IOU')}."

    def built(self, who: str, planet: str, kind: Guise) -> str:
        return f"{who} builds {_a(kind)} at {self._at(planet)}."

    def raised(self, who: str, planet: str, track: str, level: int, cost: int) -> str:
        price = f" for {counted(cost, 'IOU')}" if cost else ""
        return f"{who} raises {track} on {self._at(planet)} to {level}{price}."

    def lowered(self, who: str, planet: str, track: str, level: int) -> str:
        return f"{who} lowers {track} on {self._at(planet)} to {level}."

    def civilization(self, who: str, level: int) -> str:
        return f"{who}'s civilization reaches level {level}."

    def resting(self, _who: str, planet: str) -> str:
        return f"{self._at(planet)} must rest next turn."

    def capital(self, who: str, planet: str) -> str:
        return f"{who} now counts {self._at(planet)} as home."

    def depopulated(self, who: str, planet: str) -> str:
        return f"{who} loses {self._at(planet)}, which is left uninhabited."

    def converted(
        self, who: str, planet: str, resource: str, amount: int, dice: Sequence[int], ious: int
    ) -> str:
        what = resource_name(resource, amount, self._names)
        return f"{who} turns {what} into {counted(ious, 'IOU')} on {self._at(planet)}{_rolled(dice)}."

    def scrapped(self, who: str, planet: str, kind: Guise, ious: int) -> str:
        return f"{who} decommissions {_a(kind)} at {self._at(planet)} for {counted(ious, 'IOU')}."

    def recalled(self, who: str, rival: int, amount: int) -> str:
        return f"{who} recalls {counted(amount, 'trade good')} from {side_name(rival, self._names)}."

    def moved(self, who: str, ids: Sequence[int], kinds: Sequence[Guise], _trail: Any, label: str) -> str:
        return f"{who} moves {_group(ids, kinds)} to {self._at(label)}."

    def black_hole(self, who: str, _id: int, die: int, escaped: bool) -> str:
        return (
            f"A unit of {who}'s {'breaks free of' if escaped else 'stays in'} the black hole{_rolled([die])}."
        )

    def pulsar(self, who: str, _id: int, die: int, survived: bool) -> str:
        return f"The pulsar {'misses' if survived else 'strikes'} a unit of {who}'s{_rolled([die])}."

    def lost(self, who: str, _id: int, kind: Guise, _hex: str, cause: str) -> str:
        return f"{who} loses {_a(kind)} {CAUSES.get(cause) or 'to ' + PERILS.get(cause, CARDS[cause].name)}."

    def transferred(
        self, who: str, source: Any, target: Any, receiver: int, resource: str, amount: int
    ) -> str:
        start = "a transport" if isinstance(source, int) else self._at(source)
        end = f"a transport of {self._names[receiver]}'s" if isinstance(target, int) else self._at(target)
        return f"{who} moves {resource_name(resource, amount, self._names)} from {start} to {end}."

    def discovered(self, who: str, _hex: str, terrain: TerrainName, name: str) -> str:
        if terrain == "another_region":
            return f"{who} discovers empty space, and signs of another region."
        return f"{who} discovers {TERRAINS[terrain].name}{f', {name}' if name else ''}."

    def wormhole(self, _who: str, _hex: str, name: str, rival: int, side: int) -> str:
        return f"Its other end, {name}, opens beyond side {side} of {self._names[rival]}'s home world."

    def joined(self, who: str, rival: int, *_placement: Any) -> str:
        return f"{self._names[rival]}'s region and {who}'s are now joined."

    def not_joined(self, _who: str, obstacle: str) -> str:
        return f"No region is joined: {OBSTACLES[obstacle]}."

    def colonized(self, who: str, planet: str, _id: int) -> str:
        return f"{who} founds a colony on {self._at(planet)}."

    def shared(self, who: str, _hex: str, label: str) -> str:
        return f"{who} joins forces with the units {self._in(label)}."

    def refused(self, who: str, _hex: str, label: str) -> str:
        return f"{who} may not stay in peace {self._in(label)}."

    def battle(self, who: str, _hex: str, label: str, defenders: Sequence[int]) -> str:
        foes = joined([side_name(side, self._names) for side in defenders])
        return f"{who} attacks {foes} {self._in(label)}."

    def round(self, _who: str, number: int) -> str:
        return f"Round {number}."

    def organized(self, who: str, front: int, middle: int, rear: int) -> str:
        return (
            f"{who} has {counted(front, 'unit')} at the front, {middle} in the middle and {rear} in the rear."
        )

    def penetrates(self, who: str, _id: int) -> str:
        return f"{who}'s destroyer gives up a shield for penetration fire."

    def fired(self, who: str, _id: int, kind: Guise, die: int, hits: int, first: bool) -> str:
        result = counted(hits, "hit") if hits else "a miss"
        return f"{who}'s {GUISES[kind]} {'fires first and ' if first else ''}rolls {die}: {result}."

    def shield(self, who: str, _id: int, kind: Guise, left: int) -> str:
        return f"{who}'s {GUISES[kind]} loses a shield and has {left or 'none'} left."

    def retreated(self, who: str, ids: Sequence[int], kinds: Sequence[Guise], _trail: Any, label: str) -> str:
        return f"{who} retreats with {_group(ids, kinds)} to {self._at(label)}."

    def counter_attack(self, who: str) -> str:
        return f"{who} counter attacks."

    def battle_over(self, who: str, _hex: str, outcome: str) -> str:
        return OUTCOMES[outcome].format(who)

    def bombarded(self, who: str, planet: str, dice: Sequence[int], damage: int, lost: int) -> str:
        effect = f"it loses {counted(lost, 'industrial level')}" if lost else "it holds"
        return f"{who} bombards {self._at(planet)} for {damage} damage{_rolled(dice)}, and {effect}."

    def invaded(self, who: str, planet: str, boats: int, dice: Sequence[int], lost: int) -> str:
        sent = counted(boats, "assault boat")
        result = f"shoots down {lost or 'none'}{_rolled(dice)}"
        return f"{who} sends {sent} against {self._at(planet)}, which {result}."

    def conquered(self, who: str, planet: str, rival: int) -> str:
        return f"{who} takes {self._at(planet)} from {side_name(rival, self._names)}."

    def out(self, who: str) -> str:
        return f"{who} has no planet and no unit left, and is out."

    def won(self, who: str, victory: str, vp: int, sharing: int) -> str:
        return f"{who} {'wins' if sharing == 1 else 'shares the win'} with {vp} VP{VICTORIES[victory]}."
