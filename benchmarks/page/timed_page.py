"""A page of the built site, for the benchmarks that time what happens on it."""

import json
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from benchmarks.other_commit import ROOT, checked_out, site_of
from harness.browser.chromium import launch_chromium
from harness.browser.games import choose_file
from spacebase_core import Game
from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.files import Files
from spacebase_core.cli.site.server import SiteServer

TIMEOUT_MS = 120_000
LAPTOP, PHONE = ViewportSize(width=1440, height=900), ViewportSize(width=390, height=664)
PHONE_SLOWDOWN = 4


@contextmanager
def timed_page(stopwatch: str, *, returning: bool = False, site: Files | None = None) -> Iterator[Page]:
    """In a browser of its own."""
    with (
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        page_in(browser, stopwatch, returning=returning, site=site) as page,
    ):
        yield page


@contextmanager
def pages_beside(
    commit: str | None, stopwatch: str, *, phone: bool
) -> Iterator[tuple[Path, dict[str, Page]]]:
    """A page of that commit's site, if one is named, and one of ours. The tree is that of the older."""
    with sync_playwright() as playwright, launch_chromium(playwright) as browser, ExitStack() as stack:
        oldest = stack.enter_context(checked_out(commit)) if commit else ROOT
        sites = {**({commit: site_of(oldest)} if commit else {}), "now": None}
        pages = {
            name: stack.enter_context(page_in(browser, stopwatch, site=site, phone=phone))
            for name, site in sites.items()
        }
        yield oldest, pages


@contextmanager
def page_in(
    browser: Browser,
    stopwatch: str,
    *,
    returning: bool = False,
    site: Files | None = None,
    phone: bool = False,
) -> Iterator[Page]:
    """Open at the settings, with bots at the instant pace. The script runs before the page's own.

    With `returning`, the site keeps its offline copy and its snapshot, as for a visitor who comes back.
    A `phone` has a small touch screen. Its processor is slow only `in_turns`.
    """
    with SiteServer(0) as server:
        server.files = site or assemble_site()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page(
            viewport=PHONE if phone else LAPTOP,
            has_touch=phone,
            service_workers="allow" if returning else "block",
        )
        page.set_default_timeout(TIMEOUT_MS)
        page.add_init_script(stopwatch)
        page.goto(server.url + "#/settings")
        page.get_by_role("radio", name="Instant").check()
        yield page
        server.shutdown()


def in_turns(pages: dict[str, Page]) -> Iterator[tuple[str, Page]]:
    """Each by its name. A phone is slowed only in its turn, since slowing it keeps a core busy."""
    for name, page in pages.items():
        devtools = page.context.new_cdp_session(page)
        devtools.send(
            "Emulation.setCPUThrottlingRate", {"rate": PHONE_SLOWDOWN if page.viewport_size == PHONE else 1}
        )
        yield name, page
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        devtools.detach()


def in_the_first_format(game: Game[Any]) -> str:
    """A save that any release opens, so that two can be timed on the same game."""
    save = json.loads(game.dumps())
    del save["match"]
    return json.dumps(save | {"version": 1})


def import_save(page: Page, save: str) -> None:
    page.evaluate("location.hash = '#/games'")
    choose_file(page, "Import a game", "game.json", save)
