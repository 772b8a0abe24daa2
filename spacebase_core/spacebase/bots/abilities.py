"""When captain uses the abilities that need no roll."""

from ..cards.model import FREE, Ability
from ..effects import EFFECTS
from ..effects.worth import WORTHWHILE
from ..vocabulary.options import Use
from .weighing import Weighing


def ability_to_use(weighing: Weighing) -> Use | None:
    best: Use | None = None
    best_gain = WORTHWHILE
    ready = [entry for entry in weighing.console.ready.get(FREE, ()) if entry[0] in weighing.usable]
    for card_id, ability in ready:
        if ability.has("win"):
            return "use", card_id
    for card_id, ability in ready:
        if not _waits_for_the_buy(weighing, card_id, ability):
            gain = _gain_from_using(weighing, card_id, ability)
            if gain > best_gain:
                best, best_gain = ("use", card_id), gain
    return best


def _waits_for_the_buy(weighing: Weighing, card_id: str, ability: Ability) -> bool:
    """Credits and extra buys are best used just before the normal buy, once the roll has paid."""
    if ability.colour == "red" or weighing.decision.kind == "buy":
        return False
    kinds = [part.kind for part in ability.parts]
    if not any(EFFECTS[kind].best_at_the_buy for kind in kinds):
        return False
    if weighing.buy_is_to_come and weighing.decision.kind != "roll":
        return True
    # Bare credits are cashed early if that makes room for another charge, or no buy is left to wait for.
    is_full = not weighing.console.empty_squares(card_id)
    return weighing.horizon.buys > 0 and not (is_full and kinds == ["credits"])


def _gain_from_using(weighing: Weighing, card_id: str, ability: Ability) -> float:
    held = weighing.console.credits
    credits = held + sum(part.values[0] for part in ability.parts if part.kind == "credits")
    gain = 0.0
    if credits > held:
        gain = at_the_rate = (credits - held) * weighing.now.prices.credit
        if weighing.decision.kind == "buy":
            gain = weighing.credits_worth(credits) - weighing.credits_worth(held)
            if weighing.horizon.buys > 1:
                gain -= at_the_rate / 2  # credits that this buy would waste can wait for the next
    for part in ability.parts:
        if gain_now := EFFECTS[part.kind].gain_now:
            gain += gain_now(weighing, card_id, credits, *part.values)
        elif part.kind != "credits":
            gain += weighing.now.effects_worth([part])
    return gain
