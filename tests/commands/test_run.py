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


@pytest.mark.parametrize("is_clean", [True, False])
def test_check_runs_the_quick_tests_only_after_a_clean_lint(monkeypatch, is_clean):
    started = []
    monkeypatch.setattr(run, "set_up_venv", lambda: None)
    monkeypatch.setattr(run, "succeeds", lambda *command: is_clean or "mypy" not in command)
    monkeypatch.setattr(run.subprocess, "call", lambda command, cwd: started.append(command) or 0)
    assert (run.main(["check"]) == 0, len(started)) == (is_clean, is_clean)
    assert all((run.ROOT / tests).exists() for tests in run.QUICK_TESTS)
