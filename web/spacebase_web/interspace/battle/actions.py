"""What presses on the stage do."""

from spacebase_core.interspace.advice import foresight
from spacebase_core.interspace.model.state import State
from spacebase_core.interspace.vocabulary.values import UnitId
from spacebase_core.match import Controls

from ...shell.app import App
from ...shell.screens.seat import SeatScreen
from ..actions import Actions
from .forecast import AttackOdds, Forecast
from .playback import Playback


class BattleActions(Actions):
    def __init__(self, app: App, device: Controls[State]) -> None:
        super().__init__(app, device)
        self.playback = Playback(self.scene, lambda: app.run(self.on_beat_over))
        self.forecast = Forecast(app)
        self.attack_odds = AttackOdds(app)
        self.tool = ""  # what a press on a ship does, where it could do several things

    def follow_the_fighting(self) -> None:
        screen = self.app.screen
        self.playback.follow(self.scene, screen.pace_ms if isinstance(screen, SeatScreen) else 0)
        self.forecast.follow(self.scene)
        self.attack_odds.follow(self.scene, self.pointer)

    def on_beat_over(self) -> None:
        if self.app.sheet:  # nobody is watching
            self.playback.wait_longer()
        else:
            self.playback.time_is_up()

    def on_pause_battle(self) -> None:
        self.playback.is_paused = not self.playback.is_paused

    def on_step_battle(self) -> None:
        self.playback.step()

    def on_skip_battle(self) -> None:
        self.playback.skip()

    def on_watch_again(self, start: int) -> None:
        self.playback.repeat(start)

    def on_take_tool(self, tool: str) -> None:
        self.tool = tool

    def on_destroy(self, number: UnitId) -> None:
        if self.scene.allows(("hit", number)):
            self.on_commit(*foresight.hits_to_destroy(self.scene.state, number))
