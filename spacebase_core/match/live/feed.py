"""All that one guest is sent of a match. Nothing else leaves the host."""

from bisect import bisect_left
from typing import Any

from ...table import codec
from ...table.journal import compact
from ...table.seating import GUEST, HUMAN
from ..match import Match
from ..seat_view import awaited_in
from .early import describe
from .messages import Place, Question, Sight, Update

NO_UNDO = "You can undo only your own last press, before a roll, a reveal or anyone else's move."


class Feed:
    def __init__(self, match: Match[Any], seat: int, first_question: Question) -> None:
        self._match, self._seat = match, seat
        self._question, self._asked = first_question, ""
        self._number = 0
        self.start_afresh()

    @property
    def question(self) -> Question:
        """It goes up whenever the seat's question changes, but not when an early question's turn comes."""
        game = self._match.question_of(self._seat) if self._is_playing else None
        asked = describe(game) if game else ""
        if asked != self._asked:
            self._question, self._asked = self._question + 1, asked
        return self._question

    def close_question(self) -> None:
        """The next may read just the same, and must not be answered by the same press."""
        self._question += 1

    def start_afresh(self) -> None:
        """The next update is whole."""
        self._told: list[int] = []  # the batches that were sent, by their place in the true history
        self._looked_at = 0  # how many of the true batches
        self._rewinds = len(self._match.rewinds)
        self._last: object = None
        self._made_for: object = None  # the match's revision and the places, when a sight was last made

    def next_message(self, places: list[Place], *, has_begun: bool) -> str | None:
        """None if it would show nothing new: its very arrival could tell of a rival's secret move."""
        moment = self._match.revision, places, has_begun
        if moment == self._made_for:
            return None
        sight = self._sight() if has_begun else None
        self._made_for = moment
        lasting = sight and {**sight, "options": None, "kept": len(self._told), "batches": [], "unasked": []}
        shown = compact([places, lasting])
        if shown == self._last and not (sight and sight["batches"]):
            return None
        follows = None if self._last is None else self._number
        self._last, self._number = shown, self._number + 1
        update = Update(number=self._number, follows=follows, seat=self._seat, places=places, sight=sight)
        return compact(["update", {**update, "places": codec.write(places)}])

    @property
    def _is_playing(self) -> bool:
        return self._match.seating.players[self._seat] == GUEST

    def _sight(self) -> Sight:
        match, seat = self._match, self._seat
        question = match.question_of(seat) if self._is_playing else None
        game = question or match.game
        redealt = game.redeal(seat, 0)
        # With other secrets, a rival's question may not arise at all, and then the redealt game has run on.
        table = game.view(seat) if redealt.decision != game.decision else None
        decision = redealt.decision
        is_first = not self._told
        kept = self._catch_up()
        return Sight(
            id=match.id,
            game=redealt.name,
            options=redealt.options if is_first else None,
            state=redealt.rules.snapshot(redealt.state),
            decision=decision and (decision.seat, decision.kind, decision.options, decision.about),
            table=None if table is None or table == redealt.view(seat) else table,
            over=game.over,
            # On each device its own person is the HUMAN, and all others are guests.
            seating=match.seating.with_people_as(GUEST).with_player(seat, HUMAN).to_json(),
            kept=kept,
            batches=[[*match.game.history.events[batch]] for batch in self._told[kept:]],
            unasked=self._unasked(kept),
            orders=dict(match.memory.orders_of(seat)),
            question=self.question,
            asking=question is not None,
            is_secret=question is not None and match.assistance.is_secret(question.state),
            awaited=awaited_in(match),
            undo_obstacle=self._undo_obstacle(),
            hints=match.memory.hints,
        )

    def _undo_obstacle(self) -> str:
        """One reason for all, since which it is could tell of a rival's secret move."""
        can_undo = self._is_playing and not self._match.undo_obstacle_for([self._seat])
        return "" if can_undo else NO_UNDO

    def _catch_up(self) -> int:
        """Note the batches that are new to the guest. Returns how many of those it has still stand."""
        match, history = self._match, self._match.game.history
        for move in match.rewinds[self._rewinds :]:
            self._looked_at = min(self._looked_at, move + 1)
        del self._told[bisect_left(self._told, self._looked_at) :]
        kept, self._rewinds = len(self._told), len(match.rewinds)
        for batch in range(self._looked_at, len(history.events)):
            if batch == 0 or history.events[batch] or history.choices[batch - 1][0] == self._seat:
                self._told.append(batch)
        self._looked_at = len(history.events)
        return kept

    def _unasked(self, kept: int) -> list[tuple[int, str]]:
        """The seat's own, numbered as the guest counts moves."""
        marks, found = self._match.memory.unasked, []
        first_batch = self._told[kept] if kept < len(self._told) else self._looked_at
        for index in reversed(range(len(marks))):
            move, seat, deed = marks[index]
            if move + 1 < first_batch:
                break
            if seat == self._seat:
                found.append((bisect_left(self._told, move + 1) - 1, deed))
        return found[::-1]
