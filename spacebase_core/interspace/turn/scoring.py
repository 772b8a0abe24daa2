"""Victory points and the end of the game."""

from .. import hooks
from ..model.state import State
from ..scenarios import goals
from ..vocabulary.values import Victory

VP_TO_WIN = goals.RULEBOOK_GOAL  # the goal of a given game is `settings.goal`
VP_PER_INDUSTRY = 2


def vp_breakdown(state: State, seat: int, *, secret: bool = False) -> dict[str, int]:
    """The VP that everyone knows of, by planet or card. Investments count once the Economic Phase is over."""
    planets = (state.opening or state).planets.values()
    earned = {planet.name: VP_PER_INDUSTRY * planet.industry for planet in planets if planet.owner == seat}
    return hooks.VICTORY_POINTS.apply(state, earned, seat, secret)


def scores(state: State, *, secret: bool = False) -> list[int]:
    return [sum(vp_breakdown(state, seat, secret=secret).values()) for seat in range(state.settings.players)]


def retire_the_fallen(state: State) -> None:
    """Put out whoever has nothing left, and end the game if that leaves no rival."""
    before = state.seats_in_play()
    for seat in before:
        if not state.planets_of(seat) and not state.units_of(seat):
            state.change_civilization(seat, out=True)
            state.emit(("out", seat))
    left = state.seats_in_play()
    state.cup = tuple(seat for seat in state.cup if seat in left)
    if len(left) <= 1:
        _finish(state, left or before, "survivor")


def close_turn(state: State) -> None:
    totals = {seat: sum(vp_breakdown(state, seat, secret=True).values()) for seat in state.seats_in_play()}
    best, goal, limit = max(totals.values()), state.settings.goal, state.settings.turn_limit
    if best >= goal:
        _finish(state, [seat for seat, vp in totals.items() if vp >= goal], "points")
    elif limit is not None and state.turn >= limit:
        _finish(state, [seat for seat, vp in totals.items() if vp == best], "turn_limit")


def _finish(state: State, winners: list[int], victory: Victory) -> None:
    state.winners, state.phase = winners, "over"
    state.pending.clear()
    hooks.GAME_OVER.notify(state)
    for seat in winners:
        state.emit(("won", seat, victory, scores(state)[seat], len(winners)))
