"""A step's options, gathered into the parts that a person thinks of: a planet's turn, or a group's voyage."""

from collections.abc import Iterable
from typing import NamedTuple

from ..bots.admiral import Reason
from ..model.state import State
from ..vocabulary.options import DecisionKind, Option
from ..vocabulary.values import TECH, PlanetName
from .trials import WHOLE_STEPS, Path

_GOES_ON = ("pick", "pick_all", "zone", "penetrate", "dismantle", "assemble", "shelter")


class Choice(NamedTuple):
    kind: DecisionKind
    option: Option
    reason: Reason | None = None


class Bundle(NamedTuple):
    options: Path
    reasons: tuple[Reason, ...]


def bundles(state: State, choices: Iterable[Choice]) -> list[Bundle]:
    """In an order in which they can be played. The option that ends an economy or a movement is in none."""
    assert state.decision is not None
    by_subject: dict[object, list[Choice]] = {}
    subject: object = 0
    is_open = False
    for number, choice in enumerate(choices):
        kind, option, _ = choice
        is_imagined = option[0] == "lose" and state.decision.kind != "accident"
        if is_imagined or (option[0] == "done" and kind in WHOLE_STEPS and not is_open):
            continue
        if kind == "economy" and (name := planet_of(state, option)):
            subject = name
        elif not is_open:
            subject = number
        by_subject.setdefault(subject, []).append(choice)
        is_open = option[0] in (*_GOES_ON, "refit")
    found = [
        Bundle(
            tuple(each.option for each in group),
            tuple(dict.fromkeys(each.reason for each in group if each.reason)),
        )
        for group in by_subject.values()
        if group[0].kind != "move" or group[-1].option[0] != "stay"  # to be picked and stay is to do nothing
    ]
    return (
        sorted(found, key=lambda bundle: _rank(state, bundle)) if state.decision.kind == "economy" else found
    )


def planet_of(state: State, option: Option) -> PlanetName | None:
    return next((name for name in state.planets if name in option[1:2]), None)


def _rank(state: State, bundle: Bundle) -> int:
    """A new civilization level makes other planets' tech cheaper. Dice that may stop the press come last."""
    level, verbs = state.civilizations[state.active].level, [option[0] for option in bundle.options]
    if any(
        option[0] == "raise" and option[2] == TECH and state.planets[option[1]].tech == level
        for option in bundle.options
    ):
        return 0
    return 4 if "refit" in verbs else 3 if "mine" in verbs else 2 if "convert" in verbs else 1
