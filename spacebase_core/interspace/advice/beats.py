"""Battles and attacks on planets, cut into beats to be shown one at a time.

No event lists who is in a battle, so the fleets are pieced together from what each ship did and from
who is in the hex now. A ship that did nothing and has since gone from sight is left out.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from ..economy.tables import half_up
from ..model import ratings
from ..model.factions import FACTION_OF
from ..model.state import IDS_PER_SEAT
from ..model.units import UNITS
from ..movement.support import is_stranded
from ..secrets.hidden import FIRST_STAND_IN
from ..vocabulary.events import Event, EventKind
from ..vocabulary.values import Guise, Hex, Side, UnitId
from .contacts import PLANET_ATTACKS, Contact
from .sight import Sight

BeatKind = Literal["opening", "forming", "salvo", "retreat", "turnabout", "ending", "planet"]
PLANET = -1  # in place of a ship's id
_BEGINS: dict[EventKind, BeatKind] = {
    "round": "forming",
    "fired": "salvo",
    "retreated": "retreat",
    "agent_moved": "retreat",
    "counter_attack": "turnabout",
    "battle_over": "ending",
}
_ARRIVALS = ("placed", "built", "gained", "defected", "displaced", "agent_moved", "moved", "retreated")


class Ship(NamedTuple):
    """As a beat leaves it."""

    id: int
    side: Side
    guise: Guise | Literal["planet"]
    shields: int = 0
    most_shields: int = 0
    dice: tuple[tuple[int, int], ...] = ()  # thrown in this beat: each face, and the hits that it scored
    fate: Literal["", "lost", "left"] = ""  # met in this beat


class Beat(NamedTuple):
    start: int  # where its first event stands in the sight's recent ones
    kind: BeatKind
    hex: Hex
    label: str  # of the hex, which joining two regions does not change
    attackers: tuple[Side, ...]  # as the battle began
    defenders: tuple[Side, ...]
    round: int
    ships: tuple[Ship, ...]
    strikes: tuple[int, ...]  # the id of the ship that each hit has landed on
    events: Sequence[Event]

    @property
    def has_dice(self) -> bool:
        return any(ship.dice for ship in self.ships)

    def hits_by(self, sides: Collection[Side]) -> int:
        return sum(hits for ship in self.ships if ship.side in sides for _, hits in ship.dice)


def beats_of(sight: Sight, contact: Contact) -> list[Beat]:
    """The contact must be one of those in the sight's recent events. A razed planet has no beats."""
    events, first = contact.events, contact.events[0]
    beats = list(_battle(sight, contact)) if first[0] == "battle" else []
    for index, event in enumerate(events):
        is_landing = event[0] == "conquered" and sight.standard  # part of the invasion before it
        if event[0] in PLANET_ATTACKS and not is_landing and contact.label in sight.view["planets"]:
            rest = [each for each in events[index + 1 :] if each[0] in ("conquered", "depopulated")]
            result = [each for each in rest if (each[0] == "conquered") == (event[0] == "invaded")]
            start = sight.recent.index(event, contact.start)
            beats.append(_at_a_planet(sight, start, contact, [event, *result]))
    return beats


def before_an_attack(sight: Sight, place: Hex) -> Beat:
    """The viewer's units in a hex, drawn up against the others there."""
    ships = tuple(_as_it_stands(sight, unit["id"]) for unit in sight.stacks[place])
    rivals = tuple(sight.state.others_at(place, sight.viewer))
    return Beat(
        len(sight.recent),
        "opening",
        place,
        sight.state.board.label(place),
        (sight.viewer,),
        rivals,
        0,
        ships,
        (),
        (),
    )


def _battle(sight: Sight, contact: Contact) -> Iterator[Beat]:
    opening = contact.events[0]
    assert opening[0] == "battle"
    place, ends = opening[2], (n + 1 for n, event in enumerate(contact.events) if event[0] == "battle_over")
    events = contact.events[: next(ends, None)]
    cast = _cast(sight, place, contact, events)
    made_later = {event[2] for event in events if event[0] == "gained"}
    ships = {number: ship for number, ship in cast.items() if number not in made_later}
    start, round_number = contact.start, 0
    for kind, stretch in _stretches(events):
        ships = {
            number: ship._replace(dice=()) if ship.dice else ship
            for number, ship in ships.items()
            if not ship.fate
        }
        strikes: list[int] = []
        for event in stretch:
            round_number = event[2] if event[0] == "round" else round_number
            if event[0] == "gained" and event[2] in cast:
                ships[event[2]] = cast[event[2]]
            _befall(ships, event, place)
            if event[0] == "shield" or (event[0] == "lost" and event[5] == "battle"):
                strikes.append(event[2])
        fleets = tuple(ships.values())
        yield Beat(
            start,
            kind,
            place,
            contact.label,
            (opening[1],),
            opening[4],
            round_number,
            fleets,
            tuple(strikes),
            stretch,
        )
        start += len(stretch)


def _stretches(events: Sequence[Event]) -> list[tuple[BeatKind, list[Event]]]:
    """A round's first salvo takes in the forming of its lines."""
    found: list[tuple[BeatKind, list[Event]]] = [("opening", [events[0]])]
    for last, event in pairwise(events):
        kind, stretch = found[-1]
        is_same_salvo = event[0] == "fired" and last[0] == "fired" and last[6] == event[6]
        if event[0] == "fired" and kind == "forming":
            found[-1] = ("salvo", stretch)
        elif event[0] in _BEGINS and not is_same_salvo and (kind, event[0]) != ("opening", "round"):
            found.append((_BEGINS[event[0]], []))
        found[-1][1].append(event)
    return found


def _befall(ships: dict[int, Ship], event: Event, place: Hex) -> None:
    match event:
        case ("fired", _, number, _, die, hits, _):
            ships[number] = ships[number]._replace(dice=(*ships[number].dice, (die, hits)))
        case ("shield", _, number, _, left):
            ships[number] = ships[number]._replace(shields=left)
        case ("penetrates", _, number):
            ships[number] = ships[number]._replace(shields=max(0, ships[number].shields - 1))
        case ("lost", _, number, _, where, _) if where == place:
            ships[number] = ships[number]._replace(shields=0, fate="lost")
        case ("removed", _, number, *_) | ("agent_moved", _, _, number, *_) if number in ships:
            ships[number] = ships[number]._replace(fate="left")
        case ("retreated", _, numbers, *_):
            ships |= {number: ships[number]._replace(fate="left") for number in numbers}


def _cast(sight: Sight, place: Hex, contact: Contact, events: Sequence[Event]) -> dict[int, Ship]:
    """Every ship that took part, with the shields that it brought."""
    battle = sight.view["battle"]
    named: dict[int, tuple[Side, Guise]] = {}
    for event in events:
        if event[0] in ("fired", "shield") or (
            event[0] in ("lost", "gained", "removed") and event[4] == place
        ):
            named[event[2]] = event[1], event[3]
        elif event[0] == "retreated":
            named |= {number: (event[1], guise) for number, guise in zip(event[2], event[3], strict=True)}
        elif event[0] == "agent_moved" and (unit := sight.units.get(event[3])) and unit["kind"]:
            named[unit["id"]] = FACTION_OF[event[2]], unit["kind"]
    if battle and events[-1][0] != "battle_over":
        left = {unit["id"]: unit["shields"] for unit in battle["units"]}
        present = list(left)
    else:
        left, present = {}, _stayed(sight, place, contact, contact.start + len(events))
    brought = _shields_brought(events, left)
    cast: dict[int, Ship] = {
        number: _as_it_stands(sight, number) for number in present if number not in named
    }
    for number, (side, guise) in named.items():
        rated = 0 if guise == "nova_bomb" else ratings.unit_type(sight.state, side, guise).shields
        if number in sight.state.units and number not in brought:
            rated = _as_it_stands(sight, number).shields
        cast[number] = Ship(number, side, guise, rated, rated)
    return {
        number: ship._replace(shields=brought[number], most_shields=brought[number])
        if number in brought
        else ship
        for number, ship in sorted(cast.items())
    }


def _shields_brought(events: Sequence[Event], left: dict[UnitId, int]) -> dict[int, int]:
    """Counted back from what is left, for each ship of which that is known."""
    shields: dict[int, int] = dict(left.items())
    for event in reversed(events):
        if event[0] == "shield":
            shields[event[2]] = event[4] + 1
        elif event[0] == "lost" and event[5] == "battle":
            shields[event[2]] = 0
        elif event[0] == "penetrates" and event[2] in shields:
            shields[event[2]] += 1
    return shields


def _stayed(sight: Sight, place: Hex, contact: Contact, end: int) -> list[UnitId]:
    """The units in the hex now, unless any may have come there since the battle."""
    later = [*sight.recent[end:], *sight.ledger]
    for event in later:
        trail = event[4] if event[0] in ("moved", "retreated") else ()
        is_here = place in (*event, *trail) or (place in sight.planets and contact.label in event)
        if event[0] in _ARRIVALS and is_here:
            return []
    has_planned = any(event[0] == "turn" for event in later) and sight.view["phase"] != "economy"
    if sight.view["secrecy"] and has_planned:  # launches are secret
        return []
    units = sight.stacks.get(place, ())
    seen = [unit for unit in units if unit["kind"] and unit["id"] % IDS_PER_SEAT < FIRST_STAND_IN]
    return [unit["id"] for unit in seen if unit["seat"] in contact.sides]


def _as_it_stands(sight: Sight, number: int) -> Ship:
    state, unit = sight.state, sight.state.units[UnitId(number)]
    shields = ratings.shield_rating(state, unit, stranded=is_stranded(state, unit))
    return Ship(number, unit.seat, ratings.guise(ratings.numbers(state, unit)), shields, shields)


def _at_a_planet(sight: Sight, start: int, contact: Contact, events: list[Event]) -> Beat:
    """The events give only numbers of ships, so these get ids of their own."""
    attack, side, planet = events[0], contact.attacker, sight.view["planets"][contact.label]
    world, strikes = Ship(PLANET, contact.sides[-1], "planet"), []
    if attack[0] == "bombarded":
        usual = UNITS["battleship"].combat
        beyond = attack[4] - sum(die for die in attack[3] if die <= usual)  # an artifact lets a 6 hit
        ships = []
        for number, die in enumerate(attack[3], 1):
            hits = die if die <= usual or beyond > 0 else 0
            beyond -= hits * (die > usual)
            ships.append(Ship(number, side, "battleship", dice=((die, hits),)))
        strikes = [PLANET] * attack[4]
        world = world._replace(fate="lost" if events[1:] else "")
    else:
        count, dice, lost = attack[3:] if attack[0] == "invaded" else (half_up(planet["industry"]), (), 0)
        ships = [Ship(n, side, "assault_boat", fate="lost" if n <= lost else "") for n in range(1, count + 1)]
        best = max(sorted(dice)[:lost], default=0) if lost < count else half_up(planet["tech"])
        world = world._replace(dice=tuple((die, int(die <= best)) for die in dice))
        strikes = list(range(1, lost + 1))
    fleets = (*ships, world)
    return Beat(
        start,
        "planet",
        planet["hex"],
        contact.label,
        (side,),
        (world.side,),
        0,
        fleets,
        tuple(strikes),
        events,
    )
