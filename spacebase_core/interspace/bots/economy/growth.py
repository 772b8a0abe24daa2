"""How a planet best invests under the Standard rules: a search of its next few turns."""

from functools import lru_cache
from typing import NamedTuple

from ... import hooks
from ...economy import tables
from ...economy.standard_offers import investment_cost
from ...model.resources import IOUS, ORE
from ...model.state import Planet
from ...vocabulary.values import HIGHEST_LEVEL, INDUSTRY, TECH, Track
from ..survey import Survey

# Growth counts in tenths of a level: mostly at the horizon, and a little for each turn a level is held.
FINAL_LEVEL, LEVEL_HELD = 6, 1
PLENTY = 60  # more IOUs than this buy no faster growth
RESERVE = 8  # IOUs that a grown planet keeps when its tech would only catch up
TRIBUTE = 18  # IOUs that it keeps for transports to collect, where the objective levies them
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


def next_investment(survey: Survey, planet: Planet) -> Track | None:
    changed = survey.state.sheet(planet.name).changed
    if planet.industry == HIGHEST_LEVEL:
        return TECH if _has_idle_funds(survey, planet) else None
    if INDUSTRY in changed:
        return None
    books, turns = _books(survey, planet, 0), _horizon(survey)
    plans = [
        (_worth_after(after, turns), tracks)
        for tracks in INVESTMENTS
        if not (TECH in tracks and TECH in changed) and (after := _invest(books, tracks))
    ]
    tracks = max(plans, key=lambda plan: plan[0])[1]
    return tracks[0] if tracks else None


def gain_from(survey: Survey, planet: Planet, ious: int, *, next_turn: bool = False) -> int:
    """The growth that more IOUs would bring the planet, or that fewer would cost it."""
    if planet.industry == HIGHEST_LEVEL:
        return 0
    income, turns = planet.industry if next_turn else 0, _horizon(survey)
    richer, as_it_is = _books(survey, planet, income + ious), _books(survey, planet, income)
    return _best(richer, turns) - _best(as_it_is, turns)


def _has_idle_funds(survey: Survey, planet: Planet) -> bool:
    """With cards that reward tech, a grown planet studies with what it has found no other use for."""
    if not (survey.state.settings.breakthroughs or survey.card == "techies"):
        return False
    cost = investment_cost(survey.state, survey.seat, planet, TECH)
    if survey.doctrine.levies:
        cost += TRIBUTE
    return planet.stock.get(IOUS, 0) >= cost + RESERVE * (planet.tech < survey.level)


def _horizon(survey: Survey) -> int:
    return min(survey.doctrine.foresight, survey.turns_left + (survey.turns_left > 1))


def _books(survey: Survey, planet: Planet, extra: int) -> Books:
    ious, ore = min(PLENTY, planet.stock.get(IOUS, 0) + extra), planet.stock.get(ORE, 0)
    climate = _know_how(survey, planet, INDUSTRY), _know_how(survey, planet, TECH)
    return Books(planet.industry, planet.tech, ious, ore, planet.has_ore, survey.level, climate)


def _know_how(survey: Survey, planet: Planet, track: Track) -> int:
    return hooks.KNOW_HOW.apply(survey.state, HIGHEST_LEVEL, planet, track) - HIGHEST_LEVEL


def _invest(books: Books, tracks: tuple[Track, ...]) -> Books | None:
    industry, tech, ious, ore, has_ore, civilization, climate = books
    for track in tracks:
        know_how = tech + climate[0] * (track == INDUSTRY)
        ious -= tables.investment_cost(track, industry, know_how, civilization + climate[1])
        industry, tech = industry + (track == INDUSTRY), tech + (track == TECH)
    if ious < 0 or max(industry, tech) > HIGHEST_LEVEL:
        return None
    return Books(industry, tech, ious, ore, has_ore, max(civilization, tech), climate)


@lru_cache(maxsize=8192)
def _best(books: Books, turns: int) -> int:
    return max(_worth_after(after, turns) for tracks in INVESTMENTS if (after := _invest(books, tracks)))


def _worth_after(books: Books, turns: int) -> int:
    """Of a planet that has invested for the first of so many turns, and refines with what is left."""
    industry, tech, ious, ore, has_ore, civilization, climate = books
    if turns == 1 or industry == HIGHEST_LEVEL:
        return industry * (FINAL_LEVEL + LEVEL_HELD * turns)
    refined = min(ore, ious // tables.REFINING_COST)
    ious = min(PLENTY, ious + industry + refined * 3 // 2)  # ore costs 2 to refine and yields a die
    ore += has_ore * tables.half_up(industry) - refined
    return industry * LEVEL_HELD + _best(
        Books(industry, tech, ious, ore, has_ore, civilization, climate), turns - 1
    )
