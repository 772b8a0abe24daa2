"""The keyboard, touch, small screens and screen readers."""

import pytest
from playwright.sync_api import expect

from e2e.support.interspace import camera, expect_question, front_line, press_hex, settle
from harness.browser.games import (
    LAPTOP,
    PHONE,
    answer,
    bring,
    exported,
    game_link,
    late_game,
    visit,
    wait_for_question,
)
from harness.browser.pages import accessibility_violations, open_ready
from spacebase_core import bot, new_game

SMALL_TARGETS = """() => [...document.querySelectorAll('#screen :is(button, a, summary):not(.is-term)')]
    .filter(control => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 24)
    .map(control => control.outerHTML.slice(0, 120))"""
OVERFLOW = (
    "[document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"
)


@pytest.fixture(scope="module")
def crowded():
    return late_game()


def test_a_game_by_keyboard_is_the_same_game_as_in_cpython(new_page, server):
    page = new_page(viewport=LAPTOP, reduced_motion=True)
    open_ready(page, game_link(server, "human,captain,captain", game="interspace", turn_limit=3))
    expect_question(page, "Where does a scout start?")
    page.keyboard.press("1")
    expect_question(page, "Plan your economy")
    page.keyboard.press("p")
    page.keyboard.press("Enter")
    expect(page.locator(".is-lead", has_text="Next turn").nth(1)).to_be_focused()
    expect(page.locator("#speech")).to_contain_text("1 ore")
    page.keyboard.press("e")
    expect_question(page, "Move your units")
    page.keyboard.press("n")
    expect(page.locator("#map")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#speech p").last).to_contain_text("Enter goes there")
    page.keyboard.press("Enter")
    expect(page.locator("#speech")).to_contain_text("You move a scout")
    settle(page)
    before = camera(page)
    page.keyboard.press("+")
    assert camera(page) != before

    while wait_for_question(page):
        assert page.evaluate("document.activeElement.tagName") != "BODY"
        page.keyboard.press("e" if page.locator('[aria-keyshortcuts~="E"]').count() else "1")

    for title in ("VP by turn", "Where the points came from"):
        expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()
    played = exported(page)
    again = new_game("interspace", players=3, seed=7, turn_limit=3)
    captains = [bot("captain", seed=seat) for seat in range(3)]
    for move in played.moves():
        again.apply(captains[move.seat].choose(again) if move.seat else move.option)
    assert again.over
    assert again.events == played.events


def test_touch_on_a_phone(new_page, server):
    page = new_page(viewport=PHONE, touch=True)
    open_ready(page, game_link(server, game="interspace", rules="basic"))
    press_hex(page, "0:1,0", "tap")
    expect(page.locator('[data-stack="0:1,0"]')).to_be_visible()
    # A quick second tap near the first is a double press, which the page ignores. So these two are far apart.
    page.get_by_role("button", name="Leave the rest at home", exact=True).tap(position={"x": 12, "y": 12})
    expect_question(page, "Plan your economy")
    assert page.evaluate(SMALL_TARGETS) == []
    end = page.get_by_role("button", name="End economy", exact=True)
    end.tap(position={"x": end.bounding_box()["width"] - 12, "y": 12})
    press_hex(page, "0:1,0", "tap")
    expect_question(page, "Send a scout")
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate(OVERFLOW) == [0, 0]
    box = page.locator("#question").bounding_box()
    assert box["y"] + box["height"] == pytest.approx(PHONE[1], abs=1)

    settle(page)
    hexagon = page.locator('[data-hex="0:0,0"]')
    before = hexagon.bounding_box()
    page.evaluate("""() => new MutationObserver(() => { window.redrawn = true })
        .observe(document.querySelector('.is-world'),
            {subtree: true, childList: true, attributeFilter: ['class', 'transform', 'd']})""")
    _touch(page, [(200, 400)], [(180, 380)], [(150, 350)])
    assert hexagon.bounding_box()["x"] == pytest.approx(before["x"] - 50, abs=2)
    _touch(page, [(170, 400), (230, 400)], [(160, 400), (240, 400)], [(155, 400), (245, 400)])
    assert hexagon.bounding_box()["width"] == pytest.approx(before["width"] * 1.5, rel=0.05)
    assert not page.evaluate("window.redrawn")
    press_hex(page, "0:0,1", "tap")
    expect(page.locator('[data-stack="0:0,1"]')).to_be_visible()


def _touch(page, *frames):
    """Each frame lists where the fingers are."""
    device = page.context.new_cdp_session(page)
    for index, fingers in enumerate([*frames, []]):
        kind = "touchEnd" if not fingers else "touchMove" if index else "touchStart"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    settle(page)


@pytest.mark.parametrize(("scheme", "size"), [("dark", LAPTOP), ("light", PHONE)])
def test_axe_finds_nothing_and_the_table_fits(new_page, server, axe_source, crowded, scheme, size):
    page = new_page(viewport=size, color_scheme=scheme, reduced_motion=True)
    open_ready(page, server.url + "#/settings")
    page.get_by_role("radio", name="Instant", exact=True).check()

    def check(*, is_table=True):
        assert accessibility_violations(page, axe_source) == []
        across, down = page.evaluate(OVERFLOW)
        assert across == 0
        assert down == 0 or not is_table

    visit(page, "interspace/rules", "rules")
    check(is_table=False)
    bring(page, crowded)
    answer(page, "Next")
    page.get_by_role("button", name="Support range", exact=True).click()
    expect(page.locator(".is-beyond")).to_be_attached()
    check()
    page.locator("#score-1").click()
    check()
    page.get_by_role("dialog").get_by_role("button", name="Close", exact=True).click()

    bring(page, front_line(dice=[1, 6], options={"turn_limit": 2}))
    press_hex(page, "0:1,0")
    press_hex(page, "0:2,0")
    for label in ("End movement", "Attack", "Line is ready"):
        answer(page, label)
    expect_question(page, "Place 1 hit")
    check()
    for label in ("Fight it out", "Conquer"):
        answer(page, label)
    expect_question(page, "Plan your economy")
    check()
    while wait_for_question(page):
        page.keyboard.press("e" if page.locator('[aria-keyshortcuts~="E"]').count() else "1")
    check(is_table=False)
