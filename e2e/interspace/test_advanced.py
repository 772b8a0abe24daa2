"""The Advanced rules, with two people at one screen."""

from playwright.sync_api import expect

from e2e.support.interspace import expect_question, position, press_hex
from harness.browser.games import (
    PHONE,
    answer,
    bring,
    exported,
    open_home,
    question,
    visit,
    wait_for_question,
)
from harness.browser.names import starting
from harness.browser.pages import accessibility_violations
from spacebase_core.interspace.advanced.cards import CARDS


def test_two_people_play_with_all_decks_and_keep_their_objectives_secret(new_page, server, axe_source):
    page = new_page(viewport=PHONE, reduced_motion=True)
    open_home(page, server)
    visit(page, "setup/interspace", "setup")
    page.get_by_label("Who plays seat 2", exact=True).select_option("human")
    page.get_by_role("radio", name="Advanced", exact=True).check()
    expect(page.get_by_role("switch", name=starting("Encounters"))).to_be_checked()
    page.get_by_role("textbox", name=starting("Turn limit")).fill("1")
    page.get_by_role("textbox", name=starting("Seed")).fill("7")
    page.get_by_role("button", name="Start the game", exact=True).click()
    expect_question(page, "For your eyes only")
    game = exported(page)
    assert len(game.view(None)["decks"]) == 4
    secrets = {
        f"Player {n + 1}": CARDS[seat.objective].name for n, seat in enumerate(game.state.civilizations)
    }

    covers, asked = 0, set()
    while wait_for_question(page):
        name, title = question(page).locator("h2 > span").all_text_contents()
        shown = page.text_content("body")
        may_show = [name] if title in ("Choose a breakthrough", "Plan your economy") else []
        assert [holder for holder, card in secrets.items() if card in shown] == may_show
        if title == "For your eyes only":
            covers += 1
            answer(page, f"I am {name}")
        elif title == "Choose a breakthrough":
            assert title in asked or accessibility_violations(page, axe_source) == []
            page.locator(".is-offer [data-choice]").first.click()
        else:
            page.keyboard.press("e" if page.locator('[aria-keyshortcuts~="E"]').count() else "1")
        asked.add(title)
    assert covers >= 5
    for card in secrets.values():
        expect(page.locator(".result-panels")).to_contain_text(card)

    scout = (0, "scout", "0:1,0")
    staged = {"step": "movement", "draws": ["empty"], "dice": [2, 2], "cards": ["space_amoeba"]}
    bring(page, position(scout, people=2, options={"rules": "advanced"}, **staged))
    press_hex(page, "0:1,0")
    press_hex(page, "0:2,0")
    expect(page.get_by_label("Cards just drawn", exact=True)).to_contain_text(CARDS["space_amoeba"].text)
    expect(page.locator('[data-agent="space_amoeba-0"]')).to_be_attached()
    assert accessibility_violations(page, axe_source) == []
    page.get_by_role("button", name="Put the cards away", exact=True).click()
    expect(page.get_by_label("Cards just drawn", exact=True)).to_be_hidden()
