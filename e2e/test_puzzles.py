"""Puzzles from Home and from a link, offline: a miss, the answer, a solution, and what is kept of it."""

import json

from playwright.sync_api import expect

from harness.browser.games import visit
from harness.browser.pages import accessibility_violations, open_ready, wait_for_body, wait_until_cached
from spacebase_core.puzzles.collection import puzzles_of


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def play(page, line):
    """Each option by the control that makes it. A card on sale is picked first."""
    for option in line:
        if option[0] == "buy":
            page.locator(f"#sale-{option[1]}").click()
        action = json.dumps(["choose", option], separators=(",", ":"))
        page.locator(f"#question [data-do='{action}']").click()


def test_a_puzzle_is_missed_explained_solved_and_remembered_offline(new_page, server, axe_source):
    puzzle = next(
        puzzle
        for puzzle in puzzles_of("spacebase")
        if puzzle.options["position"].get("phase") == "buy"
        and puzzle.options["players"] == 2
        and "vp" in puzzle.goal
    )
    page, fetched = new_page(viewport=(390, 664), reduced_motion=True), []
    page.on("request", lambda request: fetched.append(request.url))
    open_ready(page, server.url)
    wait_until_cached(page)
    assert not [url for url in fetched if "puzzles" in url]
    page.context.set_offline(True)

    page.get_by_role("link", name="Next puzzle").click()
    expect(page.locator(".guide")).to_contain_text("Puzzle 1:")
    expect(page).to_have_url(f"{server.url}#/puzzle/sb-1")
    page.go_back()
    page.get_by_role("link", name="All puzzles").click()
    page.get_by_role("link", name=f"Puzzle {puzzle.number}", exact=True).click()
    play(page, [("pass",)])
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    assert accessibility_violations(page, axe_source) == []
    press(page, "Show the answer")
    press(page, "Show a better way")
    expect(page.locator("#question-title")).to_contain_text("Step 1 of")
    press(page, "Try it")
    play(page, puzzle.solution)
    expect(page.locator("#question-title")).to_have_text("Solved")
    page.go_back()
    expect(page.locator(".puzzle-tile.solved")).to_have_text(str(puzzle.number))
    assert accessibility_violations(page, axe_source) == []

    open_ready(page, f"{server.url}?puzzle=is-1")
    wait_for_body(page, "[data-screen=puzzle]")
    expect(page.locator("[data-map]")).to_be_visible()
    visit(page, "puzzle/sb-0", "home")
    expect(page.locator(".notices")).to_contain_text("There is no puzzle called")
    expect(page.get_by_role("link", name="Next puzzle")).to_contain_text("1 solved")
    visit(page, "games", "games")
    expect(page.locator(".save")).to_have_count(0)
