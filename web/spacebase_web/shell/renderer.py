"""Puts a tree on the page, and looks after what a tree cannot say: focus, the dialog, and speech."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import js

from ..kit.browser import AfterPaint, BeforePaint, find, plain
from ..kit.markup import Node, el
from ..kit.patch import Patcher

MOST_SPOKEN_LINES = 30
_RESTING_PLACE = "data-rests-focus"
"""Marks where focus waits while there is nothing to press."""


class _FocusDue(NamedTuple):
    last: Any  # the element that had it, if any
    scroll: bool
    from_anywhere: bool = False


class Renderer:
    def __init__(self, root: Any) -> None:
        tree = el("div.app")
        root.innerHTML = "".join(
            node.html
            for node in (
                tree,
                el("div", id="flights", aria_hidden=True),
                el("div.unseen", id="speech", role="log", aria_live="polite", aria_label="Announcements"),
            )
        )
        self._patcher = Patcher(root.firstElementChild, tree)
        self._body = Patcher(js.document.body, el("body"))
        self._speech = root.lastElementChild
        self._unsaid: list[str] = []
        self._title, self._theme = "", ""
        self._sheet_is_open = False
        self._opener: Any = None  # what had the focus before the sheet
        self._focus_due: _FocusDue | None = None
        self._before_paint = BeforePaint(self.restore_focus)
        self._after_paint = AfterPaint(self._catch_up)
        self._after_late_paint = AfterPaint(self._note_late_paint)
        self.is_behind = False  # some `Late` contents have yet to be painted

    def draw(self, layers: Sequence[Node], *, has_sheet: bool, by_keyboard: bool) -> None:
        focused = js.document.activeElement
        self._patcher.show(el("div.app", layers), focused or None)
        if self._patcher.is_behind:
            self.is_behind = True
            self._after_paint.start()
        had_sheet, self._sheet_is_open = self._sheet_is_open, has_sheet
        if has_sheet and not had_sheet:
            self._opener = focused
            find("#sheet").show()
        elif had_sheet and not has_sheet:
            find("#sheet").close()
            self._focus_soon(_FocusDue(self._opener, by_keyboard, from_anywhere=True))
            self._opener = None
        elif self._focus_due is None and _is_adrift(focused):
            self._focus_soon(_FocusDue(focused, by_keyboard))

    def label(self, title: str, theme: str, body: Node) -> None:
        """What lies outside the tree. Of `body`, only the attributes count."""
        if title != self._title:
            js.document.title = self._title = title
        if theme != self._theme:
            js.document.documentElement.dataset.theme = self._theme = theme
        self._body.show(body)

    def begin_screen(self) -> None:
        """Focus starts afresh, even if it was on something that is still there."""
        js.scrollTo(0, 0)
        self._focus_soon(_FocusDue(None, scroll=False, from_anywhere=True))

    def settle_focus(self) -> None:
        """At once, where a draw has left it to be done before the next frame."""
        self._before_paint.hurry()

    def restore_focus(self) -> None:
        """At once, if it is due at all."""
        due, self._focus_due = self._focus_due, None
        if due and (due.from_anywhere or _is_adrift(js.document.activeElement)):
            self.focus(due.last and _successor(due.last), scroll=due.scroll)

    def focus(self, element: Any = None, *, scroll: bool = True) -> None:
        """On the given element, or else on the most useful one."""
        self._focus_due = None
        scope = "#sheet" if self._sheet_is_open else "#screen"
        for selector in ("[data-autofocus]", f"[{_RESTING_PLACE}]", "h1", "button"):
            element = element or find(f"{scope} {selector}")
        if element:
            element.focus(plain({"preventScroll": not scroll}))

    def hush(self) -> None:
        """Forget what has been said, which a screen reader could otherwise go back over."""
        self._unsaid.clear()
        self._speech.replaceChildren()

    def say(self, lines: Iterable[str]) -> None:
        """Once the frame that they tell of has been painted."""
        self._unsaid += lines
        self._after_paint.start()

    def _catch_up(self) -> None:
        self.restore_focus()  # first, while the page is laid out
        self._patcher.catch_up()
        if self.is_behind:
            self._after_late_paint.start()
        if lines := self._unsaid[-MOST_SPOKEN_LINES:]:
            self._unsaid.clear()
            self._speech.insertAdjacentHTML("beforeend", "".join(el("p", line).html for line in lines))
            for _ in range(self._speech.childElementCount - MOST_SPOKEN_LINES):
                self._speech.firstElementChild.remove()

    def _note_late_paint(self) -> None:
        self.is_behind = self._patcher.is_behind

    def _focus_soon(self, due: _FocusDue) -> None:
        """Focusing lays the page out, and that and a large draw together would hold the page up."""
        self._focus_due = due
        is_unseen = not (due.scroll or due.from_anywhere)  # after a pointer's press, no ring shows it
        (self._after_paint if is_unseen else self._before_paint).start()


def _successor(last: Any) -> Any:
    """The element itself, or else the one that was drawn in its place. None if there may be a better."""
    if not last.isConnected:
        return last.id and find(f"#{js.CSS.escape(last.id)}")
    return None if _is_adrift(last) else last


def _is_adrift(focused: Any) -> bool:
    return not focused.isConnected or focused.tagName == "BODY" or focused.hasAttribute(_RESTING_PLACE)
