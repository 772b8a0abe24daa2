"""Every player's standing, what this roll paid them, and each rival's console in small. A press opens it."""

from functools import lru_cache

from spacebase_core.spacebase.advice.earnings import gains_of, paid_by_the_dice
from spacebase_core.spacebase.cards.model import (
    DEPLOYED,
    RESOURCES,
    SECTORS,
    STATION,
    VACANT,
    WINNING_VP,
    Card,
)
from spacebase_core.spacebase.state import Cards
from spacebase_core.spacebase.vocabulary.values import SideName
from spacebase_core.table.caches import game_cache
from spacebase_core.table.seating import PEOPLE

from ...kit.actions import do
from ...kit.markup import PICTURE, Node, el, icon, unseen
from ...kit.widgets import player
from .. import symbols
from ..actions import Actions
from ..cards import faces
from ..scene import Scene
from .console import holdings, paid_places, ready_cards, track

Amounts = tuple[tuple[str, int], ...]


def scores_panel(scene: Scene, *, with_consoles: bool) -> Node:
    first, paid = scene.view["first"], paid_by_the_dice(scene.this_turn)
    order = [(first + step) % scene.players for step in range(scene.players)]
    gains = {seat: tuple((+gains_of(seat, paid)).items()) for seat in order}
    return el(
        "section.scores",
        [_standing(scene, seat, gains[seat], with_console=with_consoles) for seat in order],
        classes=f"of-{scene.players}",
        aria_label="Players, in turn order",
        data_arrows=True,
    )


def _standing(scene: Scene, seat: int, paid: Amounts, *, with_console: bool) -> Node:
    held = tuple(holdings(scene.view["seats"][seat]).items())
    active = seat == scene.view["active"] and scene.view["turn"] > 0
    console = None if seat == scene.viewer else _small_console(scene, seat) if with_console else _holder(seat)
    kind = scene.seen.seating.players[seat]
    return _score(seat, scene.names[seat], kind, held, paid, console, active=active)


@lru_cache(maxsize=32)
def _score(
    seat: int, name: str, kind: str, held: Amounts, paid: Amounts, console: Node | None, *, active: bool
) -> Node:
    tracks, vp = {resource: track(seat, resource, count) for resource, count in held}, dict(held)["vp"]
    return el(
        "button.score",
        _name(seat, name, kind, active=active),
        el("span.score-vp", tracks.pop("vp")),
        el("span.score-holdings", tracks.values()),
        el("span.score-track", style=f"--share: {min(vp / WINNING_VP, 1):.3f}"),
        _payout(paid),
        console,
        unseen("Open this console"),
        id=f"score-{seat}",
        classes=f"seat-{seat}{' active' * active}",
        do=do(Actions.on_show_console, seat),
    )


@lru_cache(maxsize=16)
def _name(seat: int, name: str, kind: str, *, active: bool) -> Node:
    return el(
        "span.score-name",
        player(seat, name),
        active and el("span.turn-mark", icon("dice")),
        active and unseen(", whose turn it is, "),
        kind not in PEOPLE and el("span.bot-mark", icon("bot"), title=f"{kind.title()} bot"),
    )


@lru_cache(maxsize=64)
def _payout(paid: Amounts) -> Node:
    """It keeps its place while it is empty, so that the table does not jump at each roll."""
    gains = dict(paid)
    figures = [symbols.amount(name, gains[name]) for name in (*RESOURCES, "charges") if name in gains]
    return el("span.score-paid", bool(paid) and unseen("This roll paid "), figures)


def _small_console(scene: Scene, seat: int) -> Node:
    """Screen readers get the whole console from the press."""
    console, ready, paid = scene.state.consoles[seat], ready_cards(scene, seat), paid_places(scene, seat)
    stacks = tuple(console.deployed)
    return _sectors(seat, tuple(console.stationed), stacks, frozenset(ready), frozenset(paid))


@lru_cache(maxsize=32)
def _sectors(
    seat: int,
    stationed: Cards,
    deployed: tuple[Cards, ...],
    ready: frozenset[str],
    paid: frozenset[tuple[SideName, int]],
) -> Node:
    sectors = [
        _sector(
            sector,
            stationed[sector],
            deployed[sector],
            tuple(card for card in (stationed[sector], *deployed[sector]) if card.id in ready),
            " ".join(f"paid-{side}" for side in (STATION, DEPLOYED) if (side, sector) in paid),
        )
        for sector in SECTORS
    ]
    return _holder(seat, *sectors)


@lru_cache(maxsize=32)
def _holder(seat: int, *sectors: Node) -> Node:
    return el("span.small-console", sectors, data_console=seat, **PICTURE)


@game_cache(512)
def _sector(sector: int, stationed: Card, stack: Cards, ready: Cards, marks: str) -> Node:
    closed = el("span.side.colony", icon("lock"))
    station = closed if stationed.is_colony else faces.summary((stationed,), STATION, ready)
    return el(
        "span.small-sector",
        el("b", sector),
        el("span.stack-bands", bool(stack) and faces.summary(stack, DEPLOYED, ready), data_stack=sector),
        el("span.small-station", stationed is not VACANT and station, data_station=sector),
        classes=marks,
    )
