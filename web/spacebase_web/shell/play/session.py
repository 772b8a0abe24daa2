"""A game being played on the page: whose choice it is, what the page answers itself, and undo."""

from collections.abc import Sequence
from typing import Any, Protocol, cast

from spacebase_core import Bot, Event, Game, Option, bot
from spacebase_core.reports import Attempt
from spacebase_core.table.game import open_decision
from spacebase_core.table.seating import HUMAN
from spacebase_core.table.thinking import Thought, thinking

from ..games import module_of
from ..settings import Settings
from .dealing import seating_of
from .lessons import Guide
from .log import Log

UNASKED = "unasked"
"""The note of the moves that the page made for a person, for the log."""


class BotError(Exception):
    """The bot with this name failed. A simpler one has taken its seat."""


class Habits(Protocol):
    """The part of a game's page that keeps play moving."""

    def automatic(self, session: "Session") -> Sequence[Option]:
        """What to answer for a person without asking; nothing if they should be asked."""

    def unasked_deed(self, game: Game[Any], option: Option) -> str:
        """Past-tense words for the log, if the page is about to give an answer that no event will tell."""

    def is_undo_point(self, game: Game[Any]) -> bool:
        """Whether undo should stop at this decision even if the page answers it."""

    def is_secret(self, game: Game[Any]) -> bool:
        """Whether other people must look away from this decision."""

    def pause(self, session: "Session", events: Sequence[Event]) -> float:
        """How long these events should stay on show, where a roll is 1."""


class Session:
    def __init__(
        self,
        game: Game[Any],
        settings: Settings,
        undo_points: Sequence[int] = (),
        *,
        notes: dict[str, Any] | None = None,
        guide: Guide | None = None,
        live: bool = True,
    ) -> None:
        self.page: Habits = module_of(game.name)
        self.seating = seating_of(game)
        self.settings = settings
        self.guide = guide
        self.live = live  # False in a replay
        self.undo_points = [point for point in undo_points if game.earliest_move <= point < game.move_count]
        self.reminders: set[str] = set()  # what a person has asked to be stopped for, once
        self.viewer = next(iter(self.seating.people), 0)  # whose side of the table is shown
        self.covered = False  # a secret waits for the screen to be handed over
        self.asking = False
        self.rushing = False  # a bot's next move follows what is on show without a pause
        self.unshown: list[Event] = []
        self.notes = notes or {}  # saved with the game: plain data only
        self.attempt = Attempt()  # the move being made, for an error report
        self.stalled = False  # a move failed, and trying it again at once would only fail again
        self.unreported: Exception | None = None  # a fault that play could go round
        self._bots = {
            seat: bot(player, seed=seat)
            for seat, player in enumerate(self.seating.players)
            if player != HUMAN
        }
        self._uncovered_for: int | None = None
        self._answer: Sequence[Option] = ()
        self._thought: Thought[Option] | None = None  # a bot's, while it makes up its mind
        self.show(game)

    def show(self, game: Game[Any], *, ask: bool = False) -> None:
        """Go to another point of the game. With `ask`, a person is asked even if the answer is obvious."""
        self.game = game
        self.stalled = False
        self.last_choice = game.move_count  # the move that a person's latest press began
        if UNASKED in self.notes:
            self.notes[UNASKED] = _made_by(game.move_count, self.notes[UNASKED])
        self.log = Log(game, self.notes.get(UNASKED))
        self.unshown = []
        self.consider(ask=ask)

    @property
    def seat(self) -> int | None:
        """Whose secrets may be shown now."""
        alone = self.seating.people == [self.viewer]
        return self.viewer if alone or (self.asking and not self.covered) else None

    @property
    def shared_screen(self) -> bool:
        return len(self.seating.people) > 1

    @property
    def moves_by_itself(self) -> bool:
        lesson_over = self.guide is not None and self.guide.task is None
        return self.live and not (self.asking or self.game.over or lesson_over or self.stalled)

    @property
    def waits_for_bot(self) -> bool:
        return self.moves_by_itself and not self._answer

    @property
    def undo_obstacle(self) -> str:
        """Why undo is not possible; empty if it is."""
        if not self.undo_points or self.guide:
            return "There is nothing to undo."
        if not self.seating.take_backs and self.game.revealed_since(self.undo_points[-1]):
            return "Undo stops at the last roll or reveal. A new table can allow take-backs."
        return ""

    def consider(self, *, ask: bool = False) -> None:
        """Work out who answers the current decision."""
        decision = self.game.decision
        self.asking, self.covered, self._answer, self._thought = False, False, (), None
        if decision is None or not self.live:
            return
        if self.guide:
            self.asking = self.guide.asks(decision)
            self._answer = decision.options[:1]
        elif decision.seat not in self._bots:
            self._answer = () if ask else self._automatic_answer()
            self.asking = not self._answer
        if self.asking:
            self.viewer = decision.seat
            if not (self.shared_screen and self.page.is_secret(self.game)):
                self._uncovered_for = None
            else:
                self.covered = self._uncovered_for != decision.seat

    def reconsider(self) -> None:
        """After a change to what a person wants to be asked. An open question stays open."""
        if not self.asking:
            self.consider()

    def uncover(self) -> None:
        self._uncovered_for, self.covered = self.viewer, False

    def choose(self, options: Sequence[Option]) -> None:
        """A person's gesture: one option or several in a row."""
        if not self.asking or (self.guide and not self.guide.accepts(options)):
            return
        self.last_choice = self.game.move_count
        self.undo_points.append(self.last_choice)
        self._apply(options)

    def step(self) -> Sequence[Event] | None:
        """One move by a bot, or by the page on a person's behalf. None: a bot has only thought a little."""
        if not self._answer:
            option = self._bot_choice()
            return None if option is None else self._apply([option])
        if self.page.is_undo_point(self.game):
            self.undo_points.append(self.game.move_count)
        return self._apply(self._answer, unasked=not self.guide)

    def undo(self) -> None:
        self.show(self.game.at(self.undo_points.pop()), ask=True)

    def _automatic_answer(self) -> Sequence[Option]:
        try:
            return self.page.automatic(self)
        except Exception as error:  # the person can still be asked
            self.unreported = error
            return ()

    def _bot_choice(self) -> Option | None:
        decision = open_decision(self.game)
        self.attempt = Attempt(bot=self.seating.players[decision.seat])
        try:
            self._thought = self._thought or _checked_thought(self._bots[decision.seat], self.game)
            return next(self._thought)
        except StopIteration as end:
            return cast("Option", end.value)
        except Exception as error:
            self._bots[decision.seat], self._thought = bot("random", seed=decision.seat), None
            raise BotError(self.seating.shown_names[decision.seat]) from error

    def _apply(self, options: Sequence[Option], *, unasked: bool = False) -> list[Event]:
        events: list[Event] = []
        self.stalled = True
        try:
            for option in options:
                self.attempt = Attempt(options=(option,))
                followed = self._apply_unasked(option) if unasked else self.game.apply(option)
                self.log.add(followed)
                events += followed
            self.attempt, self.stalled = Attempt(), False
        finally:
            self.unshown += events
            self.consider()
        return events

    def _apply_unasked(self, option: Option) -> Sequence[Event]:
        game = self.game
        number, decision, deed = game.move_count, open_decision(game), self.page.unasked_deed(game, option)
        events = game.apply(option)
        if len(decision.options) > 1 and (events or deed):
            self.notes.setdefault(UNASKED, {})[str(number)] = deed
            self.log.mark(decision.seat, deed, events)
        return events


def _made_by(move_count: int, unasked: object) -> dict[str, str]:
    """Notes may come from a backup file. A damaged one is dropped, so that its game still opens."""
    kept = unasked if isinstance(unasked, dict) else {}
    return {
        number: kept[number] for number in map(str, range(move_count)) if isinstance(kept.get(number), str)
    }


def _checked_thought(player: Bot, game: Game[Any]) -> Thought[Option]:
    option = yield from thinking(player, game)
    if option not in open_decision(game).options:
        raise ValueError(f"The bot chose {option}, which is not an option.")
    return option
