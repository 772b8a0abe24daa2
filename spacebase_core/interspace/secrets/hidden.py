"""What a seat cannot know, and drawing it afresh.

Hidden are the seed, rivals' plans until the Economic Phase ends and, under the secrecy rule, what lies in
their stacks and on their planets' cards.
"""

from itertools import count, filterfalse
from typing import Final

from ...table import chance
from .. import hooks
from ..advanced.cards import ARTIFACTS
from ..model import ratings
from ..model.factions import FACTIONS
from ..model.resources import IOUS, NOTHING, ORE, added
from ..model.state import IDS_PER_SEAT, STEPS, Opening, State, Unit
from ..model.units import STATIONS, UNITS, WARSHIPS
from ..vocabulary.steps import Step
from ..vocabulary.values import UnitId

# The ship that shows on top of a stack is the last of these that it holds.
SHIPS_BY_RANK = sorted(
    (kind for kind in UNITS if kind not in STATIONS), key=lambda kind: (kind in WARSHIPS, UNITS[kind].cost)
)
PLANNING_STEPS: Final = ("begin_plan", "plan", "accident", "refit")
UNIT_NOTES = ("left", "new")  # the notes in `State.used` whose second word is a unit's id
FIRST_STAND_IN = 50_001  # far above the number of any unit that is really built


def without_rival_plans(state: State, seat: int | None) -> State:
    """A copy in which every rival stands as the Economic Phase began."""
    twin, opening = state.copy(), state.opening
    if opening is None:
        return twin
    twin.civilizations = [
        state.civilizations[other] if other == seat else before
        for other, before in enumerate(opening.civilizations)
    ]
    twin.planets |= {name: planet for name, planet in opening.planets.items() if planet.owner != seat}
    rivals = [unit for unit in opening.units.values() if unit.seat != seat]
    own = [] if seat is None else state.units_of(seat)
    twin.units = {unit.id: unit for unit in sorted(rivals + own)}
    twin.ledger = tuple(event for event in state.ledger if event[1] == seat)
    if seat != state.active:
        twin.sheets, twin.used, twin.wrecks = {}, (), ()
    return twin


def closed_stacks(state: State, seat: int | None) -> list[list[Unit]]:
    """Under the secrecy rule, the ships of each stack that the seat may not look through, top one first."""
    stacks: dict[tuple[str, int], list[Unit]] = {}
    for unit in _in_closed_hexes(state, seat):
        if unit.kind not in STATIONS:
            stacks.setdefault((unit.hex, unit.seat), []).append(unit)
    return [_top_first(stacks[key]) for key in sorted(stacks)]


def close_up(twin: State, seat: int | None) -> dict[UnitId, UnitId]:
    """Take away all that tells one closed ship from another, but for kind and cargo, and hide artifacts.

    Each ship gets a stand-in id that follows from what the seat can see. Returns those, by true id.
    """
    if not twin.settings.secrecy:
        return {}
    for unit in _in_closed_hexes(twin, seat):
        twin.change_unit(unit.id, cards=_on_show(unit.cards))
    for name, planet in twin.planets.items():
        if planet.owner != seat:
            twin.change_planet(name, cards=_on_show(planet.cards))
    stacks = closed_stacks(twin, seat)
    for unit in (unit for stack in stacks for unit in stack):
        del twin.units[unit.id]
    taken = {*twin.units, *(lost.unit.id for lost in twin.adrift)}
    spare = [
        filterfalse(taken.__contains__, count(owner * IDS_PER_SEAT + FIRST_STAND_IN))
        for owner in range(twin.settings.players)
    ]
    stand_ins = {}
    for stack in stacks:
        for unit in reversed(stack):
            number = stand_ins[unit.id] = UnitId(next(spare[unit.seat]))
            cards = unit.cards if unit is stack[0] else ()
            twin.units[number] = Unit(number, unit.seat, unit.kind, unit.hex, unit.cargo, cards=cards)
    twin.units = dict(sorted(twin.units.items()))
    return stand_ins


def redeal(state: State, seat: int | None, seed: int) -> State:
    twin = without_rival_plans(state, seat)
    twin.seed, twin.draws = seed, {}
    twin.next_dice, twin.next_tiles, twin.next_seats, twin.next_cards = (), (), (), ()
    if state.settings.secrecy:
        _forget_true_ids(twin, seat, close_up(twin, seat))
        _redraw_stacks(twin, seat)
        _redraw_cards(twin, seat)
    hooks.REDEALT.notify(twin, seat)
    if twin.opening is not None:
        _plan_again(twin, twin.opening, seat)
    had_secrets = twin.opening or state.settings.secrecy or state.settings.objectives
    if had_secrets and twin.decision and twin.decision.seat != seat:
        STEPS.advance(twin)  # the question was about things that have just changed
    return twin


def _in_closed_hexes(state: State, seat: int | None) -> list[Unit]:
    if not state.settings.secrecy:
        return []
    open_hexes = {state.battle.hex} if state.battle else set()
    if seat is not None:
        open_hexes |= {unit.hex for unit in state.units_of(seat)}
        open_hexes |= {state.board.named[planet.name] for planet in state.planets_of(seat)}
    return [unit for unit in state.units.values() if unit.hex not in open_hexes and unit.seat not in FACTIONS]


def _on_show(cards: tuple[str, ...]) -> tuple[str, ...]:
    """An artifact lies under its unit, or on its planet's card, as cargo does."""
    return tuple(card for card in cards if card not in ARTIFACTS)


def _top_first(stack: list[Unit]) -> list[Unit]:
    top = max(reversed(stack), key=lambda unit: (SHIPS_BY_RANK.index(unit.kind), _on_show(unit.cards)))
    return [top, *(unit for unit in stack if unit is not top)]


def _plan_again(twin: State, opening: Opening, seat: int | None) -> None:
    """Rivals who had planned already must do so anew."""
    own = [step for step in twin.pending if step[0] in PLANNING_STEPS and step[1] == seat]
    twin.pending = [step for step in twin.pending if step[0] not in PLANNING_STEPS]
    for planner in reversed(twin.seats_in_play(twin.active)):
        twin.pending += own if planner == seat else [("begin_plan", planner)]
    rivals = [unit for unit in twin.units.values() if unit.seat != seat]
    units = sorted(rivals + [unit for unit in opening.units.values() if unit.seat == seat])
    civilizations, planets = twin.civilizations[:], opening.planets.copy()
    if seat is not None:
        civilizations[seat] = opening.civilizations[seat]
    planets |= {name: twin.planets[name] for name, planet in planets.items() if planet.owner != seat}
    twin.opening = Opening(tuple(civilizations), planets, {unit.id: unit for unit in units})


def _forget_true_ids(twin: State, seat: int | None, stand_ins: dict[UnitId, UnitId]) -> None:
    """Wherever else a closed ship is named, or what it has been doing."""
    if not stand_ins.keys().isdisjoint(twin.picked):
        is_travelling = any(step[0] == "travel" for step in twin.pending)
        twin.picked = _any_as_many(twin, stand_ins) if is_travelling else ()
    twin.pending = [
        _with_stand_in(step, stand_ins)
        for step in twin.pending
        if (step[0] != "refit" or step[1] == seat)
        and (step[0] not in ("transfer", "hand_over") or seat == twin.active)
    ]
    closed = set(map(str, stand_ins))
    twin.used = tuple(
        note for note in twin.used if note.split()[0] not in UNIT_NOTES or note.split()[1] not in closed
    )
    if seat != twin.active:
        twin.landed, twin.away = {}, ()
    if twin.phase == "economy":
        twin.wrecks = tuple(wreck for wreck in twin.wrecks if wreck.seat == seat)
    numbers = [*twin.units, *(lost.unit.id for lost in twin.adrift), *(wreck.id for wreck in twin.wrecks)]
    for rival in range(twin.settings.players):
        if rival != seat:
            serials = [number % IDS_PER_SEAT for number in numbers if number // IDS_PER_SEAT == rival]
            twin.change_civilization(rival, numbered=max([FIRST_STAND_IN, *serials]))


def _with_stand_in(step: Step, stand_ins: dict[UnitId, UnitId]) -> Step:
    match step:
        case ("capture" | "intruder" | "merchants" as name, number):
            return (name, stand_ins.get(number, number))
    return step


def _any_as_many(twin: State, stand_ins: dict[UnitId, UnitId]) -> tuple[UnitId, ...]:
    """A group the size of the picked one, from the top of the same stack."""
    stations = [number for number in twin.picked if number not in stand_ins]
    ship = twin.units[stand_ins[next(number for number in twin.picked if number in stand_ins)]]
    ships = [unit.id for unit in twin.stack_of(ship.seat, ship.hex) if unit.kind not in STATIONS]
    return tuple(sorted(stations + ships[len(stations) - len(twin.picked) :]))


def _redraw_stacks(twin: State, seat: int | None) -> None:
    stacks = closed_stacks(twin, seat)
    unseen = {unit.id for stack in stacks for unit in stack[1:]}
    counters = [(unit.seat, unit.kind) for unit in twin.units.values() if unit.id not in unseen]
    limits = twin.settings.limits
    for top, *others in stacks:
        for unit in others:
            beneath = SHIPS_BY_RANK[: SHIPS_BY_RANK.index(top.kind) + 1]
            likely = [
                kind
                for kind in beneath
                if UNITS[kind].tech <= twin.civilizations[unit.seat].level
                and (kind not in limits or counters.count((unit.seat, kind)) < limits[kind])
            ] or beneath
            kind = likely[_guess(twin, f"kind/{unit.id}", len(likely))]
            counters.append((unit.seat, kind))
            twin.change_unit(unit.id, kind=kind)
        for unit in twin.group(ship.id for ship in (top, *others)):
            ore = _guess(twin, f"cargo/{unit.id}", ratings.capacity(twin, unit) + 1)
            strains = (unit.seat,) * (UNITS[unit.kind].settles and twin.settings.objectives)
            twin.change_unit(unit.id, cargo=added(NOTHING, ORE, ore), strains=strains)


def _redraw_cards(twin: State, seat: int | None) -> None:
    unlimited = [kind for kind in UNITS if kind not in twin.settings.limits]
    for name, planet in list(twin.planets.items()):
        if planet.owner not in (None, seat, *FACTIONS):
            stock = added(NOTHING, IOUS, _guess(twin, f"ious/{name}", 2 * planet.industry + 1))
            buildable = tuple(kind for kind in unlimited if UNITS[kind].tech <= planet.tech)
            # About half of all planets have a unit waiting.
            index = _guess(twin, f"yard/{name}", 2 * len(buildable) + 1)
            twin.change_planet(name, stock=stock, yard=buildable[index : index + 1], yard_strains=())


def _guess(twin: State, purpose: str, choices: int) -> int:
    return chance.draw(twin.seed, f"redeal/{purpose}") % choices
