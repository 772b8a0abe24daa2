"""Which of a person's decisions need no asking, and what to answer for them."""

from collections.abc import Collection, Sequence
from itertools import combinations_with_replacement

from ...table.decision import Decision, Event, Option
from ..cards.model import WINNING_VP, Ability, Reward
from ..console import Console
from ..shipyard import cards_on_sale
from ..state import PASS, State
from .endgame import is_last_round
from .ways import PAYING_KINDS, Way, best_way, ways, ways_with

ALWAYS_ASKED = ("roll", "buy", "draft", "first_ship", "peek_buy")
WINDOWS = ("before_roll", "before_buy", "after_buy")
# Rough worth in credits, only to judge whether a reroll is worth a question.
WORTH = {"credits": 1, "income": 3, "vp": 3, "tokens": 2}
CHARGE_WORTH, EXTRA_WORTH = 2, 8


def obvious_options(
    state: State, this_turn: Sequence[Event], *, always_ask: Collection[str] = (), take_dice: bool = True
) -> tuple[Option, ...]:
    """The options to apply without asking, or none if the player should be asked.

    `this_turn` holds the events since the turn began; `always_ask` the cards whose ability always stops play.
    """
    decision = state.decision
    assert decision is not None
    usable = [option[1] for option in decision.options if option[0] == "use"]
    if decision.kind in ALWAYS_ASKED or any(card in always_ask for card in usable):
        return ()
    if any(option[0] == "buy_die" for option in decision.options):
        return ()
    if len(decision.options) == 1:
        return decision.options
    if decision.kind in WINDOWS:
        return () if _window_matters(state, decision, usable, this_turn) else (PASS,)
    if decision.kind == "keep_dice":
        return () if _reroll_matters(state, decision.seat, usable) else (PASS,)
    if decision.kind in PAYING_KINDS:
        return _obvious_way(state, take_dice=take_dice)
    return ()


def _obvious_way(state: State, *, take_dice: bool) -> tuple[Option, ...]:
    candidates = ways(state)
    best = best_way(candidates)
    if best is None or not (take_dice or all(way.pays_nothing for way in candidates)):
        return ()
    # Only the first option: a later one may offer an ability that the player wants to be asked about.
    return best.path[:1]


def _window_matters(state: State, decision: Decision, usable: list[str], this_turn: Sequence[Event]) -> bool:
    seat, console = decision.seat, state.consoles[decision.seat]
    abilities = {card: ability for card in usable if (ability := console.squared[card].ability)}
    if any(_leads_to_a_win(console, ability) for ability in abilities.values()):
        return True
    if decision.kind == "after_buy" and _is_last_chance(state, seat):
        return bool(abilities)
    if seat == state.active:
        # The roll and the buy offer the same abilities again, so only the moment after the buy can be missed.
        return decision.kind == "after_buy" and any(
            _gains_from_the_buy(state, console, ability, this_turn) for ability in abilities.values()
        )
    if decision.kind != "before_buy":
        return False
    just_charged = {event[2] for event in this_turn if event[:2] == ("charge", seat)}
    up_next = state.settings.seats_from[state.active][1] == seat
    # A red ability cannot wait for its owner's turn, so it is offered once more just before it.
    return any(
        card in just_charged or (ability.colour == "red" and up_next) for card, ability in abilities.items()
    )


def _kinds(ability: Ability) -> set[str]:
    return {part.kind for part in ability.parts}


def _holds_a_win(console: Console) -> bool:
    return any(side.ability and "win" in _kinds(side.ability) for side in console.squared.values())


def _leads_to_a_win(console: Console, ability: Ability) -> bool:
    kinds = _kinds(ability)
    return "win" in kinds or (bool(kinds & {"place_charge", "move_charge"}) and _holds_a_win(console))


def _is_last_chance(state: State, seat: int) -> bool:
    """Whether this is the seat's last turn, or the game's."""
    closes_round = state.settings.seats_from[state.active][1] == state.first
    return is_last_round(state) and (seat == state.active or closes_round)


def _gains_from_the_buy(state: State, console: Console, ability: Ability, this_turn: Sequence[Event]) -> bool:
    """Whether the ability does something now that it could not have done before the normal buy."""
    bought = [event for event in this_turn if event[:2] == ("buy", state.active)][-1:]
    credits = console.credits + Reward(ability.parts).credits
    for kind, values in ability.parts:
        if kind in ("buy", "buy_into") and any(card.cost <= credits for card in cards_on_sale(state)):
            return True
        for _, _, card_id, sector, _ in bought:
            if kind == "swap" and sector in values:
                return True
            if kind == "exchange" or (kind in ("place_charge", "move_charge") and card_id in console.squared):
                return True
    return False


def _reroll_matters(state: State, seat: int, usable: list[str]) -> bool:
    """Whether a reroll would pay better on average, or the game could turn on a long shot."""
    console = state.consoles[seat]
    if _holds_a_win(console) or is_last_round(state):
        return True
    faces = range(1, 7)
    paid = {dice: ways_with(state, seat, dice) for dice in combinations_with_replacement(faces, 2)}
    if any(console.vp + way.gains["vp"] >= WINNING_VP for found in paid.values() for way in found):
        return True
    worth = {dice: max(map(_worth, found)) for dice, found in paid.items()}
    for_using = max(_worth_of_using(console.squared[card].ability) for card in usable)

    def average_keeping(kept: int) -> float:
        return sum(worth[min(kept, face), max(kept, face)] for face in faces) / 6

    first, second = sorted(state.current_dice())
    both = sum(map(average_keeping, faces)) / 6
    return max(average_keeping(first), average_keeping(second), both) + for_using > worth[first, second]


def _worth_of_using(ability: Ability | None) -> int:
    """What an ability gives besides its reroll."""
    reward = Reward(ability.parts if ability else ())
    return sum(worth * getattr(reward, resource) for resource, worth in WORTH.items())


def _worth(way: Way) -> int:
    resources = sum(WORTH[resource] * amount for resource, amount in way.gains.items())
    return resources + CHARGE_WORTH * sum(way.charges.values()) + EXTRA_WORTH * len(way.extras)
