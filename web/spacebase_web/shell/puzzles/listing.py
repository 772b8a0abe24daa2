"""A game's puzzles by theme and grade, with the solved ones ticked, and the player's own to practise."""

from collections.abc import Mapping, Sequence

from spacebase_core import GameError
from spacebase_core.puzzles import collection, practice
from spacebase_core.puzzles.ledgers import PRACTICE, PUZZLES, Blunder, Met
from spacebase_core.puzzles.puzzle import GRADES, Puzzle
from spacebase_core.shelf import puzzling_of
from spacebase_core.table.checks import shown
from spacebase_core.table.story import counted

from ...kit.actions import change, do
from ...kit.markup import Node, el, icon, unseen
from ...kit.widgets import link, panel, segmented
from ..app import App, Screen
from ..frames import page
from ..games import SHELF, module_of
from .shelf import fetch_puzzles, route


async def open_screen(app: App, game: str = practice.GAME, theme: str = "") -> Screen:
    if game not in SHELF:
        module_of(game)  # which says what is wrong
    if theme and theme not in puzzling_of(game).THEMES:
        raise GameError(f"There are no puzzles with the theme {shown(theme)}.")
    await fetch_puzzles()
    return PuzzleList(app, game, theme)


class PuzzleList(Screen):
    name = "puzzles"
    title = "Puzzles"

    def __init__(self, app: App, game: str, theme: str) -> None:
        super().__init__(app)
        self._game, self._theme = game, theme

    def view(self) -> Node:
        met, puzzles = self.app.logbook.entries(PUZZLES), collection.with_theme(self._game, self._theme)
        games = {game: box.title for game, box in SHELF.items()}
        return page(
            self.title,
            el(
                "section.panel.puzzle-head",
                segmented("Game", change(PuzzleList.on_pick_game), games, self._game),
                self._themes(met),
                self._progress(puzzles, met),
            ),
            self._game == practice.GAME and not self._theme and _practice(self.app.logbook.entries(PRACTICE)),
            [self._grade(grade, puzzles, met) for grade in GRADES],
        )

    def on_pick_game(self, game: str) -> None:
        self._game = game
        self.on_pick_theme("")

    def on_pick_theme(self, theme: str) -> None:
        self._theme = theme
        self.app.readdress(route("puzzles", self._game, theme))

    def _themes(self, met: Mapping[str, Met]) -> Node:
        titles = {"": "All", **{name: theme.title for name, theme in puzzling_of(self._game).THEMES.items()}}
        chips = [
            el(
                "button.button.theme",
                el("span", title),
                el(
                    "small",
                    "{}/{}".format(*_tally(collection.with_theme(self._game, theme), met)),
                    unseen(" solved"),
                ),
                aria_pressed=theme == self._theme,
                do=do(PuzzleList.on_pick_theme, theme),
            )
            for theme, title in titles.items()
        ]
        return el("div.themes", chips, role="group", aria_label="Theme")

    def _progress(self, puzzles: Sequence[Puzzle], met: Mapping[str, Met]) -> Node:
        solved, total = _tally(puzzles, met)
        themes, following = puzzling_of(self._game).THEMES, collection.next_of(puzzles, met)
        blurb = (
            themes[self._theme].blurb if self._theme else "One turn, one goal, and the obvious play fails."
        )
        return el(
            "div.puzzle-progress",
            el("p.muted", blurb),
            el("progress", max=total, value=solved, aria_label=f"{solved} of {total} solved"),
            link("Next puzzle", route("puzzle", following.id, self._theme), symbol="play", kind="primary")
            if following
            else el("p", "You have solved them all."),
        )

    def _grade(self, grade: int, puzzles: Sequence[Puzzle], met: Mapping[str, Met]) -> Node | None:
        graded = [puzzle for puzzle in puzzles if puzzle.grade == grade]
        if not graded:
            return None
        heading = el("h2", GRADES[grade], el("small", "{} of {} solved".format(*_tally(graded, met))))
        tiles = el("ul.puzzle-tiles", [el("li", self._tile(puzzle, met)) for puzzle in graded])
        return el("section.panel.puzzle-grade", heading, tiles, key=grade)

    def _tile(self, puzzle: Puzzle, met: Mapping[str, Met]) -> Node:
        is_solved = collection.is_solved(puzzle, met)
        state = ", solved" if is_solved else ", answer seen" if puzzle.id in met else ""
        return el(
            "a.puzzle-tile",
            puzzle.number,
            state and icon("check" if is_solved else "hint"),
            href=f"#/{route('puzzle', puzzle.id, self._theme)}",
            aria_label=f"Puzzle {puzzle.number}{state}",
            title=puzzle.task,
            classes={"solved": is_solved},
        )


def _tally(puzzles: Sequence[Puzzle], met: Mapping[str, Met]) -> tuple[int, int]:
    return sum(collection.is_solved(puzzle, met) for puzzle in puzzles), len(puzzles)


def _practice(blunders: Mapping[str, Blunder]) -> Node:
    waiting = len(practice.waiting(blunders))
    if waiting:
        words = f"{counted(waiting, 'costly choice')} from your reviewed games, to make again."
    elif blunders:
        words = "You have found a better move in each. Review another game for more."
    else:
        words = "Have the coach review a game, and your costliest choices come back here."
    return panel(
        "From your own games",
        el("div.puzzle-practice", el("p.muted", words), bool(waiting) and link("Practise", "practice")),
    )
