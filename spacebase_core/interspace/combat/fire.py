"""First fire, second fire, penetration fire, and applying the hits."""

from itertools import accumulate

from .. import hooks
from ..model import dice, ratings
from ..model.factions import is_faction
from ..model.losses import destroy
from ..model.state import STEPS, State, Unit, Volley
from ..model.units import UNITS, WARSHIPS
from ..vocabulary.options import DONE, Decision, DecisionKind, Hit, Option
from ..vocabulary.values import Seat
from . import sides
from .sides import current, fleet, foes_of, rating
from .zones import FRONT, MIDDLE


def first_to_fire(state: State) -> list[Unit]:
    """The units whose tech level is above all that the other side can fire."""
    battle = current(state)
    attacking, defending = sides.able_to_attack(state, battle.attackers), fleet(state, battle.defenders)
    tech = {
        unit.id: hooks.FIRST_FIRE_TECH.apply(state, ratings.numbers(state, unit).tech, unit)
        for unit in attacking + defending
    }
    both_reach = min(max((tech[unit.id] for unit in side), default=0) for side in (attacking, defending))
    ahead = [unit for unit in attacking + defending if tech[unit.id] > both_reach]
    return hooks.FIRST_FIRE.apply(state, ahead)


@STEPS.step("fire_segment")
def begin_segment(state: State, first: bool) -> None:
    battle = current(state)
    if battle.fired:
        sides.note_who_is_stranded(state)
    attacking, defending = fleet(state, battle.attackers), fleet(state, battle.defenders)
    units = first_to_fire(state) if first else attacking + defending
    battle.firing = tuple(unit.id for unit in units if unit.id not in battle.fired and rating(state, unit))
    if not (attacking and defending and battle.firing):
        battle.firing = ()
        return
    choosers = sides.led_by_players(sides.acting_order(state)) if state.settings.standard else []
    state.then(*(("penetrate", seat) for seat in choosers), ("fire", first), ("apply_hits",))


@STEPS.step("penetrate")
def ask_to_penetrate(state: State, seat: Seat) -> Decision | None:
    battle = current(state)
    options: list[Option] = [
        ("penetrate", unit.id)
        for unit in state.group(battle.firing)
        if (unit.seat, unit.kind) == (seat, "destroyer")
        and battle.shields[unit.id]
        and unit.id not in battle.penetrating
    ]
    if options and any(battle.zone_of(unit) == MIDDLE for unit in fleet(state, foes_of(battle, seat))):
        return Decision(seat, "penetrate", [DONE, *options], battle.hex)
    return None


@STEPS.answer("penetrate")
def penetrate(state: State, option: Option, seat: Seat) -> None:
    if option[0] == "penetrate":
        battle, number = current(state), option[1]
        battle.shields = {**battle.shields, number: battle.shields[number] - 1}
        battle.penetrating += (number,)
        state.emit(("penetrates", seat, number))
        state.then(("penetrate", seat))


@STEPS.step("fire")
def fire(state: State, first: bool) -> None:
    """Every die is rolled before any hit is applied, which is what makes fire simultaneous."""
    battle = current(state)
    scored: dict[tuple[int, bool], int] = {}
    firing = state.group(battle.firing)
    for unit in firing:
        for _ in range(hooks.SHOTS.apply(state, 1, unit)):
            die = dice.roll(state, f"fire/{state.active}/{unit.id}")
            hits = dice.hits(die, rating(state, unit))
            state.emit(("fired", unit.seat, unit.id, unit.kind, die, hits, first))
            key = (unit.seat, unit.id in battle.penetrating)
            scored[key] = scored.get(key, 0) + hits
    # Ordinary hits go first: the penetrating ones can then be spent wherever they are still wanted.
    battle.volleys = tuple(
        Volley(seat, scored[seat, penetrating], penetrating)
        for seat in sides.acting_order(state)
        for penetrating in (False, True)
        if scored.get((seat, penetrating))
    )
    if battle.volleys:
        battle.quiet_rounds = 0
    battle.fired, battle.firing, battle.penetrating = battle.fired + battle.firing, (), ()
    hooks.HITS_ROLLED.notify(state, firing, first)


@STEPS.step("apply_hits")
def ask_where_to_hit(state: State) -> Decision | None:
    battle = current(state)
    if not battle.volleys:
        return None
    volley = battle.volleys[0]
    targets = _targets(state, volley)
    chooser = volley.seat
    if volley.absorbed and targets:
        chooser = sides.present(state, foes_of(battle, volley.seat))[0]
        targets.sort(key=lambda unit: (not battle.shields[unit.id], len(unit.cards), UNITS[unit.kind].cost))
    elif is_faction(chooser) and targets:
        chooser = sides.present(state, foes_of(battle, volley.seat))[0]
        targets = _deadliest(state, volley, targets)
    if not is_faction(chooser) and _has_a_choice(state, volley, targets):
        kind: DecisionKind = "hit" if chooser == volley.seat else "absorb"
        return Decision(chooser, kind, [("hit", unit.id) for unit in targets], battle.hex)
    if targets:
        hit(state, ("hit", targets[0].id))
    else:
        battle.volleys = battle.volleys[1:]
        state.then(("apply_hits",))
    return None


@STEPS.answer("apply_hits")
def hit(state: State, option: Hit) -> None:
    battle, target = current(state), state.units[option[1]]
    volley, later = battle.volleys[0], battle.volleys[1:]
    battle.volleys = (volley._replace(hits=volley.hits - 1), *later) if volley.hits > 1 else later
    if shields := battle.shields[target.id]:
        battle.shields = {**battle.shields, target.id: shields - 1}
        state.emit(("shield", target.seat, target.id, target.kind, shields - 1))
    else:
        destroy(state, target, "battle")
        hooks.SHOT_DOWN.notify(state, target, volley.seat)
    state.then(("apply_hits",))


def _targets(state: State, volley: Volley) -> list[Unit]:
    battle = current(state)
    foes = fleet(state, foes_of(battle, volley.seat))
    nearest = min((battle.zone_of(unit) for unit in foes), default=FRONT)
    deepest = max(nearest, MIDDLE if volley.penetrating else FRONT)
    return [unit for unit in foes if battle.zone_of(unit) <= deepest]


def _deadliest(state: State, volley: Volley, targets: list[Unit]) -> list[Unit]:
    """Where a faction's next hit may go, since its hits must destroy as many warships as they can."""
    shields = current(state).shields
    needed = {unit.id: shields[unit.id] + 1 for unit in targets if unit.kind in WARSHIPS}

    def kills(hits: int, softened: int | None = None) -> int:
        costs = sorted(cost - (number == softened) for number, cost in needed.items())
        return sum(total <= hits for total in accumulate(costs))

    most = kills(volley.hits)
    allowed = [unit for unit in targets if kills(volley.hits - 1, unit.id) == most]
    return sorted(allowed, key=lambda unit: (unit.kind not in WARSHIPS, shields[unit.id]))


def _has_a_choice(state: State, volley: Volley, targets: list[Unit]) -> bool:
    battle = current(state)
    if volley.hits >= sum(battle.shields[unit.id] + 1 for unit in targets):
        return False
    looks = [
        (unit.seat, unit.kind, unit.cargo, unit.cards, battle.shields[unit.id], battle.zone_of(unit))
        for unit in targets
    ]
    return any(look != looks[0] for look in looks)
