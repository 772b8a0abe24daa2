"""A lesson: a real position, and the moves that a guide asks for in turn."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from ..table.assistance import Situation
from ..table.decision import Decision, Option
from ..table.game import Game, open_decision
from .drivers import Response

ANY = ...
"""In a task's `wanted`, a value that is the learner's to choose."""
LONGEST_WAIT = 30
"""How many moves may pass between two tasks."""
_OTHER_MOVE = "That is a legal move, but this lesson needs the one described above."
_DEAD_END = "The lesson could not go on after that move, so it was taken back."


class Task(NamedTuple):
    say: str
    kind: str  # of the decision at which it is asked
    wanted: Option  # how one of the pressed options must begin
    nudge: str = ""  # said after any other answer
    lead: tuple[Option, ...] = ()  # what one good answer plays before the wanted option

    def is_asked_at(self, decision: Decision) -> bool:
        return decision.seat == 0 and decision.kind == self.kind

    def is_met_by(self, option: Option) -> bool:
        pairs = zip(self.wanted, option, strict=False)
        return len(option) >= len(self.wanted) and all(wanted in (ANY, value) for wanted, value in pairs)


class Lesson(NamedTuple):
    name: str
    title: str
    blurb: str
    options: dict[str, Any]  # for new_game; the learner has seat 0
    tasks: Sequence[Task]
    closing: str


class Progress(NamedTuple):
    lesson: Lesson
    done: int = 0  # tasks
    nudge: str = ""  # why the last answer was refused

    @property
    def task(self) -> Task | None:
        return self.lesson.tasks[self.done] if self.done < len(self.lesson.tasks) else None

    @property
    def heading(self) -> str:
        stage = f"step {self.done + 1} of {len(self.lesson.tasks)}" if self.task else "done"
        return f"{self.lesson.title}: {stage}"

    def words(self, *, asking: bool) -> str:
        if self.task is None:
            return self.lesson.closing
        return self.task.say if asking else "Watch the table…"


class Caption(NamedTuple):
    """What a table says in place of a lesson's progress, where any move may be tried."""

    heading: str
    text: str
    task: None = None
    done: int = 0
    nudge: str = ""

    def words(self, *, asking: bool) -> str:
        return self.text


class Guiding(Protocol):
    """Drives every seat of a match that is an exercise, and not a game."""

    @property
    def progress(self) -> Progress | Caption: ...
    def respond(self, situation: Situation[Any]) -> Response: ...
    def accepts(self, game: Game[Any], options: Sequence[Option]) -> bool: ...


class Guide:
    """Drives every seat in a lesson. Decisions that no task is about get their first option."""

    def __init__(self, lesson: Lesson) -> None:
        self.progress = Progress(lesson)

    def respond(self, situation: Situation[Any]) -> Response:
        task, decision = self.progress.task, open_decision(situation.game)
        if task is None:
            return ()
        return None if task.is_asked_at(decision) else decision.options[:1]

    def accepts(self, game: Game[Any], options: Sequence[Option]) -> bool:
        """Only what the task asks for, and only if the rest of the lesson can still be played."""
        lesson, done, _ = self.progress
        task = lesson.tasks[done]
        if not any(map(task.is_met_by, options)):
            self.progress = Progress(lesson, done, task.nudge or _OTHER_MOVE)
        elif not _can_finish(_after(game, options), lesson.tasks[done + 1 :]):
            self.progress = Progress(lesson, done, f"{_DEAD_END} {task.nudge}".strip())
        else:
            self.progress = Progress(lesson, done + 1)
        return not self.progress.nudge


def _after(game: Game[Any], options: Sequence[Option]) -> Game[Any]:
    trial = game.copy()
    for option in options:
        trial.apply(option)
    return trial


def _can_finish(trial: Game[Any], tasks: Sequence[Task]) -> bool:
    """Rehearse the tasks, using up the trial game."""
    if not tasks:
        return True
    task, patience = tasks[0], trial.move_count + LONGEST_WAIT
    while trial.decision and not task.is_asked_at(trial.decision):
        if trial.move_count == patience:
            return False
        trial.apply(trial.decision.options[0])
    for option in task.lead:
        if option not in _options(trial):
            return False
        trial.apply(option)
    answers = filter(task.is_met_by, _options(trial))
    return any(_can_finish(_after(trial, [option]), tasks[1:]) for option in answers)


def _options(game: Game[Any]) -> Sequence[Option]:
    return game.decision.options if game.decision else ()
