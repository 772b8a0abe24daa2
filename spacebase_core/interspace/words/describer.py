"""Wording the values that take a look at the table: a hex, a holder, a group of units."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...table.story import capital, counted, joined
from ..advice.mandates import GOVERN, STUCK, Mandate
from ..advice.orders import GUARD, SETTLE, TRIP, Order
from ..advice.queries import Odds
from ..advice.sight import Sight
from ..advice.territory import empires
from ..map import geometry
from ..map.terrain import TERRAINS, UNKNOWN
from ..model.state import IDS_PER_SEAT
from ..vocabulary.events import Event
from ..vocabulary.values import Hex, Holder, Kind, Resource, Side, Stock, UnitId
from ..vocabulary.views import UnitView
from . import story
from .speaker import Speaker, fleet_name, located, resource_name

COMPASS = ("east", "south-east", "south-west", "west", "north-west", "north-east")


class Wording(NamedTuple):
    """Of a question, an answer or anything else that has a title and a line under it."""

    title: str
    detail: str = ""
    warns: bool = False  # the detail is a warning


class Describer(Speaker):
    def __init__(self, sight: Sight, names: Sequence[str]) -> None:
        super().__init__(names)
        self.sight = sight

    def wording(self, title: str, detail: str = "", /, **values: object) -> Wording:
        """Both templates, filled in from the same values. The detail may go on from the title."""
        return Wording(self.say(title, **values), self.phrase(detail, **values))

    def phrase(self, template: str, /, **values: object) -> str:
        """As `say`, for the middle of a sentence."""
        return self.say(f" {template}", **values)[1:]

    def told(self, events: Iterable[Event]) -> str:
        return " ".join(line.text for line in story.tell(events, self.names))

    def hex(self, place: Hex) -> str:
        tile = self.sight.view["hexes"].get(place)
        if tile is None:
            return UNKNOWN.name
        if tile["name"] and tile["terrain"] == "null_space":
            return self.say("the ruin of {place}", place=tile["name"])
        return self.place(tile["name"]) if tile["name"] else TERRAINS[tile["terrain"]].name

    def hexes(self, count: int) -> str:
        return counted(count, "hex", "hexes")

    def where(self, place: Hex) -> str:
        return located(self.hex(place))

    def bearing(self, start: Hex, end: Hex) -> str:
        """'2 east and 1 south-east'."""
        if geometry.region_of(start) != geometry.region_of(end):
            return "in another region"
        steps = []
        while start != end:
            steps.append(geometry.directions_away(start, end)[0])
            start = geometry.shifted(start, steps[-1])
        return joined([f"{steps.count(side)} {COMPASS[side]}" for side in dict.fromkeys(steps)])

    def whereabouts(self, place: Hex) -> str:
        """Counted from the viewer's home world if that is in the same region, or else from one that is."""
        homes = [self.sight.home, *(seat["home"] for seat in self.sight.view["seats"])]
        home = next((found for found in homes if geometry.distance(found, place) is not None), place)
        if home == place:
            return f"{self.your(homes.index(home, 1) - 1)} home world" if home in homes else ""
        return f"{self.bearing(home, place)} of {self.hex(home)}"

    def address(self, place: Hex) -> str:
        """'asteroids, 1 west of Terra'."""
        return ", ".join(filter(None, (self.hex(place), self.whereabouts(place))))

    def describe(self, place: Hex) -> str:
        """All that is in a hex, for a screen reader and the atlas."""
        sight, parts = self.sight, [capital(self.address(place))]
        if planet := sight.planets.get(place):
            held = "Held by {owner:who}, industry {industry}, tech {tech}"
            parts.append("Uninhabited" if planet["owner"] is None else self.say(held, **planet))
        if partner := sight.view["wormholes"].get(place):
            parts.append(self.say("A wormhole to {hex}", hex=partner))
        stack = sight.stacks.get(place, [])
        for side in dict.fromkeys(unit["seat"] for unit in stack):
            ids = [unit["id"] for unit in stack if unit["seat"] == side]
            parts.append(f"{capital(self.seat_name(side))}: {self.group(ids)}")
        return ". ".join([*parts, *map(self.card, sight.loose_at(place))]) + "."

    def influence(self, place: Hex) -> str:
        """Whose territory a hex is, and who has support there."""
        found = empires(self.sight.state)
        owners = [empire.seat for empire in found if place in empire.territory]
        sides = [empire.seat for empire in found if place in empire.support]
        said = [self.say("In {who:your} territory.", who=seat) for seat in owners]
        if sides:
            said.append(self.say("There is support here for {sides}.", sides=sides))
        return " ".join(said)

    def group(self, ids: Iterable[UnitId]) -> str:
        units = [self.sight.units[number] for number in ids]
        kinds = [self.sight.guise(unit["seat"], unit["kind"]) for unit in units if unit["kind"]]
        hidden = len(units) - len(kinds)
        return ", and ".join(filter(None, (fleet_name(kinds), counted(hidden, "hidden ship") * bool(hidden))))

    def fleet_of(self, side: Side, kinds: Iterable[Kind]) -> str:
        return fleet_name([self.sight.guise(side, kind) for kind in kinds])

    def own_unit(self, kind: Kind) -> str:
        return self.fleet_of(self.sight.viewer, [kind])

    def unit_title(self, unit: UnitView) -> str:
        return capital(self.sight.numbers(unit).name) if unit["kind"] else "Hidden ship"

    def serial(self, number: UnitId) -> str:
        """What tells one of a seat's transports from another."""
        return str(number % IDS_PER_SEAT)

    def holder(self, holder: Holder) -> str:
        if isinstance(holder, str):
            return self.place(holder)
        unit = self.sight.units[holder]
        owner = "" if unit["seat"] == self.sight.viewer else f"{self.seat_name(unit['seat'])}'s "
        return f"{owner}{self.unit_title(unit).lower()} {self.serial(holder)}"

    def load(self, load: tuple[Resource, int]) -> str:
        return resource_name(*load, self.names)

    def loads(self, stock: Stock | None) -> list[str]:
        return [*map(self.load, (stock or {}).items())]

    def chance(self, chance: float) -> str:
        return f"{chance:.0%}"

    def win(self, odds: Odds) -> str:
        return self.chance_to_win(odds.win)

    def chance_to_win(self, share: float) -> str:
        """Rounded and never certain, since it comes from a few dozen trial battles."""
        chance = round(share * 20) / 20
        return f"{'>95%' if chance == 1 else '<5%' if chance == 0 else self.chance(chance)} win"

    def losses(self, odds: Odds) -> str:
        return f"expected losses in IOUs: yours {odds.own_losses:.0f}, theirs {odds.rival_losses:.0f}"

    def mandate(self, mandate: Mandate) -> str:
        if mandate.kind == GOVERN:
            return "Left to a governor, who acts when you end your economy"
        return "Waiting for an unknown hex in safe reach" if STUCK in mandate.known else "Exploring by itself"

    def order(self, order: Order) -> str:
        templates = {GUARD: "On guard", TRIP: "Bound for {goal:hex}", SETTLE: "Sent to settle {goal:hex}"}
        return self.say(templates.get(order.kind, "Ore run: {source:hex} to {goal:hex}"), **order._asdict())
