"""What a console pays on an average roll, worked out over all 36 rolls.

Each roll is taken the better way, and each arrow followed the better way, by a fixed weighting:
a credit counts 1, a patrol token 2, a VP 3 and an income 4. Only resources count. No charge is
spent, and claims, bonus rolls and peeks add nothing.
"""

from typing import NamedTuple

from ...table.caches import game_cache
from ..cards.model import SECTORS, STATION, VACANT, Card
from ..console import Console
from ..vocabulary.values import SideName
from .board import BELOW, ROLLS, Layout, board_of
from .payment import leaves_a_choice
from .routes import ANY_SECTOR, OFFSET, SPOTS, Route, for_second_matching_die, read_routes

MOST_FORKS = 400
"""Choices weighed for one console. Past that, in a maze of custom arrows, each goes to the richer spot."""

# A haul is one integer: its weight above its four amounts. Hauls then add with + and compare with max.
_FIELD_BITS = 32
_CREDIT, _INCOME, _VP, _TOKEN = (
    (weight << 4 * _FIELD_BITS) + (1 << field * _FIELD_BITS)
    for field, weight in ((0, 1), (2, 4), (3, 3), (1, 2))
)

_Stacks = tuple[tuple[Card, ...], ...]
_Routes = tuple[Route, ...]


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


def haul(credits: int, income: int, vp: int, tokens: int) -> int:
    """Of two payments, the one with the larger haul counts as the better."""
    return credits * _CREDIT + income * _INCOME + vp * _VP + tokens * _TOKEN


@game_cache(1024)
def _expected(stationed: tuple[Card, ...], deployed: _Stacks, edition: int) -> tuple[Expected, Expected]:
    usual, has_hard_way = _laid_out(stationed, deployed, doubles=False)
    on_doubles = _laid_out(stationed, deployed, doubles=True)[0] if has_hard_way else usual
    board = board_of(usual, on_doubles, edition, lambda layout: _BestWay(layout, stationed).walk)
    return _mean(board.all_rolls(0)), _mean(board.all_rolls(BELOW))


def _mean(total: int) -> Expected:
    credits, tokens, income, vp = ((total >> field * _FIELD_BITS) % (1 << _FIELD_BITS) for field in range(4))
    return Expected(credits / 36, income / 36, vp / 36, tokens / 36)


def _laid_out(stationed: tuple[Card, ...], deployed: _Stacks, *, doubles: bool) -> tuple[Layout[int], bool]:
    """With whether doubles change it."""
    layout, has_hard_way = Layout([0] * SPOTS, {}), False
    for side, offset in OFFSET.items():
        for sector in SECTORS:
            cards = (stationed[sector],) if side == STATION else deployed[sector]
            layout.worth[offset + sector], routes, hard_way = _read_stack(cards, side, sector, doubles)
            has_hard_way |= hard_way
            if routes:
                layout.routes[offset + sector] = routes
    return layout, has_hard_way


@game_cache(4096)
def _read_stack(
    cards: tuple[Card, ...], side: SideName, sector: int, doubles: bool
) -> tuple[int, _Routes, bool]:
    """A spot's haul, its routes in the order the rules follow them, and whether doubles change it."""
    rewards = [card.side(side).pays(doubles) for card in cards]
    printed = sorted((route for paid in rewards for route in paid.routes), key=leaves_a_choice)
    total = sum(haul(paid.credits, paid.income, paid.vp, paid.tokens) for paid in rewards)
    return total, read_routes(printed, side, sector), any(card.side(side).hard_way for card in cards)


class _BestWay:
    """The search for the richest way along a layout's routes. A set of spots is a bit for each."""

    def __init__(self, layout: Layout[int], stationed: tuple[Card, ...]) -> None:
        self._hauls, self._routes = layout.worth, layout.routes
        routes = layout.routes.items()
        self._leads_to = {spot: {to for _, targets in ways for to in targets} for spot, ways in routes}
        self._linked = set(layout.routes).union(
            *(targets for _, ways in routes for _, targets in ways if targets != ANY_SECTOR)
        )
        self._open = sorted(
            (sector for sector in ANY_SECTOR if not stationed[sector].is_colony),
            key=lambda sector: -self._hauls[sector],
        )
        self._forks_left = MOST_FORKS
        self._known: dict[tuple[_Routes, int], int] = {}

    def walk(self, starts: tuple[int, ...]) -> int:
        one, other = starts[0], starts[-1]
        first, second = self._routes.get(one, ()), self._routes.get(other, ())
        if one == other:
            orders = [first + for_second_matching_die(first) * (len(starts) - 1)]
        else:
            orders = [first + second, second + first] if first and second else [first + second]
        spent, reach = 1 << one | 1 << other, self._within_reach(*starts)
        rolled = sum(self._hauls[spot] for spot in starts)
        return rolled + max(self._best(order, spent, reach) for order in orders)

    def _within_reach(self, *starts: int) -> int:
        """The haul of every spot that routes lead on to."""
        reached, newest = set(starts), set(starts)
        while newest:
            newest = set().union(*(self._leads_to.get(spot, ()) for spot in newest)) - reached
            reached |= newest
        return sum(self._hauls[spot] for spot in reached.difference(starts))

    def _best(self, waiting: _Routes, spent: int, ceiling: int) -> int:
        """The most that the waiting routes can add. The search stops at a way that reaches the ceiling."""
        for done, (picks, targets) in enumerate(waiting, 1):
            unpaid = [
                spot for spot in (self._open if targets == ANY_SECTOR else targets) if not spent >> spot & 1
            ]
            if not unpaid or not ceiling:
                continue
            rest = waiting[done:]
            if targets == ANY_SECTOR:
                rest = ((picks - 1, targets), *rest) if picks > 1 else rest
                # Of the sectors that no arrow leads from or to, only the richest can be the best choice.
                plain = [spot for spot in unpaid if spot not in self._linked]
                unpaid = [spot for spot in unpaid if spot not in plain[1:]]
            elif picks >= len(unpaid):
                return self._paying(unpaid, rest, spent, ceiling)
            if (waiting, spent) not in self._known:
                self._known[waiting, spent] = self._best_choice(unpaid, rest, spent, ceiling)
            return self._known[waiting, spent]
        return 0

    def _best_choice(self, spots: list[int], waiting: _Routes, spent: int, ceiling: int) -> int:
        richest, *others = sorted(spots, key=self._hauls.__getitem__, reverse=True)
        best = self._paying([richest], waiting, spent, ceiling)
        for spot in others:
            if best == ceiling or not self._forks_left:
                break
            self._forks_left -= 1
            best = max(best, self._paying([spot], waiting, spent, ceiling))
        return best

    def _paying(self, spots: list[int], waiting: _Routes, spent: int, ceiling: int) -> int:
        """All the spots are paid before any route of theirs is followed, and the last one's go first."""
        paid = 0
        for spot in spots:
            paid += self._hauls[spot]
            spent |= 1 << spot
            waiting = self._routes.get(spot, ()) + waiting
        return paid + self._best(waiting, spent, ceiling - paid)
