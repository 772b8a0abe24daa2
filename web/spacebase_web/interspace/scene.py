"""One moment of the game as the page shows it, and what the person is pointing at."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, filterfalse
from typing import Literal, NamedTuple, cast

from spacebase_core.interspace import assistance
from spacebase_core.interspace.advice import agenda, mandates, territory
from spacebase_core.interspace.advice.sight import Group, Sight
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.vocabulary.options import Decision, Option
from spacebase_core.interspace.vocabulary.values import NO_HEX, Hex
from spacebase_core.interspace.vocabulary.views import View
from spacebase_core.interspace.words.describer import Describer, Wording
from spacebase_core.match import SeatView

from .map.layout import Layout, layout_of

Overlay = Literal["support", "explore"]


class Stroke(NamedTuple):
    """Part of a plan drawn on the map: a ring around one hex, or an arrow along several."""

    path: tuple[Hex, ...]
    badge: str = ""  # a few characters, at its end


@dataclass
class Pointer:
    """What the person has chosen on the page, short of a move."""

    hex: Hex = NO_HEX  # the hex that the side panel shows
    cursor: Hex = NO_HEX  # where the arrow keys stand
    picked: Group = ()
    goal: Hex = NO_HEX  # a hex out of reach, offered as a standing order
    warning: Wording | None = None
    held_back: tuple[Option, ...] = ()  # by the warning, until a second press
    visited: set[agenda.Errand] = field(default_factory=set)
    plan: tuple[Stroke, ...] = ()  # until the next move
    proposed: tuple[Option, ...] = ()  # a hint's economy, marked on the list of planets until the next move
    overlays: set[Overlay] = field(default_factory=set)
    has_put_offer_aside: bool = False  # to see the map
    runs_listed_for: Group = ()  # whose ore runs have been asked for
    empire: int | None = None  # whose support the overlay shows, if not the viewer's
    read_reports: set[object] = field(default_factory=set)
    shown_cards: set[object] = field(default_factory=set)
    read_cards: set[object] = field(default_factory=set)

    def is_at(self, errand: agenda.Errand) -> bool:
        return (errand.hex, errand.ids) == (self.hex, self.picked)


class Scene(Sight):
    """Made once for each move, so whatever it works out is kept until the next."""

    def __init__(self, seen: SeatView[State]) -> None:
        super().__init__(
            cast("View", seen.table),
            seen.game.state,
            seen.viewer,
            cast("Decision | None", seen.decision),
            {turn.number: turn.events for turn in seen.log.latest(2)},
            assistance.of_units(seen.game.state, seen.viewer, seen.orders),
            # At a shared screen, the others look away only from a decision that had a cover.
            is_private=not seen.shared_screen or bool(seen.decision and seen.is_secret),
            mandates=assistance.mandates_of(seen.game.state, seen.viewer, seen.orders),
        )
        self.seen, self.seat, self.names = seen, seen.seat, seen.seating.shown_names
        self.words = Describer(self, self.names)
        self.task = seen.lesson.task if seen.lesson and self.kind else None  # what a lesson asks for now
        self.gives_orders = self.kind == "move" and not seen.lesson

    @cached_property
    def layout(self) -> Layout:
        anchor = self.view["seats"][next(iter(self.seen.seating.people), 0)]["home"]
        return layout_of(tuple(self.view["hexes"]), anchor)

    def next_errand(self, pointer: Pointer) -> agenda.Errand | None:
        """Once all have been visited, they come round again."""
        waiting = (errand for errand in self.errands if errand not in pointer.visited)
        return next(chain(waiting, filterfalse(pointer.is_at, self.errands)), None)

    @cached_property
    def empires(self) -> tuple[territory.Empire, ...]:
        return territory.empires(self.state)

    @property
    def subject(self) -> Hex:
        """The hex that the question is about, if it names one, or a planet or a unit."""
        places: dict[object, Hex] = {planet["name"]: place for place, planet in self.planets.items()}
        places |= {number: unit["hex"] for number, unit in self.units.items()}
        offered = [option[1] for option in self.options[::-1] if len(option) > 1]
        for value in (*self.about.split(), *self.meetings, *offered):
            if value in places or ":" in str(value):
                return places.get(value, Hex(str(value)))
        return NO_HEX

    @cached_property
    def meetings(self) -> dict[Hex, list[Option]]:
        return agenda.meetings(self.state, self.options)

    def meeting_on_show(self, pointer: Pointer) -> Hex:
        """They are asked about one at a time: the chosen hex, or else the first."""
        return pointer.hex if pointer.hex in self.meetings else next(iter(self.meetings), NO_HEX)

    @property
    def only_row_to_plan(self) -> Hex:
        """The one planet that governors leave to the person, or else one that may want warships."""
        governed = mandates.governed(self.state, self.viewer, self.mandates)
        left = [name for name in self.planet_offers if name not in governed]
        left = left or [name for name in governed if self.mandates[name].knows_a_neighbour]
        has_governors = not self.mandates.keys().isdisjoint(self.planet_offers)
        return self.state.board.named[left[0]] if has_governors and len(left) == 1 else NO_HEX

    def is_wanted(self, option: Option) -> bool:
        return self.task is not None and self.task.is_met_by(option)
