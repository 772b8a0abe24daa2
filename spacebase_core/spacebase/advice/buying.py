"""What a buy would cost a player besides its price, whether it is final, and why a card cannot be had."""

from typing import NamedTuple

from ...table.game import Game
from ...table.story import counted
from ..cards.model import VACANT, WINNING_VP, Card
from ..payout.odds import Expected, change_from_buying
from ..state import State
from ..turn.miners import PRICES
from ..vocabulary.events import REVEALS
from ..vocabulary.options import Buy, BuyDie, Claim, DecisionKind
from .assist import is_always_asked
from .endgame import is_last_round


class Purchase(NamedTuple):
    card: Card
    sector: int
    paid: int
    wasted: int  # credits given up beyond the cost
    deploys: Card | None
    charges_lost: int  # from the deployed ship, which may have fewer squares on that side
    ends_game: bool


def purchase_of(state: State, option: Buy | Claim) -> Purchase:
    """For an option of the current decision."""
    verb, card_id, sector = option
    card, console = state.settings.cards.by_id[card_id], state.consoles[state.asked.seat]
    paid = 0 if verb == "claim" else min(card.cost, console.credits)
    wasted = console.credits - paid if state.asked.kind == "buy" else 0
    replaced = console.stationed[sector]
    charges_lost = max(console.charges.get(replaced.id, 0) - replaced.deployed.room(console.players), 0)
    ends_game = card.is_colony and not is_last_round(state) and console.vp + card.colony_vp >= WINNING_VP
    deploys = None if replaced is VACANT else replaced
    return Purchase(card, sector, paid + wasted, wasted, deploys, charges_lost, ends_game)


def can_be_undone(game: Game[State], option: Buy | Claim | BuyDie) -> bool:
    """Whether the buyer is sure to be asked again before anyone else moves or anything is revealed."""
    asked = game.state.asked
    if asked.kind == "buy" and option[0] == "buy":
        return False  # the turn may end at once
    trial = game.copy()
    if any(event[0] in REVEALS for event in trial.apply(option)):
        return False
    following = trial.state.decision
    return following is not None and following.seat == asked.seat and is_always_asked(following)


def odds_change(
    state: State, seat: int, card: Card, sector: int | None = None
) -> tuple[Expected, Expected] | None:
    """What the card would add to the seat's rolls, in the first sector open to it unless one is given."""
    console = state.consoles[seat]
    sector = sector or next((number for number in card.sectors if not console.is_closed(number)), None)
    return change_from_buying(console, card, sector, edition=state.settings.edition) if sector else None


def why_not(state: State, seat: int, card: Card) -> str:
    """Why a card on sale or in hand is not among the seat's options now."""
    console, decision = state.consoles[seat], state.decision
    kind = decision.kind if decision and decision.seat == seat else None
    if kind != "buy_into" and all(console.is_closed(sector) for sector in card.sectors):
        return f"Your colony has closed sector {card.sector}{' and all above it' * card.variable}."
    if card.is_colony and kind in ("claim", "buy_into"):
        return "This takes ships only, not colonies."
    if kind == "claim":
        return f"This claim does not cover a level {card.level} ship."
    if card.cost > console.credits:
        short = counted(card.cost - console.credits, "more credit")
        return f"It costs {card.cost} and you have {console.credits}: you need {short}."
    if kind == "buy_into":
        return "Colonies have closed every sector it could go to."
    return _not_now(state, seat, kind)


def why_not_die(state: State, seat: int, space: int) -> str:
    tokens = state.consoles[seat].tokens
    if PRICES[space] > tokens:
        return f"It costs {PRICES[space]} patrol tokens and you have {tokens}."
    return _not_now(state, seat, None)


def _not_now(state: State, seat: int, kind: DecisionKind | None) -> str:
    if state.decision is None:
        return "The game is over."
    if kind in ("draft", "first_ship", "peek_buy"):
        return "Only the ships you drew can be bought now."
    if kind == "after_buy":
        return "You have already bought a card this turn."
    return (
        "You can buy after the dice have paid." if seat == state.active else "You can buy on your own turn."
    )
