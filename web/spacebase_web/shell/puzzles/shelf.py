"""Fetching the puzzles, and their addresses."""

from urllib.parse import unquote

from spacebase_core import Seating
from spacebase_core.progress.ledger import Moment
from spacebase_core.puzzles import collection
from spacebase_core.puzzles.ledgers import PUZZLES, Met
from spacebase_core.puzzles.puzzle import Puzzle
from spacebase_core.table.seating import HUMAN

from ...kit.browser import date_now
from ...kit.markup import Node
from ...kit.widgets import link
from .. import parts
from ..app import App
from ..play.dealing import seat_names


async def fetch_puzzles() -> None:
    await parts.fetch("puzzles", title="The puzzles")


def route(*words: str) -> str:
    return "/".join(filter(None, words))


class Opened:
    """A puzzle, among those of the theme that the player is working through."""

    def __init__(self, app: App, puzzle_id: str, theme: str) -> None:
        self._logbook = app.logbook
        self.puzzle = puzzle = collection.find(unquote(puzzle_id).strip().lower())
        self._theme = theme if theme in puzzle.themes else ""
        self.title = f"Puzzle {puzzle.number}"
        self.heading = f"{self.title}: {puzzle.task}"
        self.to_try, self.to_answer = (
            route(screen, puzzle.id, self._theme) for screen in ("puzzle", "answer")
        )
        self.to_list = route("puzzles", puzzle.game, self._theme)
        # The referee plays the rivals. They are seated as bots only so that the table shows them as such.
        players = tuple(
            HUMAN if seat == puzzle.seat else "admiral" for seat in range(puzzle.options["players"])
        )
        self.seating = Seating(seat_names(players, "You"), players, take_backs=True)

    def note(self, *, solved: bool) -> None:
        self._logbook.note(PUZZLES, self.puzzle.id, Met(not solved, Moment(date_now())))

    def following(self) -> Puzzle | None:
        fellows = collection.with_theme(self.puzzle.game, self._theme)
        return collection.next_of(fellows, self._logbook.entries(PUZZLES), self.puzzle.id)

    def onward(self, *, is_primary: bool, symbol: str = "") -> Node:
        following = self.following()
        to = route("puzzle", following.id, self._theme) if following else self.to_list
        label = "Next puzzle" if following else "All puzzles"
        return link(label, to, symbol=symbol, kind="primary" * is_primary, data_autofocus=is_primary)
