"""The result of a finished game."""

from typing import Any

from spacebase_core import Game
from spacebase_core.match import Match
from spacebase_core.table.story import joined
from spacebase_core.table.thinking import Thought

from ...kit.actions import do
from ...kit.markup import Child, Node, el, icon, unseen
from ...kit.widgets import button, link, player
from ..frames import page
from ..game_page import page_of
from ..games import SHELF
from ..play.actions import PlayActions, TableActions
from ..play.fireworks import fireworks


def charting(game: Game[Any]) -> Thought[Child]:
    """The panels under a result, which take the whole of the game's past."""
    yield from game.history.reading()
    return (yield from page_of(game.name).result_panels(game))


def result_view(
    match: Match[Any], save_id: str, above: Child = None, outcome: Child = None, panels: Child = None
) -> Node:
    game, names = match.game, match.seating.shown_names
    scores, winners = game.scores, game.winners
    headline = joined([names[seat] for seat in winners]) + (
        " won" if len(winners) == 1 else " shared the win"
    )
    wins = [event for event in match.log(game).this_turn if event[0] == "won"]
    is_whole = game.move_count > 0 or not match.memory.live  # a guest was never sent the moves or the seed
    ranking = sorted(range(game.players), key=lambda seat: (seat not in winners, -scores[seat]))
    return page(
        SHELF[game.name].title,
        above,
        el(
            "section.panel.result",
            fireworks(winners),
            el("div.result-crown", icon("win")),
            el("h2.result-headline", headline if winners else "Nobody won"),
            [el("p.muted", line.text) for line in game.story(wins)],
            el(
                "ol.ranking",
                [
                    el(
                        "li",
                        player(seat, names[seat]),
                        seat in winners and el("span.winner-mark", icon("crown"), unseen("Winner")),
                        el(
                            "span.ranking-bar", style=f"--share: {max(scores[seat], 0) / max(*scores, 1):.2f}"
                        ),
                        el("strong", f"{scores[seat]} VP"),
                        classes=f"seat-{seat}",
                    )
                    for seat in ranking
                ],
            ),
            outcome,
            el(
                "div.result-actions",
                is_whole
                and button(
                    "Rematch",
                    do(PlayActions.on_rematch),
                    symbol="dice",
                    kind="" if match.memory.daily else "primary",
                ),
                is_whole
                and SHELF[game.name].has_coach
                and link("Coach’s review", f"review/{save_id}", symbol="hint"),
                is_whole and link("Step through", f"replay/{save_id}", symbol="previous"),
                button("Log", do(TableActions.on_show_log), symbol="log", aria_keyshortcuts="L"),
                is_whole
                and not match.memory.daily
                and button("Share this deal", do(PlayActions.on_share), symbol="share"),
                button("Export to a file", do(PlayActions.on_export_game), symbol="export"),
                not match.undo_obstacle
                and match.seating.take_backs
                and button("Undo", do(PlayActions.on_undo), symbol="undo"),
            ),
        ),
        el("div.result-panels", panels),
        wide=True,
    )
