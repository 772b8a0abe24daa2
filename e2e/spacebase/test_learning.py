"""Lessons, the rules reference and the gallery."""

from playwright.sync_api import expect

from harness.browser.games import answer, open_home, question, visit
from harness.browser.names import starting

# What to press in each lesson, and the learner's credits, income and VP afterwards.
LESSONS = (
    (("Roll", "Sum 8", "End turn", "Roll", "1 and 2"), (5, 0, 0)),
    (("Roll", "#sale-bregovoy", "Buy spend 5", "Sum 7"), (2, 0, 0)),
    (("Roll", "Sum 9", "#sale-farkas", "Buy spend 5"), (3, 3, 0)),
    (("Roll", "Sum 7"), (7, 0, 0)),
    (("Roll", "2 and 3", "End turn", "Roll", "Shift to 12"), (10, 0, 0)),
    (("Roll", "#sale-hicks-base", "Buy spend 21"), (0, 0, 41)),
)


def test_every_lesson_can_be_played_to_its_end(new_page, server):
    page = new_page(reduced_motion=True)
    open_home(page, server)
    visit(page, "lessons/spacebase", "lessons")
    page.get_by_role("link", name=starting("1 The dice")).click()
    for presses, (credits, income, vp) in LESSONS:
        for press in presses:
            if press == "Sum 8":
                answer(page, "5 and 3")
                expect(page.locator(".nudge")).to_contain_text("Take the sum.")
            page.click(press) if press.startswith("#") else answer(page, press)
        expect(question(page)).to_contain_text("Lesson complete")
        expect(page.locator(".purse")).to_have_text(f"{credits} credits {income} income {vp} VP")
        question(page).get_by_role("link").first.click()

    visit(page, "lessons/spacebase", "lessons")
    expect(page.locator(".lesson-mark.done")).to_have_count(len(LESSONS))
    visit(page, "games", "games")
    expect(page.locator(".save")).to_have_count(0)


def test_the_gallery_finds_cards_and_the_reference_explains_symbols(page, server):
    open_home(page, server)
    visit(page, "spacebase/cards", "cards")
    cards, search = page.locator(".for-sale"), page.get_by_label("Search the cards", exact=True)
    expect(cards).to_have_count(156 + 2 + 36)
    expect(page.locator("section", has_text="this project's own design").locator(".for-sale")).to_have_count(
        36
    )
    drawings = page.locator(".ship use").evaluate_all("uses => uses.map(use => use.getAttribute('href'))")
    assert "#ship-custom" not in drawings

    search.fill("swap")
    expect(cards).to_have_count(6)
    search.fill("JAHN")
    cards.click()
    expect(page.get_by_role("dialog")).to_contain_text("Gain 5 credits and 1 income.")
    page.keyboard.press("Escape")

    visit(page, "spacebase/rules", "rules")
    expect(page.locator(".symbol-key")).to_contain_text("Reroll one or both dice.")
