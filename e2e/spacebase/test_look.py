"""Narrow screens, motion, sound and themes."""

from playwright.sync_api import expect

from harness.browser.games import (
    answer,
    bring,
    crowded_game,
    game_link,
    open_home,
    position,
    visit,
)
from harness.browser.names import starting
from harness.browser.pages import open_ready, wait_for_body

NARROW_WIDTHS = (360, 320)
SMALL_TARGETS = """() => [...document.querySelectorAll('#screen :is(button, a, input, select)')]
    .filter(control => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.outerHTML.slice(0, 120))"""
# Notes what is launched across the page and which sounds start, since both are over in a moment.
WATCH_EFFECTS = """
    window.flights = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...parts) {
        if (this.className === "traveller") flights.push(this.textContent);
        return animate.apply(this, parts);
    };
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...parts) { tones += 1; return start.apply(this, parts) };
"""


def page_size(page):
    return tuple(
        page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
    )


def widths_that_scroll_sideways(page):
    def overflows(width):
        page.set_viewport_size({"width": width, "height": 640})
        return page_size(page)[0] > width

    return list(filter(overflows, NARROW_WIDTHS))


def test_the_screens_around_the_table_fit_a_narrow_phone(new_page, server):
    page = new_page(reduced_motion=True)
    open_home(page, server)
    bring(page, crowded_game(7, miners=True))
    for route, screen in (
        ("", "home"),
        ("setup/spacebase", "setup"),
        ("games", "games"),
        ("settings", "settings"),
    ):
        visit(page, route, screen)
        assert widths_that_scroll_sideways(page) == []
        assert page.evaluate(SMALL_TARGETS) == []


def roll_and_buy(page):
    """The patrol tokens make the page stop after the buy, in case a die is wanted too."""
    bring(
        page,
        position({"credits": 2, "tokens": 2}, rolls=[[4, 4]], shipyard=["crippen"], options={"miners": True}),
    )
    answer(page, "Roll")
    expect(page.locator(".paid-station")).to_contain_text("Nelson")
    styles = "element => getComputedStyle(element).animationName"
    motions = [
        page.locator(part).first.evaluate(styles) for part in (".dice .die", ".paid-station .station-slot")
    ]
    page.click("#sale-crippen")
    answer(page, "Buy spend 5 credits")
    page.evaluate("new Promise(done => setTimeout(done))")  # queued behind the page's own decorating
    return motions


def test_motion_and_sound_follow_the_system_the_settings_and_the_pace(new_page, server):
    page = new_page(color_scheme="light")
    page.add_init_script(WATCH_EFFECTS)
    open_ready(page, game_link(server, "captain,captain", turn_limit=6))
    wait_for_body(page, "[data-screen=result]")
    assert page.evaluate("flights") == []  # nothing flies while bots play at the instant pace

    visit(page, "settings", "settings")
    page.get_by_role("radio", name="Instant", exact=True).check()
    assert roll_and_buy(page) == ["tumble", "paid"]
    gain, tucked = page.evaluate("flights.splice(0)")
    assert gain.split() == ["+3", "credits"]
    assert "McNair" in tucked
    assert page.evaluate("tones") == 0

    page.emulate_media(reduced_motion="reduce")
    assert brightness(page) > 600
    visit(page, "settings", "settings")
    page.get_by_role("radio", name="Dark", exact=True).check()
    assert brightness(page) < 100
    page.get_by_role("switch", name=starting("Sounds")).check()
    assert roll_and_buy(page) == ["none", "none"]
    assert page.evaluate("flights") == []
    assert page.evaluate("tones") > 0


def brightness(page):
    return page.evaluate(
        "getComputedStyle(document.body).backgroundColor.match(/\\d+/g).reduce((a, b) => a + +b, 0)"
    )
