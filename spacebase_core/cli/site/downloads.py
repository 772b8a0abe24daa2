"""Gets pinned packages with npm and pip, so that the user's own mirror and proxy settings apply."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from . import cache
from .errors import SiteError
from .files import sha256
from .pins import BROWSER_PYTHON, Pin

TIMEOUT_SECONDS = 900


def fetch(pin: Pin) -> bytes:
    """The package's archive, checked against its pinned hash."""
    cached = cache.load(pin.sha256)
    if cached is not None and sha256(cached) == pin.sha256:
        return cached
    print(f"Downloading {pin} ...", file=sys.stderr, flush=True)
    archive = download(pin)
    if sha256(archive) != pin.sha256:
        raise SiteError(
            f"{pin} from {pin.client} has the wrong hash, so it was not used: "
            f"expected SHA-256 {pin.sha256}, got {sha256(archive)}"
        )
    cache.store(pin.sha256, archive)
    return archive


def download(pin: Pin) -> bytes:
    with tempfile.TemporaryDirectory(prefix="spacebase-") as scratch:
        folder = Path(scratch)
        command = npm_command(pin) if pin.client == "npm" else pip_command(pin, folder)
        try:
            result = subprocess.run(
                command,
                cwd=folder,
                # That setting guards against installing, but would make pip refuse to download too.
                env=os.environ | {"PIP_REQUIRE_VIRTUALENV": "0", "PIP_REQUIRE_VENV": "0"},
                capture_output=True,
                text=True,
                errors="replace",
                timeout=TIMEOUT_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired as error:
            raise SiteError(f"{pin.client} took too long to download {pin}. Is the network up?") from error
        archives = [*folder.glob("*.tgz"), *folder.glob("*.whl")]
        if result.returncode != 0 or len(archives) != 1:
            raise SiteError(
                f"{pin.client} could not download {pin} ({first_error(result.stderr)}). "
                "The first build needs the network."
            )
        return archives[0].read_bytes()


def first_error(output: str) -> str:
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    errors = [line for line in lines if line.lower().startswith(("npm err", "error"))]
    return (errors or lines or ["no reason given"])[0]


def npm_command(pin: Pin) -> list[str]:
    # On Windows a shell script called plain "npm" lies beside it, which some Pythons would find first.
    npm = (sys.platform == "win32" and shutil.which("npm.cmd")) or shutil.which("npm")
    if npm is None:
        raise SiteError(f"npm is needed to download {pin}, but is not on PATH. It comes with Node.js.")
    return [npm, "pack", f"{pin.name}@{pin.version}", "--ignore-scripts", "--loglevel=error"]


def pip_command(pin: Pin, scratch: Path) -> list[str]:
    # The wheel is for the browser's Python, which may be newer than this one and runs no compiled module.
    for_browser = [
        "--only-binary=:all:",
        "--platform=any",
        f"--python-version={BROWSER_PYTHON}",
        "--ignore-requires-python",
    ]
    return [*find_pip(scratch), "download", "--no-deps", *for_browser, f"{pin.name}=={pin.version}"]


def find_pip(scratch: Path) -> list[str]:
    """Environments made by uv or pipx have no pip, but Python can usually make one that does."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    venv = scratch / "venv"
    if subprocess.run([sys.executable, "-m", "venv", venv], capture_output=True, check=False).returncode == 0:
        return [str(venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")), "-m", "pip"]
    if pip := shutil.which("pip3") or shutil.which("pip"):
        return [pip]
    raise SiteError("pip is needed for the first build. On Debian or Ubuntu, install python3-venv.")
