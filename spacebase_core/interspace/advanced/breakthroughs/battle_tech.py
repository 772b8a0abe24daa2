"""LRMs, Stealth Tech, Jamming, Advanced PBs and Plasma Cannons."""

from ...combat.sides import able_to_attack, current, fleet, foes_of, rating, side_of
from ...combat.zones import REAR
from ...model.factions import is_faction
from ...model.state import STEPS, State, Unit
from ...model.units import CIVILIANS, STATIONS, UNITS
from ...vocabulary.options import Decision, Jam
from ...vocabulary.values import Seat, Side
from ..common import has, holds, is_even, patron, roll, took_effect

# LRMs. Their round comes before round 1, so it is round 0.


def ready_missiles(state: State) -> None:
    if state.settings.breakthroughs and not current(state).fired:
        state.then(("missiles",))


@STEPS.step("missiles")
def missile_round(state: State) -> None:
    battle = current(state)
    attacking, defending = able_to_attack(state, battle.attackers), fleet(state, battle.defenders)
    launchers = [
        unit
        for unit in attacking + defending
        if unit.kind not in CIVILIANS and has(state, unit, "lrms") and rating(state, unit)
    ]
    if attacking and defending and launchers:
        _tell(state, launchers, "lrms")
        battle.firing = tuple(unit.id for unit in launchers)
        state.then(("fire", False), ("apply_hits",))


def let_the_target_choose(state: State, firing: list[Unit], first: bool) -> None:
    battle = current(state)
    if battle.round == 0:
        battle.volleys = tuple(volley._replace(absorbed=True) for volley in battle.volleys)


# Stealth Tech


def slip_past(state: State, blockers: list[Unit], seat: int, by_wormhole: bool) -> list[Unit]:
    return [] if blockers and not by_wormhole and holds(state, seat, "stealth_tech") else blockers


def retreat_unseen(state: State, screen: int, seat: int) -> int:
    return 0 if holds(state, seat, "stealth_tech") else screen


def deny_first_fire(state: State, units: list[Unit]) -> list[Unit]:
    return [] if units and _is_stealthy(state, foes_of(current(state), units[0].seat)) else units


def tell_of_stealth(state: State) -> None:
    for side in (current(state).attackers, current(state).defenders):
        if _is_stealthy(state, side):
            _tell(state, fleet(state, side), "stealth_tech")


def evade_missiles(state: State, firing: list[Unit], first: bool) -> None:
    battle = current(state)
    for side in (battle.attackers, battle.defenders) if battle.round == 0 else ():
        if _is_stealthy(state, side):
            rolled = roll(state, side[0], "stealth_tech", _hits_on(state, side))
            _cancel(state, side, sum(map(is_even, rolled)))


def _is_stealthy(state: State, side: tuple[int, ...]) -> bool:
    """One fleet in plain sight gives its whole side away."""
    units = fleet(state, side)
    return bool(units) and all(has(state, unit, "stealth_tech") for unit in units)


# Jamming


def bring_scouts_forward(state: State, kept_back: bool, unit: Unit) -> bool:
    return kept_back and not (unit.kind == "scout" and has(state, unit, "jamming"))


def find_jammers(state: State, firing: list[Unit], first: bool) -> None:
    battle = current(state)
    jammers = {
        patron(unit): unit.seat
        for unit in fleet(state, battle.attackers + battle.defenders)
        if unit.kind == "scout" and battle.zone_of(unit) != REAR and has(state, unit, "jamming")
    }
    state.then(*(("jam", owner, seat) for seat, owner in jammers.items()))


@STEPS.step("jam")
def ask_how_many_dice(state: State, owner: Side, seat: Seat) -> Decision | None:
    """The scout is the owner's and the card is the seat's, which differ for a plague unit."""
    battle = current(state)
    left = state.civilizations[seat].level - battle.used.count(f"jam {seat}")
    most = min(_hits_on(state, side_of(battle, owner)), left)
    if most and not is_faction(owner):
        return Decision(
            owner, "jam", [("jam", count) for count in range(most, -1, -1)], f"{battle.hex} {left}"
        )
    jam(state, ("jam", most), owner, seat)
    return None


@STEPS.answer("jam")
def jam(state: State, option: Jam, owner: Side, seat: Seat) -> None:
    battle, count = current(state), option[1]
    battle.used += (f"jam {seat}",) * count
    if jammed := sum(map(is_even, roll(state, owner, "jamming", count))):
        _cancel(state, side_of(battle, owner), jammed)
        took_effect(state, owner, "jamming", jammed)


def _hits_on(state: State, side: tuple[int, ...]) -> int:
    return sum(volley.hits for volley in current(state).volleys if volley.seat not in side)


def _cancel(state: State, side: tuple[int, ...], count: int) -> None:
    """Penetrating hits go first, as they can land anywhere that the others can."""
    battle = current(state)
    volleys = list(battle.volleys)
    for index, volley in sorted(enumerate(volleys), key=lambda entry: not entry[1].penetrating):
        if volley.seat not in side:
            volleys[index] = volley._replace(hits=max(0, volley.hits - count))
            count = max(0, count - volley.hits)
    battle.volleys = tuple(volley for volley in volleys if volley.hits)


# Advanced PBs


def refine_patrol_boats(state: State, tech: int, unit: Unit) -> int:
    return state.civilizations[patron(unit)].level if _is_advanced_boat(state, unit) else tech


def tell_of_patrol_boats(state: State, firing: list[Unit], first: bool) -> None:
    _tell(state, [unit for unit in firing if first and _is_advanced_boat(state, unit)], "advanced_pbs")


def _is_advanced_boat(state: State, unit: Unit) -> bool:
    return unit.kind == "patrol_boat" and has(state, unit, "advanced_pbs")


# Plasma Cannons. Only a defending station ever fires.


def fire_plasma(state: State, shots: int, unit: Unit) -> int:
    armed = unit.kind in STATIONS and current(state).round > 0 and has(state, unit, "plasma_cannons")
    return UNITS[unit.kind].combat if armed else shots


def tell_of_plasma(state: State, firing: list[Unit], first: bool) -> None:
    _tell(state, [unit for unit in firing if fire_plasma(state, 1, unit) > 1], "plasma_cannons")


def _tell(state: State, units: list[Unit], card: str) -> None:
    for side in dict.fromkeys(unit.seat for unit in units):
        took_effect(state, side, card)
