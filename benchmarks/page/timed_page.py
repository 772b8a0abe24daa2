"""A laptop-sized page of the built site, for the benchmarks that time what happens on it."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Page, sync_playwright

from harness.browser.chromium import launch_chromium
from harness.browser.games import choose_file
from spacebase_core import Game
from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.files import Files
from spacebase_core.cli.site.server import SiteServer

TIMEOUT_MS = 120_000


@contextmanager
def timed_page(stopwatch: str, *, returning: bool = False, site: Files | None = None) -> Iterator[Page]:
    """Open at the settings, with bots at the instant pace. The script runs before the page's own.

    With `returning`, the site keeps its offline copy and its snapshot, as for a visitor who comes back.
    """
    with SiteServer(0) as server, sync_playwright() as playwright, launch_chromium(playwright) as browser:
        server.files = site or assemble_site()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page(
            viewport={"width": 1440, "height": 900}, service_workers="allow" if returning else "block"
        )
        page.set_default_timeout(TIMEOUT_MS)
        page.add_init_script(stopwatch)
        page.goto(server.url + "#/settings")
        page.get_by_role("radio", name="Instant").check()
        yield page
        server.shutdown()


def in_the_first_format(game: Game[Any]) -> str:
    """A save that any release opens, so that two can be timed on the same game."""
    save = json.loads(game.dumps())
    del save["match"]
    return json.dumps(save | {"version": 1})


def import_save(page: Page, save: str) -> None:
    page.evaluate("location.hash = '#/games'")
    choose_file(page, "Import a game", "game.json", save)
