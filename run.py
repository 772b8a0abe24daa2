#!/usr/bin/env python3
"""Play, test or lint Space Base and InterSpace from a fresh checkout. Needs only Python 3.11+ and npm.

python3 run.py play [--port N] [--no-browser]   build the site and open the game
python3 run.py test [pytest arguments]          set up .venv and Chromium, and run the tests
python3 run.py check                            lint, replay the pinned games and run the quick rule tests
python3 run.py lint                             run ruff and mypy
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
REQUIREMENTS = ROOT / "requirements" / "dev.txt"
OLDEST_PYTHON = (3, 11)
PYTEST = (VENV_PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal")
QUICK_TESTS = (
    *("tests/pinned_games", "tests/released", "tests/table/test_imports.py"),
    *("tests/spacebase/rules", "tests/interspace/rules", "tests/interspace/advanced"),
)


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    try:
        return subprocess.run(command, cwd=ROOT, check=False, capture_output=quiet).returncode == 0
    except OSError:
        return False


def set_up_venv() -> None:
    """Install the pinned tools and this checkout into .venv, unless that is already done."""
    inputs = REQUIREMENTS.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    wanted = hashlib.sha256(inputs).hexdigest()
    stamp = VENV / "installed.sha256"
    if VENV_PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv ...", flush=True)
    pip = (VENV_PYTHON, "-m", "pip", "--disable-pip-version-check")
    install = (*pip, "install", "--quiet", "--no-user")
    usable = succeeds(*pip, "--version", quiet=True)
    if not usable and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Could not create .venv. On Debian or Ubuntu, install python3-venv first.")
    if not succeeds(*install, "--require-hashes", "-r", REQUIREMENTS):
        sys.exit("Could not install the test tools; pip's reason is above.")
    if not succeeds(*install, "--no-deps", "--no-build-isolation", "--editable", ROOT):
        sys.exit("Could not install this checkout into .venv; pip's reason is above.")
    stamp.write_text(wanted)


def has_chromium() -> bool:
    return succeeds(VENV_PYTHON, "-m", "harness.browser.chromium", quiet=True)


def set_up_chromium() -> None:
    if has_chromium():
        return
    if setting := os.environ.get("SPACEBASE_CHROMIUM"):
        sys.exit(f"SPACEBASE_CHROMIUM is {setting}, which is not a program.")
    print("Installing Chromium for the browser tests ...", flush=True)
    can_use_apt = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    download = (VENV_PYTHON, "-m", "playwright", "install", "--no-shell", "chromium")
    if succeeds(*download, quiet=True):  # where it is blocked, it prints a stack trace for each mirror
        if can_use_apt:
            succeeds(VENV_PYTHON, "-m", "playwright", "install-deps", "chromium")
    elif can_use_apt:
        print("Playwright's download failed; trying apt ...", flush=True)
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds("apt-get", "update", "-qq")
        for package in ("chromium", "chromium-headless-shell"):  # the second only makes the tests quicker
            succeeds("apt-get", "install", "-qq", "--yes", "--no-install-recommends", package)
    if not has_chromium():
        sys.exit("Could not download Chromium. Install it or Chrome, or set SPACEBASE_CHROMIUM to its path.")


def play(arguments: list[str]) -> int:
    # Building and serving need only the standard library, so the package runs straight from the checkout.
    from spacebase_core.cli.main import main as spacebase

    return spacebase(["play", *arguments])


def test(arguments: list[str]) -> int:
    set_up_venv()
    set_up_chromium()
    return subprocess.call([*PYTEST, *arguments], cwd=ROOT)


def lint(arguments: list[str]) -> int:
    if arguments:
        sys.exit("lint takes no arguments.")
    set_up_venv()
    tools = [("ruff", "check"), ("ruff", "format", "--check"), ("mypy",)]
    results = [succeeds(VENV_PYTHON, "-m", *tool) for tool in tools]
    return 0 if all(results) else 1


def check(arguments: list[str]) -> int:
    if arguments:
        sys.exit("check takes no arguments.")
    return lint([]) or subprocess.call([*PYTEST, "-q", *QUICK_TESTS], cwd=ROOT)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Space Base needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    commands = {"play": play, "test": test, "check": check, "lint": lint}
    if not arguments or arguments[0] not in commands:
        print(__doc__)
        return 0 if arguments in (["-h"], ["--help"]) else 2
    try:
        return commands[arguments[0]](arguments[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
