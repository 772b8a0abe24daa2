"""The banner that crosses the table when the last round or a tie-break begins, and when the game is won."""

from spacebase_core.spacebase.advice.endgame import is_last_round
from spacebase_core.spacebase.cards.model import WINNING_VP
from spacebase_core.spacebase.words.story import OVERTIME
from spacebase_core.table.story import joined

from ..kit.markup import Node, el, icon
from .scene import Scene

EARLY, LAST_ROUND, TIE_BREAK, OVER = range(4)


class Milestones:
    """Each is announced as the game reaches it: not when a table opens, nor when undo goes back to it."""

    def __init__(self, scene: Scene) -> None:
        self._stage = _stage_of(scene)

    def banner(self, scene: Scene) -> Node | None:
        before, self._stage = self._stage, _stage_of(scene)
        if self._stage <= before:
            return None
        if scene.seen.lesson and scene.viewer not in (scene.state.winners or ()):
            return None  # a lesson or a puzzle has its own goal, which a rival's win does not spoil
        if self._stage == OVER:
            winners = joined([scene.names[seat] for seat in scene.state.winners or ()])
            return _banner("crown", f"{winners} won", "")
        if self._stage == TIE_BREAK:
            return _banner("flag", "Tie-break", OVERTIME)
        return _banner("flag", "Last round", _cause(scene))


def _stage_of(scene: Scene) -> int:
    if scene.seen.game.over:
        return OVER
    if scene.state.overtime:
        return TIE_BREAK
    return LAST_ROUND if is_last_round(scene.state) else EARLY


def _cause(scene: Scene) -> str:
    state = scene.state
    scores = [console.vp for console in state.consoles]
    if max(scores) >= WINNING_VP:
        return scene.speaker.say("{who} [has|have] {vp} VP.", who=scores.index(max(scores)), vp=max(scores))
    return "The round limit is reached." if state.round == state.settings.turn_limit else ""


def _banner(symbol: str, title: str, detail: str) -> Node:
    return el("div.milestone", el("strong", icon(symbol), el("span", title)), detail and el("p", detail))
