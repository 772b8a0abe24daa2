"""The Movement Step: pick a group, send it, and again until done."""

from .. import hooks
from ..model import ratings
from ..model.losses import destroy
from ..model.state import STEPS, State, Unit
from ..turn import consent
from ..vocabulary.options import DONE, STAY, Decision, Done, MoveOption, Option
from ..vocabulary.steps import Step
from ..vocabulary.values import Hex
from . import blocking, cargo, hazards, patrols
from .routes import Trip


@STEPS.step("movement")
def begin_movement(state: State) -> None:
    state.phase = "movement"
    state.change_civilization(state.active, friendly=())
    rivals = state.rivals_of(state.active)
    offers: list[Step] = [("offer_support", rival) for rival in rivals if state.settings.standard]
    state.then(*offers, ("set_out",), ("move",), ("end_movement",))


@STEPS.step("set_out")
def set_out(state: State) -> None:
    hazards.suffer_terrain(state, state.units_of(state.active))
    patrols.note_who_is_away(state)
    hooks.MOVEMENT_BEGUN.notify(state)


def ready_units(state: State) -> list[Unit]:
    """The active seat's units that have movement left, or a free hex next to them."""
    return [unit for unit in state.units_of(state.active) if not unit.halted and _has_way_on(state, unit)]


@STEPS.step("move")
def ask_to_move(state: State) -> Decision | None:
    seat, ready = state.active, ready_units(state)
    if state.picked:
        group = state.group(state.picked)
        place = group[0].hex
        more: list[Option] = [
            ("pick", unit.id) for unit in ready if unit.hex == place and unit.id not in state.picked
        ]
        goals: list[Option] = [("go", goal) for goal in Trip(state, group).routes()]
        return Decision(seat, "send", [STAY, *more, *goals], place)
    options: list[Option] = [("pick", unit.id) for unit in ready]
    places = [unit.hex for unit in ready]
    options += [("pick_all", place) for place in dict.fromkeys(places) if places.count(place) > 1]
    if state.settings.standard:
        options += _requests_to_leave(state, ready) + cargo.transfer_options(state, seat)
        options = hooks.MOVE_OPTIONS.apply(state, options, seat)
    return Decision(seat, "move", [DONE, *options]) if options else None


@STEPS.answer("move")
def move(state: State, option: Done | MoveOption) -> None:
    if option[0] == "done":
        return
    state.then(("move",))
    match option:
        case ("pick", number):
            state.picked = tuple(sorted((*state.picked, number)))
        case ("pick_all", place):
            state.picked = tuple(unit.id for unit in ready_units(state) if unit.hex == place)
        case ("go", goal):
            state.then(("travel", goal))
            hooks.SETTING_OUT.notify(state, state.group(state.picked), goal)
        case ("ask_leave", place):
            rivals = blocking.rivals_to_ask(state, state.active, place)
            state.then(*consent.questions(rivals, state.active, "leave", place))
        case ("transfer", source, target, resource, amount):
            cargo.begin_transfer(state, source, target, resource, amount)
        case ("stay",):
            # Staying is final, so that picking and unpicking cannot go on for ever.
            _halt(state, state.group(state.picked))
            state.picked = ()
        case _:
            hooks.OPTION_CHOSEN.notify(state, state.active, option)


@STEPS.step("travel")
def travel(state: State, goal: Hex) -> None:
    """If the way has closed since it was chosen, the group stays picked."""
    group = state.group(state.picked)
    if route := Trip(state, group).routes(until=goal).get(goal):
        state.picked = ()
        _travel(state, group, route.path)


@STEPS.step("end_movement")
def end_movement(state: State) -> None:
    for boat in patrols.overdue(state):
        destroy(state, boat, "range")
    for unit in state.units_of(state.active):
        if unit.moved or unit.halted:
            state.units[unit.id] = unit.rested()
    state.away, state.screens, state.landed = (), {}, {}


def _has_way_on(state: State, unit: Unit) -> bool:
    if not unit.spent or unit.spent < ratings.movement_rate(state, unit):
        return True
    table = ratings.terrains(state, unit)
    return any(state.board.terrain(place, table).cost == 0 for place in state.board.exits(unit.hex))


def _requests_to_leave(state: State, ready: list[Unit]) -> list[Option]:
    held = dict.fromkeys(unit.hex for unit in ready if unit.moved or unit.hex in state.screens)
    return [("ask_leave", place) for place in held if blocking.rivals_to_ask(state, state.active, place)]


def _travel(state: State, group: list[Unit], path: tuple[Hex, ...]) -> None:
    """Follow a route for as long as those who survive it may go on."""
    board = state.board
    if hazards.is_trapped(state, group[0]):
        _halt(state, group)
        group = hazards.break_free(state, group)
    remaining = list(path)
    while group and remaining:
        # Each leg ends at a hazard, after which a smaller group may be under other rules.
        trip, trail = Trip(state, group), [group[0].hex]
        while remaining and _step(state, trip, group, remaining[0]):
            trail.append(remaining.pop(0))
            group = state.group(unit.id for unit in group)
            if board.has(trail[-1], "pulsar") or trail[-1] in trip.waypoints:
                break
        if len(trail) == 1:
            return
        ids = tuple(unit.id for unit in group)
        kinds = () if state.settings.secrecy else tuple(unit.kind for unit in group)
        state.emit(("moved", state.active, ids, kinds, tuple(trail), board.label(trail[-1])))
        hazards.arrive(state, group, tuple(trail))
        group = [unit for unit in state.group(ids) if unit.seat == state.active]


def _step(state: State, trip: Trip, group: list[Unit], onward: Hex) -> bool:
    board, place, jumped = state.board, group[0].hex, any(unit.jumped for unit in group)
    if not trip.may_step(place, onward, jumped=jumped):
        return False
    if screen := trip.screen_needed(place, onward, jumped=jumped):
        state.screens[place] = screen
    if onward not in board.tiles and onward not in state.unexplored:
        state.unexplored += (onward,)
    price = trip.price(place, onward)
    for unit in group:
        state.units[unit.id] = unit._replace(
            hex=onward,
            spent=unit.spent + price,
            moved=True,
            halted=trip.terrain(onward).stops or trip.terrain(place).slows,
            jumped=board.is_jump(place, onward),
            coasted=() if price else (*unit.coasted, place),
        )
    return True


def _halt(state: State, group: list[Unit]) -> None:
    for unit in group:
        state.change_unit(unit.id, halted=True)
