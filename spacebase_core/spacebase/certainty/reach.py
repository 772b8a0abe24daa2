"""A ceiling on what a seat can still do this turn. It may be too high, but is never too low."""

from collections import Counter
from itertools import chain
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
        uses = _from_abilities(state, seat, kinds)
        found = {effect.kind for effect in uses}
        if not found <= _BOUNDED:
            return UNBOUNDED
        if found <= kinds:
            break
        kinds |= found

    most = Counter[str]()
    for (kind, values), times in [*[(effect, 1) for effect in under_way], *uses.items()]:
        most[EFFECTS[kind].ceiling] += times * sum(values[:1])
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


def _from_abilities(state: State, seat: int, kinds: set[EffectKind]) -> dict[Effect, int]:
    """How often abilities could give each effect, to a seat that can bring about these kinds of effect."""
    console, recharges = state.consoles[seat], bool(kinds & _CHARGING)
    cards: list[Card] = [state.settings.cards.by_id[card_id] for card_id in console.charges]
    if recharges:
        cards = console.cards()
        if kinds & _ACQUIRING:
            cards += ships_on_sale(state) + list(state.hands.get(seat, ()))
        if kinds & _PEEKING:
            cards += chain.from_iterable(state.decks.values())
    uses: dict[Effect, int] = {}
    turns_over = kinds & _TURNING_CARDS_OVER
    for card in cards:
        for side in (card.station, card.deployed) if turns_over else (console.squared.get(card.id),):
            ability = side and side.ability
            if side and ability and ability.moment == FREE and ability.works(own_turn=seat == state.active):
                times = (
                    MOST_USES_A_TURN if recharges else console.charges[card.id] // side.price(console.players)
                )
                for part in ability.parts if times else ():
                    uses[part] = uses.get(part, 0) + times
    return uses


def _from_colonies(state: State, credits: int, buys: int) -> float:
    affordable = [card for card in state.colonies if card.cost <= credits]
    best = sum(sorted([card.colony_vp for card in affordable], reverse=True)[:buys])
    at_the_best_rate = [credits * card.colony_vp // card.cost if card.cost else inf for card in affordable]
    return min(best, max(at_the_best_rate, default=0))
