"""Presses, typing and keys, turned into calls of the actions that elements name."""

from typing import Any

import js

from ..kit.actions import do, read_action
from ..kit.browser import NEAR_PX, find, listen
from .app import App

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_TYPED_INTO = "input:not([type=checkbox], [type=file]), select, textarea"


class Inputs:
    def __init__(self, app: App, root: Any) -> None:
        self._app = app
        self._last_pressed: Any = None
        listen(root, "click", self._clicked)
        listen(root, "input", self._changed)
        listen(root, "submit", lambda event: event.preventDefault())  # its button's press does the work
        listen(root, "scroll", self._scrolled, capture=True, passive=True)
        listen(js.document, "keydown", self._key_pressed)

    def _clicked(self, event: Any) -> None:
        target = event.target
        self._app.by_keyboard = event.detail == 0
        control = target.closest("a[href^='#/'], [data-do]:not(input, select)")
        if not control or event.ctrlKey or event.metaKey:
            return
        if control.tagName == "A":
            event.preventDefault()
        is_under_way = self._app.is_busy and control == self._last_pressed
        if is_under_way or (event.detail > 1 and not self._may_repeat(control)):
            return
        self._last_pressed = control
        if control.hasAttribute("data-do"):
            self._call(control)
        else:
            self._app.call(do(App.on_go, control.getAttribute("href").removeprefix("#/")))

    def _may_repeat(self, control: Any) -> bool:
        """A double click or a held key must not make two moves, or hit what has taken its control's place."""
        return control == self._last_pressed and not control.hasAttribute("data-choice")

    def _changed(self, event: Any) -> None:
        control = event.target
        if not control.hasAttribute("data-do"):
            return
        if control.type == "radio":
            self._call(control)
        elif control.type == "checkbox":
            self._call(control, control.checked)
        elif control.type != "file":
            self._call(control, control.value)
        elif control.files.length:
            self._call(control, control.files.item(0))
            control.value = ""  # so that the same file can be chosen again

    def _scrolled(self, event: Any) -> None:
        """A control with `data-when-near` is pressed by scrolling towards it."""
        for control in event.target.querySelectorAll("[data-when-near]"):
            frame, box = event.target.getBoundingClientRect(), control.getBoundingClientRect()
            if box.top < frame.bottom + NEAR_PX and box.bottom > frame.top - NEAR_PX:
                self._call(control)
                return

    def _key_pressed(self, event: Any) -> None:
        self._app.by_keyboard = True
        self._app.renderer.restore_focus()
        target, key = event.target, str(getattr(event, "key", ""))
        if event.repeat and key == "Enter" and not self._may_repeat(target):
            event.preventDefault()
        if self._app.sheet and key == "Escape" and not event.isComposing:
            event.preventDefault()
            self._app.call(do(App.on_close_sheet))
            return
        if event.altKey or target.matches(_TYPED_INTO) or self._app.sheet:
            return
        if event.ctrlKey or event.metaKey:
            key = "U" if key == "z" else ""
        elif len(key) == 1 and (event.repeat or not self._app.settings["shortcuts"]):
            return
        if key in ARROWS and (group := target.closest("[data-arrows]")):
            event.preventDefault()
            _move_focus(group, target, *ARROWS[key])
        elif key and (control := _control_with_shortcut(key.upper() if len(key) == 1 else key)):
            event.preventDefault()
            control.click()

    def _call(self, control: Any, *values: object) -> None:
        self._app.call(read_action(control.getAttribute("data-do")).given(*values))


def _control_with_shortcut(key: str) -> Any:
    return find(f'#screen [aria-keyshortcuts~="{js.CSS.escape(key)}"]')


def _move_focus(group: Any, start: Any, across: int, down: int) -> None:
    """To the nearest button that way, however the layout has wrapped."""

    def centre(element: Any) -> tuple[float, float]:
        box = element.getBoundingClientRect()
        return box.left + box.width / 2, box.top + box.height / 2

    from_x, from_y = centre(start)
    ahead = []
    for candidate in group.querySelectorAll("button"):
        x, y = centre(candidate)
        forward = (x - from_x) * across + (y - from_y) * down
        sideways = abs((x - from_x) * down) + abs((y - from_y) * across)
        if forward > 10:
            ahead.append((forward + 3 * sideways, candidate))
    if ahead:
        min(ahead, key=lambda entry: entry[0])[1].focus()
