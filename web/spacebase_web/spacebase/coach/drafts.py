"""The editor's position: kept with the settings, and its earlier versions until the page is closed."""

from collections import deque
from contextlib import suppress

from spacebase_core import Game, GameError
from spacebase_core.spacebase.coach import Draft
from spacebase_core.spacebase.state import State

from ...shell.app import App

MOST_UNDOS = 100

_earlier: deque[str] = deque(maxlen=MOST_UNDOS)


def blank(app: App) -> Draft:
    return Draft(cards=app.settings["own_cards"] or None)


def kept(app: App) -> Draft:
    try:
        return Draft.loads(app.settings["draft"]) if app.settings["draft"] else blank(app)
    except GameError as error:
        app.tell(
            f"The position that was kept here will not open, so this is a fresh one. {error}", is_error=True
        )
        return blank(app)


def keep(app: App, draft: Draft, *, undoable: bool = True) -> None:
    before, after = app.settings["draft"], draft.dumps()
    if after != before:
        if undoable:
            _earlier.append(before)
        app.settings.set("draft", after)


def can_undo() -> bool:
    return bool(_earlier)


def undo(app: App) -> Draft:
    if _earlier:
        app.settings.set("draft", _earlier.pop())
    return kept(app)


def change_cards(app: App, earlier: str, cards: str) -> str:
    """Positions made with the set that was in use follow it; one from a game with other cards keeps those.

    Returns why the kept position cannot follow, if it cannot.
    """
    for index, version in enumerate(list(_earlier)):
        with suppress(GameError):
            _earlier[index] = _with_cards(version, earlier, cards)
    try:
        app.settings.set("draft", _with_cards(app.settings["draft"], earlier, cards))
    except GameError as error:
        return str(error)
    return ""


def _with_cards(version: str, earlier: str, cards: str) -> str:
    if not version or (draft := Draft.loads(version)).options["cards"] != (earlier or None):
        return version
    draft.set_option("cards", cards or None)
    return draft.dumps()


async def open_in_editor(app: App, game: Game[State]) -> None:
    keep(app, Draft.of(game))
    await app.on_go("spacebase/position")
