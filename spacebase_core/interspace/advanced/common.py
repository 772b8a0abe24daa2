"""What many cards need: who holds what, telling of it, and units coming and going."""

from typing import Never, TypeVar, cast

from ..model import dice, ratings
from ..model.factions import PLAGUE, is_faction
from ..model.planets import depopulate
from ..model.resources import added, size
from ..model.state import IDS_PER_SEAT, Planet, State, Unit
from ..model.units import UNITS
from ..movement import hazards
from ..vocabulary.events import Event
from ..vocabulary.values import Hex, Kind, Stock, UnitId
from .cards import ARTIFACTS

T = TypeVar("T")


def holds(state: State, side: int, card: str) -> bool:
    return not is_faction(side) and card in state.civilizations[side].breakthroughs


def patron(unit: Unit) -> int:
    """Whose breakthroughs a unit has. A plague unit keeps those of its first owner."""
    return unit.id // IDS_PER_SEAT if unit.seat == PLAGUE else unit.seat


def has(state: State, unit: Unit, card: str) -> bool:
    return holds(state, patron(unit), card)


def announce(state: State, event: Event, *rest: Never) -> None:
    """Under the secrecy rule, what a card does to a seat's plans is as secret as they are."""
    if rest:  # as for `State.emit`
        event = cast("Event", (event, *rest))
    is_a_plan = state.phase == "economy" and event[1] in range(state.settings.players)
    if not (state.settings.secrecy and is_a_plan):
        state.emit(event)


def took_effect(state: State, side: int | None, card: str, amount: int = 0) -> None:
    announce(state, ("effect", side, card, amount))


def roll(state: State, side: int | None, card: str, count: int = 1) -> tuple[int, ...]:
    rolled = dice.roll_many(state, f"{card}/{side}", count)
    if rolled:
        announce(state, ("rolled", side, card, rolled))
    return rolled


def is_even(die: int) -> bool:
    return die % 2 == 0


def tally(state: State, seat: int, name: str) -> int:
    return state.civilizations[seat].tallies.get(name, 0)


def set_tally(state: State, seat: int, name: str, count: int) -> None:
    state.change_civilization(seat, tallies={**state.civilizations[seat].tallies, name: count})


def add_to_tally(state: State, side: int, name: str, amount: int) -> None:
    if not is_faction(side):
        set_tally(state, side, name, tally(state, side, name) + amount)


def has_counters(state: State, seat: int, kind: Kind, count: int = 1) -> bool:
    limit = state.settings.limits.get(kind)
    if limit is None:
        return True
    kinds = [unit.kind for unit in state.units_of(seat)]
    kinds += [lost.unit.kind for lost in state.adrift if lost.unit.seat == seat]
    for planet in state.planets_of(seat):
        kinds += planet.yard + state.sheet(planet.name).ordered
    return kinds.count(kind) + count <= limit


def kinds_within(state: State, seat: int, tech: int) -> list[Kind]:
    """The kinds of unit that a seat has a counter for, up to a tech level, dearest first."""
    rows = {kind: ratings.unit_type(state, seat, kind) for kind in UNITS}
    kinds = [kind for kind, row in rows.items() if row.tech <= tech and has_counters(state, seat, kind)]
    return sorted(kinds, key=lambda kind: -rows[kind].cost)


def gain(state: State, side: int, kind: Kind, place: Hex, card: str, maker: int | None = None) -> UnitId:
    """A plague unit's maker is the seat whose breakthroughs it is to have."""
    number = state.add_unit(side if maker is None else maker, kind, place)
    state.change_unit(number, seat=side)
    announce(state, ("gained", side, number, kind, place, card))
    return number


def capture(state: State, seat: int, prize: Unit, card: str, maker: int | None = None) -> None:
    """Replace a unit that has left play with one of the seat's own, with as much of its cargo as fits."""
    number = gain(state, seat, prize.kind, prize.hex, card, maker)
    state.change_unit(number, cards=prize.cards, strains=prize.strains)
    stow(state, number, prize.cargo)


def stow(state: State, number: UnitId, cargo: Stock) -> Stock:
    """Load a unit with as much as fits, and return the rest."""
    for resource, amount in cargo.items():
        unit = state.units[number]
        loaded = min(amount, ratings.capacity(state, unit) - size(unit.cargo))
        state.change_unit(number, cargo=added(unit.cargo, resource, loaded))
        cargo = added(cargo, resource, -loaded)
    return cargo


def restore(state: State, unit: Unit, card: str) -> None:
    state.put_unit(unit.rested())
    state.emit(("gained", unit.seat, unit.id, unit.kind, unit.hex, card))


def remove(state: State, unit: Unit, card: str) -> None:
    del state.units[unit.id]
    announce(state, ("removed", unit.seat, unit.id, unit.kind, unit.hex, card))


def defect(state: State, unit: Unit, faction: int) -> None:
    """Hand a unit to a faction. It keeps its id."""
    state.units[unit.id] = unit.rested()._replace(seat=faction, cards=equipment(unit), strains=())
    for seat, civilization in enumerate(state.civilizations):
        state.change_civilization(seat, friendly=without(civilization.friendly, unit.id))
    state.emit(("defected", unit.seat, unit.id, unit.kind, unit.hex, faction))


def equipment(unit: Unit) -> tuple[str, ...]:
    """The cards that belong to the ship, and not to its crew."""
    return tuple(card for card in unit.cards if card in ARTIFACTS or card == "upgrade")


def displace(state: State, group: list[Unit], place: Hex) -> None:
    """Put units in another hex without their passing through any."""
    for unit in group:
        state.change_unit(unit.id, hex=place)
        state.emit(("displaced", unit.seat, unit.id, unit.kind, unit.hex, place, state.board.label(place)))
    hazards.arrive(state, state.group(unit.id for unit in group), (place,))


def blight(state: State, planet: Planet, card: str) -> None:
    """Take an industrial level from a planet."""
    assert planet.owner is not None
    state.emit(("blighted", planet.owner, planet.name, card, planet.industry - 1))
    if planet.industry == 1:
        depopulate(state, planet.name)
    else:
        state.change_planet(planet.name, industry=planet.industry - 1)


def without(things: tuple[T, ...], *unwanted: T) -> tuple[T, ...]:
    return tuple(thing for thing in things if thing not in unwanted)
