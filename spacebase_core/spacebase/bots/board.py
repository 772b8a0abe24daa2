"""A console boiled down to one number a spot, and what each roll then brings."""

from collections.abc import Sequence

from ..cards.model import DEPLOYED, STATION, Effect
from ..odds import ROLLS
from ..rewards import LOW_SECTORS, route_targets

OFFSET = {STATION: 0, DEPLOYED: 13}
"""A spot is numbered by its sector plus its side's offset."""
SPOTS = 26
UNEVEN_ROLLS = tuple((low, high, low + high) for low, high, _ in ROLLS if low != high)
ROLLS_BY_SUM = tuple(
    (total, [roll for roll in ROLLS if roll[0] + roll[1] == total]) for total in range(2, 12)
)
"""The rolls that can be shifted."""

Route = tuple[int, tuple[int, ...]]
"""How many spots a route pays, and those it may choose from."""


def read_route(route: Effect, side: str, sector: int) -> Route:
    if route.kind == "any":
        return route.values[0], tuple(LOW_SECTORS)
    targets = tuple(OFFSET[to_side] + to_sector for to_side, to_sector in route_targets(route, side, sector))
    return 2 if route.kind == "arrows" else 1, targets


def chain_from(spot: int, worth: Sequence[float], routes: dict[int, tuple[Route, ...]]) -> list[int]:
    """The spots paid from a start, taking at each fork the one that looks best a step ahead."""
    chain = [spot]
    for reached in chain:
        for picks, targets in routes.get(reached, ()):
            unpaid = [target for target in targets if target not in chain]
            if len(unpaid) > picks:
                unpaid.sort(key=lambda target: -promise(target, worth, routes, chain))
            chain += unpaid[:picks]
    return chain


def promise(
    spot: int, worth: Sequence[float], routes: dict[int, tuple[Route, ...]], paid: Sequence[int]
) -> float:
    """A spot's worth, with the best unpaid spot that each of its routes leads to."""
    total = worth[spot]
    for _, targets in routes.get(spot, ()):
        total += max([worth[target] for target in targets if target not in paid], default=0.0)
    return total


def chain_worths(worth: list[float], routes: dict[int, tuple[Route, ...]]) -> list[float]:
    """The worth of starting at each spot."""
    if not routes:
        return worth
    totals = worth[:]
    for spot in routes:
        for reached in chain_from(spot, worth, routes)[1:]:
            totals[spot] += worth[reached]
    return totals


def roll_worth(sectors: Sequence[float], first: int, second: int) -> float:
    return max(sectors[first] + sectors[second], sectors[first + second])


def mean_roll(usual: Sequence[float], on_doubles: Sequence[float], potential: float = 0.0) -> float:
    """The mean of the better way to take each roll, plus a share of the other way."""
    better = worse = 0.0
    for low, high, total in UNEVEN_ROLLS:
        each_die, the_sum = usual[low] + usual[high], usual[total]
        if each_die > the_sum:
            better += each_die
            worse += the_sum
        else:
            better += the_sum
            worse += each_die
    better += better
    worse += worse
    for face in LOW_SECTORS:
        each_die, the_sum = 2 * on_doubles[face], on_doubles[2 * face]
        better += max(the_sum, each_die)
        worse += min(each_die, the_sum)
    return (better + potential * worse) / 36


def shift_gains(sectors: Sequence[float], reach: int, price: float) -> tuple[float, float]:
    """The mean gain a roll from shifting up to `reach` sectors at a price, and how often there is one."""
    gain = 0.0
    rolls = 0
    for total, making_it in ROLLS_BY_SUM:
        shifted = (sectors[total + 1] if reach == 1 else max(sectors[total + 1 : total + 1 + reach])) - price
        plain = sectors[total]
        if shifted > plain:
            for low, high, ways in making_it:
                each_die = sectors[low] + sectors[high]
                if shifted > each_die:
                    gain += ways * (shifted - (max(plain, each_die)))
                    rolls += ways
    return gain / 36, rolls / 36
