"""`run.py` sets up the tests without noise."""

import sys

import pytest

import run


def test_a_blocked_download_of_chromium_is_told_in_one_line(monkeypatch, tmp_path, capfd):
    (tmp_path / "playwright.py").write_text("raise ConnectionError('blocked')")
    monkeypatch.setattr(run, "ROOT", tmp_path)  # so that `-m playwright` finds that one
    monkeypatch.setattr(run, "VENV_PYTHON", sys.executable)
    monkeypatch.setattr(run, "has_chromium", lambda: False)
    monkeypatch.delenv("SPACEBASE_CHROMIUM", raising=False)
    monkeypatch.setenv("PATH", "")  # no apt-get
    with pytest.raises(SystemExit, match=r"^Could not download Chromium\. .*$"):
        run.set_up_chromium()
    assert capfd.readouterr() == ("Installing Chromium for the browser tests ...\n", "")
