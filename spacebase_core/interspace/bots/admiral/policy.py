"""The numbers behind admiral's judgement. `benchmarks.interspace_tuning` tries other values for them."""

from typing import NamedTuple

from ...vocabulary.values import Kind
from ..doctrine import Doctrine

# For what admiral leaves to captain's code, which includes all building under the Basic rules.
SEASONED = Doctrine(mobilizing_turns=4, raiders=0, calls_bluffs=True, guarding_growth=0, safe_battle=70)


class Policy(NamedTuple):
    # Prices
    vp_price: float = 0.25  # a VP is worth this share of a turn's income
    spite: float = 1.0  # the rivals' loss, beside its own gain
    income_turns: float = 1.5  # for which a conquered planet's income is counted
    room_to_grow: float = 0.75  # the levels that it is expected to add
    closing_stake: int = 25  # in VP: what each of its planets is worth besides, once the goal is in sight
    # Attack
    ample_chance: float = 0.9  # a fleet this likely to conquer needs no more ships
    muster_chance: float = 0.68  # it plans on no less
    strike_chance: float = 0.55  # and sends one in that is this likely
    landing_chance: float = 0.3  # boats that have won their way to a planet land at this chance
    longest_campaign: int = 7  # in turns
    haste: float = 0.74  # what a conquest keeps of its worth for each turn that it takes
    lateness: float = 0.4  # and again for each turn past the expected end
    thrift: float = 0.15  # the share of a new ship's cost that is charged to its first invasion
    expected_guards: float = 0.15  # the share of a planet's income that it is expected to spend on them
    alerted_guards: float = 0.5  # and the further share, once it has seen the boats coming
    colony_levy: float = 0.45  # the share of a growing colony's income that may go to a fleet
    growth_given: int = 3  # the growth, in tenths of a level, that a colony gives up for each assault boat
    ship_time: float = 0.4  # the share of a warship's cost that it is worth to keep it on its way
    # Defence
    alarm: float = 0.25  # how likely it is that a fleet in range will come
    great_alarm: float = 0.5  # the same, when there are large warships
    caution: float = 0.7  # the turns that a group will lose to avoid certain destruction
    superiority: float = 1.0  # with large warships to be had, it wants this many times a neighbour's power
    # Growth
    settle_first: int = 6  # a colony that can grow this many levels comes before any fleet
    settle_least: int = 2
    head_start: int = 3  # in hexes: it builds no colony ship for a planet unless it is this much the nearer
    refines_first: int = 5  # with this much ore, a grown planet refines before it buys
    scouting_until: int = 3  # the last turn on which it explores while at war
    early_tech: int = 4  # the home world reaches it before it builds any ship for attack
    highest_tech: int = 8
    funding_gain: int = 8  # the growth, in tenths of a level, that is worth a shipment of IOUs
    closing_gain: int = 4  # the same, once the goal is in sight
    dearest_vp: int = 16  # in IOUs: the most that it pays for each VP that its objective sells
    barred: tuple[Kind, ...] = ()  # never bought, for measuring what they are worth


TUNED = Policy()
