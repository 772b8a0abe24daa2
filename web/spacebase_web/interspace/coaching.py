"""The table's hold on the coach, whose code is imported after the table's own."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spacebase_core.interspace.advice.raids import raiders_near
from spacebase_core.interspace.vocabulary.options import Option
from spacebase_core.interspace.words.describer import Wording

from ..kit.actions import do
from ..kit.markup import Node
from ..kit.widgets import icon_button
from .actions import Actions
from .questions.answers import Prompt
from .scene import Scene

if TYPE_CHECKING:
    from .coach.hint import Hint
    from .coach.lookout import Lookout


class Coaching(Actions):
    _hint: "Hint | None" = None
    _lookout: "Lookout | None" = None
    _watched: Scene | None = None

    def on_hint(self) -> None:
        from .coach.hint import Hint

        self.on_close_hint()
        if _may_be_coached(self.scene):
            self.pointer.warning = None
            self.on_deselect()
            self._hint = Hint(self.app, self.scene)

    def on_close_hint(self) -> None:
        if self._hint:
            self._hint.dispose()
            self._hint, self.pointer.plan, self.pointer.proposed = None, (), ()

    def on_keep_part(self, number: int, is_kept: bool) -> None:
        if self._hint:
            self._hint.keep_part(number, is_kept=is_kept)

    def on_accept_hint(self) -> None:
        if self._hint and (path := self._hint.press()[0]):
            if self._hint.left_out:  # the rest is the person's own
                self.on_close_hint()
            self._choose(path)

    def objection_to(self, options: Sequence[Option]) -> Wording | None:
        return (
            super().objection_to(options) or (self._lookout and self._lookout.objection_to(options)) or None
        )

    def _heed(self, objection: Wording | None) -> None:
        """A press has waited for the coach. The person may have thought better of it meanwhile."""
        from .coach.lookout import LOOKING

        if self.pointer.warning is LOOKING and objection:
            self.pointer.warning = objection
        elif self.pointer.warning is LOOKING:
            self.on_confirm()

    def _follow_with_the_coach(self) -> None:
        scene, pointer = self.scene, self.pointer
        if self._hint and not self._hint.follow(scene):
            self.on_close_hint()
        if scene is not self._watched:
            self._watched = scene
            self._look_out(scene)
        elif self._lookout:
            self._lookout.take_stock()
        if marker := self._hint or self._lookout:
            pointer.plan = marker.strokes
        if self._hint and scene.kind == "economy":
            pointer.proposed = self._hint.options

    def _look_out(self, scene: Scene) -> None:
        is_wanted = _may_be_coached(scene) and self.app.settings["warnings"]
        if (
            is_wanted
            and scene.kind in ("economy", "move", "send")
            and raiders_near(scene.state, scene.viewer)
        ):
            from .coach.lookout import Lookout

            self._lookout = self._lookout or Lookout(self.app, lambda found: self.app.run(self._heed, found))
            self._lookout.follow(scene)
        elif self._lookout:
            self._lookout.follow(None)

    @property
    def _shown_hint(self) -> "Hint | None":
        """It gives way while the person picks units of their own, or is asked to confirm."""
        scene, pointer = self.scene, self.pointer
        is_busy = pointer.warning or (scene.kind == "move" and pointer.picked)
        return self._hint if scene.kind and not is_busy else None

    def _hint_prompt(self) -> Prompt | None:
        return self._shown_hint.prompt() if self._shown_hint else None

    def _hint_panel(self) -> Node | None:
        return self._shown_hint.panel() if self._shown_hint else None

    def _hint_button(self) -> Node | None:
        if not _may_be_coached(self.scene) or self._shown_hint or self.pointer.warning:
            return None
        return icon_button("hint", "Hint", do(Coaching.on_hint), shortcut="H", id="hint")

    def _danger_line(self) -> Node | None:
        return self._lookout.line() if self._lookout and not (self._hint or self.pointer.warning) else None

    def _dismiss_the_coach(self) -> None:
        self.on_close_hint()
        if self._lookout:
            self._lookout.dispose()


def _may_be_coached(scene: Scene) -> bool:
    return bool(scene.kind) and scene.seen.hints and not scene.seen.lesson
