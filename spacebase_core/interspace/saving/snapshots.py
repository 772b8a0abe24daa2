"""The whole state to and from plain data, for saves."""

from collections.abc import Callable
from dataclasses import fields

from ...table import checks, codec
from ...table.errors import GameError
from ...table.game import LARGEST_SEED
from ...table.rules import Json
from ..map.board import Board
from ..map.terrain import Tile
from ..model.state import STEPS, State
from ..settings import Settings
from ..vocabulary.values import Hex
from .kinds import reader_for
from .soundness import check_table

_UNSAVED = ("settings", "decision", "events")
_READ_APART = ("seed", "board")
FIELDS = {field.name: field.type for field in fields(State) if field.name not in _UNSAVED + _READ_APART}
LONGEST_TRIAL = 400


def snapshot(state: State) -> Json:
    return snapshot_with(codec.write, state)


def snapshot_with(write: Callable[[object], object], state: State) -> Json:
    """A match has a `Scribe` write it, which it can because no record of a state ever changes."""
    return {
        "seed": state.seed,
        "board": write(state.board.tiles),
        **{name: write(getattr(state, name)) for name in FIELDS},
    }


def restore(options: Json, saved: object, *, resume: bool = True, rehearse: bool = True) -> State:
    data = checks.record(saved, "The snapshot", required=(*_READ_APART, *FIELDS))
    state = State(Settings(options), checks.whole(data["seed"], "The seed", -LARGEST_SEED, LARGEST_SEED))
    reader = reader_for(state.settings.players)
    for name, hint in FIELDS.items():
        setattr(state, name, reader.read(hint, data[name], f"'{name}'"))
    state.board = Board(reader.read(dict[Hex, Tile], data["board"], "'board'"))
    state.planets, state.units = dict(sorted(state.planets.items())), dict(sorted(state.units.items()))
    if bool(state.pending) == bool(state.winners):
        raise GameError("The snapshot must have either winners or a turn in progress.")
    check_table(state)
    if resume and not _resumes(state, rehearse=rehearse):
        raise GameError("The turn in progress does not fit the rest of the snapshot.")
    state.events = []
    return state


def _resumes(state: State, *, rehearse: bool) -> bool:
    """Ask the pending question again, and make sure on copies that the turn can be played out."""
    if (state.opening is not None) != any(step[0] == "reveal_plans" for step in state.pending):
        return False
    try:
        STEPS.advance(state)
        # The first option mostly declines and the last acts, so the two meet different steps.
        return not rehearse or all(_plays_out(state.copy(), index) for index in (0, -1))
    except (ArithmeticError, AssertionError, LookupError, TypeError, ValueError):
        return False


def _plays_out(trial: State, option_index: int) -> bool:
    turn = trial.turn
    for _ in range(LONGEST_TRIAL):
        if trial.battle and trial.decision and trial.decision.kind in ("economy", "move"):
            return False  # nothing is left to end the battle
        if trial.decision is None or trial.turn > turn:
            break
        STEPS.apply(trial, trial.decision.options[option_index])
    return bool(trial.decision or trial.winners)
