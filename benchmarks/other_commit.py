"""Another commit of this project, checked out and built, for the benchmarks that time ours beside it."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from spacebase_core.cli.site.files import Files

ROOT = Path(__file__).parents[1]


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.check_call(["git", "clone", "--quiet", "--no-checkout", ROOT, folder])
        subprocess.check_call(["git", "checkout", "--quiet", commit], cwd=folder)
        yield Path(folder)


def python_in(tree: Path, *arguments: str) -> str:
    return subprocess.check_output([sys.executable, *arguments], cwd=tree, text=True)


def site_of(tree: Path) -> Files:
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder, "site")
        python_in(tree, "-m", "spacebase_core", "build", str(site))
        files = (path for path in site.rglob("*") if path.is_file())
        return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}
