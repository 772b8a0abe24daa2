"""What the cards in one spot pay together, added up once and not at every roll."""

from ...table.caches import game_cache
from ..cards.model import ALL_SEATS, Card, Effect
from ..vocabulary.events import Paid
from ..vocabulary.values import SideName


class Payment:
    """It never changes, so all consoles with the same cards in a spot share it."""

    __slots__ = (
        "charged",
        "credits",
        "events",
        "hard_way",
        "income",
        "is_plain",
        "later",
        "only_credits",
        "routes",
        "tokens",
        "vp",
    )

    def __init__(
        self, cards: tuple[Card, ...], side: SideName, sector: int, *, doubles: bool = False
    ) -> None:
        self.credits = self.income = self.vp = self.tokens = 0
        self.charged: tuple[str, ...] = ()  # the cards that have squares
        self.later: tuple[tuple[str, Effect], ...] = ()  # claims and the like, each with its card
        self.routes: list[tuple[int, Effect]] = []  # each with its card's place in the stack
        self.is_plain = True  # whatever the roll, there is no route and nothing for later
        has_hard_way = False
        for index, card in enumerate(cards):
            showing = card.side(side)
            reward = showing.on_doubles if doubles else showing.reward
            self.credits += reward.credits
            self.income += reward.income
            self.vp += reward.vp
            self.tokens += reward.tokens
            if showing.ability:
                self.charged += (card.id,)
            if showing.hard_way:
                has_hard_way = True
            if not showing.is_plain:
                self.is_plain = False
                self.later += tuple([(card.id, part) for part in reward.later])
                self.routes += [(index, route) for route in reward.routes]
        self.events: list[Paid] = [
            ("paid", seat, side, sector, self.credits, self.income, self.vp, self.tokens)
            for seat in ALL_SEATS
        ]
        if self.routes:
            # Fixed arrows go first, so that a choice is never spent on a sector they would have paid anyway.
            self.routes.sort(key=lambda entry: leaves_a_choice(entry[1]))
        # What is paid instead when the roll is doubles, if that differs.
        self.hard_way = Payment(cards, side, sector, doubles=True) if has_hard_way and not doubles else None
        self.only_credits = self.is_plain and not (
            self.income or self.vp or self.tokens or self.charged or has_hard_way
        )


payment_of = game_cache(1024)(Payment)


def leaves_a_choice(route: Effect) -> bool:
    return route.kind == "any" or route.values[0] == 0
