"""The review of a game of Space Base, which pictures the cards that it names."""

from collections.abc import Sequence

from spacebase_core.table.coaching import Review, Work
from spacebase_core.table.importing import importing

from ...kit.markup import Node
from ...shell.coach.review import ReviewScreen
from ..cards.mentions import mentions_at
from . import COACH


class SpaceBaseReview(ReviewScreen):
    time_name = "Round"
    no_mistakes = "No choice cost as much as a point of chance. Well played."
    about_accounts = (
        "Each row adds up, in points of chance. Skill is how little your own choices lost against"
        " the best ones. What rivals lost came to you. Luck is the rest: dice and cards drawn."
    )

    def _work(self) -> Work[Review]:
        yield from importing(*COACH)
        from spacebase_core.spacebase.coach import review_in_steps

        return (yield from review_in_steps(self._game))

    def _pictures(self, text: str) -> Sequence[Node]:
        return mentions_at(self._game.state.settings.cards, *self._seating.shown_names).slips(text)
