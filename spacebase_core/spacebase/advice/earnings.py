"""What the dice paid, read back from the events."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..cards.model import RESOURCES
from ..vocabulary.events import Event, Took
from ..vocabulary.values import Dice, Seat


class Payment(NamedTuple):
    take: Took
    bonus: Dice | None  # the dice, if they were a bonus roll
    paid: list[Event]


def gains_of(seat: Seat, events: Iterable[Event]) -> Counter[str]:
    """By resource, and under 'charges' the number of charges."""
    gains: Counter[str] = Counter()
    for event in events:
        if event[1] == seat and (event[0] == "paid" or event[0] == "gain"):
            gains.update(dict(zip(RESOURCES, event[-4:], strict=True)))
        elif event[1] == seat and event[0] == "charge":
            gains["charges"] += 1
    return gains


def paid_by_the_dice(events: Sequence[Event]) -> list[Event]:
    """The events that tell what a turn's dice gave anyone, with its bonus rolls and Shy Plutonium."""
    mined = [event for event in events if event[0] == "gain" and event[2] == "mine"]
    return [*mined, *(event for payment in payments(events) for event in payment.paid)]


def payments(events: Iterable[Event]) -> list[Payment]:
    """Each taking of dice, with what it paid."""
    found: list[Payment] = []
    bonus: Dice | None = None
    paying = False
    for event in events:
        if event[0] == "bonus_roll" or (event[0] == "reroll" and bonus):
            bonus = event[2], event[3]
        elif event[0] == "take":
            found.append(Payment(event, bonus, []))
            bonus = None
        # A charge belongs to the dice only if it comes straight from a paid sector.
        paying = event[0] == "paid" or (paying and event[0] == "charge")
        if paying and found:
            found[-1].paid.append(event)
    return found
