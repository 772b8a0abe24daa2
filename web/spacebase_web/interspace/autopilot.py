"""What the page answers for a person: standing orders, and battles that it was told to fight out."""

from collections.abc import Sequence
from typing import Any

from spacebase_core import Game, Option
from spacebase_core.interspace.advice import agenda, queries
from spacebase_core.interspace.advice.orders import next_options
from spacebase_core.interspace.model.state import State
from spacebase_core.table.game import open_decision

from ..shell.play.session import Session
from . import standing
from .scene import BATTLE_KINDS

# The page gives these questions their first option, which is to do nothing.
_FORBEARANCES = {
    "organize": "kept the line as it stood",
    "penetrate": "sent no ship through the line",
    "retreat": "did not retreat",
    "grid": "did not use the Planetary Grid",
    "nova": "set off no Nova Bomb",
}
# The events of an economy come only when everyone has planned, too late to be marked.
_GATHERINGS = {"mine": "mined for an ore run", "extract": "dug for an ore run"}


def automatic(session: Session) -> Sequence[Option]:
    game: Game[State] = session.game
    decision = open_decision(game)
    if decision.kind in BATTLE_KINDS and is_fighting_it_out(session, decision.seat):
        return [queries.plain_choice(game.redeal(decision.seat, 0).state, decision)]
    if decision.kind in ("infest", "late_refit") and len(decision.options) == 1 and not session.shared_screen:
        return decision.options  # it is asked only to keep other people guessing
    if decision.kind == "nova" and not agenda.is_worth_a_bomb(game.state, decision):
        return decision.options[:1]
    if decision.kind not in ("economy", "move") or not session.notes.get("orders"):
        return ()
    standing.give(session, (), None)
    orders = standing.orders_of(session, decision.seat)
    return next_options(game.redeal(decision.seat, 0).state, orders) if orders else ()


def unasked_deed(game: Game[Any], option: Option) -> str:
    if option[0] in _GATHERINGS and game.seating and len(game.seating.people) == 1:  # else it is a secret
        return _GATHERINGS[option[0]]
    return _FORBEARANCES.get(open_decision(game).kind, "")


def battle_name(session: Session, seat: int) -> str:
    """Its entry in the session's reminders, which holds for this one battle."""
    state = session.game.state
    return f"fight {seat} {state.turn} {state.active} {state.battle and state.battle.hex}"


def is_fighting_it_out(session: Session, seat: int) -> bool:
    return battle_name(session, seat) in session.reminders
