"""Who answers for an absent person in another's turn: see `table.assistance.StandIn`."""

from ..table.game import Game, open_decision
from ..table.importing import importing
from ..table.thinking import Thought, without_progress
from .assistance import is_secret
from .bots import MODULES
from .model.state import State
from .vocabulary.options import DecisionKind, Option

TITLE = "In other people’s turns"
ORDERS = {"captain": "Let a captain answer", "ask": "Ask me, by link"}
NOTE = (
    "This covers your defence in battle, a rival’s requests and the like. To be asked costs two more links"
    " each time. The log marks the captain’s answers as automatic."
)
# These fall in nobody's turn, and shape a person's whole game.
ALWAYS_ASKED: tuple[DecisionKind, ...] = ("deploy", "breakthrough")


def stands_in(state: State, order: str) -> bool:
    decision = state.decision
    assert decision is not None
    if decision.seat == state.active or decision.kind in ALWAYS_ASKED:
        return False
    # A secret question is put even if it has one answer, or its absence would tell.
    return order == "captain" or (len(decision.options) == 1 and not is_secret(state))


def answer(game: Game[State], order: str) -> Thought[Option]:
    yield from without_progress(importing(*MODULES["captain"]))
    from .bots.captain import Captain

    return (yield from Captain(open_decision(game).seat).think(game))
