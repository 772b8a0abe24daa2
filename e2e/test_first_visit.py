"""A first visit downloads only what its screen needs, shows that screen early, and keeps what is pressed."""

import gzip

import pytest
from playwright.sync_api import expect

from e2e.support.either_game import move_on
from harness.browser.games import game_link, wait_for_question
from harness.browser.pages import accessibility_violations, open_ready, wait_for_body
from harness.browser.storage import stored_at_rest
from spacebase_core import loads

MOST_BYTES = 5_500_000
NO_BACKGROUND = """let boot;
Object.defineProperty(window, "spacebaseBoot", {
    get: () => boot,
    set: (real) => (boot = {...real, quiet: new Promise(() => {})}),
})"""
BOXES = """scope => [...document.querySelectorAll(`${scope} :is(a, button, select, input, h1, h2)`)]
    .map((each) => each.getBoundingClientRect()).filter((box) => box.width)
    .map((box) => [box.x, box.y, box.width, box.height].map(Math.round))"""


@pytest.fixture
def page(new_page):
    page = new_page(viewport=(390, 664), reduced_motion=True, service_workers="block")
    page.add_init_script(NO_BACKGROUND)
    return page


def gzipped_bytes(server):
    return sum(len(gzip.compress(server.files[path], 6)) for path in set(server.requested))


def test_a_link_to_interspace_needs_five_and_a_half_megabytes_and_survives_a_lost_connection(
    page, server, watch
):
    open_ready(page, game_link(server, game="interspace"))
    for _ in range(2):
        move_on(page)
    assert gzipped_bytes(server) <= MOST_BYTES
    page.keyboard.press("h")  # The coach's code has not come yet.
    expect(page.get_by_role("button", name="Accept")).to_be_visible()
    table, save = page.url, stored_at_rest(page)

    watch.expect_errors("ERR_CONNECTION_REFUSED")
    server.stop()
    page.evaluate("location.hash = '#/records'")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded. Check your connection.")
    page.goto(table)
    wait_for_question(page)
    assert stored_at_rest(page) == save


def test_what_is_chosen_and_pressed_on_home_while_python_starts_is_kept(page, server, axe_source):
    server.hold("*.wasm")
    page.goto(server.url, wait_until="domcontentloaded")
    page.get_by_label("Play Space Base now against").select_option("cadet")
    page.get_by_role("link", name="Settings", exact=True).click()
    page.get_by_role("button", name="Play now", exact=True).first.click()  # the later press counts
    expect(page.get_by_text("Next: Play now")).to_be_in_viewport()
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    assert page.get_attribute("body", "data-state") == "loading"
    assert accessibility_violations(page, axe_source) == []

    server.release("*.wasm")
    wait_for_body(page, "[data-screen=table]")
    move_on(page)
    assert loads(stored_at_rest(page)).seating.players == ("human", "cadet", "cadet")
    assert gzipped_bytes(server) <= MOST_BYTES
    page.go_back()
    wait_for_body(page, "[data-screen=home]")


def test_nothing_on_home_moves_when_the_real_screen_takes_over_and_the_focus_stays(page, server):
    server.hold("*.wasm")
    page.goto(server.url, wait_until="domcontentloaded")
    field = page.get_by_label("Paste a friend’s link")
    field.click()
    page.evaluate("document.getElementById('boot-still').scrollTop = 500")
    page.evaluate("document.fonts.ready")
    still = page.evaluate(BOXES, "#boot-still")

    server.release("*.wasm")
    wait_for_body(page, "[data-state=ready]")
    assert page.evaluate(BOXES, "#app") == still
    page.evaluate("new Promise(requestAnimationFrame)")
    page.keyboard.type("a link")
    expect(field).to_have_value("a link")
