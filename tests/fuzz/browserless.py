"""The page's views without a browser: import this before any of them. Views only build markup."""

import sys
from unittest.mock import MagicMock, Mock

from spacebase_core import Seating

sys.modules["js"] = MagicMock()
sys.modules["pyodide"] = sys.modules["pyodide.ffi"] = Mock(JsException=type("JsException", (Exception,), {}))

from spacebase_web.shell.game_page import page_of  # noqa: E402
from spacebase_web.shell.play.session import Session  # noqa: E402
from spacebase_web.shell.screens.result import result_view  # noqa: E402
from spacebase_web.shell.settings_values import DEFAULTS  # noqa: E402


def draw(game, notes=None):
    """As the page would on opening the game: its table, its log and any result."""
    game = game.copy()
    game.seating = game.seating or Seating.unnamed(game.players)
    session = Session(game, DEFAULTS, notes=notes)
    table = page_of(game.name).table(Mock(settings=DEFAULTS), session)
    session.uncover()
    views = [table.view(None), session.log.view(), *([result_view(session, "id")] if game.over else [])]
    sys.modules["js"].reset_mock()  # it remembers every call
    if session.unreported:
        raise session.unreported
    check_is_all_text(*views)


def check_is_all_text(*views):
    assert all(view.html and "<img" not in view.html for view in views)
