"""How a planet best invests under the Standard rules: a search of its next few turns."""

from collections.abc import Collection
from typing import NamedTuple

from ...table.caches import game_cache
from .. import hooks
from ..economy import tables
from ..model.resources import IOUS, ORE
from ..model.state import Planet, State
from ..vocabulary.values import HIGHEST_LEVEL, INDUSTRY, TECH, Track

# Growth counts in tenths of a level: mostly at the horizon, and a little for each turn a level is held.
FINAL_LEVEL, LEVEL_HELD = 6, 1
PLENTY = 60  # more IOUs than this buy no faster growth
# Tech comes first, since it halves the price of industry at once.
INVESTMENTS: tuple[tuple[Track, ...], ...] = ((TECH, INDUSTRY), (INDUSTRY,), (TECH,), ())


class Books(NamedTuple):
    industry: int
    tech: int
    ious: int
    ore: int
    has_ore: bool
    civilization: int
    climate: tuple[int, int]  # the steps of know-how that its card adds, for industry and for tech


def books_of(state: State, seat: int, planet: Planet, extra_ious: int = 0) -> Books:
    ious, ore = min(PLENTY, planet.stock.get(IOUS, 0) + extra_ious), planet.stock.get(ORE, 0)
    climate = _know_how(state, planet, INDUSTRY), _know_how(state, planet, TECH)
    level = state.civilizations[seat].level
    return Books(planet.industry, planet.tech, ious, ore, planet.has_ore, level, climate)


def best_investments(books: Books, turns: int, changed: Collection[Track] = ()) -> tuple[Track, ...]:
    """The levels to raise now, in order, for the most growth in so many turns."""
    if INDUSTRY in changed:
        return ()
    plans = [
        (_worth_after(after, turns), tracks)
        for tracks in INVESTMENTS
        if not (TECH in tracks and TECH in changed) and (after := _invest(books, tracks))
    ]
    return max(plans, key=lambda plan: plan[0])[1]


@game_cache(8192)
def best_growth(books: Books, turns: int) -> int:
    return max(_worth_after(after, turns) for tracks in INVESTMENTS if (after := _invest(books, tracks)))


def _know_how(state: State, planet: Planet, track: Track) -> int:
    return hooks.KNOW_HOW.apply(state, HIGHEST_LEVEL, planet, track) - HIGHEST_LEVEL


def _invest(books: Books, tracks: tuple[Track, ...]) -> Books | None:
    industry, tech, ious, ore, has_ore, civilization, climate = books
    for track in tracks:
        know_how = tech + climate[0] * (track == INDUSTRY)
        ious -= tables.investment_cost(track, industry, know_how, civilization + climate[1])
        industry, tech = industry + (track == INDUSTRY), tech + (track == TECH)
    if ious < 0 or max(industry, tech) > HIGHEST_LEVEL:
        return None
    return Books(industry, tech, ious, ore, has_ore, max(civilization, tech), climate)


def _worth_after(books: Books, turns: int) -> int:
    """Of a planet that has invested for the first of so many turns, and refines with what is left."""
    industry, tech, ious, ore, has_ore, civilization, climate = books
    if turns == 1 or industry == HIGHEST_LEVEL:
        return industry * (FINAL_LEVEL + LEVEL_HELD * turns)
    refined = min(ore, ious // tables.REFINING_COST)
    ious = min(PLENTY, ious + industry + refined * 3 // 2)  # ore costs 2 to refine and yields a die
    ore += has_ore * tables.half_up(industry) - refined
    return industry * LEVEL_HELD + best_growth(
        Books(industry, tech, ious, ore, has_ore, civilization, climate), turns - 1
    )
