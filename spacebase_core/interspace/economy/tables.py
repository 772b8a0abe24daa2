"""The tables of the economy."""

from ..vocabulary.values import INDUSTRY, Track

ALIEN_HOME_BONUS, ASTEROIDS_BONUS, PLANET_BONUS = 8, 4, 2
TRADE_GOOD_COST = 1
REFINING_COST = 2
DEPLETION_DICE = 3
ACCIDENT = 2  # a mining total this low wrecks a transport
MINING = ((7, 4), (4, 2))  # the least total for each yield of ore


def investment_cost(track: Track, industry: int, tech: int, civilization: int) -> int:
    """Both investment tables: the new level squared, halved for each step of know-how in hand."""
    level, steps = (industry, tech - 1) if track == INDUSTRY else (tech, civilization - tech)
    return max(1, (level + 1) ** 2 >> max(0, steps))


def ore_mined(total: int) -> int:
    return next((ore for least, ore in MINING if total >= least), 0)


def half_up(level: int) -> int:
    return (level + 1) // 2
