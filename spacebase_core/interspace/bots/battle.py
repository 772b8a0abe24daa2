"""Captain's choices in the Contact Step and in battle."""

from ...table.decision import Decision, Option
from ..combat import sides
from ..combat.odds import plain_choice
from ..combat.zones import FRONT, MIDDLE
from ..model.factions import TRADER
from ..model.state import DONE, Unit
from ..model.units import CIVILIANS, STATIONS, WARSHIPS
from ..model.values import Hex
from ..movement.moving import STAY
from . import chart, forces
from .advanced import hosts
from .outlook import Outlook


def contact(outlook: Outlook, decision: Decision) -> Option:
    """Battles first, since they clear the way for landings."""
    wanted = [option for option in decision.options if _is_wanted(outlook, option)]
    return min(wanted, key=lambda option: option[0] != "attack", default=decision.options[0])


def _is_wanted(outlook: Outlook, option: Option) -> bool:
    if not outlook.doctrine.fights:
        return False
    match option:
        case ("attack", place):
            own, foes = [unit for unit in outlook.units if unit.hex == place], outlook.rival_stacks[place]
            if all(unit.seat == TRADER for unit in foes):
                return False
            return _courts_death(outlook, own) or forces.win_chance(outlook.state, own, foes) >= forces.EVEN
        case ("detonate", number):
            return hosts.should_detonate(outlook, number)
        case ("invade", _, _):
            return True
        case ("bombard", name, _):
            # A planet that can be taken is worth more whole.
            place = outlook.board.named[name]
            boats = sum(unit.hex == place for unit in outlook.of_kind(forces.BOAT))
            return boats < forces.boats_to_land(outlook.state, outlook.state.planets[name])
    return False


def _courts_death(outlook: Outlook, own: list[Unit]) -> bool:
    """The Warriors score for warships lost in their own step, but do not throw a station after them."""
    is_own_step = (outlook.state.phase, outlook.state.active) == ("contact", outlook.seat)
    return outlook.card == "warriors" and is_own_step and not any(unit.kind in STATIONS for unit in own)


def would_shelter(outlook: Outlook) -> bool:
    """Inside a grid: from a close battle, and from Warriors, who score by being shot."""
    attackers = sides.current(outlook.state).attackers
    if outlook.seat in attackers:
        return False
    feeds_them = any(outlook.objective_of(side) == "warriors" for side in attackers)
    return feeds_them or _strength(outlook, own=True) < 2 * _strength(outlook, own=False)


def would_hold(outlook: Outlook, place: Hex) -> bool:
    own = [unit for unit in outlook.units if unit.hex == place]
    return forces.win_chance(outlook.state, outlook.rival_stacks.get(place, []), own) < forces.EVEN


def is_winning(outlook: Outlook) -> bool:
    return _strength(outlook, own=True) > _strength(outlook, own=False)


def organize(outlook: Outlook, decision: Decision) -> Option:
    """Civilian ships shelter behind the line. Warships stay in front, where they fire best."""
    # Only ships behind the front can split into patrol boats.
    sheltered = CIVILIANS | (WARSHIPS - {"patrol_boat"}) if _would_split(outlook) else CIVILIANS
    for option in decision.options:
        if option[0] == "zone" and option[2] == MIDDLE and outlook.state.units[option[1]].kind in sheltered:
            return option
    return DONE


def _would_split(outlook: Outlook) -> bool:
    """In a lost battle, each piece of a modular ship is one more VP for the Warriors."""
    return (
        outlook.holds("modular_units")
        and _courts_death(outlook, _side(outlook, own=True))
        and not is_winning(outlook)
    )


def penetrate(outlook: Outlook, decision: Decision) -> Option:
    """A shield is worth spending only to get at assault boats before they land."""
    battle = sides.current(outlook.state)
    sheltered = [unit for unit in _side(outlook, own=False) if battle.zones[unit.id] != FRONT]
    if outlook.seat in battle.defenders and any(unit.kind == forces.BOAT for unit in sheltered):
        return decision.options[-1]
    return DONE


def hit(outlook: Outlook, decision: Decision) -> Option:
    return plain_choice(outlook.state, decision)


def retreat(outlook: Outlook, decision: Decision) -> Option:
    """Save what the screen allows from a battle that is going badly, unless it is for an own planet."""
    state = outlook.state
    if ("shelter_all",) in decision.options and would_shelter(outlook):
        return ("shelter_all",)
    splits = [option for option in decision.options if option[0] == "split"]
    if splits and _would_split(outlook):
        return splits[0]
    planet = state.planet_at(sides.current(state).hex)
    stands = planet is not None and planet.owner == outlook.seat
    stands = stands or _courts_death(outlook, _side(outlook, own=True))
    if not state.picked and (stands or 2 * _strength(outlook, own=True) >= _strength(outlook, own=False)):
        return STAY
    picks = [option for option in decision.options if option[0] == "pick"]
    if picks:
        return max(picks, key=lambda option: forces.worth(state.group(option[1:])))
    return withdraw(outlook, decision) if state.picked else STAY


def withdraw(outlook: Outlook, decision: Decision) -> Option:
    def danger(option: Option) -> tuple[bool, int, int]:
        place = option[1]
        hazard = chart.delay(outlook.board, place, chart.Pace(rate=1, frail=True))
        return place in outlook.blockades, hazard, outlook.hexes_between(outlook.base, place)

    retreats = [option for option in decision.options if option[0] == "retreat"]
    return min(retreats, key=danger, default=decision.options[0])


def counter_attack(outlook: Outlook, decision: Decision) -> Option:
    own, foes = _side(outlook, own=True), _side(outlook, own=False)
    pays = outlook.doctrine.fights and forces.win_chance(outlook.state, own, foes) >= forces.EVEN
    return ("counter_attack",) if pays else ("let_go",)


def _side(outlook: Outlook, *, own: bool) -> list[Unit]:
    battle = sides.current(outlook.state)
    return sides.fleet(outlook.state, (sides.side_of if own else sides.foes_of)(battle, outlook.seat))


def _strength(outlook: Outlook, *, own: bool) -> int:
    """As `forces.strength`, with the shields and ratings that the battle has left."""
    battle = sides.current(outlook.state)
    units = [
        unit for unit in _side(outlook, own=own) if unit.kind in WARSHIPS or unit.seat in battle.defenders
    ]
    fire = sum(forces.firepower(sides.rating(outlook.state, unit)) for unit in units)
    return fire * sum(battle.shields[unit.id] + 1 for unit in units)
