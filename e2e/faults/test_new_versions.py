"""What a new version, or a visit cut short, does to a real game. See also ../test_updates.py."""

from playwright.sync_api import expect

from e2e.support.either_game import begin, move_on
from e2e.support.variants import deploy, site_that_says
from harness.browser.games import open_home, visit
from harness.browser.pages import open_ready, wait_for_body, wait_until_cached, wait_until_ready
from harness.browser.storage import stored_at_rest
from spacebase_core import GAMES


def test_a_new_version_waits_for_the_home_screen_and_is_offered_there(page, server):
    open_home(page, server)
    wait_until_cached(page)
    offer = page.get_by_role("button", name="Use it now", exact=True)
    expect(offer).to_be_hidden()
    assert deploy(page, server, site_that_says("started"))
    expect(offer).to_be_visible()

    page.evaluate("window.neverReloaded = true")
    for name, version in zip(GAMES, ("updated", "started"), strict=True):
        before = begin(page, name)
        assert deploy(page, server, site_that_says(version))
        move_on(page)
        assert stored_at_rest(page) != before
        expect(offer).to_be_hidden()
    assert page.evaluate("window.neverReloaded")

    visit(page, "", "home")
    with page.expect_navigation():
        offer.click()
    wait_until_ready(page)
    assert page.inner_text("#app") == "started"


def test_a_first_visit_cut_short_recovers_by_itself(page, start_server, watch):
    watch.expect_errors("ERR_INTERNET_DISCONNECTED", "ERR_FAILED")
    server = start_server(files=site_that_says("started"))
    server.hold("*.wasm")
    page.goto(server.url, wait_until="domcontentloaded")
    second = page.context.new_page()
    page.close()  # in mid-download
    server.release("*.wasm")

    second.route("**/*.wasm", lambda route: route.abort())
    second.goto(server.url)
    wait_for_body(second, "[data-state=failed]")
    second.unroute("**/*.wasm")
    with second.expect_navigation():
        second.evaluate("dispatchEvent(new Event('online'))")
    wait_until_cached(second)
    server.stop()
    open_ready(second, server.url)
    assert second.inner_text("#app") == "started"
