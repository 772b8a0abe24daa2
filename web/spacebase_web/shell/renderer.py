"""Puts a tree on the page, and looks after what a tree cannot say: focus, the dialog, and speech."""

from collections.abc import Iterable
from typing import Any

import js

from ..kit.browser import find, plain
from ..kit.markup import Node, el
from ..kit.patch import patch

MOST_SPOKEN_LINES = 30
_RESTING_PLACE = "data-rests-focus"
"""Marks where focus waits while there is nothing to press."""


class Renderer:
    def __init__(self, root: Any) -> None:
        self._tree = el("div.app")
        root.innerHTML = "".join(
            node.html
            for node in (
                self._tree,
                el("div", id="flights", aria_hidden=True),
                el("div.unseen", id="speech", role="log", aria_live="polite", aria_label="Announcements"),
            )
        )
        self._element = root.firstElementChild
        self._speech = root.lastElementChild
        self._sheet_is_open = False

    def draw(self, screen: Node, overlays: Node, sheet: Node | None, *, by_keyboard: bool) -> None:
        focused = js.document.activeElement
        tree = el(
            "div.app", overlays, screen, el("dialog.sheet", sheet, id="sheet", aria_labelledby="sheet-title")
        )
        patch(self._element, self._tree, tree, focused)
        self._tree = tree
        if (sheet is not None) != self._sheet_is_open:
            self._sheet_is_open = sheet is not None
            dialog = find("#sheet")
            dialog.showModal() if self._sheet_is_open else dialog.close()
            focused = js.document.activeElement
        if not focused.isConnected or focused.tagName == "BODY" or focused.hasAttribute(_RESTING_PLACE):
            same = find(f"#{js.CSS.escape(focused.id)}") if focused.id and not focused.isConnected else None
            self.focus(same, scroll=by_keyboard)

    def focus(self, element: Any = None, *, scroll: bool = True) -> None:
        """On the given element, or else on the most useful one."""
        scope = "#sheet" if self._sheet_is_open else "#screen"
        for selector in ("[data-autofocus]", f"[{_RESTING_PLACE}]", "h1", "button"):
            element = element or find(f"{scope} {selector}")
        if element:
            element.focus(plain({"preventScroll": not scroll}))

    def hush(self) -> None:
        """Forget what has been said, which a screen reader could otherwise go back over."""
        self._speech.replaceChildren()

    def say(self, lines: Iterable[str]) -> None:
        self._speech.insertAdjacentHTML("beforeend", "".join(el("p", line).html for line in lines))
        for _ in range(self._speech.childElementCount - MOST_SPOKEN_LINES):
            self._speech.firstElementChild.remove()
