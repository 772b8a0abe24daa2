"""From the coach's review to practice."""

from typing import Any

from spacebase_core import Game
from spacebase_core.progress.ledger import Moment
from spacebase_core.puzzles import practice
from spacebase_core.puzzles.ledgers import PRACTICE
from spacebase_core.table.coaching import Review
from spacebase_core.table.thinking import Thought

from ...kit.browser import date_now
from ...kit.markup import Node, el
from ..app import App


def keeping_for_practice(app: App, game: Game[Any], review: Review) -> Thought[None]:
    for key, blunder in practice.blunders_in(game, review, Moment(date_now())):
        app.logbook.note(PRACTICE, key, blunder)
        yield


def practice_link(game: Game[Any]) -> Node | None:
    if not practice.practising_seats(game):
        return None
    return el(
        "p.muted", "These come back as ", el("a", "practice", href="#/practice"), ", among the puzzles."
    )
