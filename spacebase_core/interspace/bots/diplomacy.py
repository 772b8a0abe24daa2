"""What captain allows its rivals."""

from ..model.state import Unit
from ..model.units import STATIONS, WARSHIPS
from ..vocabulary.options import Decision, Option
from ..vocabulary.values import Hex
from . import battle
from .advanced import raiding
from .chart import FAR
from .economy import trade
from .survey import Survey

TOLERABLE_LEAD = 6  # in VP


def stances(survey: Survey) -> list[Option]:
    """Basic: the standing answer to each rival who could send a transport, or has."""
    if survey.standard:
        return []
    return [
        ("stance", rival, "trade", "always" if _welcomes(survey, rival) else "never")
        for rival in survey.state.rivals_of(survey.seat)
        if survey.hexes_between(survey.base, survey.state.home_hex(rival)) < FAR
    ]


def _welcomes(survey: Survey, rival: int) -> bool:
    """A transport bonus goes to a rival who allows one back, or who trails in a larger game."""
    state, lead = survey.state, survey.scores[rival] - survey.scores[survey.seat]
    if lead < 0 and len(state.seats_in_play()) > 2:
        return True
    capital = survey.board.named[state.civilizations[rival].capital]
    return lead <= TOLERABLE_LEAD and capital in trade.posts(survey)


def _is_unwelcome(survey: Survey, asker: int, stack: list[Unit]) -> bool:
    """The Xenophobes want the battle that a refusal brings, and nobody wants the Parasites' colony ships."""
    kinds = [unit.kind for unit in stack if unit.seat == asker]
    if survey.card == "xenophobes" and raiding.bounty(stack) and not STATIONS.intersection(kinds):
        return True
    return survey.objective_of(asker) == "parasites" and "colony_ship" in kinds


def consent(survey: Survey, decision: Decision) -> Option:
    topic, asker, *occasion = (decision.about or "").split()
    if topic in ("retreat", "truce"):
        agrees = survey.state.battle is not None and not battle.is_winning(survey)
    elif topic in ("join", "leave"):
        # Unarmed visitors may be traders. Warships are let in only by a seat that could not stop them.
        stack = survey.rival_stacks.get(Hex(occasion[0]), []) if occasion else []
        armed = any(unit.seat == int(asker) and unit.kind in WARSHIPS for unit in stack)
        unwelcome = armed or (topic == "join" and _is_unwelcome(survey, int(asker), stack))
        agrees = not unwelcome or (topic == "join" and not battle.would_hold(survey, Hex(occasion[0])))
    else:
        agrees = topic == "trade"  # it takes gifts, but gives neither support nor cargo
    return ("yes",) if agrees else ("no",)
