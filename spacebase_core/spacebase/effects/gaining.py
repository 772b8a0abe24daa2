"""Gaining resources. A sector pays them at once; an ability gains them by a step that they share."""

from ...table.story import counted
from ..cards.model import Effect, Reward
from ..payout.gains import gain
from ..state import STEPS, State
from ..vocabulary.values import Resource, Seat
from .definition import VP_WORDS, Definition, Phrase


@STEPS.step("gain")
def gain_resource(state: State, seat: Seat, resource: Resource, amount: int) -> None:
    gain(state, seat, "ability", Reward((Effect(resource, (amount,)),)))


EFFECTS = (
    Definition(
        "credits",
        Phrase(r"(\d+) ?(?:credits?|gold|money|coins?|cash)", lambda n: counted(n, "credit"), "3 credits"),
        sentence=lambda count: f"gain {counted(count, 'credit')}",
        worth=lambda prices, values: prices.credit * values[0],
        printed_in="both",
        may=(),
        ceiling="credits",
        best_at_the_buy=True,
        counts_as=lambda count: ("credits", count),
    ),
    Definition(
        "income",
        Phrase(r"(\d+) ?income", "{} income".format, "1 income"),
        sentence="gain {} income".format,
        worth=lambda prices, values: prices.income * values[0],
        printed_in="both",
        may=(),
        ceiling="nothing",
        counts_as=lambda count: ("income", count),
    ),
    Definition(
        "vp",
        Phrase(rf"(\d+) ?{VP_WORDS}", "{} vp".format, "2 vp"),
        sentence="gain {} VP".format,
        worth=lambda _, values: values[0],
        printed_in="both",
        may=(),
        ceiling="vp",
        counts_as=lambda count: ("vp", count),
    ),
    Definition(
        "tokens",
        Phrase(r"(\d+) ?(?:patrol )?tokens?", lambda n: counted(n, "patrol token"), "1 patrol token"),
        sentence=lambda count: f"gain {counted(count, 'patrol token')}",
        worth=lambda prices, values: prices.token * values[0],
        printed_in="both",
        may=(),
        ceiling="nothing",
        counts_as=lambda count: ("tokens", count),
    ),
)
