"""Fixtures for tests that drive the built site in Chromium."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from e2e.support.shared_build import build_once
from e2e.support.watch import Watch
from harness.browser.chromium import launch_chromium
from harness.browser.host import Host
from spacebase_core import GAMES
from spacebase_core.cli.site.downloads import fetch
from spacebase_core.cli.site.files import read_folder, read_npm_package
from spacebase_core.cli.site.pins import Pin

AXE = Pin("npm", "axe-core", "4.14.1", "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745")
TIMEOUT_MS = 30_000
# A test's page closes before optimising Python's WebAssembly pays back. The benchmarks leave it on.
NO_WASM_OPTIMISER = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
# Making one costs as much as a start, and a reload would find it or not by luck. Ask with snapshot=True.
NO_ROOM_FOR_A_SNAPSHOT = (
    "if (navigator.storage) navigator.storage.estimate = async () => ({quota: 0, usage: 0})"
)

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The output of `spacebase build`. Shared, so leave it as it is."""
    own = tmp_path_factory.getbasetemp()
    return build_once(own.parent if "PYTEST_XDIST_WORKER" in os.environ else own)


@pytest.fixture(scope="session")
def site(site_folder):
    """The built site's contents by path."""
    return read_folder(site_folder)


@pytest.fixture(scope="session")
def axe_source():
    return read_npm_package(fetch(AXE))["axe.min.js"].decode()


# Not for the whole session: Playwright keeps an event loop running, which other tests would trip over.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="module")
def browser(playwright):
    with launch_chromium(playwright, NO_WASM_OPTIMISER) as chromium:
        yield chromium


@pytest.fixture
def hosts():
    running = []
    yield running
    for host in running:
        host.stop()


@pytest.fixture
def start_server(site, hosts):
    """Starts a Host with the site at each of the given folders, such as "games/space/"."""

    def start(*folders, files=site, plain=False):
        copies = {folder + path: content for folder in folders or [""] for path, content in files.items()}
        hosts.append(Host(copies, plain=plain))
        return hosts[-1]

    return start


@pytest.fixture
def server(start_server):
    """The site at `server.url`, with netlify.toml's headers."""
    return start_server()


@pytest.fixture
def watch(hosts):
    """Fails the test on an outside request, or on an error not allowed by `watch.expect_errors`."""
    watcher = Watch(hosts)
    yield watcher
    if problems := watcher.problems():
        pytest.fail("\n".join(problems), pytrace=False)


@pytest.fixture
def new_page(browser, watch, request):
    """Opens a watched page in a fresh profile. `page.context.new_page()` gives a second tab."""
    contexts = []
    # Caching the whole site is dear, so a game's own tests get it only by asking: service_workers="allow".
    caches_the_site = request.path.parent.name not in GAMES

    def open_page(
        *,
        viewport=(1280, 800),
        touch=False,
        color_scheme="dark",
        reduced_motion=False,
        snapshot=False,
        **options,
    ):
        options.setdefault("service_workers", "allow" if caches_the_site else "block")
        context = browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            is_mobile=touch,
            color_scheme=color_scheme,
            reduced_motion="reduce" if reduced_motion else "no-preference",
            **options,
        )
        contexts.append(context)
        if not snapshot:
            context.add_init_script(NO_ROOM_FOR_A_SNAPSHOT)
        context.set_default_timeout(TIMEOUT_MS)
        watch.follow(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()
