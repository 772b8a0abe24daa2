"""Every player's standing. A press on one opens their console."""

from spacebase_core.spacebase.cards.model import WINNING_VP
from spacebase_core.table.seating import HUMAN

from ..kit.markup import Node, el, icon, unseen
from ..kit.widgets import player
from . import symbols
from .scene import Scene


def scores_panel(scene: Scene) -> Node:
    first = scene.view["first"]
    order = [(first + step) % scene.players for step in range(scene.players)]
    return el(
        "section.scores",
        [_score(scene, seat) for seat in order],
        classes=f"of-{scene.players}",
        aria_label="Players, in turn order",
        data_arrows=True,
    )


def _score(scene: Scene, seat: int) -> Node:
    data, name = scene.view["seats"][seat], scene.names[seat]
    active = seat == scene.view["active"] and scene.view["turn"] > 0
    kind = scene.session.seating.players[seat]
    return el(
        "button.score",
        el(
            "span.score-name",
            player(seat, name),
            active and el("span.turn-mark", icon("dice")),
            active and unseen(", whose turn it is, "),
            kind != HUMAN and el("span.bot-mark", icon("bot"), title=f"{kind.title()} bot"),
        ),
        el("span.score-vp", symbols.amount("vp", data["vp"])),
        el(
            "span.score-holdings",
            [
                symbols.amount(resource, data[resource])
                for resource in ("credits", "income", "tokens")
                if resource in data
            ],
        ),
        el("span.score-track", style=f"--share: {min(data['vp'] / WINNING_VP, 1):.3f}"),
        unseen("Open this console"),
        type="button",
        id=f"score-{seat}",
        classes=f"seat-{seat}{' active' * active}",
        do=("show_console", seat),
    )
