"""The running totals of a match. They are exact, so the order in which games finish cannot matter."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from ... import Game


class Tally:
    def __init__(self, entrants: int) -> None:
        self.games = 0
        self.unfinished = 0
        self.shared = 0  # games with more than one winner
        self.drawn = 0  # games that ended with none
        self.turns = 0  # of the finished games
        self.wins = [Fraction(0)] * entrants  # k winners have 1/k each
        # Space Base only, by card id
        self.offered: Counter[str] = Counter()
        self.bought: Counter[str] = Counter()
        self.buyers_wins: defaultdict[str, Fraction] = defaultdict(Fraction)
        self.dice_bought = 0

    def add_game(self, game: Game[Any], winning_entrants: list[int]) -> None:
        self.games += 1
        if not game.over:
            self.unfinished += 1
            return
        self.turns += game.turn
        self.shared += len(winning_entrants) > 1
        self.drawn += not winning_entrants
        for entrant in winning_entrants:
            self.wins[entrant] += Fraction(1, len(winning_entrants))

    def add_cards(self, game: Game[Any], first_on_sale: Iterable[str]) -> None:
        """Count the cards that were on open sale, and who bought or claimed them there.

        A ship dealt to a hand was not offered to the table, and its buyer may have had no choice.
        """
        on_sale = set(first_on_sale)
        winners = game.winners
        for kind, seat, *values in game.events:
            if kind == "refill":
                on_sale.add(values[0])
            elif kind == "buy_die":
                self.dice_bought += 1
            elif kind in ("buy", "claim") and values[0] in on_sale:
                self.bought[values[0]] += 1
                if seat in winners:
                    self.buyers_wins[values[0]] += Fraction(1, len(winners))
        self.offered.update(on_sale)

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.unfinished += other.unfinished
        self.shared += other.shared
        self.drawn += other.drawn
        self.turns += other.turns
        self.wins = [mine + theirs for mine, theirs in zip(self.wins, other.wins, strict=True)]
        self.offered += other.offered
        self.bought += other.bought
        self.dice_bought += other.dice_bought
        for card_id, wins in other.buyers_wins.items():
            self.buyers_wins[card_id] += wins

    def buy_rate(self, card_id: str) -> float | None:
        return self.bought[card_id] / self.offered[card_id] if self.offered[card_id] else None

    def buyers_win_rate(self, card_id: str) -> float | None:
        return float(self.buyers_wins[card_id] / self.bought[card_id]) if self.bought[card_id] else None
