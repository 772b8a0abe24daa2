"""The screen of a player's rating and records in one game."""

from statistics import mean

from spacebase_core.progress import tallies
from spacebase_core.progress.entries import GAMES, REVIEWS, Played
from spacebase_core.progress.opponents import BOT_RATINGS, next_opponent
from spacebase_core.table import checks
from spacebase_core.table.seating import HUMAN, isolated
from spacebase_core.table.story import counted

from ...kit.actions import change, do
from ...kit.charts import figures, trend_chart
from ...kit.markup import Child, Node, el
from ...kit.widgets import button, data_table, link, panel, segmented
from ..app import App, Screen
from ..frames import page
from ..games import SHELF
from ..play import dealing
from .rater import Rater, change_view
from .rating import START, Course, changes

CHARTED, LISTED, COMPARED = 100, 8, 5
WHAT_COUNTS = (
    "Only a fresh deal that you finish without hints or take-backs counts here, and it counts once."
    " It is rated if you played it alone against bots. Deleting a saved game changes nothing here."
)


async def open_screen(app: App, game: str = next(iter(SHELF))) -> Screen:
    checks.one_of(game, "The game", SHELF)
    await app.store.refresh()
    return Records(app, game)


class Records(Screen):
    name = "records"
    title = "Rating and records"

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._show(game)

    def view(self) -> Node:
        titles = {name: box.title for name, box in SHELF.items()}
        course = self._rater.outcome if self._rater else {}
        return page(
            self.title,
            el("div.game-choice", segmented("Game", change(Records.on_pick_game), titles, self._game)),
            el(
                "div.result-panels.records",
                self._rating_panel(course),
                SHELF[self._game].has_coach and self._skill_panel(),
                self._latest_panel(course or {}),
                self._bots_panel(),
                self._players_panel(),
            ),
            el("p.small-print", WHAT_COUNTS),
            wide=True,
        )

    def leave(self) -> None:
        if self._rater:
            self._rater.dispose()

    def on_pick_game(self, game: str) -> None:
        self.leave()
        self._show(game)
        self.app.readdress(f"records/{game}")

    async def on_challenge(self, bot: str) -> None:
        app = self.app
        app.settings.set("rivals", app.settings["rivals"] | {self._game: bot})
        await app.on_go(
            app.add_match(dealing.quick_match(self._game, bot, app.settings["name"], app.fresh_seed()))
        )

    def _show(self, game: str) -> None:
        self._game, self._played = game, tallies.in_order(self.app.logbook.entries(GAMES), game)
        self._rater = (
            Rater(self.app, game) if any(entry.is_rated for entry in self._played.values()) else None
        )

    def _rating_panel(self, course: Course | None) -> Node:
        if course is None:
            return panel("Rating", el("p", self._rater.waiting if self._rater else "", role="status"))
        ratings = [START, *course.values()]
        rating, bots = ratings[-1], BOT_RATINGS[self._game]
        rival = next_opponent(self._game, rating.value) if course else "cadet"
        values = dict([*enumerate(each.value for each in ratings)][-CHARTED:])
        about = f"{'Provisional, after' if rating.is_provisional else 'After'} {counted(len(course), 'game')}"
        levels = {bot.title(): level for bot, level in bots.items()}
        return panel(
            "Rating",
            el(
                "p.headline",
                el("strong.figure", rating.value),
                el("span.muted", f"± {2 * rating.doubt}. {about}."),
            )
            if course
            else el(
                "p", "Your rating begins when you finish a game against bots without hints or take-backs."
            ),
            bool(course)
            and trend_chart(
                f"Your rating, now {rating.value}, by game.", values, "Rated games", levels, margin=90
            ),
            el(
                "div.next-opponent",
                el("p", f"Next, try {rival}, who is rated {bots[rival]}."),
                button(f"Play {rival}", do(Records.on_challenge, rival), symbol="dice", kind="primary"),
            ),
            bool(course) and figures("Your rating", ("Game", "Rating"), reversed(values.items())),
        )

    def _skill_panel(self) -> Node:
        title, reviews = "Skill lost per game", self.app.logbook.entries(REVIEWS)
        lost = [reviews[key].lost / 10 for key in self._played if key in reviews]
        meaning = (
            "These are the points of winning chance that your own choices cost."
            " Less is better. A game is added when you open the coach’s review of it."
        )
        if not lost:
            return panel(title, el("p.muted", meaning))
        values = dict([*enumerate(map(round, lost), 1)][-CHARTED:])
        latest, earlier = lost[-COMPARED:], lost[-2 * COMPARED : -COMPARED]
        about = (
            "points in your latest game" if len(lost) == 1 else f"points a game in your latest {len(latest)}"
        )
        about += f", and {mean(earlier):.0f} in the {len(earlier)} before." if earlier else "."
        return panel(
            title,
            el("p.headline", el("strong.figure", f"{mean(latest):.0f}"), el("span.muted", about)),
            trend_chart(f"{title}. The figures follow.", values, "Reviewed games", {}),
            el("p.muted", meaning),
            figures(title, ("Game", "Points lost"), reversed(values.items())),
        )

    def _latest_panel(self, course: Course) -> Node | None:
        moved, reviews = changes(course), self.app.logbook.entries(REVIEWS)
        rated = [(key, entry) for key, entry in self._played.items() if entry.is_rated]
        rows = [
            self._row(entry, moved.get(key), is_reviewed=key in reviews)
            for key, entry in rated[: -LISTED - 1 : -1]
        ]
        return panel("Latest rated games", el("ul.saves", rows)) if rows else None

    def _row(self, entry: Played, moved: int | None, *, is_reviewed: bool) -> Node:
        seat = entry.players.index(HUMAN)
        rivals = ", ".join(tallies.rivals_in_words(entry))
        may_review = SHELF[self._game].has_coach and entry.save_id in self.app.store.summaries
        return el(
            "li.save.rated-game",
            el(
                "div.save-text",
                el("span", entry.outcome.in_words(seat)),
                el("small", f"Against {rivals}"),
            ),
            moved is not None and change_view(moved),
            may_review and link("Review", f"review/{entry.save_id}", kind="quiet" if is_reviewed else ""),
        )

    def _bots_panel(self) -> Node:
        title, met = "Against the bots", tallies.meetings(self._played.values())
        rows = [
            (bot.title(), rating, f"{met[bot].ahead} of {met[bot].times}" if bot in met else "–")
            for bot, rating in reversed(BOT_RATINGS[self._game].items())
        ]
        return panel(title, data_table(title, ("Bot", "Its rating", "You finished ahead"), rows))

    def _players_panel(self) -> Node | None:
        rows: list[tuple[Child, ...]] = [
            (el("bdi", isolated(name)), each.games, each.wins, f"{each.wins / each.games:.0%}", each.best)
            for name, each in tallies.by_person(self._played.values()).items()
        ]
        title, headings = (
            f"{SHELF[self._game].title} records",
            ("Player", "Games", "Wins", "Win rate", "Best VP"),
        )
        return panel(title, data_table(title, headings, rows)) if rows else None
