"""The end of a round, and of the game."""

from ..state import State
from ..vocabulary.values import Victory


def close_round(state: State) -> None:
    """Everyone has had as many turns: finish the game, or go on to another round."""
    out_of_time = state.round >= (state.settings.turn_limit or state.round + 1)
    if state.ending or out_of_time:
        best = max(console.vp for console in state.consoles)
        leaders = [seat for seat, console in enumerate(state.consoles) if console.vp == best]
        tie_stands = state.overtime and state.settings.edition == 2022
        if len(leaders) == 1 or tie_stands or out_of_time:
            finish(state, leaders, "vp" if state.ending else "turn_limit")
            return
        state.overtime = True
        state.events.append(("overtime", None))
    state.round += 1


def finish(state: State, winners: list[int], reason: Victory) -> None:
    state.winners = winners
    state.pending.clear()
    state.events += [("won", seat, reason, len(winners)) for seat in winners]
