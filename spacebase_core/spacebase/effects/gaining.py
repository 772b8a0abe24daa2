"""Gaining resources. A sector pays them at once; an ability gains them by a step that they share."""

from collections.abc import Callable
from functools import lru_cache

from ...table.story import counted
from ..cards.model import Effect, Reward
from ..payout.gains import gain
from ..state import STEPS, State
from ..vocabulary.values import Resource, Seat
from .definition import VP_WORDS, Definition, Phrase
from .worth import Prices


@STEPS.step("gain")
def gain_resource(state: State, seat: Seat, resource: Resource, amount: int) -> None:
    gain(state, seat, "ability", _reward(resource, amount))


@lru_cache(maxsize=64)
def _reward(resource: Resource, amount: int) -> Reward:
    return Reward((Effect(resource, (amount,)),))


def _resource(
    kind: Resource, phrase: Phrase, spoken: Callable[[int], str], price: Callable[[Prices], float]
) -> Definition:
    return Definition(
        kind,
        phrase,
        sentence=lambda count: f"gain {spoken(count)}",
        worth=lambda prices, values: price(prices) * values[0],
        printed_in="both",
        may=(),
        ceiling=kind if kind in ("credits", "vp") else "nothing",
        best_at_the_buy=kind == "credits",
        counts_as=lambda count: (kind, count),
    )


_CREDITS = Phrase(r"(\d+) ?(?:credits?|gold|money|coins?|cash)", lambda n: counted(n, "credit"), "3 credits")
_INCOME = Phrase(r"(\d+) ?income", "{} income".format, "1 income")
_VP = Phrase(rf"(\d+) ?{VP_WORDS}", "{} vp".format, "2 vp")
_TOKENS = Phrase(r"(\d+) ?(?:patrol )?tokens?", lambda n: counted(n, "patrol token"), "1 patrol token")

EFFECTS = (
    _resource("credits", _CREDITS, _CREDITS.write, lambda prices: prices.credit),
    _resource("income", _INCOME, _INCOME.write, lambda prices: prices.income),
    _resource("vp", _VP, "{} VP".format, lambda _: 1.0),
    _resource("tokens", _TOKENS, _TOKENS.write, lambda prices: prices.token),
)
