"""The table's questions in a browser. What they say and offer is tested in tests/spacebase_page."""

from playwright.sync_api import expect

from harness.browser.games import answer, bring, exported, open_home, position, question, seated, visit
from harness.browser.names import starting
from harness.browser.pages import wait_for_body
from spacebase_core import new_game


def test_switches_undo_a_cover_and_the_pace_all_reach_the_table(new_page, server):
    """One page serves them all, because starting it takes longer than any of them."""
    page = new_page(reduced_motion=True)
    page.clock.install()
    open_home(page, server)
    undo_stops_at_the_roll_unless_the_table_allows_take_backs(page)
    what_was_said_behind_a_cover_is_forgotten(page)
    always_ask_and_take_obvious_dice_are_obeyed(page)
    bots_keep_the_chosen_pace(page)


def undo_stops_at_the_roll_unless_the_table_allows_take_backs(page):
    undo = page.get_by_role("button", name="Undo", exact=True)
    bring(page, position(rolls=[[5, 6]]))
    answer(page, "Roll")
    answer(page, "Sum 11")
    undo.click()
    expect(undo).to_be_disabled()
    page.keyboard.press("u")
    expect(page.get_by_role("status")).to_contain_text("Undo stops at the last roll or reveal.")
    answer(page, "5 and 6")
    expect(page.locator(".purse")).to_have_text("2 credits 0 income 0 VP")

    bring(page, position(take_backs=True))
    answer(page, "Roll")
    dice = page.locator(".dice").get_attribute("aria-label")
    while undo.is_enabled():
        undo.click()
    assert exported(page).move_count == 0
    answer(page, "Roll")
    expect(page.locator(".dice")).to_have_attribute("aria-label", dice)


def what_was_said_behind_a_cover_is_forgotten(page):
    game = seated(new_game("spacebase", seed=7, light_speed=True), people=2)
    bought = game.decision.options[1][1]
    name = game.state.settings.cards.by_id[bought].short_name
    bring(page, game)
    answer(page, "I am You")
    answer(page, "Read before buying")
    page.click(f"#sale-{bought}")
    expect(page.locator("#speech")).to_contain_text(name)
    answer(page, "Buy")
    answer(page, "Done")
    page.get_by_role("button", name="Menu", exact=True).click()
    expect(page.get_by_role("button", name="Keyboard", exact=True)).to_be_visible()
    expect(page.get_by_role("link", name="Step through", exact=True)).to_have_count(0)
    page.keyboard.press("Escape")
    answer(page, "I am Vega")
    assert name not in page.inner_html("#app")


def always_ask_and_take_obvious_dice_are_obeyed(page):
    ride = {"stationed": {"2": "ride"}, "charges": {"ride": 1}}
    bring(page, position(ride, rolls=[[3, 4]]))  # a shift to 8 would pay no more than 7
    page.click("#station-2")
    page.get_by_role("switch", name=starting("Always ask")).check()
    page.keyboard.press("Escape")
    answer(page, "Roll")
    expect(question(page)).to_contain_text("Take each die, or the sum?")

    visit(page, "settings", "settings")
    page.get_by_role("switch", name=starting("Take obvious dice")).uncheck()
    bring(page, position(rolls=[[4, 4]]))
    answer(page, "Roll")
    expect(question(page).locator("[data-choice]")).to_have_text(["4 and 4+2 credits", "Sum 8+3 credits"])


def bots_keep_the_chosen_pace(page):
    visit(page, "settings", "settings")
    page.get_by_role("radio", name="Slow", exact=True).check()
    bring(page, position(phase="buy", rolls=[[1, 2]]))
    expect(question(page)).to_contain_text("End turn")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 600"))
    answer(page, "End turn")
    page.clock.run_for(600)
    expect(question(page)).to_contain_text("Vega is playing")
    page.clock.resume()
    wait_for_body(page, "[data-turn='3']")
