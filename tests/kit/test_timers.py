from unittest.mock import Mock

import tests.fuzz.browserless  # noqa: F401

# isort: split
from spacebase_web.kit import browser


def test_a_timer_that_has_been_disposed_of_gives_the_browser_nothing_to_call(monkeypatch):
    monkeypatch.setattr(browser, "js", js := Mock(**{"document.hidden": False}))
    timer, after_paint = browser.Timer(print), browser.AfterPaint(print)
    for _ in range(2):
        timer.start(5)
        after_paint.start()
        assert (js.setTimeout.call_count, js.requestAnimationFrame.call_count) == (1, 1)
        timer.dispose()
        after_paint.dispose()
