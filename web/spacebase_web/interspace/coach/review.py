"""The review of a game of InterSpace, which also names its turning points."""

from string import ascii_uppercase
from typing import TYPE_CHECKING

from spacebase_core.table.coaching import Review, Work
from spacebase_core.table.importing import importing

from ...kit.charts import Pin
from ...kit.markup import Node, el
from ...kit.widgets import link, panel, player
from ...shell.coach.review import ReviewScreen
from . import COACH

if TYPE_CHECKING:
    from spacebase_core.interspace.coach.turning_points import TurningPoint


class InterSpaceReview(ReviewScreen):
    time_name = "Turn"
    no_mistakes = "No economy or movement fell clearly short of the coach's own plan. Well played."
    about_accounts = (
        "Each row adds up, in points of chance. Own choices are what your economies and movements lost"
        " against the coach's plans, by a rough estimate. What rivals lost came to you. Luck is the rest."
    )

    def _work(self) -> Work[Review]:
        yield from importing(*COACH)
        from spacebase_core.interspace.coach.reviewing import review_in_steps

        return (yield from review_in_steps(self._game))

    def _more_pins(self, review: Review) -> list[Pin]:
        return [
            (letter, after.time, after.chances[seat]) for letter, (_, after, seat, _) in _lettered(review)
        ]

    def _story(self, review: Review) -> Node:
        points = [self._point(*lettered) for lettered in _lettered(review)]
        quiet = el("p", "No single turn changed the chances much.")
        return panel("Turning points", el("ol.mistakes", points) if points else quiet)

    def _point(self, letter: str, point: "TurningPoint") -> Node:
        before, after, seat, story = point
        swing = f"{before.chances[seat]:.0%} → {after.chances[seat]:.0%}"
        return el(
            "li.mistake",
            el(
                "h3",
                el("span.pin-number", letter),
                el("span", f"Turn {int(before.time)}" if before.time >= 1 else "Setup"),
                el("span.chip", player(seat, self._seating.shown_names[seat]), el("span", swing)),
            ),
            el("p", story),
            el(
                "div.button-row", link("See the table", f"replay/{self._save_id}/{before.move}", kind="quiet")
            ),
        )


def _lettered(review: Review) -> list[tuple[str, "TurningPoint"]]:
    from spacebase_core.interspace.coach import reviewing

    assert isinstance(review, reviewing.Review)
    return [*zip(ascii_uppercase, review.turning_points, strict=False)]
