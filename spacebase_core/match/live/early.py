"""Questions that everyone answers at the same moment, although the rules take them in turn.

A person whose question is still to come is asked it on a preview of the game. Their answer is kept, and is
played when the rules come to the very same question. If the question has changed by then, it is asked again.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Generic

from ...table.assistance import Assistance
from ...table.decision import Option
from ...table.errors import GameError
from ...table.game import Game, open_decision
from ...table.journal import compact
from ...table.rules import S
from .memory import EarlyAnswer, Live


def describe(game: Game[S]) -> str:
    decision = open_decision(game)
    return compact([game.turn, decision.kind, decision.about, decision.options])


class EarlyAnswers(Generic[S]):
    def __init__(
        self, live: Live, assistance: Assistance[S], assist: Callable[[Game[S]], Sequence[Option]]
    ) -> None:
        """`assist` gives what the assistant would answer for the person who is asked in a preview."""
        self._live, self._assistance, self._assist = live, assistance, assist
        self._previews: dict[int, Game[S] | None] = {}  # by seat

    def forget_previews(self) -> None:
        """After any change to the match."""
        self._previews.clear()

    def preview(self, game: Game[S], seat: int) -> Game[S] | None:
        """A copy that has run ahead to the next question which the seat may answer early, if there is one."""
        if seat not in self._previews:
            self._previews[seat] = self._run_ahead(game, seat)
        return self._previews[seat]

    def last_to_answer(self, seats: Collection[int]) -> int | None:
        return next((answer.seat for answer in reversed(self._live.early) if answer.seat in seats), None)

    def take_back(self, seat: int) -> None:
        self._live.drop_early(seat)

    def give(self, game: Game[S], seat: int, options: Sequence[Option]) -> None:
        """Any options that lie beyond the preview are left to be asked in their turn."""
        preview, answers = self._run_ahead(game, seat), []
        for option in options:
            if preview is None or not self._is_within_reach(preview, game, seat):
                break
            offered = open_decision(preview).options
            if option not in offered:
                raise GameError(f"{option!r:.80} is not an option.")
            answers.append(EarlyAnswer(seat, describe(preview), offered.index(option)))
            preview.apply(option)
        self._live.early += answers

    def take_due(self, game: Game[S], *, is_asked: bool) -> Option | None:
        """The answer that was given early to the open decision."""
        seat = game.decision.seat if game.decision else None
        for other in {answer.seat for answer in self._live.early} - {seat}:
            if self._assistance.ahead(game.state, other) is None:
                self._live.drop_early(other)
        given = [] if seat is None else self._live.early_of(seat)
        if given and (option := _option_of(given[0], game)):
            self._live.early.remove(given[0])
            return option
        if given and is_asked:  # the question has changed
            self._live.drop_early(given[0].seat)
        return None

    def _run_ahead(self, game: Game[S], seat: int) -> Game[S] | None:
        state = self._assistance.ahead(game.state, seat)
        if state is None:
            return None
        preview, given = game.copy(), self._live.early_of(seat)
        preview.state = state
        while self._is_within_reach(preview, game, seat):
            if given and (option := _option_of(given[0], preview)):
                preview.apply(option)
                del given[0]
            elif obvious := self._assist(preview):
                preview.apply(obvious[0])
            else:
                for outdated in given:
                    self._live.early.remove(outdated)
                return preview
        return None

    def _is_within_reach(self, preview: Game[S], game: Game[S], seat: int) -> bool:
        decision = preview.decision
        is_own = decision is not None and decision.seat == seat
        return (
            is_own
            and open_decision(preview).kind in self._assistance.EARLY_KINDS
            and not preview.revealed_since(game.move_count)
        )


def _option_of(answer: EarlyAnswer, game: Game[S]) -> Option | None:
    options: Sequence[Option] = open_decision(game).options
    fits = answer.question == describe(game) and answer.option < len(options)
    return options[answer.option] if fits else None
