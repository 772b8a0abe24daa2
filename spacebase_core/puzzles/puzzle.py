"""A puzzle, and whether its goal is met."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..shelf import new_game, puzzling_of
from ..table.decision import Option
from ..table.game import Game
from ..table.rules import Json

GRADES = {1: "Easy", 2: "Medium", 3: "Hard"}


class Goal:
    """For one seat of a game that has just been set up: to have so many VP, or else to win alone."""

    def __init__(self, start: Game[Any], seat: int, turns: int, vp: int | None = None) -> None:
        self.seat, self.turns, self.vp = seat, turns, vp
        self.last_turn = start.turn + turns - 1
        self.rules, self.puzzling = start.rules, puzzling_of(start.name)

    def verdict(self, state: Any) -> bool | None:
        """Whether it is met. None while it still may be."""
        if (
            state.winners == [self.seat]
            if self.vp is None
            else self.rules.scores(state)[self.seat] >= self.vp
        ):
            return True
        if state.decision is None or self.puzzling.is_out_of_time(state, self.seat, self.last_turn):
            return False
        return None


class Puzzle(NamedTuple):
    id: str
    options: Json  # for `new_game`, with the game's name
    seat: int
    turns: int  # always 1
    goal: Json  # {"win": True} or {"vp": N}
    solution: Sequence[Option]  # every option played, the rivals' too
    tempting: Sequence[Option]  # likewise, an obvious line that fails
    themes: Sequence[str]  # the goal cannot be forced without each of them
    grade: int

    @classmethod
    def read(cls, data: Json) -> "Puzzle":
        lines = {name: [*map(tuple, data[name])] for name in ("solution", "tempting")}
        return cls(**{**data, **lines})

    @property
    def game(self) -> str:
        return str(self.options["game"])

    @property
    def number(self) -> int:
        return int(self.id.rpartition("-")[2])

    @property
    def task(self) -> str:
        return f"Reach {self.goal['vp']} VP this turn" if "vp" in self.goal else "Win this turn"

    def start(self) -> tuple[Game[Any], Goal]:
        game = new_game(**self.options)
        return game, Goal(game, self.seat, self.turns, self.goal.get("vp"))
