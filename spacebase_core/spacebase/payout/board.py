"""A console boiled down to one number a spot, and what each roll then brings.

The odds and the bots weigh too many consoles to play every roll through `rewards`, which is the definition.
This is the quick copy that they share. Worths are added one by one, since sum() rounds floats differently
from one Python to the next.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

from ..cards.model import DEPLOYED
from .rewards import LOW_SECTORS
from .routes import OFFSET, Routes

N = TypeVar("N", int, float)

BELOW = OFFSET[DEPLOYED]
ROLLS = tuple((low, high, 1 if low == high else 2) for low in range(1, 7) for high in range(low, 7))
"""The 21 different rolls, each with how many of the 36 it stands for."""
_UNEVEN = tuple((low, high, low + high) for low, high, _ in ROLLS if low != high)
_SHIFTABLE = tuple((total, [roll for roll in ROLLS if roll[0] + roll[1] == total]) for total in range(2, 12))


class Layout(Generic[N]):
    """The worth and the routes of every spot, for one kind of roll: doubles, or any other."""

    __slots__ = ("routes", "worth")

    def __init__(self, worth: list[N], routes: Routes) -> None:
        self.worth: list[N] = worth
        self.routes = routes

    def copy(self) -> "Layout[N]":
        return Layout(self.worth[:], self.routes.copy())


Walk = Callable[[tuple[int, ...]], N]
"""The worth of all that is paid from one spot, or from two whose chains may share nothing."""


class Board(Generic[N]):
    """The worth of starting at each spot, arrows followed. An offset picks the side that is paid."""

    __slots__ = ("on_doubles", "pairs", "usual")

    def __init__(self, usual: list[N], on_doubles: list[N] | None = None) -> None:
        self.usual: list[N] = usual
        self.on_doubles: list[N] = on_doubles or usual
        # By the spots of the two dice, the lower first: the worth of both, where their chains could meet.
        self.pairs: dict[tuple[int, int], N] = {}

    def spots(self, first: int, second: int) -> list[N]:
        return self.on_doubles if first == second else self.usual

    def each_die(self, first: int, second: int, offset: int) -> N:
        spots = self.spots(first, second)
        low, high = offset + min(first, second), offset + max(first, second)
        return self.pairs.get((low, high), spots[low] + spots[high])

    def roll(self, first: int, second: int, offset: int) -> N:
        """The better way to take a roll."""
        return max(self.each_die(first, second, offset), self.spots(first, second)[offset + first + second])

    def all_rolls(self, offset: int) -> N:
        return self.both_ways(offset)[0]

    def both_ways(self, offset: int) -> tuple[N, N]:
        """Over the 36 rolls: the sum of the better way to take each, and of the other way."""
        spots, pairs = self.usual[offset:], self.pairs
        better = worse = spots[0]  # no sector has this number, so it is a zero of the right type
        for low, high, total in _UNEVEN:
            each_die, the_sum = spots[low] + spots[high], spots[total]
            if pairs:
                each_die = pairs.get((offset + low, offset + high), each_die)
            if each_die > the_sum:
                better += each_die
                worse += the_sum
            else:
                better += the_sum
                worse += each_die
        better += better
        worse += worse
        spots = self.on_doubles[offset:]
        for face in LOW_SECTORS:
            each_die, the_sum = spots[face] + spots[face], spots[face + face]
            if pairs:
                each_die = pairs.get((offset + face, offset + face), each_die)
            if each_die < the_sum:
                each_die, the_sum = the_sum, each_die
            better += each_die
            worse += the_sum
        return better, worse

    def best_with_a_die_set(self) -> N:
        """The sum over the other die's six faces, on the seat's own roll."""
        totals = [self.usual[0]] * len(LOW_SECTORS)
        for index, kept in enumerate(LOW_SECTORS):
            for face in LOW_SECTORS:
                totals[index] += self.roll(kept, face, 0)
        return max(totals)

    def shift_gains(self, offset: int, reach: int, price: N) -> tuple[N, int]:
        """Over the 36 rolls: the gain from shifting up to so far at a price, and how many rolls have one."""
        spots = self.usual[offset : offset + BELOW]
        gain, rolls = spots[0], 0
        for total, making_it in _SHIFTABLE if reach else ():
            shifted = (spots[total + 1] if reach == 1 else max(spots[total + 1 : total + 1 + reach])) - price
            if shifted > spots[total]:
                for low, high, ways in making_it:
                    each_die = spots[low] + spots[high]
                    if shifted > each_die:
                        gain += ways * (shifted - max(spots[total], each_die))
                        rolls += ways
        return gain, rolls

    def swapped(self, one: int, other: int) -> "Board[N]":
        """Roughly: each sector takes along what its arrows lead to today."""
        spots = self.usual[:]
        for offset in (0, BELOW):
            spots[one + offset], spots[other + offset] = spots[other + offset], spots[one + offset]
        return Board(spots)

    def mean_roll(self, offset: int) -> float:
        return self.all_rolls(offset) / 36


def board_of(
    usual: Layout[N], on_doubles: Layout[N], edition: int, walker: Callable[[Layout[N]], Walk[N]]
) -> Board[N]:
    """`on_doubles` is `usual` itself for a console that has no hard way."""
    board = Board(usual.worth[:], None if on_doubles is usual else on_doubles.worth[:])
    for layout, totals in {usual: board.usual, on_doubles: board.on_doubles}.items():
        routes = layout.routes
        if not routes:
            continue
        walk = walker(layout)
        for spot in routes:
            totals[spot] = walk((spot,))
        for offset in (0, BELOW) if edition == 2022 else ():
            forking = [face for face in LOW_SECTORS if offset + face in routes]
            for low, high, _ in ROLLS if forking else ():
                if (low in forking or high in forking) and layout is (on_doubles if low == high else usual):
                    board.pairs[offset + low, offset + high] = walk((offset + low, offset + high))
    return board
