"""What lies over a screen: a sheet, a notice, an offer to undo, and a warning that nothing is saved."""

from typing import NamedTuple

from ..kit.actions import Action
from ..kit.markup import Child, Node, el, icon
from ..kit.widgets import button, icon_button


class Sheet(NamedTuple):
    title: Child
    content: Child
    wide: bool = False
    tall: bool = False


class Notice(NamedTuple):
    text: str
    is_error: bool = False
    offer: tuple[str, Action] | None = None  # a button's label and action


def page_layers(screen: Node, key: str, notices: Child, sheet: Node | None, close: Action) -> list[Node]:
    """The sheet is made modal here, because `showModal()` would restyle every element of a table."""
    is_covered = sheet is not None
    return [
        el("div.notices", notices, inert=is_covered),
        el("div.screen", screen, id="screen", key=key, inert=is_covered),
        el("div.backdrop", hidden=not is_covered, do=close),
        el("dialog.sheet", sheet, id="sheet", aria_modal=True, aria_labelledby="sheet-title"),
    ]


def sheet_view(sheet: Sheet, close: Action) -> Node:
    return el(
        "div.sheet-frame",
        el("header", el("h2", sheet.title, id="sheet-title"), icon_button("close", "Close", close)),
        el("div.sheet-content", sheet.content, tabindex=0, role="group", aria_labelledby="sheet-title"),
        classes={"wide": sheet.wide, "tall": sheet.tall},
    )


def notice_view(notice: Notice, dismiss: Action) -> Node:
    text, is_error, offer = notice
    return el(
        "div.notice",
        icon("warning" if is_error else "info"),
        el("p", text),
        offer and button(*offer),
        icon_button("close", "Dismiss", dismiss),
        classes={"error": is_error},
        role="alert" if is_error else "status",
        key=text,
    )


def undo_bar(deed: str, undo: Action, dismiss: Action) -> Node:
    """For the end of a page. As a notice, the next message would replace it."""
    return el(
        "div.undo-bar",
        el("p", deed),
        button("Undo", undo),
        icon_button("close", "Dismiss", dismiss),
        role="status",
    )


def storage_warning(cause: str, export: Action) -> Node:
    return el(
        "div.storage-warning",
        icon("warning"),
        el("p", f"Games are not being saved: {cause}."),
        button("Export", export),
        role="alert",
    )
