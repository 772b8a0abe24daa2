"""Space Base as the table sees it: this module has the names that `table.rules.Rules` lists."""

# ruff: noqa: F401

from ..table.rules import Json
from .saving import position
from .saving.former import SOMETIMES_DROPPED, former_answer, is_same_position
from .saving.kinds import check_event
from .saving.snapshots import restore, snapshot
from .settings import check_options, settings_of
from .state import STEPS, State
from .turn import allocation, phases, setup  # for the steps that they register
from .views import redeal, view
from .vocabulary.events import REVEALS, Event
from .words.story import tell

NAME = "spacebase"
apply = STEPS.play


def start(options: Json) -> tuple[State, list[Event]]:
    state = State(settings_of(options), options["seed"])
    if options["position"] is None:
        setup.deal(state, light_speed=options["light_speed"])
    else:
        position.lay_out(state, options["position"])
    STEPS.advance(state)
    return state, state.events


def scores(state: State) -> list[int]:
    return [console.vp for console in state.consoles]
