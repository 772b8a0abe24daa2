"""Warnings: a line above the question, a ring on the map, and a second press to end the movement."""

from collections.abc import Callable, Sequence

from spacebase_core.interspace.coach import threats, trials
from spacebase_core.interspace.coach.threats import Danger
from spacebase_core.interspace.coach.warnings import warning
from spacebase_core.interspace.vocabulary.options import DONE, Option
from spacebase_core.interspace.words.describer import Wording

from ...kit.markup import Node, el, icon
from ...shell.app import App
from ...shell.work.worker import Worker
from ..scene import Scene, Stroke

LOOKING = Wording("This ends your movement", "The coach is making sure that it leaves no planet in danger…")


class Lookout:
    """What it last found stays on show while it looks again, so that the table does not jump at each move."""

    def __init__(self, app: App, on_verdict: Callable[[Wording | None], None]) -> None:
        """`on_verdict` is told the objection, if any, to a press for which `objection_to` gave LOOKING."""
        self._app, self._on_verdict = app, on_verdict
        self._scene: Scene | None = None
        self._worker: Worker[list[Danger]] = Worker(app, self._announce)
        self._rehearsal: Worker[list[Danger]] = Worker(app, self._judge)  # of a last move
        self._awaited: Worker[list[Danger]] | None = None  # by a press
        self._found: list[Danger] = []
        self._spoken: set[object] = set()

    def follow(self, scene: Scene | None) -> None:
        """None: there is nothing to look out for."""
        before, self._scene = self._scene, scene
        self._worker.stop()
        self._rehearsal.stop()
        self._awaited = None
        if not (scene and before and trials.step_of(scene.state) == trials.step_of(before.state)):
            self._found = []
        if scene:
            self._worker.start(threats.dangers_in_steps(scene.state))

    def take_stock(self) -> None:
        if self._worker.outcome is not None:
            self._found = self._worker.outcome

    def dispose(self) -> None:
        self._worker.dispose()
        self._rehearsal.dispose()

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        named = self._scene.state.board.named if self._scene else {}
        return tuple(Stroke((named[danger.planet],), "!") for danger in self._found)

    def line(self) -> Node | None:
        if not (self._scene and self._found):
            return None
        title, detail, _ = warning(self._scene.words, self._found)
        return el("p.is-danger", icon("warning"), el("span", el("b", f"{title}."), f" {detail}"))

    def objection_to(self, options: Sequence[Option]) -> Wording | None:
        """Only to a press that ends the movement, after which it would be too late."""
        scene = self._scene
        if not (scene and scene.is_moving and trials.ends_the_step(scene.state, options)):
            return None
        worker = self._worker if tuple(options) == (DONE,) else self._rehearsal
        if worker is self._rehearsal:
            worker.start(threats.dangers_in_steps(scene.state, options))
        found = worker.hurry()
        self._awaited = worker if found is None else None
        return LOOKING if found is None else self._objection(found)

    def _objection(self, found: list[Danger]) -> Wording | None:
        return warning(self._scene.words, found) if self._scene and found else None

    def _judge(self, _: object) -> None:
        if self._awaited and (found := self._awaited.outcome) is not None:
            self._awaited = None
            self._on_verdict(self._objection(found))

    def _announce(self, found: list[Danger]) -> None:
        if self._scene and found and (news := (self._scene.state.turn, found[0].planet)) not in self._spoken:
            self._spoken.add(news)
            self._app.renderer.say(["{}. {}".format(*warning(self._scene.words, found))])
        self._judge(found)
