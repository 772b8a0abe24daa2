"""InterSpace as the table sees it."""

from collections.abc import Sequence

from ..table.decision import Event, Option
from ..table.rules import Json
from ..table.story import Line
from . import colonization, points, position, setup, story, turn  # noqa: F401 - importing a module registers its steps
from .advanced import every_rule  # noqa: F401
from .combat import contact, fire, retreat  # noqa: F401
from .economy import basic, counters  # noqa: F401
from .economy.standard import PRIVATE_ROLLS
from .events import REVEALS, check_event
from .former import SOMETIMES_DROPPED, former_answer, is_same_position
from .hidden import redeal
from .movement import moving  # noqa: F401
from .scoring import scores
from .settings import Settings, check_options
from .snapshots import restore, snapshot
from .state import STEPS, State
from .views import view

__all__ = [
    "NAME",
    "PRIVATE_ROLLS",
    "REVEALS",
    "SOMETIMES_DROPPED",
    "apply",
    "check_event",
    "check_options",
    "former_answer",
    "is_same_position",
    "redeal",
    "restore",
    "scores",
    "snapshot",
    "start",
    "tell",
    "view",
]

NAME = "interspace"


def start(options: Json) -> tuple[State, list[Event]]:
    state = State(Settings(options), options["seed"])
    if options["position"] is None:
        setup.deal(state)
    else:
        position.lay_out(state, options["position"])
    STEPS.advance(state)
    return state, points.EVENTS.apply(state, state.events)


def apply(state: State, option: Option) -> list[Event]:
    state.events = []
    STEPS.apply(state, option)
    return points.EVENTS.apply(state, state.events)


def tell(state: State, events: Sequence[Event], names: Sequence[str]) -> list[Line]:
    return story.tell(events, names)
