"""Admiral's choices in the Contact Step and in battle."""

from ...combat import sides
from ...combat.odds import plain_choice
from ...combat.zones import MIDDLE, REAR
from ...model.factions import TRADER
from ...model.state import Unit
from ...turn.consent import joint_verdict
from ...vocabulary.options import Decision, Option
from ...vocabulary.values import Hex
from .. import battle, diplomacy
from ..advanced import hosts
from ..forces import BOAT
from .appraisal import Appraisal
from .forecast import Line, forecast
from .reasons import Answer, Reason, percent

EVEN, LOSING = 0.5, 0.35


def contact(view: Appraisal, decision: Decision) -> Answer:
    """Battles first, since they clear the way for landings, and bombardment before the boats go in."""
    for verb in ("attack", "detonate", "bombard", "invade"):
        for option in decision.options:
            if option[0] == verb and (reason := _reason_for(view, option)):
                return option, reason
    return decision.options[0], None


def _reason_for(view: Appraisal, option: Option) -> Reason | None:
    match option:
        case ("attack", place):
            return _reason_to_attack(view, place)
        case ("detonate", number):
            wanted = hosts.should_detonate(view, number)
            return Reason("errand", view.state.units[number].hex) if wanted else None
        case ("bombard", name, _):
            planet, place = view.state.planets[name], view.board.named[name]
            # A planet that can be taken is worth more whole.
            chance = view.landing(planet, view.line(view.units_at(place), attacking=True), ()).chance
            return Reason("bombard", place) if chance < view.policy.muster_chance else None
        case ("invade", name, boats):
            planet, chances = view.state.planets[name], view.landing_chances(view.state.planets[name])
            chance = chances[min(boats, len(chances) - 1)]
            is_now_or_never = view.stops_a_win(planet) or view.turns_left == 1
            if chance >= view.policy.landing_chance or is_now_or_never:
                return Reason("invade", view.board.named[name], percent(chance))
    return None


def _reason_to_attack(view: Appraisal, place: Hex) -> Reason | None:
    own, foes = view.units_at(place), view.rival_stacks[place]
    if all(unit.seat == TRADER for unit in foes):
        return None
    fight, planet = view.battle(own, foes), view.state.planet_at(place)
    if planet and planet.owner not in (None, view.seat) and any(unit.kind == BOAT for unit in own):
        landing = view.landing(planet, view.line(own, attacking=True), view.line(foes))
        if fight.win >= LOSING or view.stops_a_win(planet) or view.turns_left == 1:
            return Reason("invade", place, percent(landing.chance))
    if all(view.is_ally(unit.seat) for unit in foes) and view.state.owner_at(place) != view.seat:
        return None
    pays = fight.win >= EVEN or fight.kills > fight.losses
    return Reason("hunt", place, percent(fight.win)) if pays else None


def organize(view: Appraisal, decision: Decision) -> Option:
    """Behind the line go colony ships, ships that are low on shields, and boats whose escorts can win."""
    state, fight = view.state, sides.current(view.state)
    front = state.group(dict.fromkeys(option[1] for option in decision.options if option[0] == "zone"))
    worn = [unit for unit in front if 2 * fight.shields[unit.id] < view.numbers(unit).shields]
    worn.sort(key=lambda unit: -view.numbers(unit).cost)
    settlers = [unit for unit in front if unit.kind == "colony_ship"]
    wanted: list[Option] = [("zone", unit.id, MIDDLE) for unit in settlers + worn]
    escorts = [unit for unit in sides.able_to_attack(state, (view.seat,)) if unit.kind != BOAT]
    if escorts and view.seat in fight.attackers and state.owner_at(fight.hex) not in (None, view.seat):
        garrison = _line(view, sides.fleet(state, fight.defenders))
        if forecast(_line(view, escorts), garrison).win > EVEN:
            wanted += [
                ("zone", unit.id, zone) for zone in (MIDDLE, REAR) for unit in front if unit.kind == BOAT
            ]
    return next(filter(decision.allows, wanted), None) or battle.organize(view, decision)


def hit(view: Appraisal, decision: Decision) -> Option:
    """In a losing fight for its planet it shoots the assault boats, without which the rest cannot land."""
    state = view.state
    is_at_home = state.owner_at(sides.current(state).hex) == view.seat
    boats = [each for each in decision.options if each[0] == "hit" and state.units[each[1]].kind == BOAT]
    if is_at_home and boats and odds(view) < EVEN:
        decision = Decision(decision.seat, decision.kind, boats)
    return plain_choice(state, decision)


def retreat(view: Appraisal, decision: Decision) -> Answer:
    """Before it gives up a battle it asks for a truce, and then for leave to retreat without a screen."""
    place, chance = sides.current(view.state).hex, odds(view)
    is_at_home = view.state.owner_at(place) == view.seat
    wanted: list[Option] = [("ask_truce",)] if is_at_home else [("ask_truce",), ("ask_retreat",)]
    if chance < LOSING and view.card != "warriors" and not _was_refused(view):
        for option in filter(decision.allows, wanted):
            return option, Reason("parley", place, percent(chance))
    return battle.retreat(view, decision), None


def _was_refused(view: Appraisal) -> bool:
    """In an earlier round of this battle. Asking again and again would only tire a person."""
    fight = sides.current(view.state)
    foes = sides.present(view.state, sides.foes_of(fight, view.seat))
    return any(
        joint_verdict(view.state, foes, view.seat, "truce", f"{fight.hex} {earlier}") is False
        for earlier in range(1, fight.round)
    )


def consent(view: Appraisal, decision: Decision) -> Answer:
    """Those who trail a runaway leader let each other by, and call off their battles."""
    topic, asker, *occasion = (decision.about or "").split()
    place = Hex(occasion[0]) if occasion else None
    owner = view.state.owner_at(place) if place else None
    if view.is_ally(int(asker)) and topic in ("leave", "join", "truce", "retreat") and owner is None:
        return ("yes",), Reason("parley", place)
    if topic in ("truce", "retreat") and view.state.battle:
        is_invading = owner not in (None, view.seat) and topic == "truce"
        return ("yes",) if odds(view) < (LOSING / 2 if is_invading else EVEN) else ("no",), None
    return diplomacy.consent(view, decision), None


def odds(view: Appraisal) -> float:
    """The seat's chance of winning the battle under way, with the shields that are left."""
    fight = sides.current(view.state)
    attack = _line(view, sides.able_to_attack(view.state, fight.attackers))
    win = forecast(attack, _line(view, sides.fleet(view.state, fight.defenders))).win
    return win if view.seat in fight.attackers else 1 - win


def _line(view: Appraisal, units: list[Unit]) -> Line:
    shields = sides.current(view.state).shields
    worn = [view.fighter(unit)._replace(hits=shields[unit.id] + 1) for unit in units]
    return tuple(sorted(each._replace(rank=-each.fire / each.hits) for each in worn))
