"""All that a screen is given of a match. A screen cannot show what it was never given."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from ..table.assistance import Orders
from ..table.decision import Decision
from ..table.game import Game
from ..table.rules import Json, S
from ..table.seating import Seating
from .lessons import Caption, Progress
from .log import Log
from .match import Match


@dataclass(frozen=True, eq=False)
class SeatView(Generic[S]):
    viewer: int  # whose side of the table is shown
    seat: int | None  # whose secrets are here: the viewer's, or nobody's
    game: Game[S]  # for queries, odds and the coach: redealt for that seat, and without a past
    table: Json  # what lies on the table, as `Game.view` gives it
    log: Log
    orders: Orders  # the viewer's
    decision: Decision | None  # the question that the viewer may answer now
    asking: bool  # the viewer is asked, though perhaps behind a cover
    is_secret: bool  # other people must look away from the open decision
    seating: Seating
    move_count: int
    last_choice: int  # the move that a person's latest press began
    over: bool
    live: bool  # False in a replay
    lesson: Progress | Caption | None
    undo_obstacle: str
    hints: bool = True  # whether the coach may be asked
    awaited: Sequence[int] = ()  # in live play, all the people who have a question
    is_rated: bool = False

    @property
    def covered(self) -> bool:
        """Whether a secret question waits for the screen to be handed over."""
        return self.asking and self.decision is None

    @property
    def shared_screen(self) -> bool:
        return len(self.seating.people) > 1


def view_of(match: Match[S], viewer: int, *, with_secrets: bool) -> SeatView[S]:
    """The one filter between a match and any screen. Events need none: the rules put no secret in them."""
    question = match.question_of(viewer) if viewer in match.seating.people else None
    game, asking, seat = question or match.game, question is not None, viewer if with_secrets else None
    redealt = game.redeal(seat, 0)
    orders = match.memory.orders_of(viewer)
    return SeatView(
        viewer=viewer,
        seat=seat,
        game=redealt,
        table=game.view(seat),
        log=match.log(redealt),
        orders=orders if with_secrets else match.assistance.open_to_all(orders),
        decision=game.decision if asking and with_secrets else None,
        asking=asking,
        is_secret=asking and match.assistance.is_secret(game.state),
        seating=match.seating,
        move_count=match.game.move_count,
        last_choice=match.last_choice,
        over=game.over,
        live=match.live,
        lesson=match.guide.progress if match.guide else None,
        undo_obstacle=match.undo_obstacle_for(match.seating.people),
        hints=match.memory.hints or not match.memory.together,
        awaited=awaited_in(match),
        is_rated=match.is_rated,
    )


def awaited_in(match: Match[S]) -> list[int]:
    decision = match.game.decision
    if not (match.memory.live and decision):
        return []
    # Within a secret step, even the pauses in which the assistant answers would tell something.
    if match.assistance.is_secret(match.game.state) and not match.seating.is_bot(decision.seat):
        return [decision.seat]
    return match.awaited
