"""One moment of the game as one seat may see it, and what the person is pointing at."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from spacebase_core import Event, Option
from spacebase_core.interspace import assistance
from spacebase_core.interspace.advanced.cards import MARKERS
from spacebase_core.interspace.advice import agenda, orders, queries
from spacebase_core.interspace.map.terrain import TERRAINS
from spacebase_core.interspace.model import ratings
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.model.units import UnitType
from spacebase_core.interspace.vocabulary.values import Guise, Kind
from spacebase_core.interspace.words.speaker import Speaker, side_name
from spacebase_core.match import SeatView

Json = dict[str, Any]
ODDS_TRIALS = 40


class Caution(NamedTuple):
    title: str
    detail: str
    options: tuple[Option, ...]  # they wait for a second press


@dataclass
class Pointer:
    """What the person has chosen on the page, short of a move."""

    hex: str = ""  # the hex that the side panel shows
    cursor: str = ""  # where the arrow keys stand
    picked: tuple[int, ...] = ()
    goal: str = ""  # a hex out of reach, offered as a standing order
    warning: Caution | None = None
    visited: set[agenda.Errand] = field(default_factory=set)
    overlays: set[str] = field(default_factory=set)
    hides_battle: bool = False  # or whatever else lies over the map
    read_reports: set[object] = field(default_factory=set)
    shown_cards: set[object] = field(default_factory=set)
    read_cards: set[object] = field(default_factory=set)


class Scene:
    """Made once for each move, so whatever it works out is kept until the next."""

    def __init__(self, seen: SeatView[State]) -> None:
        self.seen = seen
        self.seat = seen.seat
        self.viewer = seen.viewer
        self.names = seen.seating.shown_names
        self.speaker = Speaker(self.names)
        self.view: Json = seen.table
        self.state = seen.game.state  # for queries
        self.standard = self.view["rules"] != "basic"
        decision = seen.decision
        self.kind = decision.kind if decision else ""
        self.about = (decision and decision.about) or ""
        self.options: tuple[Option, ...] = decision.options if decision else ()
        self.legal = frozenset(self.options)
        # At a shared screen, the others look away only from a decision that had a cover.
        self.is_private = not seen.shared_screen or bool(decision and seen.is_secret)
        self.units: dict[int, Json] = {unit["id"]: unit for unit in self.view["units"]}
        self.planets: dict[str, Json] = {planet["hex"]: planet for planet in self.view["planets"].values()}
        self.stacks: dict[str, list[Json]] = {}
        for unit in self.view["units"]:
            self.stacks.setdefault(unit["hex"], []).append(unit)
        # What is on the map without being in a stack.
        self.loose: list[Json] = [piece for piece in self.view["agents"] if piece["card"] in MARKERS]
        self.loose += [ship for ship in self.view["adrift"] if ship["card"] in ("madness", "vanished")]
        self.odds_wanted: list[tuple[str, tuple[int, ...]]] = []
        self._routes: dict[tuple[int, ...], dict[str, queries.Route]] = {}
        self._courses: dict[tuple[tuple[int, ...], str], dict[str, tuple[str, ...]]] = {}
        self._odds: dict[tuple[str, tuple[int, ...]], queries.Odds] = {}

    @cached_property
    def recent(self) -> list[Event]:
        """The events of this turn and the last."""
        return [event for turn in self.seen.log.latest(2) for event in turn.events]

    @cached_property
    def orders(self) -> dict[int, orders.Order]:
        return assistance.of_units(self.state, self.viewer, self.seen.orders)

    @cached_property
    def errands(self) -> list[agenda.Errand]:
        if self.kind not in ("economy", "move"):
            return []
        busy = [
            number
            for number, order in self.orders.items()
            if not orders.is_held_up(self.state, number, order, self.orders)
        ]
        return agenda.errands(self.state, busy)

    @property
    def is_moving(self) -> bool:
        return self.kind in ("move", "send")

    @property
    def home(self) -> str:
        return str(self.view["seats"][self.viewer]["home"])

    @property
    def subject(self) -> str:
        """The hex that the question is about, if it names one, or a planet or a unit."""
        named: list[Any] = [
            *self.about.split(),
            *(value for option in self.options[::-1] for value in option[1:2]),
        ]
        for value in named:
            if holder := self.view["planets"].get(value) or self.units.get(value):
                return str(holder["hex"])
            if ":" in str(value):
                return str(value)
        return ""

    @property
    def wanted(self) -> Option:
        """How the option that a lesson asks for begins."""
        guide = self.seen.lesson
        return guide.task.wanted if guide and guide.task and self.kind else ()

    def is_wanted(self, option: Option) -> bool:
        guide = self.seen.lesson
        return bool(self.kind and guide and guide.task and guide.task.is_met_by(option))

    @cached_property
    def sensed(self) -> tuple[str, str] | None:
        """A hex and the terrain drawn for it, while that may still be put back."""
        place, _, drawn = self.about.partition(" ")
        if self.kind != "redraw" or drawn not in TERRAINS:
            return None
        return place, "another_region" if drawn == "home" else drawn

    def objective(self, seat: int) -> Json | None:
        """A seat's objective and its progress, if everyone who is looking may know them."""
        data = self.view["seats"][seat]
        return data["objective"] if data["revealed"] or self.is_private else None

    def is_infested(self, holder: Json) -> bool:
        """Of a planet or a unit. It would give secret Parasites away."""
        known = filter(None, map(self.objective, range(len(self.names))))
        return holder["infested"] and any(progress["card"] == "parasites" for progress in known)

    def numbers(self, unit: Json) -> UnitType:
        return queries.unit_numbers(self.state, self.state.units[unit["id"]])

    def guise(self, side: int, kind: Kind) -> Guise:
        """What a side's units of a kind are called and drawn as."""
        if not self.view["decks"]:
            return kind
        return ratings.guise(queries.unit_type(self.state, side, kind))

    def courses(self, ids: tuple[int, ...], start: str) -> dict[str, tuple[str, ...]]:
        """The way that orders would take a group from one hex to each other."""
        if (ids, start) not in self._courses:
            self._courses[ids, start] = dict(queries.voyages(self.state, ids, start))
        return self._courses[ids, start]

    def offered(self, *start: object) -> list[Option]:
        """The options that begin this way."""
        return [option for option in self.options if option[: len(start)] == start]

    def ready_at(self, place: str) -> list[int]:
        units = self.stacks.get(place, ()) if self.is_moving else ()
        return [unit["id"] for unit in units if ("pick", unit["id"]) in self.legal]

    def picks(self, ids: tuple[int, ...]) -> list[Option]:
        """The options that pick a group, less any units that the game has picked already."""
        return [("pick", number) for number in ids if number not in self.view["picked"]]

    def routes(self, ids: tuple[int, ...]) -> dict[str, queries.Route]:
        if ids not in self._routes:
            self._routes[ids] = queries.reach(self.state, ids) if ids else {}
        return self._routes[ids]

    def odds(self, place: str, joining: tuple[int, ...] = ()) -> queries.Odds:
        if (place, joining) not in self._odds:
            # Big battles take longer to try, and their results vary less.
            trials = max(10, min(ODDS_TRIALS, 200 // (len(self.stacks[place]) + len(joining))))
            self._odds[place, joining] = queries.battle_odds(self.state, self.viewer, place, joining, trials)
        return self._odds[place, joining]

    def odds_if_known(self, place: str, joining: tuple[int, ...]) -> queries.Odds | None:
        """Trial battles take a while, so those for a picked group wait until the press has been answered."""
        if (place, joining) not in self._odds:
            self.odds_wanted.append((place, joining))
        return self._odds.get((place, joining))

    def name_of(self, side: int) -> str:
        """A seat's or a faction's."""
        return side_name(side, self.names)

    def terrain(self, place: str) -> str:
        if self.sensed and self.sensed[0] == place:
            return self.sensed[1]
        tile = self.view["hexes"].get(place)
        return str(tile["terrain"]) if tile else "unknown"

    def called(self, label: str) -> str:
        """A planet's name for a sentence or a heading."""
        return self.speaker.place(label)
