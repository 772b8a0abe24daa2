"""From a control's markup to a method, and what happens if there is none."""

import sys
from unittest.mock import MagicMock, Mock

import pytest

from tests.fuzz import browserless  # noqa: F401

# isort: split
from spacebase_web.kit.actions import change, do, read_action
from spacebase_web.kit.markup import el
from spacebase_web.shell import app as shell
from spacebase_web.shell.app import App, Screen


class Pad(Screen):
    noted = None

    def on_note(self, *values):
        self.noted = values

    def on_pass_on(self):
        self.app.call(do(Pad.on_note, "passed on"))


@pytest.fixture
def app(monkeypatch):
    for service in ("Settings", "Store", "Renderer", "Navigation"):
        monkeypatch.setattr(shell, service, MagicMock())
    app = App(Mock(), Mock())
    app.store.problem = ""
    app.report = Mock()
    yield app
    sys.modules["js"].reset_mock()


def test_a_press_calls_the_method_with_the_values_that_were_drawn(app):
    app.show(Pad(app))
    drawn = el("button", do=do(Pad.on_note, ("buy", "ride", 7), None))
    app.call(read_action(drawn.attributes["data-do"]))
    assert app.screen.noted == (("buy", "ride", 7), None)


def test_the_value_of_an_input_comes_last(app):
    app.show(Pad(app))
    drawn = el("input", change=change(Pad.on_note, 2))
    app.call(read_action(drawn.attributes["data-do"]).given("Ann"))
    assert app.screen.noted == (2, "Ann")


def test_a_press_is_drawn_once_though_its_action_calls_another(app):
    app.show(Pad(app))
    for presses in (1, 2):
        app.call(do(Pad.on_pass_on))
        assert (app.screen.noted, app.renderer.draw.call_count) == (("passed on",), 1 + presses)


def test_an_action_that_nothing_on_show_has_is_reported(app):
    app.show(Screen(app))
    app.call(do(Pad.on_note))
    (error,) = app.report.call_args.args
    assert isinstance(error, LookupError)
    assert "on_note" in str(error)


def test_a_press_on_a_screen_that_has_gone_is_no_fault(app):
    app.show(gone := Pad(app))
    app.screen = Screen(app)  # as while another one loads
    app.call(do(Pad.on_note))
    assert (gone.noted, app.report.called) == (None, False)


def test_a_string_is_no_action():
    with pytest.raises(AttributeError):
        el("button", do="note")
