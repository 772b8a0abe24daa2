"""Captain's answers to the decisions that cards bring."""

from typing import assert_never

from ...advanced.agents.pursuit import has_stake
from ...advanced.cards import CARDS
from ...combat import sides
from ...model.factions import FACTION_OF
from ...model.resources import goods_of
from ...model.units import STATIONS, WARSHIPS
from ...vocabulary.options import DONE, CardKind, Decision, Option
from ...vocabulary.values import Hex, Kind
from .. import battle, forces
from ..fleet import scouting, settling
from ..survey import Survey
from . import breakthroughs, hosts, refits, research

UNWELCOME = (
    *("rebels", "hostile_natives", "doh", "ice_world", "vegetable_world"),
    *("berserker", "doom_station", "madness", "meteor_storm", "plague", "space_amoeba", "raiders"),
    *("pirates", "ion_storm", "lost_and_found", "stasis", "unstable_wormhole", "vanished", "wisdom"),
)
WAYS_OUT = ("another_region", "home", "wormhole")
SAFE_DEFENCE = 15  # in percent: the most chance that an agent worth fighting may have


def choose(survey: Survey, decision: Decision, kind: CardKind) -> Option:  # noqa: C901
    options = decision.options
    match kind:
        case "breakthrough":
            return breakthroughs.choose(survey, decision)
        case "redraw":
            return redraw(survey, decision)
        case "refit":
            return refits.choose(survey, decision)
        case "late_refit":
            return refits.begin(survey, options) or DONE
        case "jam":  # dice left over are lost with the round, so it rolls all that it may
            return ("jam", max(option[1] for option in options if option[0] == "jam"))
        case "nova":
            bombs = [option for option in options if option[0] == "detonate"]
            return next((bomb for bomb in bombs if hosts.should_detonate(survey, bomb[1])), DONE)
        case "grid":  # the planet is safe either way, so only a battle that pays is fought
            return ("shelter_all",) if battle.would_shelter(survey) else DONE
        case "absorb":
            return absorb(survey, decision)
        case "capture":
            prizes = [option for option in options if option[0] == "capture"]
            return max(prizes, key=lambda option: _use_of(survey, option[2]))
        case "infest":
            return next((option for option in options if option[0] == "infest"), DONE)
        case "merchants":
            return merchants(survey, decision)
        case "temporal_shift":
            gifts = [option for option in options if option[0] == "receive"]
            return max(gifts, key=lambda option: _use_of(survey, option[1]))
        case "release":  # the frozen ship is a rival's
            return ("pass",)
        case "steer":
            return steer(survey, decision)
        case "block":
            return block(survey, decision)
        case "share":
            return share(survey, decision)
        case "barter":
            return barter(survey, decision)
        case _:
            assert_never(kind)


def redraw(survey: Survey, decision: Decision) -> Option:
    drawn = (decision.about or "").split()[1]
    if drawn in CARDS:
        return ("redraw",) if drawn in UNWELCOME else ("keep",)
    wanted = ["planet", *research.unstudied(survey), *(WAYS_OUT if survey.doctrine.seeks_rivals else ())]
    is_harmless = drawn not in ("null_space", "pulsar", "black_hole")
    settles_for_it = is_harmless and not scouting.planets_in_box(survey) and not research.unstudied(survey)
    return ("keep",) if drawn in wanted or settles_for_it else ("redraw",)


def absorb(survey: Survey, decision: Decision) -> Option:
    """A shield if there is one, or else the cheapest unit."""
    shields = sides.current(survey.state).shields
    targets = survey.state.group(option[1] for option in decision.options if option[0] == "hit")
    return ("hit", min(targets, key=lambda unit: (-shields[unit.id], forces.worth([unit]))).id)


def merchants(survey: Survey, decision: Decision) -> Option:
    offers = [option for option in decision.options if option[0] == "exchange"]
    if not offers:
        return ("keep",)
    best = max(offers, key=lambda option: _use_of(survey, option[2]))
    unit = survey.state.units[best[1]]
    is_better = _use_of(survey, best[2]) > _use_of(survey, unit.kind) and "upgrade" not in unit.cards
    return best if is_better else ("keep",)


def steer(survey: Survey, decision: Decision) -> Option:
    """Trouble goes to whoever leads, and the Trader comes to the seat."""
    is_welcome = (decision.about or "").split()[1] == "trader"

    def harm(goal: Hex) -> int:
        seats = [seat for seat in range(len(survey.scores)) if has_stake(survey.state, seat, goal)]
        return -1 if survey.seat in seats else max((survey.scores[seat] for seat in seats), default=0)

    goals = [option[1] for option in decision.options if option[0] == "toward"]
    return ("toward", (min if is_welcome else max)(goals, key=harm))


def block(survey: Survey, decision: Decision) -> Option:
    """Blocking costs nothing, so an agent passes only if it can do the seat no harm."""
    card = (decision.about or "").split()[1]
    if card == "raiders":
        threatens = any(planet.name not in survey.state.agents[card].visited for planet in survey.planets)
    else:
        threatens = card == "pirates" and survey.owned["transport"] > 0
    return ("block",) if threatens else ("let_pass",)


def share(survey: Survey, decision: Decision) -> Option:
    place, card = (decision.about or "").split()
    agents, own = survey.state.stack_of(FACTION_OF[card], Hex(place)), survey.units_at(Hex(place))
    return ("fight",) if forces.win_chance(survey.state, agents, own) <= SAFE_DEFENCE else ("share",)


def barter(survey: Survey, decision: Decision) -> Option:
    """Its own goods fetch 1 IOU each, and any others a die."""
    swaps = [
        option for option in decision.options if option[0] == "barter" and option[2] == goods_of(survey.seat)
    ]
    return max(swaps, key=lambda option: option[4], default=DONE)


def _use_of(survey: Survey, kind: Kind) -> int:
    """About what a free unit is worth to the seat, in IOUs."""
    cost = survey.row(kind).cost
    if kind in STATIONS:
        return cost + 14 * (research.stations_lacking(survey) > 0)
    if kind == "colony_ship":
        return 2 * cost if settling.ships_needed(survey) > 0 or settling.wants_a_spare(survey) else 0
    if kind == "scout":
        return cost if scouting.scouts_wanted(survey) else 0
    return cost + 3 * (kind in WARSHIPS and survey.doctrine.fights)
