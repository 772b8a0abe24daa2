"""One moment of a game as one seat may see it, with what has been worked out about it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, cast

from ...table.thinking import Thought
from ..advanced.cards import MARKERS
from ..combat.odds import odds_in_steps
from ..map.terrain import TERRAINS
from ..model import ratings
from ..model.factions import FACTION_OF
from ..model.state import State
from ..model.units import CIVILIANS, WARSHIPS, UnitType
from ..turn.consent import CARGO
from ..vocabulary.events import Event
from ..vocabulary.options import Decision, Option, Verb
from ..vocabulary.values import Card, Guise, Hex, Kind, PlanetName, Seat, Side, TerrainName, UnitId
from ..vocabulary.views import AdriftView, AgentView, ObjectiveView, PlanetView, UnitView, View
from . import agenda, orders, planet_plans, queries
from .contacts import Contact, contacts
from .mandates import EXPLORE, GOVERN, Mandates

Group = tuple[UnitId, ...]
Ground = Literal[TerrainName, "unknown"]
ODDS_TRIALS = 40


class Sight:
    def __init__(
        self,
        view: View,
        state: State,
        viewer: Seat,
        decision: Decision | None,
        turns: Mapping[int, list[Event]],
        standing: Mapping[UnitId, orders.Order],
        *,
        is_private: bool,
        mandates: Mandates | None = None,
    ) -> None:
        """The state must be a redealt one, and the decision the viewer's own. `turns` are the last two."""
        self.view, self.state, self.viewer, self.turns, self.orders = view, state, viewer, turns, standing
        self.mandates = mandates or {}
        self.is_private = is_private  # nobody else is looking
        self.own = view["seats"][viewer]
        self.home = self.own["home"]
        self.standard = state.settings.standard
        self.kind = decision.kind if decision else None
        self.is_moving = self.kind in ("move", "send")
        self.about = (decision and decision.about) or ""
        self.options = decision.options if decision else ()
        self.recent = [event for events in turns.values() for event in events]
        self.this_turn = turns[max(turns)]
        self.units = {unit["id"]: unit for unit in view["units"]}
        self.planets = {planet["hex"]: planet for planet in view["planets"].values()}
        self.stacks: dict[Hex, list[UnitView]] = {}
        for unit in view["units"]:
            self.stacks.setdefault(unit["hex"], []).append(unit)
        # What is on the map without being in a stack.
        self.loose: list[AgentView | AdriftView] = [
            *(piece for piece in view["agents"] if piece["card"] in MARKERS),
            *(ship for ship in view["adrift"] if ship["card"] in ("madness", "vanished")),
        ]
        self._legal = frozenset(self.options)
        self._routes: dict[Group, dict[Hex, queries.Route]] = {}
        self._courses: dict[tuple[Group, Hex], dict[Hex, tuple[Hex, ...]]] = {}
        self._odds: dict[tuple[Hex, Group], queries.Odds] = {}

    @cached_property
    def ledger(self) -> list[Event]:
        """The seat's own events of this Economic Phase."""
        return [cast("Event", tuple(event)) for event in self.view["ledger"]]

    @cached_property
    def errands(self) -> list[agenda.Errand]:
        if self.kind != "move":
            return []
        busy = [
            number
            for number, order in self.orders.items()
            if not orders.is_held_up(self.state, number, order, self.orders)
        ]
        busy += [number for number in self.explorers if str(number) not in self.stopped]
        return agenda.errands(self.state, busy)

    @cached_property
    def explorers(self) -> list[UnitId]:
        return [UnitId(int(name)) for name, mandate in self.mandates.items() if mandate.kind == EXPLORE]

    @cached_property
    def stopped(self) -> list[str]:
        """The governors, by planet, or the scouts that leave this step to the viewer."""
        kind = {"economy": GOVERN, "move": EXPLORE}.get(self.kind or "")
        names = [name for name, it in self.mandates.items() if it.kind == kind and it.stopped_by(self.state)]
        return [name for name in names if not planet_plans.has_acted(self.state, name)]

    @cached_property
    def planet_offers(self) -> dict[PlanetName, planet_plans.Offers]:
        planets = planet_plans.planets_in_order(self.state, self.viewer)
        return {planet.name: planet_plans.offers_of(self.state, planet.name) for planet in planets}

    @cached_property
    def usual_plans(self) -> dict[PlanetName, tuple[Option, ...]]:
        return {
            name: planet_plans.usual_plan(self.state, name, it) for name, it in self.planet_offers.items()
        }

    @cached_property
    def contacts(self) -> list[Contact]:
        """The fighting among the recent events."""
        return contacts(self.recent, {name: planet["owner"] for name, planet in self.view["planets"].items()})

    def moment(self, index: int) -> tuple[int, int]:
        """A recent event's turn and its place in that turn, which stay the same as the game goes on."""
        first, last = min(self.turns), max(self.turns)
        earlier = len(self.recent) - len(self.this_turn)
        return (first, index) if index < earlier else (last, index - earlier)

    @property
    def asked_hex(self) -> Hex:
        """For the many kinds of decision whose `about` begins with a hex."""
        return Hex(self.about.partition(" ")[0])

    @property
    def asked_detail(self) -> str:
        """What follows that hex."""
        return self.about.partition(" ")[2]

    @property
    def is_asked_for_cargo(self) -> bool:
        return self.kind == "consent" and self.about.startswith(CARGO)

    @property
    def meets_an_unarmed_agent(self) -> bool:
        """In a `share` decision."""
        units = self.state.stack_of(FACTION_OF[self.asked_detail], self.asked_hex)
        return not any(unit.kind in WARSHIPS for unit in units)

    @cached_property
    def sensed(self) -> TerrainName | None:
        """The terrain drawn for the hex asked about, while it may still be put back."""
        drawn = (name for name in TERRAINS if self.kind == "redraw" and name == self.asked_detail)
        return next(("another_region" if name == "home" else name for name in drawn), None)

    @property
    def is_last_turn(self) -> bool:
        """As far as those who are looking can tell."""
        has_won = any(self.vp(seat) >= self.view["goal"] for seat in range(self.state.settings.players))
        return not self.view["winners"] and (has_won or self.view["turn"] == self.state.settings.turn_limit)

    def allows(self, option: Option) -> bool:
        return option in self._legal

    def offers(self, verb: Verb) -> bool:
        return any(option[0] == verb for option in self.options)

    def objective(self, seat: Seat) -> ObjectiveView | None:
        """A seat's objective and its progress, if everyone who is looking may know them."""
        data = self.view["seats"][seat]
        return data["objective"] if data["revealed"] or self.is_private else None

    def vp(self, seat: Seat) -> int:
        return (self.objective(seat) or self.view["seats"][seat])["vp"]

    def is_infested(self, holder: PlanetView | UnitView) -> bool:
        """It would give secret Parasites away."""
        known = filter(None, map(self.objective, range(self.state.settings.players)))
        return holder["infested"] and any(progress["card"] == "parasites" for progress in known)

    def numbers(self, unit: UnitView) -> UnitType:
        return ratings.numbers(self.state, self.state.units[unit["id"]])

    def row(self, kind: Kind) -> UnitType:
        """Of the Unit Table, as it reads for the viewer."""
        return ratings.unit_type(self.state, self.viewer, kind)

    def guise(self, side: Side, kind: Kind) -> Guise:
        """What a side's units of a kind are called and drawn as."""
        return ratings.guise(ratings.unit_type(self.state, side, kind)) if self.view["decks"] else kind

    def terrain(self, place: Hex) -> Ground:
        if self.sensed and place == self.asked_hex:
            return self.sensed
        tile = self.view["hexes"].get(place)
        return tile["terrain"] if tile else "unknown"

    def loose_at(self, place: Hex) -> list[Card]:
        return [piece["card"] for piece in self.loose if piece["hex"] == place]

    def rivals_at(self, place: Hex) -> list[UnitView]:
        return [unit for unit in self.stacks.get(place, ()) if unit["seat"] != self.viewer]

    def meeting(self, ids: Group, place: Hex) -> Literal["battle", "guarded"] | None:
        """What awaits a group in a hex: rivals that it could attack, or armed ones that it could not."""
        rivals = self.rivals_at(place)
        if not rivals or self.terrain(place) == "nebula":
            return None
        if any(self.units[number]["kind"] in WARSHIPS for number in ids):
            return "battle"
        return "guarded" if any(unit["kind"] not in CIVILIANS for unit in rivals) else None

    def ready_at(self, place: Hex) -> list[UnitId]:
        units = self.stacks.get(place, ()) if self.is_moving else ()
        return [unit["id"] for unit in units if self.allows(("pick", unit["id"]))]

    def picks(self, ids: Group) -> list[Option]:
        """The options that pick a group, less any units that the game has picked already."""
        return [("pick", number) for number in ids if number not in self.view["picked"]]

    def routes(self, ids: Group) -> dict[Hex, queries.Route]:
        if ids not in self._routes:
            self._routes[ids] = queries.reach(self.state, ids) if ids else {}
        return self._routes[ids]

    def courses(self, ids: Group, start: Hex) -> dict[Hex, tuple[Hex, ...]]:
        """The way that orders would take a group from one hex to each other."""
        if (ids, start) not in self._courses:
            self._courses[ids, start] = dict(queries.voyages(self.state, ids, start))
        return self._courses[ids, start]

    def trying_an_attack(self, place: Hex, joining: Group = ()) -> Thought[None]:
        """Its odds are known from then on."""
        # Big battles take longer to try, and their results vary less.
        trials = max(10, min(ODDS_TRIALS, 200 // (len(self.stacks[place]) + len(joining))))
        self._odds[place, joining] = yield from odds_in_steps(self.state, self.viewer, place, joining, trials)

    @property
    def attacks_tried(self) -> int:
        return len(self._odds)

    def odds_if_known(self, place: Hex, joining: Group = ()) -> queries.Odds | None:
        return self._odds.get((place, joining))
