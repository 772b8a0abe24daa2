"""The review of a finished game: the chances over time, the costliest choices, and luck beside skill."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from spacebase_core import Game
from spacebase_core.table.coaching import Account, Advice, Mistake, Review, Work, at_a_standstill
from spacebase_core.table.story import signed

from ...kit.actions import change, do
from ...kit.charts import Pin, chance_chart, figures, legend
from ...kit.markup import Child, Node, el, unseen
from ...kit.tabs import seat_tabs
from ...kit.widgets import button, data_table, link, panel, player, suggestion
from ..app import App, Screen
from ..frames import page
from ..play.dealing import seating_of
from ..puzzles.keeping import keeping_for_practice, practice_link
from ..screens.play import play_on
from ..work.worker import Worker
from .advice import advice_parts, percent, points_between

_latest: dict[tuple[str, int], Review] = {}
"""The last review made, by its save and that save's date, so that coming back from a retry costs nothing."""


class ReviewScreen(Screen):
    """Each game's page completes it."""

    name = "review"
    title = "Coach’s review"
    time_name: str  # of one time round the table
    no_mistakes: str
    about_accounts: str

    def __init__(
        self, app: App, save_id: str, game: Game[Any], on_losses: Callable[[list[float]], None]
    ) -> None:
        """`on_losses` is told the chance of winning that each seat's choices cost."""
        super().__init__(app)
        self._on_losses = on_losses
        self._save_id = save_id
        self._game = game
        self._seating = seating_of(game)
        self._seat = next(iter(self._seating.people), 0)
        summary = app.store.summaries.get(save_id)
        self._key = (save_id, summary.updated if summary else 0)
        self._worker: Worker[Review] = Worker(app, self._keep)
        self._worker.outcome = _latest.get(self._key)
        if self._worker.outcome is None:
            self._worker.start(self._reviewing())

    def view(self) -> Node:
        review = self._worker.outcome
        content = self._findings(review) if review else self._waiting()
        return page(self.title, content, back=f"play/{self._save_id}", wide=True)

    def leave(self) -> None:
        self._worker.dispose()

    def on_pick_seat(self, seat: int) -> None:
        self._seat = seat

    async def on_retry_from(self, move: int) -> None:
        await play_on(self.app, self._game.at(move))

    @abstractmethod
    def _work(self) -> Work[Review]: ...

    def _pictures(self, text: str) -> Sequence[Node]:
        return ()

    def _story(self, review: Review) -> Node | None:
        """A panel to stand above the costliest choices."""
        return None

    def _more_pins(self, review: Review) -> list[Pin]:
        return []

    def _reviewing(self) -> Work[Review]:
        for _ in self._game.history.reading():
            yield 0.0
        review = yield from self._work()
        yield from at_a_standstill(keeping_for_practice(self.app, self._game, review), 1.0)
        return review

    def _keep(self, review: Review) -> None:
        self._on_losses([-account.choices for account in review.accounts])
        _latest.clear()
        _latest[self._key] = review
        self.app.renderer.say(["The review is ready."])

    def _waiting(self) -> Node:
        if self._worker.failure:
            return el("section.panel", el("p", self._worker.failure, role="status"))
        bar = el("progress", max=100, value=int(100 * self._worker.progress), aria_label="Moves gone over")
        return panel("Going over the game…", bar)

    def _findings(self, review: Review) -> Node:
        unreplayed = self._game.earliest_move
        note = (
            f"The first {unreplayed} moves were made under rules that have since changed,"
            " so the review starts after them."
        )
        return el(
            "div.review",
            unreplayed > 0 and suggestion(note),
            self._chances(review),
            el("div.findings", self._story(review), self._mistakes(review.mistakes[self._seat])),
            self._accounts(review.accounts),
        )

    def _chances(self, review: Review) -> Node:
        names, timeline, seat = self._seating.shown_names, review.timeline, self._seat
        series = list(zip(*(moment.chances for moment in timeline), strict=True))
        pins: list[Pin] = [
            (number, mistake.moment.time, mistake.moment.chances[seat])
            for number, mistake in enumerate(review.mistakes[seat], 1)
        ]
        by_round = {str(int(moment.time)): moment for moment in reversed(timeline[:-1])}
        shown = [*reversed(by_round.items()), ("End", timeline[-1])]
        rows = [(label, *map(percent, moment.chances)) for label, moment in shown]
        title, times = "Chance of winning", [moment.time for moment in timeline]
        description = f"{title}, in per cent, by {self.time_name.lower()}. The figures follow."
        chart = chance_chart(description, times, series, self.time_name, pins + self._more_pins(review))
        return panel(
            title, chart, legend(names), figures(title, (self.time_name, *names), rows), kind="chances"
        )

    def _mistakes(self, mistakes: list[Mistake]) -> Node:
        names, seats = self._seating.shown_names, self._seating.people or range(self._game.players)
        return panel(
            "Costliest choices",
            len(seats) > 1 and seat_tabs(names, seats, self._seat, change(ReviewScreen.on_pick_seat)),
            el("ol.mistakes", [self._mistake(*numbered) for numbered in enumerate(mistakes, 1)])
            if mistakes
            else el("p", self.no_mistakes),
            bool(mistakes) and practice_link(self._game),
            kind="costliest",
        )

    def _mistake(self, number: int, mistake: Mistake) -> Node:
        move = mistake.moment.move
        return el(
            "li.mistake",
            el(
                "h3",
                el("span.pin-number", number),
                el("span", f"{self.time_name} {int(mistake.moment.time)}"),
                el(
                    "span.chip.warning",
                    f"Cost {points_between(mistake.better, mistake.played)} points of chance",
                ),
            ),
            self._choice("Played", mistake.played),
            self._choice("Better", mistake.better),
            el(
                "div.button-row",
                button("Retry from here", do(ReviewScreen.on_retry_from, move), symbol="undo"),
                link("See the table", f"replay/{self._save_id}/{move}", kind="quiet"),
            ),
        )

    def _choice(self, label: str, advice: Advice) -> Node:
        parts = advice_parts(advice, self._pictures, el("small", label, unseen(": ")))
        return el("div.advice", parts, classes={"best": label == "Better"})

    def _accounts(self, accounts: list[Account]) -> Node:
        rows: list[tuple[Child, ...]] = []
        for seat, account in enumerate(accounts):
            start, *changes, end = account.in_points()
            who = player(seat, self._seating.shown_names[seat])
            rows.append((who, f"{start}%", *map(_signed, changes), el("b", f"{end}%")))
        title = "Luck and skill"
        return panel(
            title,
            data_table(title, ("Player", "Start", "Own choices", "Rivals’ choices", "Luck", "End"), rows),
            el("p.muted", self.about_accounts),
            kind="accounts",
        )


def _signed(points: int) -> str:
    return signed(points) if points else "0"
