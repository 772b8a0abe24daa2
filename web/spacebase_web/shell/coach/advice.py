"""A piece of advice as it is shown, and chances as they are written."""

from collections.abc import Callable, Sequence

from spacebase_core.table.coaching import Advice

from ...kit.markup import Child, Node, el
from ..frames import picture_row


def advice_parts(
    advice: Advice, pictures: Callable[[str], Sequence[Node]], label: Child, shortfall: Child = None
) -> list[Node]:
    return [
        el("strong.advice-title", label, el("span", advice.title)),
        el("span.advice-chance", el("b", percent(advice.chance)), shortfall),
        el(
            "span.advice-reason",
            advice.reason,
            picture_row(pictures(f"{advice.title}. {advice.reason}")),
        ),
    ]


def percent(chance: float) -> str:
    """Only what is certain is rounded to 0% or 100%."""
    return f"{chance:.0%}" if chance in (0, 1) else f"{min(max(chance, 0.001), 0.999):.1%}"


def points_between(better: Advice, worse: Advice) -> float:
    """Taken from the chances as they are shown, so that the figures add up."""
    high, low = (float(percent(advice.chance).removesuffix("%")) for advice in (better, worse))
    return round(high - low, 1)
