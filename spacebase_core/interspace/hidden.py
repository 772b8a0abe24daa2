"""What a seat cannot know, and drawing it afresh.

Hidden are the seed, rivals' plans until the Economic Phase ends and, under the secrecy rule, what lies in
their stacks and on their planets' cards.
"""

from ..table import chance
from . import points, ratings
from .factions import FACTIONS
from .resources import IOUS, NOTHING, ORE, added
from .state import STEPS, Opening, State, Unit
from .units import STATIONS, UNITS, WARSHIPS

# The ship that shows on top of a stack is the last of these that it holds.
SHIPS_BY_RANK = sorted(
    (kind for kind in UNITS if kind not in STATIONS), key=lambda kind: (kind in WARSHIPS, UNITS[kind].cost)
)
PLANNING_STEPS = ("begin_plan", "plan", "accident", "refit")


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
    if not state.settings.secrecy:
        return []
    open_hexes = {state.battle.hex} if state.battle else set()
    if seat is not None:
        open_hexes |= {unit.hex for unit in state.units_of(seat)}
        open_hexes |= {state.board.named[planet.name] for planet in state.planets_of(seat)}
    stacks: dict[tuple[str, int], list[Unit]] = {}
    for unit in state.units.values():
        if unit.hex not in open_hexes and unit.kind not in STATIONS and unit.seat not in FACTIONS:
            stacks.setdefault((unit.hex, unit.seat), []).append(unit)
    return [_top_first(stack) for stack in stacks.values()]


def redeal(state: State, seat: int | None, seed: int) -> State:
    twin = without_rival_plans(state, seat)
    twin.seed, twin.draws = seed, {}
    twin.next_dice, twin.next_tiles, twin.next_seats, twin.next_cards = (), (), (), ()
    if state.settings.secrecy:
        _redraw_stacks(twin, seat)
        _redraw_cards(twin, seat)
    points.REDEALT.notify(twin, seat)
    if twin.opening is not None:
        _plan_again(twin, twin.opening, seat)
    if (
        twin.decision
        and twin.decision.seat != seat
        and (twin.opening or state.settings.secrecy or state.settings.objectives)
    ):
        STEPS.advance(twin)  # the question was about things that have just changed
    return twin


def _top_first(stack: list[Unit]) -> list[Unit]:
    top = max(stack, key=lambda unit: SHIPS_BY_RANK.index(unit.kind))
    return [top, *(unit for unit in stack if unit is not top)]


def _plan_again(twin: State, opening: Opening, seat: int | None) -> None:
    """Rivals who had planned already must do so anew."""
    own = [step for step in twin.pending if step[0] in PLANNING_STEPS and step[1] == seat]
    twin.pending = [step for step in twin.pending if step[0] not in PLANNING_STEPS]
    for planner in reversed(twin.seats_in_play(twin.active)):
        twin.pending += own if planner == seat else [("begin_plan", planner)]
    twin.opening = Opening(
        opening.civilizations,
        {
            name: planet if planet.owner == seat else twin.planets[name]
            for name, planet in opening.planets.items()
        },
        {number: unit if unit.seat == seat else twin.units[number] for number, unit in opening.units.items()},
    )


def _redraw_stacks(twin: State, seat: int | None) -> None:
    stacks = closed_stacks(twin, seat)
    unseen = {unit.id for stack in stacks for unit in stack[1:]}
    counters = [(unit.seat, unit.kind) for unit in twin.units.values() if unit.id not in unseen]
    limits = twin.settings.limits
    for top, *others in stacks:
        for unit in others:
            # Among equals the lowest id is on top, and the top must stay the same.
            beneath = SHIPS_BY_RANK[: SHIPS_BY_RANK.index(top.kind) + (unit.id > top.id)]
            likely = [
                kind
                for kind in beneath
                if UNITS[kind].tech <= twin.civilizations[unit.seat].level
                and (kind not in limits or counters.count((unit.seat, kind)) < limits[kind])
            ] or beneath
            kind = likely[_guess(twin, f"kind/{unit.id}", len(likely))]
            counters.append((unit.seat, kind))
            twin.change_unit(
                unit.id, kind=kind, strains=(unit.seat,) * (UNITS[kind].settles and twin.settings.objectives)
            )
        for unit in twin.group(ship.id for ship in (top, *others)):
            ore = _guess(twin, f"cargo/{unit.id}", ratings.capacity(twin, unit) + 1)
            twin.change_unit(unit.id, cargo=added(NOTHING, ORE, ore))
    if seat != twin.active:
        twin.landed = {}
        twin.pending = [step for step in twin.pending if step[0] != "transfer"]


def _redraw_cards(twin: State, seat: int | None) -> None:
    for name, planet in list(twin.planets.items()):
        if planet.owner not in (None, seat, *FACTIONS):
            ious = _guess(twin, f"ious/{name}", 2 * planet.industry + 1)
            buildable = [
                kind
                for kind, unit in UNITS.items()
                if unit.tech <= planet.tech and kind not in twin.settings.limits
            ]
            # About half of all planets have a unit waiting.
            index = _guess(twin, f"yard/{name}", 2 * len(buildable) + 1)
            twin.change_planet(
                name,
                stock=added(NOTHING, IOUS, ious),
                yard=tuple(buildable[index : index + 1]),
                yard_strains=(),
            )


def _guess(twin: State, purpose: str, choices: int) -> int:
    return chance.draw(twin.seed, f"redeal/{purpose}") % choices
