"""Which beat of the fighting is on show. The game may be further on: the stage follows at the chosen pace."""

from collections.abc import Callable

from spacebase_core.interspace.advice.beats import Beat, BeatKind, beats_of

from ...kit.browser import Timer
from ...shell.settings_values import PACES
from ..scene import Scene

Moment = tuple[int, int]  # a turn, and how many of its events came before
Cue = tuple[str, float]  # a sound, and the seconds until it is due

# Times are counted in the pause of the chosen pace.
LOOKS: dict[BeatKind, float] = {
    "opening": 1.2,
    "retreat": 1.4,
    "turnabout": 1.2,
    "ending": 1.6,
    "planet": 1.2,
}
DICE_FALL, HIT_LANDS, BETWEEN_HITS, ALL_HITS = 0.75, 0.95, 0.16, 1.0


class Playback:
    def __init__(self, scene: Scene, on_time: Callable[[], object]) -> None:
        self.beat: Beat | None = None
        self.is_paused = False
        self.is_still = True  # the beat was reached by a jump, so nothing in it moves
        self.delays: list[float] = []  # of the beat's hits, each from when it became known
        self.zones: dict[int, int] = {}  # where each ship was last seen, since no event says
        self.pace_ms = 0
        self._cut: dict[object, list[Beat]] = {}  # each contact's beats, kept until it goes on
        self._cues: list[Cue] = []
        self._timer = Timer(on_time)
        self._shown: tuple[Moment, int] | None = None  # the beat's start, and how many events it had
        self._is_spent = True  # it has had its time
        self._dice_are_falling = self._is_skipping = self._is_repeating = False
        self._read(scene)
        self._jump_to_the_end()

    @property
    def is_behind(self) -> bool:
        """Whether the stage shows anything but the battle as it stands."""
        return self.beat is not None and self.beat is not self._latest

    @property
    def is_busy(self) -> bool:
        return self.is_behind or self._dice_are_falling or (self.is_paused and self.beat is not None)

    def follow(self, scene: Scene, pace_ms: int) -> None:
        """Called before each redraw."""
        self.pace_ms = pace_ms or PACES["normal"] * self._is_repeating
        if scene is not self._scene:
            self._move_on_to(scene)
        if self._is_skipping:
            self.skip()
        elif not self.pace_ms:
            self._jump_to_the_end()
        while self._notice_the_beat() and self._is_spent and self.is_behind and not self.is_paused:
            self._leave_the_beat()
        battle = scene.view["battle"]
        if self.beat is None:
            self.zones = {}
        elif battle and (battle["hex"], battle["round"]) == (self.beat.hex, self.beat.round):
            self.zones |= {unit["id"]: unit["zone"] for unit in battle["units"]}

    def take_cues(self) -> list[Cue]:
        cues, self._cues = self._cues, []
        return cues

    def time_is_up(self) -> None:
        self._is_spent, self._dice_are_falling = True, False

    def wait_longer(self) -> None:
        self._timer.start(self.pace_ms)

    def step(self) -> None:
        if self.is_behind:
            self._leave_the_beat()
        else:  # the game must go on before there is another
            self.is_paused = False

    def skip(self) -> None:
        """To the viewer's next question, or the end of the battle."""
        self._jump_to_the_end()
        self.is_paused = False
        self._is_skipping = self._latest is not None and self._scene.seen.live and not self._scene.kind

    def repeat(self, start: int) -> None:
        """From one of the scene's recent events."""
        self._from, self._shown, self._is_repeating = self._scene.moment(start), None, True

    def dispose(self) -> None:
        self._timer.dispose()

    def _read(self, scene: Scene) -> None:
        people, self._scene = set(scene.seen.seating.people), scene
        watched = [each for each in scene.contacts if not scene.seen.live or people & {*each.sides}]
        known, self._cut = self._cut, {}
        for contact in watched:
            key = (contact.start, *contact.events)
            self._cut[key] = known.get(key) or beats_of(scene, contact)
        self._beats = sorted(beat for beats in self._cut.values() for beat in beats)
        is_under_way = self._beats and self._beats[-1].kind not in ("ending", "planet")
        self._latest = self._beats[-1] if is_under_way else None  # the battle as it stands

    def _move_on_to(self, scene: Scene) -> None:
        moves = scene.seen.move_count - self._scene.seen.move_count
        if moves > 0 and (self._scene.kind or not scene.seen.live):  # a press does not wait for the stage
            if self.is_behind:
                self._jump_to_the_end()
            self.time_is_up()
        self._read(scene)
        if moves < 0 or (moves > 1 and not scene.seen.live):
            self._jump_to_the_end()

    def _jump_to_the_end(self) -> None:
        self.beat = beat = self._latest
        self._from = self._scene.moment(beat.start if beat else len(self._scene.recent))
        shown = (self._from, len(beat.events)) if beat else None
        if shown != self._shown:
            self._shown, self.is_still, self.delays = shown, True, [0.0] * len(beat.strikes if beat else ())
        self._is_repeating = False
        self._timer.cancel()
        self.time_is_up()

    def _leave_the_beat(self) -> None:
        assert self.beat is not None
        self._from = self._scene.moment(self.beat.start + 1)

    def _notice_the_beat(self) -> bool:
        """Gives a new beat its time, and more to one that has grown. Returns whether there is any."""
        scene, before = self._scene, self.beat
        self.beat = beat = next(
            (each for each in self._beats if scene.moment(each.start) >= self._from), None
        )
        if beat is None:
            self.is_paused = self._is_repeating = False
            self.time_is_up()
            return False
        shown, self._shown = self._shown, (scene.moment(beat.start), len(beat.events))
        if shown == self._shown:
            return True
        is_new = shown is None or before is None or shown[0] != self._shown[0]
        if is_new:
            self.delays = []
        falling = DICE_FALL * (beat.has_dice and (is_new or not (before and before.has_dice)))
        hits = len(beat.strikes) - len(self.delays)
        gap = min(BETWEEN_HITS, ALL_HITS / max(hits, 1))
        self.delays += [falling + gap * index for index in range(hits)]
        length = (
            falling + (gap * hits + HIT_LANDS if hits else falling / 2) + LOOKS.get(beat.kind, 0) * is_new
        )
        self._cue(beat, is_new=is_new, has_dice=bool(falling), hits=hits)
        if length:
            self._is_spent = self.is_still = False
            self._dice_are_falling = bool(falling)
            self._timer.start(length * self.pace_ms)
        elif is_new:
            self.time_is_up()
        return True

    def _cue(self, beat: Beat, *, is_new: bool, has_dice: bool, hits: int) -> None:
        self._cues += [("alert", 0.0)] * (is_new and beat.kind == "opening") + [("dice", 0.0)] * has_dice
        if hits:
            is_fatal = any(ship.fate == "lost" and ship.id in beat.strikes[-hits:] for ship in beat.ships)
            self._cues.append(("blast" if is_fatal else "hit", self.delays[-1] * self.pace_ms / 1000))
