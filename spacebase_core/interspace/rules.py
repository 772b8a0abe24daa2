"""InterSpace as the table sees it."""

from collections.abc import Sequence

from ..table.rules import Json
from ..table.story import Line
from . import hooks
from .advanced import order  # noqa: F401
from .combat import contact, fire, retreat  # noqa: F401
from .economy import basic, counters  # noqa: F401
from .economy.standard import PRIVATE_ROLLS
from .model.state import STEPS, State
from .movement import moving  # noqa: F401
from .saving import position
from .saving.former import SOMETIMES_DROPPED, former_answer, is_same_position
from .saving.kinds import check_event
from .saving.snapshots import restore, snapshot, snapshot_with
from .secrets.hidden import redeal
from .secrets.views import view
from .settings import Settings, check_options
from .turn import colonization, phases, setup  # noqa: F401
from .turn.scoring import scores
from .vocabulary.events import REVEALS, Event
from .vocabulary.options import Option
from .words import story

__all__ = [
    "NAME", "PRIVATE_ROLLS", "REVEALS", "SOMETIMES_DROPPED", "apply", "check_event", "check_options",
    "former_answer", "is_same_position", "redeal", "restore", "scores", "snapshot", "snapshot_with",
    "start", "tell", "view",
]  # fmt: skip

NAME = "interspace"


def start(options: Json) -> tuple[State, list[Event]]:
    state = State(Settings(options), options["seed"])
    if options["position"] is None:
        setup.deal(state)
    else:
        position.lay_out(state, options["position"])
    STEPS.advance(state)
    return state, hooks.EVENTS.apply(state, state.events)


def apply(state: State, option: Option) -> list[Event]:
    state.events = []
    STEPS.apply(state, option)
    return hooks.EVENTS.apply(state, state.events)


def tell(state: State, events: Sequence[Event], names: Sequence[str]) -> list[Line]:
    return story.tell(events, names)
