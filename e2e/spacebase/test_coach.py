"""Hints, the review and the position editor. What is asserted holds for any sensible judge."""

import json
import re

from playwright.sync_api import expect

from e2e.spacebase.test_look import SMALL_TARGETS
from harness.browser.games import (
    PHONE,
    answer,
    bring,
    download,
    exported,
    open_home,
    played_until,
    position,
    question,
    visit,
)
from harness.browser.idling import COUNT_WAITS, is_at_work
from harness.browser.names import starting
from harness.browser.pages import accessibility_violations, reload_ready, wait_for_body
from spacebase_core import Seating, loads

MARKUP = "<img src=x>"


def set_die(page, die, face):
    faces = page.get_by_role("radiogroup", name=die, exact=True)
    faces.get_by_role("radio", name=face, exact=True).check()


def press(scope, name):
    scope.get_by_role("button", name=starting(name)).first.click()


def last_turn(**more):
    """Seat 0 closes the round, 2 VP behind, with the credits for a colony of 3 VP."""
    seats = {"vp": 38, "credits": 9}, {"vp": 40}
    return position(*seats, first=1, ending=True, rolls=[[5, 6]], shipyard=["bobko"], **more)


def test_hints_rank_the_options_and_lead_to_them(page, server, axe_source):
    open_home(page, server)
    sheet = page.get_by_role("dialog")
    mine = {"vp": 38, "stationed": {"2": "ride", "9": "bobko"}, "charges": {"ride": 1}}
    bring(page, position(mine, {"vp": 40}, first=1, ending=True, rolls=[[3, 5]]))
    answer(page, "Roll")
    page.keyboard.press("h")
    expect(sheet.locator(".best")).to_contain_text(
        re.compile("Shift the sum to 9.*Pays 3 VP. Spends 1 charge")
    )
    expect(sheet.locator(".best")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#my-vp")).to_contain_text("41")

    bring(page, last_turn(phase="buy"))
    answer(page, "Hint")
    expect(sheet.locator(".advice")).to_have_count(3)
    expect(sheet.locator(".best")).to_contain_text("that is 41 VP, 1 ahead")
    assert accessibility_violations(page, axe_source) == []
    press(sheet, "Best: Buy Frisch Outpost")
    expect(question(page)).to_contain_text("Buy Frisch Outpost for sector 1?")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="You won", exact=True)).to_be_visible()


def test_a_review_finds_the_lost_win_offers_a_retry_and_stops_when_left(page, server, axe_source):
    page.add_init_script(COUNT_WAITS)
    open_home(page, server)
    game = last_turn(phase="buy")
    game.seating = Seating((MARKUP, "Vega"), ("human", "captain"))
    game.apply(("pass",))
    bring(page, game)
    page.get_by_role("link", name="Coach’s review", exact=True).click()
    expect(page.get_by_role("img", name=starting("Chance of winning"))).to_be_visible()
    expect(page.locator(".mistake")).to_contain_text(
        re.compile("Cost 99.9 points.*Buy nothing.*Buy Frisch Outpost")
    )
    accounts = page.get_by_role("table", name="Luck and skill", exact=True)
    account = accounts.get_by_role("row", name=starting(MARKUP))
    start, choices, rivals, luck, end = (
        int(text.replace("−", "-").rstrip("%")) for text in account.get_by_role("cell").all_inner_texts()
    )
    assert (choices, rivals, end, start + luck) == (-100, 0, 0, 100)
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    frame = page.get_by_role("group", name="Luck and skill", exact=True)
    assert frame.evaluate("(frame) => frame.scrollWidth <= frame.clientWidth")
    assert accessibility_violations(page, axe_source) == []
    press(page, "Retry from here")
    expect(question(page)).to_contain_text("Buy a card with 9 credits?")
    assert exported(page).dumps() == game.at(0).dumps()

    long_game = played_until(lambda game: False, players=7, miners=True)
    bring(page, long_game)
    page.get_by_role("link", name="Coach’s review", exact=True).click()
    expect(page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    assert is_at_work(page)
    visit(page, "settings", "settings")
    # The change of screen sends a few messages of its own. This review would fill every look.
    assert not all(is_at_work(page) for _ in range(10))

    save = json.loads(game.dumps())
    save["state"]["seats"][0]["credits"] += 1  # as if a rule had changed
    bring(page, loads(json.dumps(save)))
    page.get_by_role("link", name="Coach’s review", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("rules that have since changed")


def test_a_real_table_is_entered_on_a_phone_kept_and_advised_on(new_page, server, axe_source):
    page = new_page(viewport=PHONE, color_scheme="light", reduced_motion=True)
    open_home(page, server)
    sheet, problems = page.get_by_role("dialog"), page.locator(".editor-problems")
    page.get_by_role("link", name="Position editor", exact=True).click()
    page.get_by_label("VP", exact=True).fill("3x")
    expect(problems).to_have_text("VP must be a whole number, not '3x'.")
    page.get_by_label("VP", exact=True).fill("38")
    press(page, "Add cards")
    for typed, name in (("rid", "Ride"), ("9 3 vp cost 4", "Bobko")):
        page.keyboard.type(typed)
        press(sheet, name)
    expect(sheet).to_contain_text("Sector 9: Bobko is stationed and van Hoften is deployed.")
    press(sheet, "Close")
    page.click("#station-2")
    press(sheet, "Put a charge on Ride")
    assert accessibility_violations(page, axe_source) == []
    press(sheet, "Close")
    press(page, "Vega")
    page.get_by_label("Name", exact=True).fill(MARKUP)
    page.get_by_label("VP", exact=True).fill("40")
    page.get_by_label("Who went first", exact=True).select_option(label=MARKUP)
    page.get_by_label("Round", exact=True).fill("")
    page.keyboard.type("12")
    page.get_by_role("radio", name="Dice rolled", exact=True).check()
    set_die(page, "First die", "3")

    reload_ready(page)
    expect(problems).to_contain_text("choose the face of each")
    set_die(page, "Second die", "5")
    assert accessibility_violations(page, axe_source) == []
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    press(page, "Get advice")
    press(sheet, "Best: Shift the sum to 9")
    wait_for_body(page, "[data-screen=table]")
    press(page, "Menu")
    game = loads(download(page, "Export to a file").read_bytes())
    assert (game.scores, game.seating.names) == ([41, 40], ("You", MARKUP))
    assert game.view(0)["round"] == 12

    press(sheet, "Edit this position")
    expect(page.get_by_label("VP", exact=True)).to_have_value("41")
    expect(page.get_by_role("radio", name="To buy", exact=True)).to_be_checked()
    press(page, "Undo")
    expect(page.get_by_label("VP", exact=True)).to_have_value("38")
