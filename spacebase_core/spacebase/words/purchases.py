"""A card or die that has been picked but not yet bought: the question, the price, and any warnings."""

from collections.abc import Sequence
from typing import NamedTuple

from ...table.story import counted
from ..advice.buying import Purchase, purchase_of
from ..advice.endgame import is_surely_last_round
from ..cards import explain
from ..state import State
from ..turn import miners
from ..vocabulary.options import Buy, BuyDie, Claim, Decision
from ..vocabulary.values import DieName
from .speaker import Speaker

DICE_ON_OFFER = "Your patrol tokens can buy a die that pays 1 time in 6."
AT_ONCE = "One press takes a card, and Undo puts it back."
READING = "A press now shows what it does, and buys nothing."
DIE_IN_BRIEF = "It pays on one face in six. The other five are blank."
DICE_SLIDE = "Dice slide left to the cheaper spaces at the end of the turn."


class Consequence(NamedTuple):
    text: str
    is_warning: bool = True


def title(speaker: Speaker, options: Sequence[Buy | Claim]) -> str:
    """`options` has one for each sector that the card may go to."""
    verb, card, sector = options[0]
    where = f"sector {sector}" if len(options) == 1 else "which sector"
    return speaker.say("{verb} {card} for {where}?", verb=verb.title(), card=card, where=where)


def die_title(speaker: Speaker, option: BuyDie) -> str:
    return speaker.say("Buy this {die}?", die=speaker.state.market[option[1]])


def confirmation(state: State, option: Buy | Claim | BuyDie) -> tuple[str, str]:
    """A label, and the price to go under it."""
    if option[0] == "buy_die":
        return "Buy", f"spend {counted(miners.PRICES[option[1]], 'patrol token')}"
    paid = purchase_of(state, option).paid
    return option[0].title(), f"spend {counted(paid, 'credit')}" if paid else "free"


def consequences(state: State, decision: Decision, options: Sequence[Buy | Claim]) -> list[Consequence]:
    ahead, has_sector = purchase_of(state, options[0]), len(options) == 1
    found = [_price(state, decision, ahead), *(_placing(ahead) if has_sector else ())]
    if ahead.card.is_colony:
        sector = f"sector {ahead.sector}" if has_sector else "the sector"
        found.append(Consequence(f"Closes {sector} for good"))
    if ahead.ends_game:
        found.append(Consequence("Makes this the last round"))
    if is_surely_last_round(state) and decision.kind == "buy" and not ahead.card.is_colony:
        found.append(Consequence("You have had your last roll"))
    return found


def placing(state: State, option: Buy | Claim) -> str:
    """What sets this sector apart from the others that the card may go to."""
    return ", ".join(text[0].lower() + text[1:] for text, _ in _placing(purchase_of(state, option)))


def die_text(die: DieName, players: int) -> str:
    turns = "every turn" if miners.rolls_dice(players, own_turn=True) else "every other player's turn"
    gives = explain.effects(miners.DICE[die].reward.parts)
    return f"Once bought, it is rolled on {turns}. On one face in six you {gives}; the other five are blank."


def _price(state: State, decision: Decision, ahead: Purchase) -> Consequence:
    if ahead.wasted:
        return Consequence(f"Wastes {counted(ahead.wasted, 'credit')}")
    purse = counted(state.consoles[decision.seat].credits, "credit")
    price = "Wastes no credits" if decision.kind == "buy" else f"Costs {ahead.paid} of your {purse}"
    return Consequence(price if ahead.paid else "Free", is_warning=False)


def _placing(ahead: Purchase) -> list[Consequence]:
    found = [Consequence(f"Deploys {ahead.deploys.short_name}", is_warning=False)] if ahead.deploys else []
    return found + [Consequence(f"Loses {counted(ahead.charges_lost, 'charge')}")] * bool(ahead.charges_lost)
