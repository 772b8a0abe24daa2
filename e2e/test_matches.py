"""What only a browser shows of a match: a reload, the first release's storage, and scrolling the log."""

import json
from pathlib import Path

from playwright.sync_api import expect

from harness.browser.games import (
    answer,
    bring,
    download,
    game_link,
    open_home,
    played_until,
    question,
    visit,
    wait_until_saved,
)
from harness.browser.pages import open_ready, wait_for_body
from harness.browser.storage import overwrite
from spacebase_core.match import load_match

BACKUP = Path(__file__).parents[1] / "tests" / "kept_saves" / "format-1-backup.json"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_reload_leaves_a_question_open_and_the_log_draws_only_what_is_in_view(new_page, server):
    page = new_page(snapshot=True)
    open_ready(page, game_link(server))
    for label in ("Roll", "End turn", "Roll"):
        answer(page, label)
    button(page, "Undo").click()
    expect(question(page)).to_contain_text("Take")
    asked = question(page).inner_text()
    wait_until_saved(page)
    page.reload()
    expect(question(page)).to_have_text(asked, use_inner_text=True)

    bring(page, played_until(lambda _: False, players=7))
    button(page, "Log").click()
    rows, setup = page.locator("#sheet .log p"), page.locator("#sheet").get_by_text("Setup", exact=True)
    newest, content = rows.first.inner_text(), page.locator(".sheet-content")
    while button(page, "Earlier turns").count():
        last = page.locator("#sheet .log").last.element_handle()
        content.evaluate("content => content.scrollTo(0, content.scrollHeight)")
        page.wait_for_function("last => last.nextElementSibling?.matches('.log')", arg=last)
        assert rows.count() < 300
    expect(setup).to_have_count(1)
    expect(page.locator(".log-gap")).to_have_count(1)
    content.evaluate("content => content.scrollTo(0, 0)")
    expect(rows.first).to_have_text(newest)
    expect(setup).to_have_count(0)


def test_games_in_the_first_releases_storage_keep_their_question_orders_and_undo_points(new_page, server):
    page, games = new_page(snapshot=True), json.loads(BACKUP.read_bytes())["games"]
    open_home(page, server)
    overwrite(page, "saves", {game["summary"]["id"]: game["save"] for game in games})
    overwrite(page, "summaries", {game["summary"]["id"]: json.dumps(game["summary"]) for game in games})
    page.reload()
    wait_for_body(page, "[data-screen=home]")
    dice, fleets = (game["summary"] for game in games)

    visit(page, "games", "games")
    exported = load_match(download(page, "Export").read_bytes())
    assert (exported.id, [*exported.memory.orders_of(0)]) == (fleets["id"], [*fleets["notes"]["orders"]])

    visit(page, f"play/{dice['id']}", "table")
    expect(question(page)).to_contain_text("Take")
    button(page, "Undo").click()
    expect(question(page)).to_contain_text("Roll")
