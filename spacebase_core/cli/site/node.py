"""Runs the scripts in jobs/ with the browser's own Python, under Node, and remembers what they made."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from . import cache
from .files import Files, fingerprint, make_zip, read_zip, sha256
from .pins import PYODIDE

JOBS = Path(__file__).with_name("jobs")
RUNNER = "run.mjs"
STANDARD_LIBRARY = "python_stdlib.zip"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", STANDARD_LIBRARY)
TIMEOUT_SECONDS = 600


class NodePython:
    """Every job is a short cut. One that fails makes nothing, and the site is built without it."""

    def __init__(self, pyodide: Files) -> None:
        self.tools = {name: pyodide[name] for name in PYODIDE_FILES} | {RUNNER: (JOBS / RUNNER).read_bytes()}
        self._broken = False

    def key(self, job: str) -> str:
        """For the cache: it changes with whatever might change the job's results."""
        return f"{PYODIDE.sha256} {sha256(self.tools[RUNNER] + script_of(job))}"

    def run_on_each(self, job: str, files: Files) -> Files:
        """For a job that makes one file of each, so that only those that have changed are made again."""
        prefix = self.key(job)
        keys = {path: f"{prefix} {path} {sha256(content)}" for path, content in files.items()}
        made = {path: content for path, key in keys.items() if (content := cache.load(key))}
        for path, content in self.run(job, {path: files[path] for path in keys if path not in made}).items():
            cache.store(keys[path], content)
            made[path] = content
        return made

    def run_on_all(self, job: str, files: Files) -> Files:
        key = f"{self.key(job)} {fingerprint(files)}"
        if cached := cache.load(key):
            return read_zip(cached)
        if made := self.run(job, files):
            cache.store(key, make_zip(made))
        return made

    def run(self, job: str, files: Files) -> Files:
        if not files or self._broken:
            return {}
        given = {"job.py": script_of(job), "given.zip": make_zip(files, deflate=False)}
        try:
            return read_zip(run_under_node(self.tools | given))
        except (OSError, subprocess.SubprocessError) as error:
            self._broken = True
            said = (getattr(error, "stderr", None) or b"").decode(errors="replace").strip()
            cause = said.splitlines()[-1] if "Traceback" in said else "that needs Node.js 18 or newer"
            print(
                f"Could not prepare Python ahead of time ({cause}). "
                "The game will work, but start more slowly.",
                file=sys.stderr,
            )
            return {}


def script_of(job: str) -> bytes:
    return (JOBS / f"{job}.py").read_bytes()


def run_under_node(files: Files) -> bytes:
    with tempfile.TemporaryDirectory(prefix="spacebase-") as scratch:
        folder = Path(scratch)
        for name, content in files.items():
            (folder / name).write_bytes(content)
        command = [shutil.which("node") or "node", RUNNER]
        subprocess.run(command, cwd=folder, capture_output=True, timeout=TIMEOUT_SECONDS, check=True)
        return (folder / "made.zip").read_bytes()
