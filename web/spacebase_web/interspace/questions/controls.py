"""Buttons that make a move."""

from typing import Any

from spacebase_core.interspace.vocabulary.options import Option
from spacebase_core.interspace.words.describer import Wording

from ...kit.actions import do
from ...kit.markup import Child, Node, el
from ...kit.widgets import icon_button
from ..actions import Actions
from ..scene import Scene


def choice(label: Child, *options: Option, style: str = "", **attributes: Any) -> Node:
    press = do(Actions.on_commit, *options)
    return el("button.button", label, classes=style, data_choice=True, do=press, **attributes)


def offered(
    scene: Scene, label: Child, option: Option, reason: str | None, style: str, tip: str = "", **more: Any
) -> Node:
    """One element whether it is legal or not, so that focus stays. A barred one says why when pressed."""
    is_legal, why_not = scene.allows(option), reason or "That cannot be done now."
    return el(
        "button.button",
        label,
        classes=f"{style}{' is-wanted' * scene.is_wanted(option)}",
        data_choice=is_legal,
        data_option=" ".join(map(str, option)),
        aria_disabled=not is_legal,
        title=(tip or None) if is_legal else reason,
        do=do(Actions.on_commit, option) if is_legal else do(Actions.on_explain, why_not),
        **more,
    )


def see_the_map() -> Node:
    return icon_button("is-map", "See the map", do(Actions.on_toggle_offer))


def captioned(words: Wording) -> list[Node]:
    return [el("span.is-raise-title", words.title), el("small", words.detail)]
