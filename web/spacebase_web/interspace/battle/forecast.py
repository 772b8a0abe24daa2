"""Chances that come from trial battles, which are fought between presses."""

from spacebase_core.interspace.advice.sight import Group
from spacebase_core.interspace.combat.odds import chance_from_here
from spacebase_core.interspace.vocabulary.values import Hex

from ...shell.app import App
from ...shell.work.worker import Worker
from ..scene import Pointer, Scene

ASKED_AT = ("organize", "retreat", "grid")  # where knowing it can change an answer
FIRST_DELAY_MS = 250
MOST_TRIALS, FEWEST_TRIALS, SHIPS_IN_ALL = 100, 20, 1000


class Forecast:
    """The viewer's chance in the battle under way."""

    def __init__(self, app: App) -> None:
        self._worker: Worker[float] = Worker(app)
        self._scene: Scene | None = None
        self._earlier: float | None = None

    @property
    def chance(self) -> float | None:
        return self._earlier if self.is_stale else self._worker.outcome

    @property
    def is_stale(self) -> bool:
        """Whether the chance is from before the latest press, and will soon be replaced."""
        return self._worker.outcome is None

    def follow(self, scene: Scene) -> None:
        before, self._scene, battle = self._scene, scene, scene.view["battle"]
        if scene is before:
            return
        is_asked_again = before and (before.kind, before.viewer) == (scene.kind, scene.viewer)
        self._earlier = self.chance if is_asked_again else None
        self._worker.stop()
        if battle and scene.kind in ASKED_AT:
            trials = max(FEWEST_TRIALS, min(MOST_TRIALS, SHIPS_IN_ALL // len(battle["units"])))
            self._worker.start(chance_from_here(scene.state, scene.viewer, trials), FIRST_DELAY_MS)

    def dispose(self) -> None:
        self._worker.dispose()


class AttackOdds:
    """Has the scene work out the odds of the attack on offer, or of those the picked group could make."""

    def __init__(self, app: App) -> None:
        self._worker: Worker[None] = Worker(app)
        self._trying: object = None
        self.are_awaited = False

    def follow(self, scene: Scene, pointer: Pointer) -> None:
        """Each attack's odds are drawn once they are known, which leads here for the next."""
        attack = next((it for it in _attacks(scene, pointer) if not scene.odds_if_known(*it)), None)
        if (scene, attack) != self._trying:
            self._trying, self.are_awaited = (scene, attack), attack is not None
            self._worker.stop()
            if attack:
                self._worker.start(scene.trying_an_attack(*attack))

    def dispose(self) -> None:
        self._worker.dispose()


def _attacks(scene: Scene, pointer: Pointer) -> list[tuple[Hex, Group]]:
    if scene.kind == "contact":
        place = scene.meeting_on_show(pointer)
        return [(place, ())] * scene.allows(("attack", place))
    ids = pointer.picked
    return [(place, ids) for place in scene.routes(ids) if scene.meeting(ids, place) == "battle"]
