"""Builds and deploys the site around a tiny page, for tests that need several versions."""

import shutil
import tempfile
from functools import cache
from pathlib import Path

from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.files import Files
from spacebase_core.cli.site.sources import WEB

WARM_UP = "def warm_up():\n    from . import app\n\nPARTS = {'start': warm_up}\n"
# It loops because the browser also checks by itself, and a check under way may have seen the old files.
INSTALL_UPDATE = """async old => {
    const registration = await navigator.serviceWorker.getRegistration();
    const newest = () => registration.installing ?? registration.waiting ?? registration.active;
    while (newest() === old) await registration.update();
    const worker = newest();
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise(resolve => worker.addEventListener("statechange", resolve, {once: true}));
    }
    return worker.state === "activated";
}"""


@cache
def site_that_runs(statement: str) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        web = Path(scratch) / "web"
        shutil.copytree(WEB, web, ignore=shutil.ignore_patterns("spacebase_web", "css", "art"))
        (web / "spacebase_web").mkdir()
        (web / "spacebase_web/__init__.py").touch()
        (web / "spacebase_web/app.py").write_text(f"import js\n\nasync def start():\n    {statement}\n")
        (web / "spacebase_web/warm_up.py").write_text(WARM_UP)
        (web / "spacebase_web/stills.py").write_text("stills = dict")
        return assemble_site(web)


def site_that_says(text: str) -> Files:
    return site_that_runs(f"js.document.getElementById('app').textContent = {text!r}")


def deploy(page, server, files):
    """Replaces the site, and says whether the page's offline copy took up the new version."""
    old_worker = page.evaluate_handle("navigator.serviceWorker.controller")
    server.files = dict(files)
    return page.evaluate(INSTALL_UPDATE, old_worker)
