"""Leaving a battle: behind a screen, by agreement, or because there is no choice."""

from .. import hooks
from ..model import ratings
from ..model.losses import destroy
from ..model.state import STEPS, State, Unit
from ..model.units import WARSHIPS
from ..movement import hazards, support
from ..turn import consent
from ..vocabulary.options import STAY, Decision, Option, Retreat, RetreatOption
from ..vocabulary.values import Hex, Seat
from .sides import current, fleet, foes_of, present, side_of

LEFT = "left"  # begins the note in `state.used` that a unit has retreated from a hex


def open_hexes(state: State, side: int, start: Hex) -> list[Hex]:
    """The known hexes next to this one, but for null space and, in Standard, those of opposing warships."""
    board = state.board
    places = [
        place for place in board.exits(start) if place in board.tiles and not board.has(place, "null_space")
    ]
    if not state.settings.standard:
        return places
    guarded = {unit.hex for unit in state.units.values() if unit.seat != side and unit.kind in WARSHIPS}
    return [place for place in places if place not in guarded]


def retreat_hexes(state: State, group: list[Unit]) -> list[Hex]:
    """Where a group, all of one seat and in one hex, may retreat to."""
    board, seat, start = state.board, group[0].seat, group[0].hex
    places = open_hexes(state, seat, start)
    if not state.settings.standard:
        return places
    places = [place for place in places if not _turned_out(state, group, place)]
    if any(ratings.needs_support(state, unit) for unit in group):
        covered = support.support_range(state, seat, without=[unit.id for unit in group])
        reach = support.best_range(group)
        places = [place for place in places if place in covered or support.range_from(state, place, reach)]
    from_home = board.distances(state.home_hex(seat))
    closer = [place for place in places if start in from_home and from_home[place] < from_home[start]]
    return closer or places


@STEPS.step("retreat")
def ask_to_retreat(state: State, seat: Seat) -> Decision | None:
    battle = current(state)
    foes = present(state, foes_of(battle, seat))
    if not foes or not fleet(state, (seat,)):
        return None
    group = state.group(state.picked)
    options: list[Option] = [("pick", unit.id) for unit in _free_to_go(state, seat, group)]
    if group:
        options += [("retreat", place) for place in retreat_hexes(state, group)]
    elif state.settings.standard:
        about = _occasion(state)
        if _warships(state, foes_of(battle, seat)) and (
            consent.joint_verdict(state, foes, seat, "retreat", about) is None
        ):
            options.append(("ask_retreat",))
        if consent.joint_verdict(state, _others(state, seat), seat, "truce", about) is not False:
            options.append(("ask_truce",))
        options = hooks.RETREAT_OPTIONS.apply(state, options, seat)
    return Decision(seat, "retreat", [STAY, *options], battle.hex) if options else None


@STEPS.answer("retreat")
def retreat(state: State, option: RetreatOption, seat: Seat) -> None:
    group, state.picked = state.group(state.picked), ()
    match option:
        case ("pick", number):
            state.picked = tuple(sorted((*(unit.id for unit in group), number)))
            state.then(("retreat", seat))
        case ("retreat", place):
            _fall_back(state, group, place)
        case ("ask_retreat",):
            foes = present(state, foes_of(current(state), seat))
            state.then(*consent.questions(foes, seat, "retreat", _occasion(state)), ("retreat", seat))
        case ("ask_truce",):
            state.then(
                *consent.questions(_others(state, seat), seat, "truce", _occasion(state)), ("truce", seat)
            )
        case ("stay",):
            pass
        case _:
            state.then(("retreat", seat))
            hooks.OPTION_CHOSEN.notify(state, seat, option)


@STEPS.step("truce")
def settle_truce(state: State, seat: Seat) -> None:
    if not consent.joint_verdict(state, _others(state, seat), seat, "truce", _occasion(state)):
        state.then(("retreat", seat))
        return
    while state.pending.pop()[0] != "end_round":
        pass  # the rest of the round is called off
    state.then(("end_battle", "truce"))


@STEPS.step("withdraw")
def ask_where_to_withdraw(state: State, seat: Seat, start: Hex) -> Decision | None:
    """A forced retreat: everything goes, and what has nowhere to go is lost."""
    group = _own_units(state, seat, start)
    if not group:
        return None
    places = retreat_hexes(state, group)
    if len(places) > 1:
        return Decision(seat, "withdraw", [("retreat", place) for place in places], start)
    if places:
        _fall_back(state, group, places[0])
        return None
    cornered = [unit for unit in group if not retreat_hexes(state, [unit])]
    for unit in cornered or [unit for unit in group if ratings.needs_support(state, unit)] or group:
        destroy(state, unit, "cornered")
    state.then(("withdraw", seat, start))
    return None


@STEPS.answer("withdraw")
def withdraw(state: State, option: Retreat, seat: Seat, start: Hex) -> None:
    _fall_back(state, _own_units(state, seat, start), option[1])


def _own_units(state: State, seat: int, place: Hex) -> list[Unit]:
    own = fleet(state, (seat,)) if state.battle else state.stack_of(seat, place)
    return [unit for unit in own if not hooks.PINNED.apply(state, False, unit)]


def _free_to_go(state: State, seat: int, group: list[Unit]) -> list[Unit]:
    """The units that could join the retreating group and still leave the screen whole."""
    battle = current(state)
    foes = foes_of(battle, seat)
    waived = state.settings.standard and consent.joint_verdict(
        state, present(state, foes), seat, "retreat", _occasion(state)
    )
    spare = _warships(state, side_of(battle, seat)) - sum(unit.kind in WARSHIPS for unit in group)
    spare -= 0 if waived else hooks.SCREEN.apply(state, _warships(state, foes), seat)
    staying = [
        unit
        for unit in _own_units(state, seat, battle.hex)
        if unit not in group and spare >= (unit.kind in WARSHIPS)
    ]
    sorts = {unit.id: (unit.kind, _hexes_left(state, unit)) for unit in staying}
    samples = {sorts[unit.id]: unit for unit in staying}
    has_way_out = {sort: bool(retreat_hexes(state, [*group, unit])) for sort, unit in samples.items()}
    return [unit for unit in staying if has_way_out[sorts[unit.id]]]


def _hexes_left(state: State, unit: Unit) -> tuple[Hex, ...]:
    """Those it has retreated from in this Contact Step."""
    mark = f"{LEFT} {unit.id} "
    return tuple(Hex(note.removeprefix(mark)) for note in state.used if note.startswith(mark))


def _turned_out(state: State, group: list[Unit], place: Hex) -> bool:
    """A unit may not go back to those it has just left, or two refusals could bounce it for ever."""
    has_left = any(f"{LEFT} {unit.id} {place}" in state.used for unit in group)
    return has_left and bool(state.others_at(place, group[0].seat))


def _unsettle(state: State, seat: int, place: Hex) -> None:
    """A side that falls back into a settled hex makes contact there anew, unless it already holds it."""
    if not any(unit.seat == seat and place not in _hexes_left(state, unit) for unit in state.units_at(place)):
        state.used = tuple(note for note in state.used if note != f"contact {place}")


def _fall_back(state: State, group: list[Unit], place: Hex) -> None:
    free = hazards.break_free(state, group)
    if state.settings.standard and state.phase == "contact":
        state.used += tuple(f"{LEFT} {unit.id} {unit.hex}" for unit in group)
        if free:
            _unsettle(state, free[0].seat, place)
    if not free:
        return
    for unit in free:
        state.change_unit(unit.id, hex=place)
    ids, trail = tuple(unit.id for unit in free), (free[0].hex, place)
    shown = tuple(unit.kind for unit in free) if state.battle or not state.settings.secrecy else ()
    state.emit(("retreated", free[0].seat, ids, shown, trail, state.board.label(place)))
    hazards.arrive(state, state.group(ids), trail)


def _warships(state: State, seats: tuple[int, ...]) -> int:
    return sum(unit.kind in WARSHIPS for unit in fleet(state, seats))


def _others(state: State, seat: int) -> list[int]:
    battle = current(state)
    return [other for other in present(state, battle.defenders + battle.attackers) if other != seat]


def _occasion(state: State) -> str:
    """An answer holds for one round of one battle."""
    battle = current(state)
    return f"{battle.hex} {battle.round}"
