"""The daily deal from its link to the records, offline. Progress outlasts its game and its browser."""

from datetime import UTC, date, datetime

from playwright.sync_api import expect

from harness.browser.games import choose_file, download, exported, press_at_random, visit, wait_for_question
from harness.browser.pages import accessibility_violations, open_ready, wait_for_body, wait_until_cached
from spacebase_core import Seating, bot
from spacebase_core.match import Match
from spacebase_core.match.memory import Memory
from spacebase_core.progress.daily import daily_game, played_by_admiral
from spacebase_core.table.thinking import finished

MONDAY = date(2027, 1, 25)
MONDAY_ONLY_IN_NEW_ZEALAND = datetime(2027, 1, 24, 12, tzinfo=UTC)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def nearly_finished():
    game, captain = daily_game(MONDAY), bot("captain")
    game.seating = Seating(("You", "Vega"), ("human", "admiral"))
    while max(game.scores) < 30:
        game.apply(captain.choose(game))
    return Match(game, Memory(mark="fresh", daily=str(MONDAY))).dumps()


def test_a_daily_deal_is_played_shared_rated_and_carried_to_another_device(new_page, server, axe_source):
    page = new_page(viewport=(390, 664), reduced_motion=True, timezone_id="America/Los_Angeles")
    page.clock.set_system_time(MONDAY_ONLY_IN_NEW_ZEALAND)
    open_ready(page, f"{server.url}?daily={MONDAY}&pace=instant")
    wait_until_cached(page)
    page.context.set_offline(True)
    wait_for_question(page)
    press(page, "Hint")
    press(page, "Keep it rated")
    visit(page, "games", "games")
    choose_file(page, "Import a game", "game.json", nearly_finished())
    press_at_random(page)

    game, admirals = exported(page), finished(played_by_admiral(MONDAY))
    assert game.options == daily_game(MONDAY).options
    scores = [f"{game.scores[0]} VP", f"{admirals.scores[0]} VP"]
    expect(page.locator(".versus .figure")).to_have_text(scores)
    rating = page.locator(".rating-line strong").inner_text()
    press(page, "Share your result")
    expect(page.locator(".shared-text")).to_contain_text(f"{server.url}?daily={MONDAY}")
    press(page, "Close")
    assert accessibility_violations(page, axe_source) == []
    visit(page, "games", "games")
    for left in (1, 0):
        page.get_by_role("button", name="Delete", exact=True).first.click()
        expect(page.locator(".save")).to_have_count(left)
    backup = download(page, "Back up everything").read_bytes()

    page = new_page(
        reduced_motion=True, color_scheme="light", timezone_id="Pacific/Auckland", service_workers="block"
    )
    page.clock.set_system_time(MONDAY_ONLY_IN_NEW_ZEALAND)
    open_ready(page, f"{server.url}?daily=2027-02-30")
    expect(page.get_by_role("alert")).to_contain_text("There is no daily deal for '2027-02-30'")
    for _ in range(2):
        visit(page, "games", "games")
        choose_file(page, "Restore a backup", "backup.json", backup)
        expect(page.get_by_role("status")).to_contain_text("Its progress was joined to yours.")
        visit(page, "records", "records")
        expect(page.locator(".headline")).to_contain_text([rating])
        expect(page.locator(".rated-game")).to_have_count(1)
    assert accessibility_violations(page, axe_source) == []
    visit(page, "", "home")
    page.get_by_role("button", name="Today’s deal").click()
    wait_for_body(page, "[data-screen=daily]")
    expect(page.locator(".versus .figure")).to_have_text(scores)
    assert accessibility_violations(page, axe_source) == []
