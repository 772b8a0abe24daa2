"""What a console pays on an average roll, worked out over all 36 rolls.

Each roll is taken the better way, and each arrow followed the better way, by a fixed weighting:
a credit counts 1, a patrol token 2, a VP 3 and an income 4. Only resources count. No charge is
spent, and claims, bonus rolls and peeks add nothing.
"""

from functools import lru_cache
from typing import NamedTuple

from .cards.model import DEPLOYED, SECTORS, STATION, VACANT, Card, Effect, Reward
from .console import Console
from .rewards import LOW_SECTORS, route_targets
from .state import Spot

ROLLS = tuple((low, high, 1 if low == high else 2) for low in range(1, 7) for high in range(low, 7))
"""The 21 different rolls, each with how many of the 36 it stands for."""
MOST_FORKS = 200
"""Choices weighed for one way of taking a roll. Only a maze of custom arrows has more; the rest go left."""

# A haul is one integer: its weight above its four amounts. Hauls then add with + and compare with max.
_FIELD_BITS = 32
_CREDIT, _INCOME, _VP, _TOKEN = (
    (weight << 4 * _FIELD_BITS) + (1 << field * _FIELD_BITS)
    for field, weight in ((0, 1), (2, 4), (3, 3), (1, 2))
)

_Stacks = tuple[tuple[Card, ...], ...]
_Arrow = tuple[Spot, int, Effect]
"""Where a route is printed (a spot, and a place in its stack), and the route."""


class Expected(NamedTuple):
    credits: float
    income: float
    vp: float
    tokens: float


def sector_chance(sector: int) -> float:
    """The share of rolls on which a die or the sum shows this sector."""
    return sum(ways for low, high, ways in ROLLS if sector in (low, high, low + high)) / 36


def expected_gain(console: Console, *, own_roll: bool, edition: int) -> Expected:
    """The mean gain from one roll: the console's own, or another player's."""
    return _expected(tuple(console.stationed), tuple(console.deployed), edition)[not own_roll]


def change_from_buying(
    console: Console, card: Card, sector: int, *, edition: int
) -> tuple[Expected, Expected]:
    """What stationing a card adds to the console's own roll, and to each roll by another player."""
    stationed, deployed = console.stationed[:], console.deployed[:]
    before = _expected(tuple(stationed), tuple(deployed), edition)
    if stationed[sector] is not VACANT:
        deployed[sector] += (stationed[sector],)
    stationed[sector] = card
    after = _expected(tuple(stationed), tuple(deployed), edition)
    return _difference(after[0], before[0]), _difference(after[1], before[1])


def _difference(after: Expected, before: Expected) -> Expected:
    return Expected(*(new - old for new, old in zip(after, before, strict=True)))


@lru_cache(maxsize=1024)
def _expected(stationed: tuple[Card, ...], deployed: _Stacks, edition: int) -> tuple[Expected, Expected]:
    usual = _Board(stationed, deployed, edition, doubles=False)
    on_doubles = _Board(stationed, deployed, edition, doubles=True) if usual.has_hard_way else usual
    return _mean(usual, on_doubles, STATION), _mean(usual, on_doubles, DEPLOYED)


def _mean(usual: "_Board", on_doubles: "_Board", side: str) -> Expected:
    total = 0
    for low, high, ways in ROLLS:
        board = on_doubles if low == high else usual
        alone = board.alone[side]
        if board.fires_once and (side, low) in board.arrows and (side, high) in board.arrows:
            each_die = max(board.best((side, low), (side, high)), board.best((side, high), (side, low)))
        else:
            each_die = alone[low] + alone[high]
        total += ways * max(each_die, alone[low + high])
    credits, tokens, income, vp = ((total >> field * _FIELD_BITS) % (1 << _FIELD_BITS) for field in range(4))
    return Expected(credits / 36, income / 36, vp / 36, tokens / 36)


@lru_cache(maxsize=4096)
def _read_stack(
    cards: tuple[Card, ...], side: str, sector: int, doubles: bool
) -> tuple[int, tuple[_Arrow, ...], bool]:
    """A spot's haul, its routes in the order the rules follow them, and whether doubles change it."""
    sides = [card.side(side) for card in cards]
    rewards = [showing.on_doubles if doubles else showing.reward for showing in sides]
    arrows = [((side, sector), index, route) for index, paid in enumerate(rewards) for route in paid.routes]
    arrows.sort(key=lambda arrow: arrow[2].kind == "any" or arrow[2].values[0] == 0)
    return sum(map(_haul, rewards)), tuple(arrows), any(showing.hard_way for showing in sides)


def _haul(reward: Reward) -> int:
    return reward.credits * _CREDIT + reward.income * _INCOME + reward.vp * _VP + reward.tokens * _TOKEN


class _Board:
    """A console as one kind of roll sees it: doubles, or any other."""

    def __init__(
        self, stationed: tuple[Card, ...], deployed: _Stacks, edition: int, *, doubles: bool
    ) -> None:
        self.fires_once = edition == 2022
        self.has_hard_way = False
        self.arrows: dict[Spot, tuple[_Arrow, ...]] = {}
        self._hauls = {STATION: [0] * 13, DEPLOYED: [0] * 13}
        self._open = [(STATION, sector) for sector in LOW_SECTORS if not stationed[sector].is_colony]
        self._forks_left = 0
        for sector in SECTORS:
            for side, cards in ((STATION, (stationed[sector],)), (DEPLOYED, deployed[sector])):
                self._hauls[side][sector], arrows, hard_way = _read_stack(cards, side, sector, doubles)
                self.has_hard_way |= hard_way
                if arrows:
                    self.arrows[side, sector] = arrows
        self._linked = set(self.arrows)
        for spot, arrows in self.arrows.items():
            for _, _, route in arrows:
                self._linked.update(() if route.kind == "any" else route_targets(route, *spot))
        # By side and sector: the best haul of a chain that no other chain gets in the way of.
        self.alone = {side: hauls[:] for side, hauls in self._hauls.items()}
        for side, sector in self.arrows:
            self.alone[side][sector] = self.best((side, sector))

    def best(self, *starts: Spot) -> int:
        """The best haul from one chain after another."""
        self._forks_left = MOST_FORKS
        return self._follow((), (), (), starts)

    def _pay(
        self,
        spot: Spot,
        waiting: tuple[_Arrow, ...],
        chain: tuple[Spot, ...],
        fired: tuple[_Arrow, ...],
        starts: tuple[Spot, ...],
    ) -> int:
        waiting = self.arrows.get(spot, ()) + waiting
        return self._hauls[spot[0]][spot[1]] + self._follow(waiting, (*chain, spot), fired, starts)

    def _follow(
        self,
        waiting: tuple[_Arrow, ...],
        chain: tuple[Spot, ...],
        fired: tuple[_Arrow, ...],
        starts: tuple[Spot, ...],
    ) -> int:
        for done, arrow in enumerate(waiting, 1):
            targets = self._targets(arrow, chain, fired)
            if not targets:
                continue
            spot, index, route = arrow
            waiting = waiting[done:]
            if route.kind != "any":
                fired += (arrow,)
            elif route.values[0] > 1:
                waiting = ((spot, index, Effect("any", (route.values[0] - 1,))), *waiting)
            if route.kind == "arrows" and len(targets) == 2:
                # Both are paid before any route of theirs is followed, and the farther one's go first.
                near, far = targets
                waiting = self.arrows.get(near, ()) + waiting
                return self._hauls[near[0]][near[1]] + self._pay(far, waiting, (*chain, near), fired, starts)
            self._forks_left -= len(targets) - 1
            weighed = targets if self._forks_left >= 0 else targets[:1]
            return max(self._pay(target, waiting, chain, fired, starts) for target in weighed)
        return self._pay(starts[0], (), (), fired, starts[1:]) if starts else 0

    def _targets(self, arrow: _Arrow, chain: tuple[Spot, ...], fired: tuple[_Arrow, ...]) -> list[Spot]:
        spot, _, route = arrow
        if route.kind == "any":
            unpaid = [target for target in self._open if target not in chain]
            # Of the sectors that no arrow leads from or to, only the richest can be the best choice.
            plain = [target for target in unpaid if target not in self._linked]
            richest = sorted(plain, key=lambda target: -self._hauls[STATION][target[1]])[:1]
            return richest + [target for target in unpaid if target in self._linked]
        if self.fires_once and arrow in fired:
            return []
        return [target for target in route_targets(route, *spot) if target not in chain]
