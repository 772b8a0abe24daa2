"""A lesson: a real position, and the moves that a guide asks for in turn."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spacebase_core import Decision, Option


class Task(NamedTuple):
    say: str
    kind: str  # of the decision at which it is asked
    wanted: Option  # how one of the pressed options must begin
    nudge: str = ""  # said after any other answer


class Lesson(NamedTuple):
    name: str
    title: str
    blurb: str
    options: dict[str, Any]  # for new_game; the learner has seat 0
    tasks: Sequence[Task]
    closing: str


class Guide:
    """Follows a learner through a lesson. Decisions that no task is about get their first option."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.done = 0
        self.nudge = ""

    @property
    def task(self) -> Task | None:
        return self.lesson.tasks[self.done] if self.done < len(self.lesson.tasks) else None

    def asks(self, decision: Decision) -> bool:
        return self.task is not None and decision.seat == 0 and decision.kind == self.task.kind

    def accepts(self, options: Sequence[Option]) -> bool:
        task = self.task
        assert task is not None
        if any(option[: len(task.wanted)] == task.wanted for option in options):
            self.done += 1
            self.nudge = ""
            return True
        self.nudge = task.nudge or "That is a legal move, but this lesson needs the one described above."
        return False
