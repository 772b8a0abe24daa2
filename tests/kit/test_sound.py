from unittest.mock import Mock

import tests.fuzz.browserless  # noqa: F401

# isort: split
from spacebase_web.kit import sound


def test_sound_that_a_call_has_interrupted_is_silent_until_the_next_press_resumes_it(monkeypatch):
    context, listeners = Mock(state="running", currentTime=0), {}
    monkeypatch.setattr(sound, "js", Mock(**{"AudioContext.new.return_value": context}))
    monkeypatch.setattr(sound, "listen", lambda _, kind, handler, **__: listeners.update({kind: handler}))
    sound._context.cache_clear()
    sound.play("gain")
    assert (context.createOscillator.call_count, context.resume.call_count) == (2, 0)

    context.state = "interrupted"
    sound.play("gain")
    assert context.createOscillator.call_count == 2
    context.resume.reset_mock()
    listeners["click"](None)
    context.resume.assert_called_once()
    sound._context.cache_clear()
