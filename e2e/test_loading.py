"""The loading screen shows progress, names the cause of any failure, and recovers on Retry."""

import pytest
from playwright.sync_api import expect

from e2e.support.either_game import move_on
from e2e.support.variants import site_that_runs, site_that_says
from harness.browser.games import game_link
from harness.browser.pages import (
    accessibility_violations,
    open_ready,
    reload_ready,
    wait_for_body,
    wait_until_ready,
)
from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.node import NodePython


@pytest.fixture
def server(start_server):
    return start_server(files=site_that_says("started"))


def cause_of_failure(page):
    wait_for_body(page, "[data-state=failed]")
    expect(page.get_by_role("button", name="Retry", exact=True)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    return page.get_by_role("alert").inner_text()


def retry_and_start(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Retry", exact=True).click()
    wait_until_ready(page)
    assert page.inner_text("#app") == "started"


def test_the_loading_screen_paints_before_any_other_file_and_shows_real_progress(
    page, start_server, axe_source
):
    server = start_server()
    server.hold("boot.js")
    page.goto(server.url, wait_until="commit")
    expect(page.get_by_role("heading", name="Space Base", exact=True)).to_be_visible()
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    assert page.get_attribute("body", "data-state") == "loading"

    server.hold("python_stdlib.zip")
    server.release("boot.js")
    page.wait_for_function("document.querySelector('progress').value > 35")
    assert page.evaluate("document.querySelector('progress').value") < 70
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert accessibility_violations(page, axe_source) == []


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_loading_screen_fits_a_small_phone_and_moves_only_if_allowed(new_page, server, reduced_motion):
    server.hold("*.wasm")
    page = new_page(viewport=(320, 568), touch=True, reduced_motion=reduced_motion)
    page.goto(server.url, wait_until="domcontentloaded")
    assert page.evaluate("document.getAnimations().length") == (0 if reduced_motion else 1)
    assert page.evaluate("document.getElementById('boot').scrollWidth") == 320


def test_a_missing_file_is_named_and_retry_recovers(page, server, watch, axe_source):
    watch.expect_errors("404")
    intact = dict(server.files)
    del server.files[server.path_of("*.wasm")]
    page.goto(server.url)
    assert "pyodide.asm.wasm is missing" in cause_of_failure(page)
    assert accessibility_violations(page, axe_source) == []

    server.files = intact
    retry_and_start(page)


def test_a_damaged_file_is_named_and_retry_gets_past_the_cached_copy(page, server):
    intact = dict(server.files)
    wheel = server.path_of("spacebase_core-*")
    # The same length, and sent as immutable: the browser's cache will hold on to this bad copy.
    server.files[wheel] = intact[wheel][::-1]
    page.goto(server.url)
    assert ".whl arrived damaged" in cause_of_failure(page)

    server.files = intact
    retry_and_start(page)


def test_a_broken_start_up_script_is_reported_and_retry_recovers(page, server, watch):
    watch.expect_errors("Unexpected")
    intact = dict(server.files)
    server.files[server.path_of("boot.js")] = b"(() => {"
    page.goto(server.url)
    assert "boot.js" in cause_of_failure(page)

    server.files = intact
    retry_and_start(page)


def test_a_stalled_download_is_reported_and_play_starts_if_it_resumes(page, server):
    server.hold("*.wasm")
    page.clock.install()
    page.goto(server.url, wait_until="domcontentloaded")
    # Each file that still trickles in restarts the wait.
    while page.get_attribute("body", "data-state") == "loading":
        page.clock.fast_forward(31_000)
    assert "stalled" in cause_of_failure(page)

    server.release("*.wasm")
    wait_for_body(page, "[data-state=ready]")
    assert page.inner_text("#app") == "started"


def test_a_python_exception_is_shown_as_text_and_retry_gets_the_fixed_site(page, start_server):
    server = start_server(files=site_that_runs("raise ValueError('no <b>dice</b>')"))
    page.goto(server.url)
    assert "ValueError: no <b>dice</b>" in cause_of_failure(page)
    page.get_by_text("Technical details", exact=True).click()
    assert "spacebase_web/app.py" in page.inner_text("#boot-trace")
    assert page.locator(".py-error").count() == 0

    server.files = site_that_says("started")
    retry_and_start(page)


@pytest.mark.parametrize(
    ("browser_lacks", "cause"),
    [
        ("delete window.WebAssembly", "has no WebAssembly"),
        ("WebAssembly.instantiateStreaming = async () => { throw Error('too new') }", "cannot run"),
    ],
    ids=["none", "too old"],
)
def test_a_browser_without_usable_webassembly_is_told_so(page, server, browser_lacks, cause):
    page.add_init_script(browser_lacks)
    page.goto(server.url)
    assert cause in cause_of_failure(page)


@pytest.mark.parametrize("browser_lacks", ["delete HTMLElement.prototype.inert", "FormData = class {}"])
def test_an_old_browser_is_told_which_ones_will_do_and_downloads_no_python(page, server, browser_lacks):
    page.add_init_script(browser_lacks)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("too old. The game needs Safari 16.4")
    expect(page.get_by_role("button", name="Retry", exact=True)).to_be_hidden()
    assert not any(path.endswith(".wasm") for path in server.requested)


def test_opening_the_file_itself_explains_that_a_server_is_needed(page, site_folder, watch):
    watch.expect_errors("file://")
    page.goto((site_folder / "index.html").as_uri())
    assert "needs a web server" in cause_of_failure(page)


def test_a_site_that_could_not_be_cut_into_parts_plays_and_starts_from_a_snapshot(
    new_page, start_server, monkeypatch
):
    monkeypatch.setattr(NodePython, "run_on_all", lambda *_: {})
    server, page = start_server(files=assemble_site()), new_page(snapshot=True, reduced_motion=True)
    assert not any(path.endswith("python.zst") for path in server.files)
    open_ready(page, game_link(server))
    wait_for_body(page, "[data-snapshot=ready]")
    reload_ready(page)
    assert page.get_attribute("body", "data-start") == "snapshot"
    move_on(page)
