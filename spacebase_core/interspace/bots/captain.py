"""Captain: grows as fast as it can, and conquers what its rivals leave open."""

from collections.abc import Callable
from typing import get_args

from ...table.game import Game, open_decision
from ...table.thinking import Thought, finished
from ..combat.odds import plain_choice
from ..map import geometry
from ..model.resources import size
from ..model.state import State
from ..settings import Settings
from ..turn import colonization
from ..vocabulary.options import Decision, DecisionKind, Landing, Option
from . import battle, diplomacy
from .advanced import answers, movement
from .doctrine import TUNED, Doctrine
from .economy import spending, trade
from .economy.wishes import funds_come_first
from .fleet import campaign, orders, scouting, settling, shipping, stations
from .fleet.orders import Order
from .survey import Survey

Chooser = Callable[[Survey, Decision], Option]


class Captain:
    """All it keeps between choices is its orders for the Movement Step under way."""

    def __init__(self, seed: int = 0, doctrine: Doctrine = TUNED) -> None:
        self._seed = seed
        self._doctrine = doctrine
        self._orders: list[Order] = []
        self._orders_hold_at: tuple[int, int, int] | None = None

    def choose(self, game: Game[State]) -> Option:
        return finished(self.think(game))

    def think(self, game: Game[State]) -> Thought[Option]:
        decision = open_decision(game)
        if decision.kind in ("move", "send"):
            return (yield from self._move(game, decision))
        self._orders_hold_at = None
        survey = self._survey(game, decision)
        if decision.kind == "economy":
            yield from campaign.charting(survey)
            return (yield from spending.choose_in_steps(survey, decision))
        return CHOOSERS.get(decision.kind, _first)(survey, decision)

    def _survey(self, game: Game[State], decision: Decision) -> Survey:
        state = game.redeal(decision.seat, self._seed).state
        return Survey(state, decision.seat, self._doctrine_under(state.settings))

    def _doctrine_under(self, settings: Settings) -> Doctrine:
        return self._doctrine

    def _move(self, game: Game[State], decision: Decision) -> Thought[Option]:
        # After anything but its own last choice, such as an undo, the orders are drawn up again.
        if self._orders_hold_at != (game.turn, decision.seat, game.move_count):
            self._orders = yield from _orders_in_steps(self._survey(game, decision))
        self._orders_hold_at = (game.turn, decision.seat, game.move_count + 1)
        if decision.kind == "move":
            return orders.begin_next(self._orders, decision)
        return orders.continue_voyage(self._orders, decision, self._survey(game, decision))


def movement_orders(survey: Survey) -> list[Order]:
    return finished(_orders_in_steps(survey))


def _orders_in_steps(survey: Survey) -> Thought[list[Order]]:
    errands, survey = movement.errand_orders(survey)
    yield from campaign.charting(survey)
    aim = campaign.objective(survey)
    yield
    fleets, survey = movement.with_jammer(survey, (yield from campaign.orders(survey, aim)))
    yield
    # Stations go first, so that ships may use their support at once.
    found = stations.orders(survey, aim) + errands + fleets
    found += settling.orders(survey) + scouting.orders(survey)
    yield
    if not survey.standard:
        return found + trade.man_the_posts(survey)
    return found + shipping.orders(survey, funding=funds_come_first(survey))


def _first(survey: Survey, decision: Decision) -> Option:
    """Also for a kind of decision that a program has added."""
    return decision.options[0]


def _deploy(survey: Survey, decision: Decision) -> Option:
    """Scouts spread out around the home world, and transports start where they earn."""
    ring = geometry.neighbours(survey.base)
    if decision.about == "scout":
        return ("deploy", ring[2 * survey.owned["scout"] % len(ring)])
    fields = [place for place in ring if survey.board.has(place, "asteroids")]
    if decision.about == "transport" and fields and (survey.standard or not survey.owned["transport"]):
        return ("deploy", fields[0])
    return ("deploy", survey.base)


def _colonize(survey: Survey, decision: Decision) -> Option:
    """The Parasites settle with their own strain, and others with the ship least likely to carry one."""
    state, ships = survey.state, colonization.settlers(survey.state)

    def risk(option: Landing) -> int:
        strains = colonization.chosen_ship(state, option, ships).strains
        if survey.card == "parasites":
            return survey.seat not in strains
        cards = [survey.objective_of(seat) for seat in strains]
        return len(state.civilizations) if "parasites" in cards else cards.count(None)

    landings: list[Landing] = [option for option in decision.options if option[0] == "colonize"]
    return min((option for option in landings if option[1] == landings[-1][1]), key=risk)


def _accident(survey: Survey, decision: Decision) -> Option:
    miners = survey.state.group(option[1] for option in decision.options if option[0] == "lose")
    return ("lose", min(miners, key=lambda unit: size(unit.cargo)).id)


def _chooser(kind: DecisionKind) -> Chooser | None:  # noqa: C901
    """mypy checks that no kind of decision is left out, here or in `answers.choose`."""
    match kind:
        case "move" | "send":
            return None  # answered from the orders that a captain keeps
        case "recall":  # a good is worth the same to whichever rival loses it
            return _first
        case "deploy":
            return _deploy
        case "economy":
            return spending.choose
        case "accident":
            return _accident
        case "colonize":
            return _colonize
        case "contact":
            return battle.contact
        case "organize":
            return battle.organize
        case "penetrate":
            return battle.penetrate
        case "hit":
            return lambda survey, decision: plain_choice(survey.state, decision)
        case "retreat":
            return battle.retreat
        case "withdraw":
            return battle.withdraw
        case "counter_attack":
            return battle.counter_attack
        case "consent":
            return diplomacy.consent
        case card_kind:
            return lambda survey, decision: answers.choose(survey, decision, card_kind)


CHOOSERS: dict[str, Chooser] = {
    kind: chooser for kind in get_args(DecisionKind) if (chooser := _chooser(kind)) is not None
}
