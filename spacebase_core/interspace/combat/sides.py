"""Who is in a battle, and what each unit can do there."""

from ..model import ratings
from ..model.factions import is_faction
from ..model.state import Battle, State, Unit
from ..model.units import WARSHIPS
from ..movement.support import stranded_among


def current(state: State) -> Battle:
    assert state.battle is not None
    return state.battle


def fleet(state: State, seats: tuple[int, ...]) -> list[Unit]:
    battle = current(state)
    return [
        unit for unit in state.units_at(battle.hex) if unit.seat in seats and unit.id not in battle.sheltered
    ]


def led_by_players(sides: tuple[int, ...]) -> list[int]:
    """Factions stand where they are and make no choice in a battle."""
    return [side for side in sides if not is_faction(side)]


def side_of(battle: Battle, seat: int) -> tuple[int, ...]:
    return battle.attackers if seat in battle.attackers else battle.defenders


def foes_of(battle: Battle, seat: int) -> tuple[int, ...]:
    return battle.defenders if seat in battle.attackers else battle.attackers


def present(state: State, seats: tuple[int, ...]) -> list[int]:
    """Those of the seats that still have a unit in the battle."""
    owners = [unit.seat for unit in fleet(state, seats)]
    return [seat for seat in seats if seat in owners]


def note_who_is_stranded(state: State) -> None:
    """Losing a station can strand its ships in the middle of a battle."""
    battle = current(state)
    battle.stranded = tuple(stranded_among(state, state.units_at(battle.hex)))
    battle.shields = {**battle.shields, **dict.fromkeys(battle.stranded, 0)}


def able_to_attack(state: State, seats: tuple[int, ...]) -> list[Unit]:
    stranded = current(state).stranded
    return [unit for unit in fleet(state, seats) if unit.kind in WARSHIPS and unit.id not in stranded]


def rating(state: State, unit: Unit) -> int:
    """The highest die that hits, in the unit's zone. 0 if it cannot fire."""
    battle = current(state)
    stranded = unit.id in battle.stranded
    if unit.seat in battle.attackers and (stranded or unit.kind not in WARSHIPS):
        return 0
    return max(0, ratings.combat_rating(state, unit, stranded=stranded) - battle.zone_of(unit))


def acting_order(state: State) -> tuple[int, ...]:
    """Who applies hits and retreats first: the attacker in Basic, the defender in Standard."""
    battle = current(state)
    if state.settings.standard:
        return battle.defenders + battle.attackers
    return battle.attackers + battle.defenders
