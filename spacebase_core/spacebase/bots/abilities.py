"""When captain uses the abilities that need no roll, and how it aims them."""

from ...table.decision import Option
from ..abilities.rearranging import exchange_options
from ..cards.model import FREE, Ability, Card, Effect
from ..turn.shipyard import cards_on_sale, ships_on_sale
from ..vocabulary.options import PASS
from ..vocabulary.values import SideName
from .appraisal import Changes
from .buying import best_exact_buy
from .situation import Situation

WORTHWHILE = 0.05
"""The least gain for which a charge is spent. Being above 0, it also rules out going in circles."""
SHOPPING = ("credits", "buy", "buy_into", "peek")
CHARGING = ("place_charge", "move_charge")


def ability_to_use(situation: Situation) -> Option | None:
    best, best_gain = None, WORTHWHILE
    ready = [
        entry for entry in situation.console.ready.get(FREE, ()) if ("use", entry[0]) in situation.options
    ]
    for card_id, ability in ready:
        if any(part.kind == "win" for part in ability.parts):
            return "use", card_id
    for card_id, ability in ready:
        if not _waits_for_the_buy(situation, card_id, ability):
            gain = _gain_from_using(situation, card_id, ability)
            if gain > best_gain:
                best, best_gain = ("use", card_id), gain
    return best


def exchange(situation: Situation) -> Option:
    card_id = situation.decision.about or ""
    return max(situation.options, key=lambda option: _exchange_gain(situation, card_id, option))


def place_charge(situation: Situation) -> Option:
    return max(situation.options, key=lambda option: _placing_gain(situation, option[1]))


def move_charge(situation: Situation) -> Option:
    def gain(option: Option) -> float:
        if option == PASS:
            return WORTHWHILE
        _, source, target = option
        lost = situation.charge_gain(source, situation.console.empty_squares(source) + 1)
        return _placing_gain(situation, target) - lost

    return max(situation.options, key=gain)


def _waits_for_the_buy(situation: Situation, card_id: str, ability: Ability) -> bool:
    """Credits and extra buys are best used just before the normal buy, once the roll has paid."""
    if ability.colour == "red" or situation.decision.kind == "buy":
        return False
    kinds = [part.kind for part in ability.parts]
    if not any(kind in SHOPPING for kind in kinds):
        return False
    if situation.buy_is_to_come and situation.decision.kind != "roll":
        return True
    # Bare credits are cashed early if that makes room for another charge, or no buy is left to wait for.
    is_full = not situation.console.empty_squares(card_id)
    return situation.horizon.buys > 0 and not (is_full and kinds == ["credits"])


def _gain_from_using(situation: Situation, card_id: str, ability: Ability) -> float:
    held = situation.console.credits
    credits = held + sum(part.values[0] for part in ability.parts if part.kind == "credits")
    gain = 0.0
    if credits > held:
        at_the_rate = (credits - held) * situation.now.prices.credit
        gain = (
            situation.credits_worth(credits) - situation.credits_worth(held)
            if situation.decision.kind == "buy"
            else at_the_rate
        )
        if situation.decision.kind == "buy" and situation.horizon.buys > 1:
            gain -= at_the_rate / 2  # credits that this buy would waste can wait for the next
    for part in ability.parts:
        gain += _effect_gain(situation, card_id, part, credits)
    return gain


def _effect_gain(situation: Situation, card_id: str, effect: Effect, credits: int) -> float:
    kind, values = effect
    state = situation.state
    if kind in ("buy", "buy_into"):
        return best_exact_buy(situation, _buys_allowed(situation, effect), credits)[0]
    if kind == "claim":
        return max(
            [situation.best_gain(card) for card in ships_on_sale(state) if card.level in values], default=0.0
        )
    if kind == "swap":
        return situation.later.gain_from_swapping(*values)
    if kind == "exchange":
        options = exchange_options(state, situation.seat, card_id)
        return max([_exchange_gain(situation, card_id, option) for option in options], default=0.0)
    if kind == "attack":
        rivals = state.settings.seats_from[situation.seat][1:]
        return float(min(values[0], max(state.consoles[rival].vp for rival in rivals)))
    if kind in CHARGING:
        return _charging_gain(situation, card_id, kind)
    return 0.0 if kind == "credits" else situation.now.effects_worth((effect,))


def _buys_allowed(situation: Situation, effect: Effect) -> list[Option]:
    if effect.kind == "buy":
        places = [(card, card.sectors) for card in cards_on_sale(situation.state) if card.id]
    else:
        sectors = tuple(range(effect.values[0], effect.values[1] + 1))
        places = [(card, sectors) for card in ships_on_sale(situation.state)]
    is_closed = situation.console.is_closed
    return [
        ("buy", card.id, sector) for card, sectors in places for sector in sectors if not is_closed(sector)
    ]


def _exchange_gain(situation: Situation, card_id: str, option: Option) -> float:
    console = situation.console
    own = next(place for place in console.places() if place.card.id == card_id)
    other = situation.card(option[1])

    def replaced(side: SideName, sector: int, old: Card, new: Card) -> Changes:
        return {
            (side, sector): tuple(new if card is old else card for card in console.cards_at(side, sector))
        }

    return situation.later.gain_from_changing(
        replaced(own.side, own.sector, own.card, other) | replaced(option[2], option[3], other, own.card)
    )


def _charging_gain(situation: Situation, card_id: str, kind: str) -> float:
    console = situation.console
    best = max(
        [_placing_gain(situation, target) for target in console.squared if target != card_id], default=0.0
    )
    if kind == "place_charge":
        return best
    losses = [
        situation.charge_gain(source, console.empty_squares(source) + 1)
        for source in console.charges
        if source != card_id
    ]
    return max(0.0, best - min(losses, default=best))


def _placing_gain(situation: Situation, card_id: str) -> float:
    ability = situation.console.squared[card_id].ability
    # Charging a charger gains nothing, and two of them would hand one charge back and forth.
    if ability is None or any(part.kind in CHARGING for part in ability.parts):
        return 0.0
    return situation.charge_gain(card_id, situation.console.empty_squares(card_id))
