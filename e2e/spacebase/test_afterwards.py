"""After a game: its charts, stepping through it, playing on, a rematch, its link, and Back."""

from playwright.sync_api import expect

from harness.browser.games import (
    bring,
    exported,
    open_home,
    played_until,
    position,
    question,
    visit,
    wait_for_question,
)
from harness.browser.names import starting
from harness.browser.pages import open_ready, wait_for_body


def row(page, table, heading):
    figures = page.get_by_role("table", name=table, exact=True)
    return figures.get_by_role("row", name=starting(heading)).get_by_role("cell")


def test_back_and_done_return_to_the_screen_you_came_from_and_the_result_tells_all(new_page, server):
    page = new_page(reduced_motion=True)
    open_home(page, server)
    back_closes_a_sheet_then_leaves_the_table_and_forward_returns(page)
    the_charts_show_the_race_the_sources_and_the_dice(page)

    thrown_away = position({"vp": 39, "credits": 9}, {"vp": 40}, first=1, phase="buy", round=9)
    thrown_away.apply(("pass",))  # a colony would have won
    bring(page, thrown_away)
    page.keyboard.press("l")
    expect(page.get_by_role("dialog")).to_contain_text("Vega won with the most VP.")
    page.keyboard.press("Escape")
    for label, screen in (
        ("Coach’s review", "review"),
        ("See the table", "replay"),
        ("Done", "review"),
        ("Back", "result"),
        ("Step through", "replay"),
        ("Edit this position", "editor"),
        ("Back", "replay"),
        ("Done", "result"),
        ("Back", "games"),
        ("Result", "result"),
        ("Coach’s review", "review"),
        ("Back", "result"),
    ):
        press(page, label, screen)
    page.go_back()
    wait_for_body(page, "[data-screen=games]")

    press(page, "Result", "result")
    press(page, "Rematch", "table")
    again = exported(page)
    assert (again.options["position"], again.view(None)["round"]) == (None, 1)


def press(page, label, leads_to):
    link, button = (page.get_by_role(role, name=label, exact=True) for role in ("link", "button"))
    link.or_(button).first.click()
    wait_for_body(page, f"[data-screen={leads_to}]")


def back_closes_a_sheet_then_leaves_the_table_and_forward_returns(page):
    page.get_by_role("link", name="Set up a table", exact=True).first.click()
    page.get_by_role("button", name="Start the game", exact=True).click()
    expect(question(page)).to_contain_text("Your turn")
    turn, sheet = page.get_attribute("body", "data-turn"), page.get_by_role("dialog")

    page.click("#stack-1")
    # Closing must leave nothing behind in the history.
    page.get_by_role("button", name="Close", exact=True).click()
    page.click("#score-1")
    expect(sheet).to_be_visible()
    page.go_back()
    expect(sheet).to_be_hidden()
    assert page.get_attribute("body", "data-screen") == "table"
    page.go_back()
    expect(page.get_by_role("link", name=starting("Continue"))).to_be_visible()
    page.go_forward()
    wait_for_body(page, f"[data-screen=table][data-turn='{turn}']")


def the_charts_show_the_race_the_sources_and_the_dice(page):
    mine = {"credits": 9, "vp": 35, "stationed": {"7": "allen"}, "deployed": {"9": ["bobko"]}}
    game = position(mine, rolls=[[3, 4], [4, 5]], people=2)
    for option in (
        ("roll",),
        ("sum", 7),
        ("buy", "frisch-outpost", 1),
        ("roll",),
        ("sum", 9),
        ("sum", 9),
        ("pass",),
    ):
        game.apply(option)
    bring(page, game)

    for chart in ("VP by round. At the end: You 42, Vega 0.", "Income by round. At the end: You 0, Vega 1."):
        expect(page.get_by_role("img", name=chart, exact=True)).to_be_visible()
    expect(row(page, "Where the points came from", "You")).to_have_text(["42", "2", "2", "3", "35"])
    page.get_by_text("The figures", exact=True).last.click()
    expect(row(page, "Dice against expectation", "7 1 0.3")).to_have_text(["1", "0.3", "1", "0"])


def test_a_finished_game_is_stepped_through_played_on_shared_and_played_again(new_page, server):
    page = new_page(reduced_motion=True)
    open_home(page, server)
    game = played_until(lambda game: False, players=2, edition=2018)
    bring(page, game)
    result = page.url

    page.get_by_role("link", name="Step through", exact=True).click()
    for _ in range(3):
        page.get_by_role("button", name="Next turn", exact=True).click()
    wait_for_body(page, "[data-turn='4']")
    moment = next(at for at, move in enumerate(game.moves()) if at > 30 and move[:2] == (0, "buy"))
    page.get_by_role("slider").fill(str(moment + 1))
    page.get_by_role("button", name="Previous move", exact=True).click()
    page.get_by_role("button", name="Play on from here", exact=True).click()
    wait_for_question(page)
    assert exported(page).dumps() == game.at(moment).dumps()
    page.go_back()
    expect(page.get_by_role("heading", name=starting(f"Move {moment} of"))).to_be_visible()

    page.goto(result)
    page.get_by_role("button", name="Rematch", exact=True).click()
    wait_for_body(page, "[data-screen=table]")
    again = exported(page)
    assert again.seating == game.seating
    assert again.options["seed"] != game.options["seed"]
    assert again.options | {"seed": 0} == game.options | {"seed": 0}

    visit(page, "games", "games")
    expect(page.locator(".panel", has_text="In progress").locator(".save")).to_have_count(2)

    page.get_by_role("link", name="Result", exact=True).click()
    page.get_by_role("button", name="Share this deal", exact=True).click()
    open_ready(page, page.get_by_label("Link to this deal", exact=True).input_value() + "&si=abc&minors=1")
    expect(page.get_by_role("alert")).to_have_text(starting("The link's 'minors' was passed over."))
    assert exported(page).at(0).view(0) == game.at(0).view(0)
