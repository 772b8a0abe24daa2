"""The parts of InterSpace's captain, as the first release called them."""

from collections.abc import Sequence
from typing import get_args

from ..interspace.bots.captain import CHOOSERS
from ..interspace.bots.economy import spending, trade
from ..interspace.bots.fleet import campaign
from ..interspace.bots.fleet.orders import Order
from ..interspace.bots.survey import Survey
from ..interspace.scenarios.goals import RULEBOOK_GOAL
from ..interspace.turn.scoring import VP_PER_INDUSTRY
from ..interspace.vocabulary.options import CardKind, Decision, Option
from ..table.thinking import finished

CARD_CHOOSERS = {kind: CHOOSERS[kind] for kind in get_args(CardKind)}
LEVELS_TO_WIN = RULEBOOK_GOAL // VP_PER_INDUSTRY
TOO_CLOSE_TO_WINNING = RULEBOOK_GOAL - trade.TOO_CLOSE_TO_WINNING


def answer(outlook: Survey, decision: Decision) -> Option:
    return CHOOSERS[decision.kind](outlook, decision)


def spend(outlook: Survey, options: Sequence[Option]) -> Option:
    return spending.choose(outlook, Decision(outlook.seat, "economy", options))


def campaign_orders(outlook: Survey, aim: campaign.Objective | None) -> list[Order]:
    return finished(campaign.orders(outlook, aim))
