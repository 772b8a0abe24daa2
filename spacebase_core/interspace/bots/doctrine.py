"""The numbers behind a bot's judgement. The defaults are captain's."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    fights: bool = True  # builds warships and uses them
    scouts: int = 3
    planets_wanted: int = 4  # with fewer, it keeps a colony ship ready for the next discovery
    planets_rushed: int = 0  # with fewer, that ship comes before tech and war
    keeps_a_spare: bool = True  # or else that ship waits for the discovery
    scouting_turns: int = 4  # no scout is replaced this near the end
    settling_turns: int = 6  # the longest trip for a colony ship
    early_tech: int = 4  # reached before any warship is built for attack
    foresight: int = 5  # the turns over which a planet plans its investments
    funds_colonies: bool = True
    colonies_refine: bool = True
    funding_gain: int = 10  # the growth, in tenths of a level, that is worth a shipment of IOUs
    ore_load: int = 6  # miners leave for home with this much between them
    campaign_turns: int = 6  # the longest trip for an invasion
    patience: int = 3  # turns beyond the expected end for which an invasion is still worth building
    strike_chance: int = 55  # in percent: the least for which it attacks a planet
    ample_chance: int = 80  # in percent: a force this likely to conquer needs no more ships
    raiders: int = 3  # patrol boats kept for rivals' colony ships that come within their range
    warning_turns: int = 2  # how far off assault boats count as a threat
    calls_bluffs: bool = False  # boats are no threat to a planet beyond their support, or behind a nearer one
    guarding_growth: int | None = None  # a limit on the growth that a planet gives up for guards
    mobilizing_turns: int = 0  # an invasion this near comes before colony ships and scouts
    spare_boats: int = 1  # built for it, beyond what it takes
    safe_battle: int = 85  # in percent: the least chance for which it hunts a stack
    # The rest are for objectives.
    seeks_rivals: bool = False  # it scores from them, so it explores for a way to them
    explores_on: bool = False  # even when no planet is left to find
    raiding_boats: int = 0  # patrol boats kept for raids that score
    levies: bool = False  # colonies send ore and spare IOUs to one planet, for its tech
    covets_bombs: bool = False  # if its objective favours Nova Bombs, it needs no target to take them


TUNED = Doctrine()


def pursuing(doctrine: Doctrine, card: str | None) -> Doctrine:
    """As an objective changes it. The Builders score as in the Standard rules."""
    if card in (None, "builders"):
        return doctrine
    # At 1 VP a level, four planets are no longer enough.
    wide = doctrine._replace(planets_wanted=7)
    outgoing = wide._replace(seeks_rivals=True, explores_on=True)
    # Royalists and Techies score slowly, and cannot afford a guard for every alarm.
    thrifty = wide._replace(raiders=0, calls_bluffs=True, guarding_growth=0)
    return {
        "conquerors": outgoing._replace(campaign_turns=9, patience=9),
        "parasites": outgoing._replace(settling_turns=8, planets_rushed=4),
        "researchers": wide._replace(explores_on=True, scouting_turns=1),
        "royalists": thrifty._replace(mobilizing_turns=4),
        "techies": thrifty._replace(levies=True, scouts=2),
        "warriors": outgoing._replace(raiding_boats=10, strike_chance=25, mobilizing_turns=4),
        "xenophobes": outgoing._replace(raiding_boats=6, safe_battle=65),
    }[str(card)]
