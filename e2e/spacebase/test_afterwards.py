"""After a game: its charts, stepping through it, playing on, a rematch, its link, and the records."""

from playwright.sync_api import expect

from e2e.support.games import bring, exported, open_home, played_until, position, visit, wait_for_question
from e2e.support.names import starting
from e2e.support.pages import open_ready, wait_for_body


def row(page, table, heading):
    figures = page.get_by_role("table", name=table, exact=True)
    return figures.get_by_role("row", name=starting(heading)).get_by_role("cell")


def test_the_charts_show_the_race_the_sources_and_the_dice(page, server):
    open_home(page, server)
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


def test_a_finished_game_is_stepped_through_played_on_shared_and_played_again(page, server):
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
    won = int(0 in game.winners)
    expect(row(page, "Space Base records", "You")).to_have_text(
        ["1", str(won), f"{won:.0%}", str(game.scores[0])]
    )

    page.get_by_role("link", name="Result", exact=True).click()
    page.get_by_role("button", name="Share this deal", exact=True).click()
    open_ready(page, page.get_by_label("Link to this deal", exact=True).input_value())
    assert exported(page).at(0).view(0) == game.at(0).view(0)
