"""Builds the site once for a test run, however many workers ask for it."""

import subprocess
import sys
import time
from pathlib import Path

from spacebase_core.cli.site.files import write_atomically

TIMEOUT_SECONDS = 1800


def build_once(shared: Path) -> Path:
    """The first worker to claim the job builds. The others wait for its outcome."""
    site, outcome = shared / "site", shared / "site.outcome"
    try:
        site.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not outcome.exists() and time.monotonic() < deadline:
            time.sleep(0.1)
    else:
        command = [sys.executable, "-m", "spacebase_core", "build", site]
        result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        write_atomically(outcome, b"built" if result.returncode == 0 else result.stdout)
    if outcome.read_bytes() != b"built":
        raise RuntimeError(f"The site did not build:\n{outcome.read_text(errors='replace')}")
    return site
