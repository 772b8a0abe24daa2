"""What captain's planets invest in under the Standard rules, and what IOUs are worth to them."""

from ...advice.growth import best_growth, best_investments, books_of
from ...economy.standard_offers import investment_cost
from ...model.resources import IOUS
from ...model.state import Planet
from ...vocabulary.values import HIGHEST_LEVEL, TECH, Track
from ..survey import Survey

RESERVE = 8  # IOUs that a grown planet keeps when its tech would only catch up
TRIBUTE = 18  # IOUs that it keeps for transports to collect, where the objective levies them


def next_investment(survey: Survey, planet: Planet) -> Track | None:
    if planet.industry == HIGHEST_LEVEL:
        return TECH if _has_idle_funds(survey, planet) else None
    books, changed = books_of(survey.state, survey.seat, planet), survey.state.sheet(planet.name).changed
    return next(iter(best_investments(books, _horizon(survey), changed)), None)


def gain_from(survey: Survey, planet: Planet, ious: int, *, next_turn: bool = False) -> int:
    """The growth that more IOUs would bring the planet, or that fewer would cost it."""
    if planet.industry == HIGHEST_LEVEL:
        return 0
    income, turns = planet.industry if next_turn else 0, _horizon(survey)
    richer, as_it_is = (books_of(survey.state, survey.seat, planet, income + more) for more in (ious, 0))
    return best_growth(richer, turns) - best_growth(as_it_is, turns)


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
