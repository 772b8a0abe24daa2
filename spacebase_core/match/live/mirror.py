"""A guest's view, built from what the host has sent."""

from collections.abc import Sequence
from typing import Any

from ...shelf import rules_of
from ...table import checks
from ...table.decision import Decision, Event
from ...table.errors import GameError
from ...table.game import Game
from ...table.history import History
from ...table.journal import Journal
from ...table.rules import Json
from ...table.seating import Seating
from ..log import Log
from ..memory import Memory, Unasked
from ..seat_view import SeatView
from .messages import Sight


class Mirror:
    def __init__(self, seat: int, sight: Sight, before: "Mirror | None") -> None:
        """Raises a GameError, and leaves `before` as it was, if the sight is not sound."""
        rules, kept = rules_of(sight["game"]), sight["kept"]
        if sight["options"] is not None:
            before = None
        elif before is None or not 0 < kept <= len(before._batches) or before.view.game.name != rules.NAME:
            raise GameError("An update adds to a game that this device lacks.")
        self._options: Json = before._options if before else rules.check_options(sight["options"] or {})
        state = rules.restore(self._options, sight["state"], resume=False)
        state.decision = sight["decision"] and Decision(*sight["decision"])
        seats = self._options["players"]
        seating = Seating.from_json(sight["seating"], seats)
        for named in (seat, *sight["awaited"], *(sight["decision"] or ())[:1]):
            checks.whole(named, "A seat", high=seats - 1)
        game = Game(rules, self._options, state, History.opening(state, (), from_snapshot=True), seating)

        self._batches: Journal[Sequence[Event]] = before._batches.cut(kept) if before else Journal()
        for batch in sight["batches"]:
            self._batches.add([rules.check_event(state, event) for event in batch])
        moves = checks.whole(len(self._batches) - 1, "The number of moves")
        self._memory: Memory = Memory(
            unasked=before._memory.unasked_before(kept - 1) if before else Journal()
        )
        for move, deed in sight["unasked"]:
            self._memory.unasked.add(Unasked(move, seat, deed))
        self._last_choice: int = min(before._last_choice, moves) if before else moves

        self.match_id, self.question = sight["id"], sight["question"]
        asking = sight["asking"] and game.decision is not None and game.decision.seat == seat
        self.view: SeatView[Any] = SeatView(
            viewer=seat,
            seat=seat,
            game=game,
            table=sight["table"] or game.view(seat),
            log=Log(self._batches, self._memory.unasked, game.story, seating.shown_names),
            orders=sight["orders"],
            decision=game.decision if asking else None,
            asking=asking,
            is_secret=sight["is_secret"],
            seating=seating,
            move_count=moves,
            last_choice=self._last_choice,
            over=sight["over"],
            live=True,
            lesson=None,
            undo_obstacle=sight["undo_obstacle"],
            hints=sight["hints"],
            awaited=sight["awaited"],
        )

    def note_press(self) -> None:
        self._last_choice = self.view.move_count
