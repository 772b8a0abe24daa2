"""Every player's standing. A press on one opens their console."""

from functools import lru_cache

from spacebase_core.spacebase.cards.model import WINNING_VP
from spacebase_core.table.seating import PEOPLE

from ...kit.actions import do
from ...kit.markup import Node, el, icon, unseen
from ...kit.widgets import player
from .. import symbols
from ..actions import Actions
from ..scene import Scene
from .console import holdings


def scores_panel(scene: Scene) -> Node:
    first = scene.view["first"]
    order = [(first + step) % scene.players for step in range(scene.players)]
    return el(
        "section.scores",
        [_standing(scene, seat) for seat in order],
        classes=f"of-{scene.players}",
        aria_label="Players, in turn order",
        data_arrows=True,
    )


def _standing(scene: Scene, seat: int) -> Node:
    data = scene.view["seats"][seat]
    held = tuple((name, count) for name, count in holdings(data).items() if name != "vp")
    active = seat == scene.view["active"] and scene.view["turn"] > 0
    kind = scene.seen.seating.players[seat]
    return _score(seat, scene.names[seat], kind, data["vp"], held, active=active)


@lru_cache(maxsize=64)
def _score(
    seat: int, name: str, kind: str, vp: int, held: tuple[tuple[str, int], ...], *, active: bool
) -> Node:
    return el(
        "button.score",
        el(
            "span.score-name",
            player(seat, name),
            active and el("span.turn-mark", icon("dice")),
            active and unseen(", whose turn it is, "),
            kind not in PEOPLE and el("span.bot-mark", icon("bot"), title=f"{kind.title()} bot"),
        ),
        el("span.score-vp", symbols.amount("vp", vp)),
        el("span.score-holdings", [symbols.amount(*holding) for holding in held]),
        el("span.score-track", style=f"--share: {min(vp / WINNING_VP, 1):.3f}"),
        unseen("Open this console"),
        id=f"score-{seat}",
        classes=f"seat-{seat}{' active' * active}",
        do=do(Actions.on_show_console, seat),
    )
