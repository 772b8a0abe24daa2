"""What captain wants its spare industry spent on, the most pressing first."""

from collections.abc import Iterator
from typing import Final, Literal

from ...advanced.common import tally
from ...model.resources import TRADE_GOODS
from ...model.units import UNITS
from ...vocabulary.values import TECH, Item, Kind
from ..advanced import finds, gates, raiding, research, tribute
from ..fleet import campaign, defence, scouting, settling, shipping, stations
from ..forces import BOAT
from ..survey import Survey
from . import trade

FUNDS: Final = "funds"  # IOUs kept back for a transport to take to a colony
GIFT: Final = "gift"  # the VP that the Royalists buy
Wish = Literal[Item, "tech", "funds", "gift"]
ESCORTS: tuple[Kind, ...] = ("battleship", "cruiser", "destroyer")
BOATS_TO_AN_ESCORT = 4
LEAST_GAIN = 3
EARLY_GIFTS = 6  # in VP
LAST_TURNS = 3


def wishes(survey: Survey) -> Iterator[Wish]:
    """Lazy, since the first one or two usually settle it."""
    if research.stations_lacking(survey) > 0:
        yield "system_station"
    yield from _mobilization(survey)
    yield from _necessities(survey)
    aim, doctrine = campaign.objective(survey), survey.doctrine
    if survey.planets[0].tech < doctrine.early_tech:
        yield TECH
    if finds.garrisons_lacking(survey) > 0:
        yield BOAT
    if gates.stations_lacking(survey) > 0 or stations.is_one_lacking(
        survey, None if doctrine.levies else aim
    ):
        yield "system_station"
    yield from _for_the_objective(survey)
    if aim and survey.owned[BOAT] < aim.boats and aim.turns <= survey.turns_left + doctrine.patience:
        yield from _warships(survey)
    if survey.standard and shipping.is_funding_due(survey, doctrine.funding_gain):
        yield FUNDS
    if settling.wants_a_spare(survey):
        yield "colony_ship"
    if aim and survey.owned[BOAT] < campaign.MOST_BOATS:
        yield from _warships(survey)
    if survey.standard and shipping.is_funding_due(survey, LEAST_GAIN):
        yield FUNDS
    if survey.owned["transport"] < (shipping.SAFE_CREW if survey.standard else len(trade.posts(survey))):
        yield "transport"
    if survey.card == "royalists":
        yield GIFT
    yield TECH


def funds_come_first(survey: Survey) -> bool:
    """Whether the home world's IOUs should go to a colony, rather than be saved for something else."""
    if not (survey.planets and shipping.is_funding_due(survey, LEAST_GAIN)):
        return False
    return next(wishes(survey)) == FUNDS


def _mobilization(survey: Survey) -> Iterator[Wish]:
    """A colony that is taken young moves the score twice as far as one that is founded, and costs less."""
    doctrine = survey.doctrine
    aim = campaign.objective(survey) if doctrine.mobilizing_turns else None
    if aim is None or aim.turns > doctrine.mobilizing_turns:
        return
    if survey.planets[0].tech < survey.row(BOAT).tech:
        yield TECH
    if survey.owned[BOAT] < aim.boats + doctrine.spare_boats:
        yield BOAT


def _necessities(survey: Survey) -> Iterator[Wish]:
    if survey.doctrine.fights and not survey.standard:
        # Standard colonies buy their own guards; a Basic one would give up its growth to do so.
        lacking = sum(defence.guards_lacking(survey, threat) for threat in defence.threats(survey))
        if lacking and survey.owned["patrol_boat"] < lacking + defence.MOST_GUARDS // 2:
            yield "patrol_boat"
    if settling.ships_needed(survey) > 0 and (survey.turns_left > 2 or not survey.standard):
        yield "colony_ship"
    if survey.owned["patrol_boat"] < campaign.raiders_wanted(survey):
        yield "patrol_boat"
    if (
        survey.owned["scout"] < scouting.scouts_wanted(survey)
        and survey.turns_left > survey.doctrine.scouting_turns
    ):
        yield "scout"
    if len(survey.planets) < survey.doctrine.planets_rushed and settling.wants_a_spare(survey):
        yield "colony_ship"
    if survey.standard and trade.goods_to_make(survey) > 0:
        yield TRADE_GOODS


def _for_the_objective(survey: Survey) -> Iterator[Wish]:
    if raiding.boats_lacking(survey):
        yield "patrol_boat"
    # A gift scores the same at any time, so the dear ones wait until IOUs can no longer grow.
    is_cheap = tally(survey.state, survey.seat, "royalists") < EARLY_GIFTS
    if survey.card == "royalists" and (is_cheap or survey.turns_left <= LAST_TURNS):
        yield GIFT
    if survey.doctrine.levies:
        if tribute.carriers_lacking(survey) > 0:
            yield "transport"
        yield TECH


def _warships(survey: Survey) -> Iterator[Wish]:
    escorts = sum(survey.owned[kind] for kind in ESCORTS)
    if survey.owned[BOAT] >= BOATS_TO_AN_ESCORT * (escorts + 1):
        yield from [kind for kind in ESCORTS if UNITS[kind].tech <= survey.planets[0].tech][:1]
    yield BOAT
