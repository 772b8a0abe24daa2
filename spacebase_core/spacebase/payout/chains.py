"""The bots' quick way along a console's arrows: at each fork, the spot that looks best a step ahead.

Captain and admiral judge a fork a little differently. Captain's weights are tuned to its way, and admiral's
network was trained on its own.
"""

from collections.abc import Callable, Iterable, Sequence

from .board import Layout, N, Walk
from .routes import Routes, for_second_matching_die


def chain_from(layout: Layout[N], spot: int, spent: Iterable[int] = ()) -> list[int]:
    """Captain's way: a spot's promise counts only what is still unpaid."""
    worth, routes = layout.worth, layout.routes

    def choose(unpaid: list[int], picks: int, paid: list[int]) -> list[int]:
        if len(unpaid) > picks:
            unpaid.sort(key=lambda target: -_promise(target, worth, routes, paid))
        return unpaid[:picks]

    return _follow((spot,), routes, choose, spent) if spot in routes else [spot]


def chains_in_turn(layout: Layout[N], starts: Sequence[int], edition: int) -> list[list[int]]:
    """The chain from the sum, or from one die and then the other."""
    if edition == 2018 or len(starts) == 1:
        return [chain_from(layout, start) for start in starts]
    one, other = starts
    first = chain_from(layout, one, starts)
    if one == other:
        layout = layout.copy()
        layout.routes[one] = for_second_matching_die(layout.routes.get(one, ()))
    return [first, chain_from(layout, other, first)]


def walk_in_turn(layout: Layout[float]) -> Walk[float]:
    def walk(starts: tuple[int, ...]) -> float:
        total = 0.0
        for chain in chains_in_turn(layout, starts, 2022):
            for spot in chain:
                total += layout.worth[spot]
        return total

    return walk


def walk_abreast(layout: Layout[int]) -> Walk[int]:
    """Admiral's way: both dice's chains grow together, and a spot's promise is worked out once."""
    worth, routes = layout.worth, layout.routes
    promise = worth[:]
    for spot in routes:
        promise[spot] = _promise(spot, worth, routes, ())

    def choose(unpaid: list[int], picks: int, _: list[int]) -> list[int]:
        return sorted(unpaid, key=promise.__getitem__, reverse=True)[:picks]

    return lambda starts: sum([worth[spot] for spot in _follow(starts, routes, choose, ())])


def _follow(
    starts: Sequence[int],
    routes: Routes,
    choose: Callable[[list[int], int, list[int]], list[int]],
    spent: Iterable[int],
) -> list[int]:
    chain, paid = [*starts], [*starts, *spent]
    for link, reached in enumerate(chain):
        ways = routes.get(reached, ())
        for picks, targets in for_second_matching_die(ways) if link and reached == starts[0] else ways:
            chosen = choose([target for target in targets if target not in paid], picks, paid)
            chain += chosen
            paid += chosen
    return chain


def _promise(spot: int, worth: list[N], routes: Routes, paid: Sequence[int]) -> N:
    """A spot's worth, with the best unpaid spot that each of its routes leads to."""
    total = worth[spot]
    for _, targets in routes.get(spot, ()):
        total += max([worth[target] for target in targets if target not in paid], default=0)
    return total
