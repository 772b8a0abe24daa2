"""Whether abilities could be used later to the same effect.

They could if nothing that they change matters before they are next offered.
"""

from enum import Flag, auto

from ..cards.model import FREE, Side
from ..console import Console
from ..effects import kinds_that
from ..state import State
from ..turn.miners import DICE
from .endgame import is_last_round
from .outcomes import Outcome
from .sight import is_in_sight

STRIKES = kinds_that("strike")
TAKINGS = kinds_that("take from sale")
FURTHER = kinds_that("pay station cards")


class Part(Flag):
    """Of a position."""

    NOTHING = 0
    ON_SALE = auto()
    SCORES = auto()
    INCOME = auto()
    OFF_TURN = auto()  # what a rival's roll pays, charges, or lets the seat shift and double
    REST_OF_CONSOLE = auto()
    CONSOLE = INCOME | OFF_TURN | REST_OF_CONSOLE


def can_wait(state: State, now: Outcome, plan: Outcome) -> bool:
    """For a plan made in one of the pauses for abilities, where `now` is what passing leaves."""
    console = state.consoles[now.seat]
    # A card that the plan itself brings in, or turns over, may be of either colour.
    colours = {
        side.ability.colour
        for sides in (console.squared, plan.state.consoles[now.seat].squared)
        for card, side in sides.items()
        if card in plan.cards_used and side.ability
    }
    return not _changed(now, plan) & _mattering(state, now.seat, colours)


def _changed(now: Outcome, plan: Outcome) -> Part:
    before, after = now.state.consoles[now.seat], plan.state.consoles[now.seat]
    if plan.owed:  # a bonus roll or a peek may bring anything, such as a charge for another ability
        own_turn = now.seat == now.state.active
        effects = (effect for side in _off_turn_abilities(before) for effect in side.effects())
        may_take = own_turn or any(effect.kind in TAKINGS for effect in effects)
        on_sale = Part.ON_SALE if may_take or now.on_sale != plan.on_sale else Part.NOTHING
        return Part.CONSOLE | Part.SCORES | on_sale
    differences = {
        Part.ON_SALE: now.on_sale != plan.on_sale,
        Part.SCORES: (before.vp, now.race) != (after.vp, plan.race),
        Part.INCOME: before.income != after.income,
        Part.OFF_TURN: _off_turn_part(before) != _off_turn_part(after),
    }
    changed = Part.REST_OF_CONSOLE
    for part, differs in differences.items():
        if differs:
            changed |= part
    return changed


def _mattering(state: State, seat: int, colours: set[str]) -> Part:
    """What is paid from, counted or open to rivals before abilities of these colours are next offered."""
    console, window = state.consoles[seat], state.asked.kind
    own_turn, following = seat == state.active, state.settings.seats_from[state.active][1]
    parts = Part.ON_SALE
    if is_last_round(state) or is_in_sight(state, STRIKES):
        parts |= Part.SCORES
    if window == "before_roll" and not own_turn:
        parts |= _read_by_a_rivals_roll(console)
    if window != "after_buy":
        return parts
    if following == state.first:
        parts |= Part.SCORES
    if own_turn:
        parts |= Part.INCOME
    if own_turn and "blue" in colours:  # a round of rivals' turns, with the seat's other abilities in them
        abilities = [side.ability for side in _off_turn_abilities(console)]
        acts_off_turn = any(ability and ability.moment == FREE for ability in abilities)
        parts |= Part.SCORES | (Part.CONSOLE if acts_off_turn else _read_by_a_rivals_roll(console))
    if following == seat and "red" in colours:  # the seat's own turn
        parts |= Part.SCORES | Part.CONSOLE
    return parts


def _read_by_a_rivals_roll(console: Console) -> Part:
    rewards = [DICE[die].reward for die in console.dice]
    for stack in console.deployed:
        rewards += [reward for card in stack for reward in (card.deployed.reward, card.deployed.on_doubles)]
    reaches_further = any(
        reward.later or any(route.kind in FURTHER for route in reward.routes) for reward in rewards
    )
    return Part.CONSOLE if reaches_further else Part.OFF_TURN


def _off_turn_part(console: Console) -> object:
    deployed = {card.id for stack in console.deployed for card in stack}
    for_the_roll = {
        card
        for card, side in console.squared.items()
        if side.ability and side.ability.moment != FREE and side.ability.works(own_turn=False)
    }
    charges = {card: console.charges.get(card, 0) for card in deployed | for_the_roll}
    return console.deployed, charges


def _off_turn_abilities(console: Console) -> list[Side]:
    return [side for side in console.squared.values() if side.ability and side.ability.works(own_turn=False)]
