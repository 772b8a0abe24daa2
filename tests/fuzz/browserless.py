"""The page's views without a browser: import this before any of them. Views only build markup."""

import sys
from unittest.mock import MagicMock, Mock

from spacebase_core import GameError
from spacebase_core.match import Device, Match
from spacebase_core.table.thinking import finished

sys.modules["js"] = MagicMock()
sys.modules["pyodide"] = sys.modules["pyodide.ffi"] = Mock(JsException=type("JsException", (Exception,), {}))

from spacebase_web.shell.game_page import page_of  # noqa: E402
from spacebase_web.shell.play.log import LatestTurns  # noqa: E402
from spacebase_web.shell.screens.result import charting, result_view  # noqa: E402
from spacebase_web.shell.settings_values import DEFAULTS  # noqa: E402


def draw(game):
    """As the page would on opening the game: its table, its log and any result."""
    draw_match(Match(game.copy()))


def draw_match(match):
    device = Device(match)
    table = page_of(match.game.name).table(Mock(settings=DEFAULTS), device)
    device.uncover()
    views = [table.view(None), whole_log(device), *([whole_result(match)] if match.game.over else [])]
    sys.modules["js"].reset_mock()  # it remembers every call
    if match.fault and not isinstance(match.fault, GameError):
        raise match.fault
    check_is_all_text(*views)


def whole_result(match):
    return result_view(match, "id", panels=finished(charting(match.game)))


def whole_log(device):
    return LatestTurns(10**6).view(device.view.log)


def check_is_all_text(*views):
    assert all(view.html and "<img" not in view.html for view in views)
