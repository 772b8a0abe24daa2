"""InterSpace as its puzzles see it: see `table.puzzling`. They last one player's turn."""

from collections.abc import Hashable, Iterator, Sequence

from ..table.puzzling import Theme
from .combat.odds import plain_choice
from .model.state import STEPS, State
from .vocabulary.events import REVEALS
from .vocabulary.options import Option
from .words.solutions import remark, summary  # noqa: F401

HOW_TO_WIN = "take every rival planet"
THEMES = {
    "conquest": Theme("Conquest", "Send enough assault boats, and no more."),
    "settling": Theme("Settling", "Get each colony ship to a planet."),
    "support": Theme("Support", "Move a station so that ships can go further."),
    "tech": Theme("Tech", "A higher civilization level makes ships faster."),
    "building": Theme("Building", "Build the ship that is missing."),
}


def key(state: State) -> Hashable:
    units = tuple([unit[:4] + unit[5:] for unit in state.units.values()])
    planets = tuple([(planet.owner, planet.industry, planet.tech) for planet in state.planets.values()])
    seats = repr(state.civilizations)
    step = state.active, tuple(state.pending), state.picked, frozenset(state.used), state.away
    notes = tuple([frozenset(note.items()) for note in (state.sheets, state.screens, state.answers)])
    return units, planets, seats, step, notes


def outcomes(state: State, option: Option) -> Iterator[State | None]:
    """Nothing counts as forced that follows a die or a hex from the box."""
    after = state.copy()
    STEPS.apply(after, option)
    events = after.events
    # The rivals are drawn from the cup only when it no longer matters.
    own = events[: next((at for at, event in enumerate(events) if event[0] == "active"), None)]
    yield None if after.battle or after.unexplored or any(event[0] in REVEALS for event in own) else after


def is_out_of_time(state: State, seat: int, last_turn: int) -> bool:
    return state.turn > last_turn or state.active != seat


def in_order(state: State) -> Sequence[Option]:
    assert state.decision is not None
    return sorted(state.decision.options, key=lambda option: option[0] not in ("colonize", "invade"))


def replies(state: State) -> Sequence[Option]:
    assert state.decision is not None
    return [plain_choice(state, state.decision)]
