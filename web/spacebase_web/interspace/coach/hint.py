"""A hint on the table: its plan on the map or the planet list, its parts, and the press that accepts it."""

from typing import TYPE_CHECKING

from spacebase_core.interspace.coach import trials
from spacebase_core.interspace.vocabulary.options import DONE, Option
from spacebase_core.interspace.words.describer import Wording
from spacebase_core.table.coaching import Work
from spacebase_core.table.importing import importing

from ...kit.actions import change, do
from ...kit.markup import Node, el
from ...shell.app import App
from ...shell.work.worker import Worker
from ..actions import Actions
from ..questions.answers import Answer, Prompt
from ..scene import Scene, Stroke
from . import COACH

if TYPE_CHECKING:
    from spacebase_core.interspace.coach.hints import Plan
    from spacebase_core.interspace.coach.wording import Part

_STEP_NAMES = {"economy": "economy", "move": "movement"}


class Hint:
    """It stays open through an economy or a movement, and plans afresh after each move made in it."""

    def __init__(self, app: App, scene: Scene) -> None:
        self.left_out: set[int] = set()  # by their place among the parts
        self._app, self._scene = app, scene
        self._worker: Worker[Plan] = Worker(app, self._announce)
        self._shorter: Worker[tuple[trials.Path, bool]] = Worker(app)  # the press, with parts left out
        self._think()

    def follow(self, scene: Scene) -> bool:
        """Returns whether the hint still applies."""
        before, self._scene = self._scene, scene
        if _moment_of(scene) == _moment_of(before):
            return True
        if _step_of(scene) != _step_of(before) or scene.state.phase not in ("economy", "movement"):
            return False
        self.left_out = set()
        self._worker.stop()
        self._shorter.stop()
        if scene.kind:
            self._think()
        return True

    def dispose(self) -> None:
        self._worker.dispose()
        self._shorter.dispose()

    def keep_part(self, number: int, *, is_kept: bool) -> None:
        self.left_out = self.left_out - {number} if is_kept else self.left_out | {number}
        parts = [part.options for _, part in self._kept]
        self._shorter.start(trials.one_press(self._scene.state, parts, ends_the_step=False))
        self._shorter.hurry()

    @property
    def options(self) -> tuple[Option, ...]:
        """All of the plan, even what lies beyond one press."""
        return tuple(option for _, part in self._kept for option in part.options)

    @property
    def strokes(self) -> tuple[Stroke, ...]:
        """An economy is shown on the planet list. Parts that end in one hex share its badge."""
        parts = [(number, part) for number, part in self._kept if part.trail and self._step != "economy"]
        badges = {
            part.trail[-1]: ",".join(
                str(number + 1) for number, other in parts if other.trail[-1] == part.trail[-1]
            )
            for _, part in parts
        }
        strokes = [
            Stroke(part.trail, badges.pop(part.trail[-1], "") * bool(self._step)) for _, part in parts[::-1]
        ]
        return tuple(strokes[::-1])

    def press(self) -> tuple[trials.Path, bool]:
        """What accepting plays, and whether that is all. A plan with parts left out does not end the step."""
        plan = self._worker.outcome
        if plan is None or not self.left_out:
            return (plan.path, plan.is_whole) if plan else ((), False)
        return self._shorter.outcome or ((), False)

    def prompt(self) -> Prompt:
        plan, close = self._worker.outcome, Answer(Wording("Close"), do(Actions.on_close_hint), "", "Escape")
        if plan is None:
            return Prompt(Wording("Hint", self._worker.failure or "The coach is thinking…"), [close])
        path, is_whole = self.press()
        step = _STEP_NAMES.get(self._step or "")
        if not step:
            title, promise = f"Hint: {plan.title[:1].lower()}{plan.title[1:]}", ""
        else:
            title = f"The coach's {step}" if plan.parts else f"Hint: end your {step}"
            ends = f"and end {step}" if path[-1:] == (DONE,) or not self.left_out else "these parts"
            promise = ends if is_whole else "until something new"
        accept = Answer(Wording("Accept", promise), do(Actions.on_accept_hint), "primary")
        return Prompt(Wording(title, plan.reason), [accept] * bool(path) + [close])

    def panel(self) -> Node | None:
        """The parts of a movement, numbered as on the map."""
        plan = self._worker.outcome
        if plan is None or self._step != "move" or not plan.parts:
            return None
        reasons = ["", *(part.reason for part in plan.parts)]  # one is not repeated from row to row
        rows = [
            self._row(number, part.title, part.reason * (part.reason != reasons[number]))
            for number, part in enumerate(plan.parts)
        ]
        return el("section.panel.is-hint", el("ol.is-scroll", rows), aria_label="The parts of the hint")

    @property
    def _step(self) -> str | None:
        return trials.WHOLE_STEPS.get(self._scene.kind or "")

    @property
    def _kept(self) -> list[tuple[int, "Part"]]:
        parts = self._worker.outcome.parts if self._worker.outcome else []
        return [(number, part) for number, part in enumerate(parts) if number not in self.left_out]

    def _think(self) -> None:
        self._worker.start(_plan(self._scene))

    def _row(self, number: int, title: str, reason: str) -> Node:
        keep = change(Actions.on_keep_part, number)
        return el(
            "li",
            el(
                "label.is-hint-part",
                el("input", type="checkbox", checked=number not in self.left_out, toggle=keep),
                el("span.pin-number", number + 1),
                el("span", el("b", f"{title}."), " ", el("small", reason)),
            ),
        )

    def _announce(self, plan: "Plan") -> None:
        self._app.renderer.say([f"Hint: {plan.title}. {plan.reason}"])
        if self._app.by_keyboard and not self._app.sheet:
            self._app.renderer.focus(scroll=False)


def _plan(scene: Scene) -> Work["Plan"]:
    yield from importing(*COACH)
    from spacebase_core.interspace.coach.hints import plan_in_steps

    busy = [number for number in scene.units if str(number) in scene.seen.orders]
    return (yield from plan_in_steps(scene.seen.game, busy))


def _moment_of(scene: Scene) -> object:
    return scene.seen.move_count, scene.viewer, scene.kind, scene.options


def _step_of(scene: Scene) -> object:
    return trials.step_of(scene.state), scene.viewer
