"""Cadet: knows the rules and plays to win, but makes a beginner's mistakes.

It is dazzled by big numbers on rare sectors, overlooks deployed sides, spends rather than saves, grabs
colonies too soon, counts every symbol on the dice alike, and forgets its charges on other players' turns.
Each mistake is made some of the time; otherwise it plays as captain would.
"""

from ...table import chance
from ...table.game import Game, open_decision
from ..cards.model import DEPLOYED, STATION, Card, Reward
from ..state import State
from ..vocabulary.options import PASS, Decision, Option, Take
from .captain import Captain

LAPSES_IN_100 = 25
COLONY_GLAMOUR = 2
"""A colony's VP look this many times as large, being certain."""


class Cadet:
    """Its lapses depend on the seed and the turn alone, so an undo or a reload never changes its mind."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed
        self._better_judgement = Captain(seed)

    def choose(self, game: Game[State]) -> Option:
        decision = open_decision(game)
        advice = self._better_judgement.choose(game)
        state = game.state  # of which only consoles and cards on sale are read
        on_sale = "".join(card.id for card in state.rows[1])
        if chance.draw(self._seed, f"{state.turn}/{decision.kind}/{on_sale}") % 100 >= LAPSES_IN_100:
            return advice
        if decision.kind == "take":
            ways = [option for option in decision.options if option[0] in ("dice", "sum")]
            return max(ways, key=lambda way: _symbols_paid(state, decision.seat, way))
        if decision.kind == "buy" and advice[0] in ("buy", "pass"):
            return _most_dazzling(state, decision, advice)
        forgets = decision.seat != state.active and advice[0] == "use" and PASS in decision.options
        return PASS if forgets else advice


def _most_dazzling(state: State, decision: Decision, advice: Option) -> Option:
    cards = state.settings.cards.by_id
    if advice[0] == "buy" and cards[advice[1]].is_colony:
        return advice  # even a beginner sees the finish line
    buys = [option for option in decision.options if option[0] == "buy"]
    return max(buys, key=lambda option: _glamour(cards[option[1]]), default=PASS)


def _glamour(card: Card) -> int:
    return card.cost + _symbols(card.station.reward) + COLONY_GLAMOUR * card.colony_vp


def _symbols_paid(state: State, seat: int, way: Take) -> int:
    side, console = STATION if state.is_roller(seat) else DEPLOYED, state.consoles[seat]
    return sum(
        _symbols(card.side(side).reward) for sector in way[1:] for card in console.cards_at(side, sector)
    )


def _symbols(reward: Reward) -> int:
    return reward.credits + reward.income + reward.vp + reward.tokens + len(reward.routes + reward.later)
