"""The frames that screens sit in: an ordinary page, the bar above a table, and the question below it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from spacebase_core.match import SeatView
from spacebase_core.match.lessons import Progress

from ..kit import motion
from ..kit.actions import do
from ..kit.browser import find, plain
from ..kit.markup import Child, Node, el, icon, unseen
from ..kit.widgets import emblem, icon_button, player
from .app import App
from .play.actions import BarActions, TableActions


def page(title: str, *content: Child, back: str = "", wide: bool = False) -> Node:
    """`back` is where the arrow leads if the player came from no other screen."""
    return el(
        "main.page",
        el(
            "header.page-header",
            icon_button("back", "Back", do(App.on_back, back)),
            el("h1", title, tabindex=-1),
            _home_link(),
        ),
        content,
        classes={"wide": wide},
    )


def table_bar(seen: SeatView[Any], title: Child, *tools: Child) -> Node:
    playing = seen.live and not isinstance(seen.lesson, Progress)
    before, after = _bar_buttons(playing=playing, can_undo=not seen.undo_obstacle, is_rated=seen.is_rated)
    return el("header.table-bar", _home_link(), el("h1", title, tabindex=-1), before, tools, after)


@cache
def _bar_buttons(*, playing: bool, can_undo: bool, is_rated: bool) -> tuple[Child, Child]:
    """Those before a game's own, and those after."""
    undo = icon_button("undo", "Undo", do(BarActions.on_undo), shortcut="U", aria_disabled=not can_undo)
    menu = icon_button("menu", "Menu", do(BarActions.on_show_menu), shortcut="M", classes={"rated": is_rated})
    return playing and undo, (
        icon_button("log", "Log", do(TableActions.on_show_log), shortcut="L"),
        playing and menu,
        is_rated and unseen("This game is rated."),
        el("span", do=do(TableActions.on_show_shortcuts), aria_keyshortcuts="?", hidden=True),
    )


def question_bar(
    seen: SeatView[Any],
    lead: Child,
    title: Child,
    detail: Child,
    controls: Child,
    *,
    above: Child = None,
    aside: Child = None,
    is_brief: bool = False,
) -> Node:
    """Where a table asks its question, or says what is going on. It takes on the colour of who is asked.

    A brief title may stand beside the detail, where that saves a line.
    """
    named = seen.asking and seen.shared_screen
    return el(
        "section.question",
        _lesson_text(seen),
        above,
        el(
            "div.question-main",
            lead,
            el(
                "div.question-text",
                el(
                    "h2",
                    named
                    and el(
                        "span.asked",
                        emblem(seen.viewer),
                        el("bdi", seen.seating.shown_names[seen.viewer]),
                    ),
                    el("span", title),
                    id="question-title",
                ),
                el("div.question-detail", detail),
                _awaited(seen),
                classes={"brief": is_brief},
            ),
            aside,
            el("div.question-controls", controls, data_arrows=True),
        ),
        id="question",
        classes={"asking": seen.asking, f"seat-{seen.viewer}": named},
        aria_labelledby="question-title",
        tabindex=-1,
        data_rests_focus=True,
    )


def picture_row(pictures: Sequence[Node]) -> Node | None:
    """For the eye alone: it goes with words that name what it shows."""
    return el("span.pictures", pictures, aria_hidden=True) if pictures else None


def bring_into_view(selector: str) -> None:
    """Scroll no further than it takes."""
    if element := find(selector):
        behaviour = "smooth" if motion.is_welcome() else "instant"
        element.scrollIntoView(plain({"block": "nearest", "behavior": behaviour}))


def _awaited(seen: SeatView[Any]) -> Node | None:
    names = seen.seating.shown_names
    others = [player(seat, names[seat]) for seat in seen.awaited if not (seat == seen.viewer and seen.asking)]
    return el("p.awaited", "Also choosing: " if seen.asking else "Waiting for ", others) if others else None


@cache
def _home_link() -> Node:
    return el("a.icon-button", icon("home"), href="#/", aria_label="Home", title="Home")


def _lesson_text(seen: SeatView[Any]) -> Node | None:
    progress = seen.lesson
    if progress is None:
        return None
    words = progress.words(asking=seen.asking)
    return el(
        "div.guide",
        icon("lesson" if isinstance(progress, Progress) else "puzzle"),
        el(
            "div",
            el("strong", progress.heading),
            words and el("p", words),
            progress.nudge and el("p.nudge", progress.nudge),
        ),
    )
