"""A match: the same bots and options over many deals, with the seats rotated."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ... import Bot, Game, bot, new_game
from ...table.chance import draw
from .tally import Tally

MOST_DECISIONS = 100_000


@dataclass(frozen=True)
class Match:
    game: str
    bots: Sequence[str]
    seed: int
    options: Mapping[str, Any] = field(default_factory=dict)
    most_decisions: int = MOST_DECISIONS  # a game that needs more is unfinished
    count_cards: bool = False
    make_bot: Callable[[str, int], Bot] = bot

    def deal(self, number: int) -> tuple[Game[Any], list[Bot]]:
        """Game `number` of the match, with its bots by seat. It depends on no other game."""
        seats = len(self.bots)
        seed = draw(self.seed, f"game/{number}")
        game = new_game(self.game, players=seats, seed=seed, **self.options)
        names = [self.bots[self.entrant(number, seat)] for seat in range(seats)]
        return game, [self.make_bot(name, draw(seed, f"bot/{seat}")) for seat, name in enumerate(names)]

    def entrant(self, number: int, seat: int) -> int:
        """Which of the bots has that seat in that game."""
        return (seat + number) % len(self.bots)

    def play(self, numbers: range) -> Tally:
        tally = Tally(len(self.bots))
        for number in numbers:
            game, bots = self.deal(number)
            first_view = game.view(None) if self.count_cards else None
            for _ in range(self.most_decisions):
                if game.decision is None:
                    break
                game.apply(bots[game.decision.seat].choose(game))
            tally.add_game(game, [self.entrant(number, seat) for seat in game.winners])
            if first_view and game.over:
                tally.add_cards(game, first_view["shipyard"] + first_view["colonies"])
        return tally
