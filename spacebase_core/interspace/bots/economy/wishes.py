"""What captain wants its spare industry spent on, the most pressing first."""

from collections.abc import Iterator

from ...advanced.common import tally
from ...model.resources import TRADE_GOODS
from ...model.units import UNITS
from ...model.values import TECH
from ..advanced import finds, gates, raiding, research, tribute
from ..fleet import campaign, defence, scouting, settling, shipping, stations
from ..forces import BOAT
from ..outlook import Outlook
from . import trade

FUNDS = "funds"  # IOUs kept back for a transport to take to a colony
GIFT = "gift"  # the VP that the Royalists buy
ESCORTS = ("battleship", "cruiser", "destroyer")
BOATS_TO_AN_ESCORT = 4
LEAST_GAIN = 3
EARLY_GIFTS = 6  # in VP
LAST_TURNS = 3


def wishes(outlook: Outlook) -> Iterator[str]:
    """Kinds of unit, TECH, TRADE_GOODS, FUNDS or GIFT. Lazy, since the first one or two usually settle it."""
    if research.stations_lacking(outlook) > 0:
        yield "system_station"
    yield from _mobilization(outlook)
    yield from _necessities(outlook)
    aim, doctrine = campaign.objective(outlook), outlook.doctrine
    if outlook.planets[0].tech < doctrine.early_tech:
        yield TECH
    if finds.garrisons_lacking(outlook) > 0:
        yield BOAT
    if gates.stations_lacking(outlook) > 0 or stations.is_one_lacking(
        outlook, None if doctrine.levies else aim
    ):
        yield "system_station"
    yield from _for_the_objective(outlook)
    if aim and outlook.owned[BOAT] < aim.boats and aim.turns <= outlook.turns_left + doctrine.patience:
        yield from _warships(outlook)
    if outlook.standard and shipping.is_funding_due(outlook, doctrine.funding_gain):
        yield FUNDS
    if settling.wants_a_spare(outlook):
        yield "colony_ship"
    if aim and outlook.owned[BOAT] < campaign.MOST_BOATS:
        yield from _warships(outlook)
    if outlook.standard and shipping.is_funding_due(outlook, LEAST_GAIN):
        yield FUNDS
    if outlook.owned["transport"] < (shipping.SAFE_CREW if outlook.standard else len(trade.posts(outlook))):
        yield "transport"
    if outlook.card == "royalists":
        yield GIFT
    yield TECH


def funds_come_first(outlook: Outlook) -> bool:
    """Whether the home world's IOUs should go to a colony, rather than be saved for something else."""
    if not (outlook.planets and shipping.is_funding_due(outlook, LEAST_GAIN)):
        return False
    return next(wishes(outlook)) == FUNDS


def _mobilization(outlook: Outlook) -> Iterator[str]:
    """A colony that is taken young moves the score twice as far as one that is founded, and costs less."""
    doctrine = outlook.doctrine
    aim = campaign.objective(outlook) if doctrine.mobilizing_turns else None
    if aim is None or aim.turns > doctrine.mobilizing_turns:
        return
    if outlook.planets[0].tech < outlook.row(BOAT).tech:
        yield TECH
    if outlook.owned[BOAT] < aim.boats + doctrine.spare_boats:
        yield BOAT


def _necessities(outlook: Outlook) -> Iterator[str]:
    if outlook.doctrine.fights and not outlook.standard:
        # Standard colonies buy their own guards; a Basic one would give up its growth to do so.
        lacking = sum(defence.guards_lacking(outlook, threat) for threat in defence.threats(outlook))
        if lacking and outlook.owned["patrol_boat"] < lacking + defence.MOST_GUARDS // 2:
            yield "patrol_boat"
    if settling.ships_needed(outlook) > 0 and (outlook.turns_left > 2 or not outlook.standard):
        yield "colony_ship"
    if outlook.owned["patrol_boat"] < campaign.raiders_wanted(outlook):
        yield "patrol_boat"
    if (
        outlook.owned["scout"] < scouting.scouts_wanted(outlook)
        and outlook.turns_left > outlook.doctrine.scouting_turns
    ):
        yield "scout"
    if len(outlook.planets) < outlook.doctrine.planets_rushed and settling.wants_a_spare(outlook):
        yield "colony_ship"
    if outlook.standard and trade.goods_to_make(outlook) > 0:
        yield TRADE_GOODS


def _for_the_objective(outlook: Outlook) -> Iterator[str]:
    if raiding.boats_lacking(outlook):
        yield "patrol_boat"
    # A gift scores the same at any time, so the dear ones wait until IOUs can no longer grow.
    is_cheap = tally(outlook.state, outlook.seat, "royalists") < EARLY_GIFTS
    if outlook.card == "royalists" and (is_cheap or outlook.turns_left <= LAST_TURNS):
        yield GIFT
    if outlook.doctrine.levies:
        if tribute.carriers_lacking(outlook) > 0:
            yield "transport"
        yield TECH


def _warships(outlook: Outlook) -> Iterator[str]:
    escorts = sum(outlook.owned[kind] for kind in ESCORTS)
    if outlook.owned[BOAT] >= BOATS_TO_AN_ESCORT * (escorts + 1):
        yield from [kind for kind in ESCORTS if UNITS[kind].tech <= outlook.planets[0].tech][:1]
    yield BOAT
