"""Builds the site around a tiny page, for tests of starting and updating that need several versions."""

import shutil
import tempfile
from functools import cache
from pathlib import Path

from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.files import Files
from spacebase_core.cli.site.sources import WEB


@cache
def site_that_runs(statement: str) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        web = Path(scratch) / "web"
        shutil.copytree(WEB, web, ignore=shutil.ignore_patterns("spacebase_web", "css", "art"))
        (web / "spacebase_web").mkdir()
        (web / "spacebase_web/__init__.py").touch()
        (web / "spacebase_web/app.py").write_text(f"import js\n\nasync def start():\n    {statement}\n")
        return assemble_site(web)


def site_that_says(text: str) -> Files:
    return site_that_runs(f"js.document.getElementById('app').textContent = {text!r}")
