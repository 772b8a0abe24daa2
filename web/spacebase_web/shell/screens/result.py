"""The result of a finished game."""

from spacebase_core.table.story import joined

from ...kit.actions import do
from ...kit.markup import Node, el, icon, unseen
from ...kit.widgets import button, link, player
from ..frames import page
from ..game_page import page_of
from ..games import SHELF
from ..play.actions import PlayActions, TableActions
from ..play.session import Session


def result_view(session: Session, save_id: str) -> Node:
    game, names = session.game, session.seating.shown_names
    scores, winners = game.scores, game.winners
    headline = joined([names[seat] for seat in winners]) + (
        " won" if len(winners) == 1 else " shared the win"
    )
    wins = [event for event in session.log.this_turn if event[0] == "won"]
    ranking = sorted(range(game.players), key=lambda seat: (seat not in winners, -scores[seat]))
    return page(
        SHELF[game.name].title,
        el(
            "section.panel.result",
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
            el(
                "div.button-row",
                button("Rematch", do(PlayActions.on_rematch), symbol="dice", kind="primary"),
                SHELF[game.name].has_coach and link("Coach’s review", f"review/{save_id}", symbol="hint"),
                link("Step through", f"replay/{save_id}", symbol="previous"),
                button("Log", do(TableActions.on_show_log), symbol="log", aria_keyshortcuts="L"),
                button("Share this deal", do(PlayActions.on_share), symbol="share"),
                button("Export to a file", do(PlayActions.on_export_game), symbol="export"),
                not session.undo_obstacle
                and session.seating.take_backs
                and button("Undo", do(PlayActions.on_undo), symbol="undo"),
            ),
        ),
        el("div.result-panels", page_of(game.name).result_panels(game)),
        wide=True,
    )
