"""The coach of InterSpace in the real page."""

from playwright.sync_api import expect

from e2e.support.interspace import STATION, expect_question, position
from harness.browser.games import PHONE, answer, bring, exported, open_home, question
from harness.browser.names import starting
from harness.browser.pages import accessibility_violations


def test_a_warning_a_hint_and_the_review(new_page, server, axe_source):
    page = new_page(viewport=PHONE, reduced_motion=True)
    open_home(page, server)
    units = (
        STATION,
        (0, "destroyer", "0:0,1", 2),
        (0, "colony_ship", "0:0,0"),
        (1, "assault_boat", "0:3,0", 2),
    )
    hexes = {"0:2,0": "empty", "0:3,0": "Home 2", "0:0,-1": "Xann"}
    bring(page, position(*units, step="movement", hexes=hexes, options={"turn_limit": 3}))
    expect(question(page)).to_contain_text("could take Kor this turn")
    page.keyboard.press("e")
    expect_question(page, "could take Kor")
    answer(page, "Go back")

    page.keyboard.press("h")
    expect(question(page)).to_contain_text("settle Xann")
    assert accessibility_violations(page, axe_source) == []
    page.get_by_role("checkbox", name="Send a colony ship to Xann").uncheck()
    page.get_by_role("button", name=starting("Accept")).click()
    expect(question(page)).not_to_contain_text("The coach")
    assert exported(page).state.stack_of(0, "0:1,0")
    page.keyboard.press("u")
    expect(question(page)).to_contain_text("could take Kor this turn")

    game = exported(page)
    while not game.over:
        game.apply(game.decision.options[0])
    bring(page, game)
    page.get_by_role("link", name="Coach’s review").click()
    expect(page.get_by_role("heading", name="Turning points")).to_be_visible()
    assert accessibility_violations(page, axe_source) == []
