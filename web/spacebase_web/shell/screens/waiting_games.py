"""For Home: the games by turn links that are under way."""

from collections.abc import Sequence

from spacebase_core.table.seating import LINK, isolated

from ...kit.markup import Node, el, icon
from ..games import SHELF
from ..storage.summaries import Summary
from .saved import standings


def is_by_links(saved: Summary) -> bool:
    return saved.together == LINK and saved.game in SHELF and not saved.over


def waiting_for_you(saves: Sequence[Summary]) -> Node | None:
    rows = [
        el(
            "a.button.primary.continue",
            icon("play"),
            el("span", el("strong", _title(saved)), standings(saved)),
            href=f"#/play/{saved.id}",
            key=saved.id,
        )
        for saved in saves
        if is_by_links(saved) and not _awaited_elsewhere(saved)
    ]
    if not rows:
        return None
    return el("section.panel.your-move", el("h2", "Your move"), el("div", rows), aria_label="Your move")


def waiting_for_others(saves: Sequence[Summary]) -> Node | None:
    rows = [
        el(
            "li",
            el(
                "a",
                f"{_title(saved)}: waiting for ",
                el("bdi", name),
                not saved.is_sent and el("strong", " (link not sent yet)"),
                href=f"#/play/{saved.id}",
            ),
        )
        for saved in saves
        if is_by_links(saved) and (name := _awaited_elsewhere(saved))
    ]
    return el("ul.their-move", rows, aria_label="Games that wait for others") if rows else None


def _awaited_elsewhere(saved: Summary) -> str:
    seat = saved.awaited
    return isolated(saved.names[seat]) if seat is not None and saved.players[seat] == LINK else ""


def _title(saved: Summary) -> str:
    return f"{SHELF[saved.game].title}, {f'turn {saved.turn}' if saved.turn else 'setup'}"
