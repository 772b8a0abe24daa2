"""The sheet of a hint: the options, best first."""

from collections.abc import Callable, Sequence

from spacebase_core import Game
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.vocabulary.options import Option
from spacebase_core.spacebase.words.questions import WHOSE_CHANCES
from spacebase_core.spacebase.words.speaker import Speaker
from spacebase_core.table.coaching import Advice, Work
from spacebase_core.table.game import open_decision
from spacebase_core.table.importing import importing

from ...kit.actions import Action
from ...kit.markup import Child, Node, el, icon, unseen
from ...shell.app import App
from ...shell.coach.advice import advice_parts, points_between
from ...shell.overlays import Sheet
from ...shell.play.dealing import seating_of
from ...shell.work.worker import Worker
from ..cards.mentions import Mentions, mentions_at
from . import COACH

SHOWN_AT_FIRST = 5


def _hint(game: Game[State]) -> Work[list[Advice]]:
    yield from importing(*COACH)
    from spacebase_core.spacebase.coach import hint_in_steps

    return (yield from hint_in_steps(game))


class Hints:
    def __init__(self, app: App, follow: Callable[[Sequence[Option]], Action]) -> None:
        """`follow` gives what a press on an option does, from that option's path."""
        self._app = app
        self._follow = follow
        self._worker: Worker[list[Advice]] = Worker(app, self._focus_the_best)

    def open(
        self,
        game: Game[State],
        *,
        title: str = "Hint",
        note: str = "",
        press: str = "Press one to choose it.",
    ) -> None:
        seat, seating = open_decision(game).seat, seating_of(game)
        speaker = Speaker(game.state, seating.shown_names, seat if seating.people == [seat] else None)
        lead = f"{note} {speaker.say(WHOSE_CHANCES, who=seat)} {press}".strip()
        mentions = mentions_at(game.state.settings.cards, *seating.shown_names)
        self._worker.start(_hint(game.copy()))
        self._app.open_sheet(lambda: Sheet(title, self._content(lead, mentions)))

    def dispose(self) -> None:
        self._worker.dispose()

    def _focus_the_best(self, _: object) -> None:
        if self._app.sheet:
            self._app.renderer.focus(scroll=False)

    def _content(self, lead: str, mentions: Mentions) -> Child:
        ranked = self._worker.outcome
        if ranked is None:
            return el("p.thinking", self._worker.failure or "The coach is thinking…", role="status")
        options = [el("li", self._option(advice, ranked[0], mentions)) for advice in ranked]
        first, rest = options[:SHOWN_AT_FIRST], options[SHOWN_AT_FIRST:]
        return [
            el("p.muted.hint-lead", lead),
            el("ol.advice-list", first),
            bool(rest) and el("details", el("summary", f"{len(rest)} more"), el("ol.advice-list", rest)),
        ]

    def _option(self, advice: Advice, best: Advice, mentions: Mentions) -> Node:
        is_best, points = advice is best, points_between(best, advice)
        shortfall = points != 0 and el("small", f"−{points}", unseen(" points against the best. "))
        parts = advice_parts(
            advice,
            mentions.slips,
            is_best and [icon("hint"), unseen("Best: ")],
            shortfall,
        )
        action = self._follow(advice.path)
        return el("button.advice", parts, classes={"best": is_best}, data_autofocus=is_best, do=action)
