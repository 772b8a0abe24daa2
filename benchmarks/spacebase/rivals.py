"""Two fixed rivals for captain. They differ in what they buy; for all else they share captain's judgement.

So they take the dice, follow arrows and spend charges as well as captain does, and a match with them
measures the buying alone.
"""

from typing import Any

from spacebase_core import Game, Option, bot
from spacebase_core.spacebase.cards.model import WINNING_VP, Card
from spacebase_core.spacebase.payout.odds import change_from_buying, expected_gain
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.vocabulary.options import PASS
from spacebase_core.table.game import open_decision

FIRST_COLONY_ROUND = 12
USUAL_ROUNDS = 20


class Rival:
    def __init__(self, seed: int = 0) -> None:
        self._captain = bot("captain", seed)

    def choose(self, game: Game[Any]) -> Option:
        decision = open_decision(game)
        advice = self._captain.choose(game)
        if decision.kind != "buy" or advice[0] not in ("buy", "pass"):
            return advice
        state: State = game.redeal(decision.seat, 0).state
        cards = state.settings.cards.by_id
        ratings = {
            option: self.rate(state, cards[option[1]], option[2])
            for option in decision.options
            if option[0] == "buy"
        }
        best = max(ratings, key=lambda option: ratings[option], default=PASS)
        return best if ratings.get(best, 0) > 0 else PASS

    def rate(self, state: State, card: Card, sector: int) -> float:
        """The highest rating is bought, if it is above 0."""
        raise NotImplementedError


class BigSpender(Rival):
    """Buys the dearest ship it can. From round 12 it buys the dearest colony instead, when it can."""

    def rate(self, state: State, card: Card, sector: int) -> float:
        if card.is_colony:
            return 1000 + card.cost if state.round >= FIRST_COLONY_ROUND else 0
        return card.cost


class VpChaser(Rival):
    """Buys whatever adds the most expected VP by the end of the game, and saves if nothing adds any."""

    def rate(self, state: State, card: Card, sector: int) -> float:
        edition = state.settings.edition
        own, others = change_from_buying(state.consoles[state.active], card, sector, edition=edition)
        return card.colony_vp + _rounds_left(state) * (own.vp + (state.settings.players - 1) * others.vp)


def _rounds_left(state: State) -> float:
    """Until the usual length of a game, or sooner if someone's pace will reach 40 VP first."""
    rounds = float(max(USUAL_ROUNDS - state.round, 2))
    for console in state.consoles:
        own, others = (
            expected_gain(console, own_roll=own_roll, edition=state.settings.edition).vp
            for own_roll in (True, False)
        )
        pace = own + (state.settings.players - 1) * others
        rounds = min(rounds, max(WINNING_VP - console.vp, 0) / max(pace, 0.01))
    return rounds
