"""Captain's choices in the Contact Step and in battle."""

from ..combat import sides
from ..combat.zones import FRONT, MIDDLE
from ..model.factions import TRADER
from ..model.state import Unit
from ..model.units import CIVILIANS, STATIONS, WARSHIPS
from ..vocabulary.options import DONE, STAY, Decision, Option
from ..vocabulary.values import Hex
from . import chart, forces
from .advanced import hosts
from .survey import Survey


def contact(survey: Survey, decision: Decision) -> Option:
    """Battles first, since they clear the way for landings."""
    wanted = [option for option in decision.options if _is_wanted(survey, option)]
    return min(wanted, key=lambda option: option[0] != "attack", default=decision.options[0])


def _is_wanted(survey: Survey, option: Option) -> bool:
    if not survey.doctrine.fights:
        return False
    match option:
        case ("attack", place):
            own, foes = survey.units_at(place), survey.rival_stacks[place]
            if all(unit.seat == TRADER for unit in foes):
                return False
            return _courts_death(survey, own) or forces.win_chance(survey.state, own, foes) >= forces.EVEN
        case ("detonate", number):
            return hosts.should_detonate(survey, number)
        case ("invade", _, _):
            return True
        case ("bombard", name, _):
            # A planet that can be taken is worth more whole.
            place = survey.board.named[name]
            boats = sum(unit.hex == place for unit in survey.of_kind(forces.BOAT))
            return boats < forces.boats_to_land(survey.state, survey.state.planets[name])
    return False


def _courts_death(survey: Survey, own: list[Unit]) -> bool:
    """The Warriors score for warships lost in their own step, but do not throw a station after them."""
    is_own_step = (survey.state.phase, survey.state.active) == ("contact", survey.seat)
    return survey.card == "warriors" and is_own_step and not any(unit.kind in STATIONS for unit in own)


def would_shelter(survey: Survey) -> bool:
    """Inside a grid: from a close battle, and from Warriors, who score by being shot."""
    attackers = sides.current(survey.state).attackers
    if survey.seat in attackers:
        return False
    feeds_them = any(survey.objective_of(side) == "warriors" for side in attackers)
    return feeds_them or _strength(survey, own=True) < 2 * _strength(survey, own=False)


def would_hold(survey: Survey, place: Hex) -> bool:
    own = survey.units_at(place)
    return forces.win_chance(survey.state, survey.rival_stacks.get(place, []), own) < forces.EVEN


def is_winning(survey: Survey) -> bool:
    return _strength(survey, own=True) > _strength(survey, own=False)


def organize(survey: Survey, decision: Decision) -> Option:
    """Civilian ships shelter behind the line. Warships stay in front, where they fire best."""
    # Only ships behind the front can split into patrol boats.
    sheltered = CIVILIANS | (WARSHIPS - {"patrol_boat"}) if _would_split(survey) else CIVILIANS
    for option in decision.options:
        if option[0] == "zone" and option[2] == MIDDLE and survey.state.units[option[1]].kind in sheltered:
            return option
    return DONE


def _would_split(survey: Survey) -> bool:
    """In a lost battle, each piece of a modular ship is one more VP for the Warriors."""
    return (
        survey.holds("modular_units")
        and _courts_death(survey, _side(survey, own=True))
        and not is_winning(survey)
    )


def penetrate(survey: Survey, decision: Decision) -> Option:
    """A shield is worth spending only to get at assault boats before they land."""
    battle = sides.current(survey.state)
    sheltered = [unit for unit in _side(survey, own=False) if battle.zones[unit.id] != FRONT]
    if survey.seat in battle.defenders and any(unit.kind == forces.BOAT for unit in sheltered):
        return decision.options[-1]
    return DONE


def retreat(survey: Survey, decision: Decision) -> Option:
    """Save what the screen allows from a battle that is going badly, unless it is for an own planet."""
    state = survey.state
    if decision.allows(("shelter_all",)) and would_shelter(survey):
        return ("shelter_all",)
    splits = [option for option in decision.options if option[0] == "split"]
    if splits and _would_split(survey):
        return splits[0]
    is_at_home = state.owner_at(sides.current(state).hex) == survey.seat
    stands = is_at_home or _courts_death(survey, _side(survey, own=True))
    if not state.picked and (stands or 2 * _strength(survey, own=True) >= _strength(survey, own=False)):
        return STAY
    if free := state.group(option[1] for option in decision.options if option[0] == "pick"):
        return ("pick", max(free, key=lambda unit: forces.worth([unit])).id)
    return withdraw(survey, decision) if state.picked else STAY


def withdraw(survey: Survey, decision: Decision) -> Option:
    def danger(place: Hex) -> tuple[bool, int, int]:
        hazard = chart.delay(survey.board, place, chart.Pace(rate=1, frail=True))
        return place in survey.blockades, hazard, survey.hexes_between(survey.base, place)

    places = [option[1] for option in decision.options if option[0] == "retreat"]
    return ("retreat", min(places, key=danger)) if places else STAY


def counter_attack(survey: Survey, decision: Decision) -> Option:
    own, foes = _side(survey, own=True), _side(survey, own=False)
    pays = survey.doctrine.fights and forces.win_chance(survey.state, own, foes) >= forces.EVEN
    return ("counter_attack",) if pays else ("let_go",)


def _side(survey: Survey, *, own: bool) -> list[Unit]:
    battle = sides.current(survey.state)
    return sides.fleet(survey.state, (sides.side_of if own else sides.foes_of)(battle, survey.seat))


def _strength(survey: Survey, *, own: bool) -> int:
    """As `forces.strength`, with the shields and ratings that the battle has left."""
    battle = sides.current(survey.state)
    units = [
        unit for unit in _side(survey, own=own) if unit.kind in WARSHIPS or unit.seat in battle.defenders
    ]
    fire = sum(forces.firepower(sides.rating(survey.state, unit)) for unit in units)
    return fire * sum(battle.shields[unit.id] + 1 for unit in units)
