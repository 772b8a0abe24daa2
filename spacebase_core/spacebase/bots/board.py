"""A console boiled down to one number a spot, and what each roll then brings."""

from collections.abc import Iterable, Sequence

from ..payout.odds import ROLLS
from ..payout.rewards import LOW_SECTORS
from ..payout.routes import Route, for_second_matching_die

UNEVEN_ROLLS = tuple((low, high, low + high) for low, high, _ in ROLLS if low != high)
ROLLS_BY_SUM = tuple(
    (total, [roll for roll in ROLLS if roll[0] + roll[1] == total]) for total in range(2, 12)
)
"""The rolls that can be shifted."""

Routes = dict[int, tuple[Route, ...]]
"""By spot."""
Rolls = dict[tuple[int, int], float]


def chain_from(spot: int, worth: Sequence[float], routes: Routes, spent: Iterable[int] = ()) -> list[int]:
    """The spots paid from a start, taking at each fork the one that looks best a step ahead."""
    chain, paid = [spot], [spot, *spent]
    for reached in chain:
        for picks, targets in routes.get(reached, ()):
            unpaid = [target for target in targets if target not in paid]
            if len(unpaid) > picks:
                unpaid.sort(key=lambda target: -promise(target, worth, routes, paid))
            chain += unpaid[:picks]
            paid += unpaid[:picks]
    return chain


def chains_from(
    starts: Sequence[int], worth: Sequence[float], routes: Routes, edition: int
) -> list[list[int]]:
    """The chain from the sum, or from each die."""
    if edition == 2018 or len(starts) == 1:
        return [chain_from(start, worth, routes) for start in starts]
    one, other = starts
    first = chain_from(one, worth, routes, starts)
    if one == other:
        routes = {**routes, one: for_second_matching_die(routes.get(one, ()))}
    return [first, chain_from(other, worth, routes, first)]


def promise(spot: int, worth: Sequence[float], routes: Routes, paid: Sequence[int]) -> float:
    """A spot's worth, with the best unpaid spot that each of its routes leads to."""
    total = worth[spot]
    for _, targets in routes.get(spot, ()):
        total += max([worth[target] for target in targets if target not in paid], default=0.0)
    return total


def chain_worths(worth: list[float], routes: Routes) -> list[float]:
    """The worth of starting at each spot."""
    if not routes:
        return worth
    totals = worth[:]
    for spot in routes:
        for reached in chain_from(spot, worth, routes)[1:]:
            totals[spot] += worth[reached]
    return totals


def shared_rolls(worth: Sequence[float], routes: Routes, offset: int, edition: int) -> Rolls:
    """The worth of taking each die, for the rolls on which the two chains could meet."""
    if edition == 2018 or not routes:
        return {}
    with_routes = [face for face in LOW_SECTORS if offset + face in routes]
    rolls = {}
    for low, high, _ in ROLLS if with_routes else ():
        if low in with_routes or high in with_routes:
            total = 0.0
            for chain in chains_from((offset + low, offset + high), worth, routes, edition):
                for spot in chain:
                    total += worth[spot]
            rolls[low, high] = total
    return rolls


def roll_worth(sectors: Sequence[float], first: int, second: int) -> float:
    return max(sectors[first] + sectors[second], sectors[first + second])


def mean_roll(
    usual: Sequence[float], on_doubles: Sequence[float], potential: float = 0.0, shared: Rolls | None = None
) -> float:
    """The mean of the better way to take each roll, plus a share of the other way."""
    better = worse = 0.0
    for low, high, total in UNEVEN_ROLLS:
        each_die, the_sum = usual[low] + usual[high], usual[total]
        if shared:
            each_die = shared.get((low, high), each_die)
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
        if shared:
            each_die = shared.get((face, face), each_die)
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
