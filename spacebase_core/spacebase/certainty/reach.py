"""A ceiling on what a seat can still do this turn. It may be too high, but is never too low."""

from collections import Counter
from math import inf
from typing import NamedTuple

from ..cards.model import FREE, Card, Effect
from ..effects import EFFECTS, effect_of, kinds_that
from ..state import State
from ..turn.abilities import MOST_USES_A_TURN
from ..turn.shipyard import ships_on_sale
from ..vocabulary.steps import EffectKind

_ACQUIRING = kinds_that("take from sale", "peek")
_TURNING_CARDS_OVER = _ACQUIRING | kinds_that("turn cards over")
_CHARGING, _PEEKING = kinds_that("charge"), kinds_that("peek")
_BOUNDED = frozenset(kind for kind, effect in EFFECTS.items() if effect.ceiling != "unknown")


class Reach(NamedTuple):
    vp: float  # gained, or taken from each rival; infinite if the dice may yet pay, or an ability win
    shops: bool  # it may yet take a card that another seat wants


UNBOUNDED, NOTHING = Reach(inf, True), Reach(0, False)


def reach_of(state: State, seat: int) -> Reach:
    under_way = _under_way(state, seat)
    if under_way is None:
        return UNBOUNDED
    kinds = {effect.kind for effect in under_way}
    if not under_way and FREE not in state.consoles[seat].ready:
        return NOTHING
    while True:  # one ability may make another usable
        effects = under_way + _from_abilities(state, seat, kinds)
        if {effect.kind for effect in effects} <= kinds:
            break
        kinds |= {effect.kind for effect in effects}
    if not kinds <= _BOUNDED:
        return UNBOUNDED

    most = Counter[str]()
    for kind, values in effects:
        most[EFFECTS[kind].ceiling] += sum(values[:1])
    colonies = _from_colonies(state, state.consoles[seat].credits + most["credits"], most["buys"])
    return Reach(most["vp"] + colonies, bool(kinds & _ACQUIRING))


def _under_way(state: State, seat: int) -> list[Effect] | None:
    """The seat's pending steps, as effects that do as much. None if a payout may be among them."""
    effects = []
    for step in state.pending:
        if step[0] in ("after_rewards", "normal_buy") and seat == state.active:
            effects.append(Effect("buy", (1,)))
        elif step[0] == "roll" or (len(step) > 1 and step[1] == seat and step[0] != "abilities"):
            effect = Effect("buy", (0,)) if step[0] == "peek_buy" else effect_of(step)
            if effect is None or effect.kind not in _BOUNDED:
                return None
            effects.append(effect)
    return effects


def _from_abilities(state: State, seat: int, kinds: set[EffectKind]) -> list[Effect]:
    """Every use of an ability that could be made, by a seat that can bring about these kinds of effect."""
    console, recharges = state.consoles[seat], bool(kinds & _CHARGING)
    cards: list[Card] = [state.settings.cards.by_id[card_id] for card_id in console.charges]
    if recharges:
        cards = [place.card for place in console.places()]
        if kinds & _ACQUIRING:
            cards += ships_on_sale(state) + list(state.hands.get(seat, ()))
        if kinds & _PEEKING:
            cards += [card for deck in state.decks.values() for card in deck]
    effects: list[Effect] = []
    for card in cards:
        turns_over = kinds & _TURNING_CARDS_OVER
        for side in (card.station, card.deployed) if turns_over else (console.squared.get(card.id),):
            ability = side and side.ability
            if side and ability and ability.moment == FREE and ability.works(own_turn=seat == state.active):
                paid_for = console.charges.get(card.id, 0) // side.price(console.players)
                effects += ability.parts * (MOST_USES_A_TURN if recharges else paid_for)
    return effects


def _from_colonies(state: State, credits: int, buys: int) -> float:
    affordable = [card for card in state.colonies if card.cost <= credits]
    best = sum(sorted([card.colony_vp for card in affordable], reverse=True)[:buys])
    at_the_best_rate = [credits * card.colony_vp // card.cost if card.cost else inf for card in affordable]
    return min(best, max(at_the_best_rate, default=0))
