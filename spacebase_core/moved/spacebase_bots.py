"""The parts of Space Base's captain, as the first release called them."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..spacebase.bots.appraisal import Appraisal
from ..spacebase.bots.horizon import Horizon
from ..spacebase.bots.prices import prices_for
from ..spacebase.bots.weighing import Weighing
from ..spacebase.bots.weights import Weights
from ..spacebase.cards.model import DEPLOYED, STATION, Effect
from ..spacebase.effects import EFFECTS, QUESTIONS, acquiring, kinds_that, worth
from ..spacebase.payout import chains
from ..spacebase.payout.board import Board, Layout, board_of
from ..spacebase.payout.routes import SPOTS, Route, Routes, read_routes
from ..spacebase.vocabulary.options import Buy, Option
from ..spacebase.vocabulary.values import SideName

SHOPPING = tuple(kind for kind, effect in EFFECTS.items() if effect.best_at_the_buy)
CHARGING = tuple(kind for kind in EFFECTS if kind in kinds_that("charge"))


class Outlook(Weighing):
    def gain(self, option: Any, sector: int | None = None) -> float:
        """Of a whole option. Today's code passes its card and its sector."""
        return super().gain(*option[1:]) if sector is None else super().gain(option, sector)

    def options_to(self, verb: str) -> list[Option]:
        return [option for option in self.options if option[0] == verb]


class Prices(worth.Prices):
    def __new__(cls, horizon: Horizon, weights: Weights, *, later: bool) -> Any:
        return prices_for(horizon, weights, later=later)


def price_of(prices: worth.Prices, parts: Iterable[Effect]) -> float:
    """On an empty board, where routes, swaps and the dice are worth nothing."""
    bare = prices._replace(board=Board([0.0] * SPOTS))
    return sum(EFFECTS[part.kind].worth(bare, part.values) for part in parts)


def answer(outlook: Weighing) -> Option:
    """To a question that an effect asks."""
    choose = QUESTIONS[outlook.decision.kind].choose
    return choose(outlook) if choose else outlook.options[0]


def best_exact_buy(outlook: Weighing, buys: Iterable[Buy], credits: int) -> tuple[float, Option]:
    return acquiring._best_buy(
        outlook, [buy for buy in buys if outlook.card(buy[1]).cost <= credits], credits
    )


def gain_from_swapping(appraisal: Appraisal, one: int, other: int) -> float:
    sides = {STATION: tuple(zip(appraisal._stationed)), DEPLOYED: appraisal._deployed}
    moves = (one, other), (other, one)
    return appraisal.gain_from_changing(
        {(side, to): stacks[source] for side, stacks in sides.items() for to, source in moves}
    )


def mean_own_roll(appraisal: Appraisal) -> float:
    return appraisal.prices.own_roll


def read_route(route: Effect, side: SideName, sector: int) -> Route:
    return next(iter(read_routes([route], side, sector)), (1, ()))


def chain_from(spot: int, worth: Sequence[float], routes: Routes) -> list[int]:
    return chains.chain_from(Layout([*worth], routes), spot)


def chain_worths(worth: list[float], routes: Routes) -> list[float]:
    layout = Layout(worth, routes)
    return board_of(layout, layout, 2018, chains.walk_in_turn).usual


def roll_worth(sectors: Sequence[float], first: int, second: int) -> float:
    return _board(sectors).roll(first, second, 0)


def mean_roll(usual: Sequence[float], on_doubles: Sequence[float], potential: float = 0.0) -> float:
    better, worse = _board(usual, on_doubles).both_ways(0)
    return (better + potential * worse) / 36


def shift_gains(sectors: Sequence[float], reach: int, price: float) -> tuple[float, float]:
    gain, rolls = _board(sectors).shift_gains(0, reach, price)
    return gain / 36, rolls / 36


def _board(*worths: Sequence[float]) -> Board[float]:
    """A board counts on a zero in the place that no sector has."""
    return Board(*([0.0, *sectors[1:]] for sectors in worths))
