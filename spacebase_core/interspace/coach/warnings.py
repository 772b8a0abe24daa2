"""A danger in words."""

from collections.abc import Sequence

from ...table.story import capital, joined
from ..words.describer import Describer, Wording
from .threats import Danger


def warning(words: Describer, dangers: Sequence[Danger]) -> Wording:
    """Of the worst of them. The chance is rounded, since it comes from a few trial battles."""
    worst, *others = dangers
    sight = words.sight
    title = words.say(
        "{who} could take {place} {when} turn",
        who=worst.rival,
        place=worst.planet,
        when="this" if worst.is_this_turn else "next",
    )
    chance = f"about {min(9, round(10 * worst.chance))} times in 10"
    guess = ", at a guess," * sight.view["secrecy"]
    attack = f"{capital(words.fleet_of(worst.rival, worst.fleet))}{guess} would succeed {chance}."
    guards = words.fleet_of(sight.viewer, worst.guards)
    remedy = f"You could still {'have' if worst.sent else 'buy'} {guards} there."
    also = f" Also in danger: {joined([words.place(danger.planet) for danger in others])}." if others else ""
    return Wording(title, f"{attack} {remedy}{also}", warns=True)
