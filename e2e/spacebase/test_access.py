"""WCAG on every screen, speech, focus, and shapes beside colours."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.games import (
    LAPTOP,
    PHONE,
    answer,
    bring,
    choose_file,
    crowded_game,
    open_home,
    played_until,
    position,
    visit,
)
from harness.browser.pages import accessibility_violations, wait_for_body


def every_screen(page):
    """Brings up each screen and sheet in turn."""
    bring(page, crowded_game(7, miners=True))
    page.keyboard.press("o")
    page.locator(".for-sale.offered").first.click()
    yield "table"
    for opener in (
        "#score-1",
        "#stack-7",
        ".for-sale:not(.offered)",
        "[aria-label=Log]",
        "[aria-label=Menu]",
    ):
        page.locator(opener).first.click()
        yield opener
        page.keyboard.press("Escape")
    ride = {"stationed": {"2": "ride"}, "charges": {"ride": 1}, "vp": 40}
    bring(page, position(ride, rolls=[[5, 6]], people=2, options={"edition": 2018}))
    answer(page, "Roll")
    yield "dice"
    bring(page, played_until(lambda game: False, players=3))
    yield "result"
    page.get_by_role("link", name="Step through", exact=True).click()
    wait_for_body(page, "[data-screen=replay]")
    yield "replay"
    for route, screen in (
        ("", "home"),
        ("setup/spacebase", "setup"),
        ("games", "games"),
        ("settings", "settings"),
        ("lessons/spacebase", "lessons"),
        ("lesson/spacebase/dice", "lesson"),
        ("spacebase/rules", "rules"),
    ):
        visit(page, route, screen)
        yield screen
    visit(page, "spacebase/cards", "cards")
    page.get_by_label("Sector", exact=True).select_option("7")
    yield "cards"
    visit(page, "spacebase/own-cards", "own-cards")
    choose_file(page, "Import a card set", "bad.csv", "nonsense")
    expect(page.get_by_role("alert")).to_contain_text("was not imported")
    yield "own cards, with an error"
    choose_file(
        page, "Import a card set", "set.csv", "id,deck,name,cost,sector,station_reward\nx,1,X,2,3,1 vp"
    )
    expect(page.locator(".previewed")).to_be_visible()
    yield "card preview"


@pytest.mark.parametrize(("theme", "size"), [("dark", PHONE), ("light", LAPTOP)])
def test_no_screen_breaks_wcag_aa(new_page, server, axe_source, theme, size):
    page = new_page(color_scheme=theme, viewport=size, reduced_motion=True)
    open_home(page, server)
    found = {screen: accessibility_violations(page, axe_source) for screen in every_screen(page)}
    assert not any(found.values()), "\n".join(
        f"{screen}: {fault}" for screen in found for fault in found[screen]
    )


def test_a_screen_reader_hears_rolls_gains_and_questions_and_focus_survives(page, server):
    open_home(page, server)
    bring(page, position({"credits": 2}, rolls=[[5, 6]], shipyard=["crippen", "aksyonov", "ride"]))
    speech = page.get_by_role("log", name="Announcements", exact=True)
    page.keyboard.press("r")
    expect(speech).to_contain_text("You rolled 5 and 6.Take each die, or the sum?")
    page.keyboard.press("1")
    expect(speech).to_contain_text("You took sectors 5 and 6 and gained 2 credits.Buy a card with 4 credits?")

    page.keyboard.press("b")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#sale-ride")).to_be_focused()
    for key in ("o", "Enter", "i", "Escape", "Escape"):  # each redraws the card or what is around it
        page.keyboard.press(key)
    expect(speech).to_contain_text("Buy Ride for sector 2? Wastes no credits. Deploys McNair.")
    expect(page.locator("#sale-ride:not(.selected)")).to_be_focused()

    page.keyboard.press("l")
    expect(page.get_by_role("button", name="Close", exact=True)).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#screen :focus")).to_have_count(0)
    page.mouse.click(5, 5)  # on the backdrop, and not on the link beneath it
    expect(page.locator("#sale-ride")).to_be_focused()

    for card, part, shape in (
        ("aksyonov", ".station", "blue"),
        ("aksyonov", ".deployed", "red"),
        ("ride", ".station", "green"),
    ):
        expect(page.locator(f"#sale-{card} {part} .ability .i-{shape}")).to_be_visible()
        expect(page.locator(f"#sale-{card}")).to_have_accessible_name(re.compile(f"{shape.title()} ability"))

    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("End the turn")
