"""The command reports failures in one line, and `play` serves the site."""

import contextlib
import queue
import socket
import subprocess
import sys
import threading
import urllib.error

import pytest

from spacebase_core import GameError
from spacebase_core.cli import build, play
from spacebase_core.cli.main import main
from spacebase_core.cli.site.server import SiteServer
from tests.local_http import get


def only_error_line(capsys):
    (line,) = [line for line in capsys.readouterr().err.splitlines() if not line.startswith("Downloading")]
    return line


@pytest.mark.parametrize(
    ("error", "line"),
    [
        (GameError("that save is damaged"), "spacebase: that save is damaged"),
        (PermissionError(13, "Permission denied", "site"), "spacebase: site: Permission denied"),
        (OSError(28, "No space left on device"), "spacebase: No space left on device"),
    ],
)
def test_expected_failures_are_one_line(monkeypatch, capsys, error, line):
    def fail(_):
        raise error

    monkeypatch.setattr(build, "run", fail)
    assert main(["build", "site"]) == 1
    assert only_error_line(capsys) == line


@pytest.mark.parametrize("arguments", [[], ["build"], ["play", "--port", "70000"], ["play", "--port", "x"]])
def test_bad_arguments_show_the_usage(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert "usage: spacebase" in capsys.readouterr().err


def test_the_package_runs_as_a_module():
    assert "play" in subprocess.check_output([sys.executable, "-m", "spacebase_core", "--help"], text=True)


def test_build_without_npm_says_what_to_install_and_writes_nothing(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("SPACEBASE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    assert main(["build", str(tmp_path / "site")]) == 1
    assert "npm is needed" in only_error_line(capsys)
    assert list(tmp_path.iterdir()) == []


def test_play_on_a_busy_port_says_so(capsys):
    with socket.create_server(("127.0.0.1", 0)) as occupant:
        port = occupant.getsockname()[1]
        assert main(["play", "--port", str(port), "--no-browser"]) == 1
    assert f"port {port} is in use" in only_error_line(capsys)


def test_play_opens_the_browser_on_a_server_that_offers_only_the_site(monkeypatch):
    opened = queue.Queue()
    server = SiteServer(0)
    monkeypatch.setattr(play, "listen", lambda port: server if port == play.DEFAULT_PORT else None)
    monkeypatch.setattr(play, "assemble_site", lambda **_: {"index.html": b"page", "assets/1/a.wasm": b""})
    monkeypatch.setattr(play.webbrowser, "open", opened.put)
    threading.Thread(target=main, args=[["play"]], daemon=True).start()
    url = opened.get(timeout=30)
    try:
        assert server.server_address[0] == "127.0.0.1"
        with get(f"{url}?seed=7") as page:
            assert (page.read(), page.headers["Cache-Control"]) == (b"page", "no-cache")
        with get(f"{url}assets/1/a.wasm") as wasm:
            assert wasm.headers["Content-Type"] == "application/wasm"
        with pytest.raises(urllib.error.HTTPError, match="404"):
            get(f"{url}../pyproject.toml")
    finally:
        server.shutdown()


@pytest.mark.parametrize(
    "arguments",
    [["cards"], ["replay"], ["build"], ["simulate", "--bots", "random,random", "--cards"], ["play"]],
    ids=lambda arguments: arguments[0],
)
def test_a_files_name_cannot_act_on_the_terminal(arguments, monkeypatch, capsys):
    monkeypatch.setattr(build, "assemble_site", lambda **_: {})
    monkeypatch.setattr(build, "write_site", lambda *_: None)
    with contextlib.suppress(SystemExit):
        main([*arguments, "Zoë\x1b[2J\n\u202e.csv"])
    assert r"Zoë\x1b[2J\n\u202e.csv" in "".join(capsys.readouterr())
