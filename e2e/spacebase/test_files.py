"""Setting up, links, files in and out, and names that must stay text."""

import csv
import io
import json

from playwright.sync_api import expect

from harness.browser.games import (
    bring,
    choose_file,
    crowded_game,
    download,
    exported,
    game_link,
    open_home,
    press_at_random,
    visit,
    wait_until_saved,
)
from harness.browser.names import starting
from harness.browser.pages import open_ready, wait_for_body
from spacebase_core import loads

MARKUP = '<img src=x onerror="alert(1)">&amp;'


def test_a_table_is_set_up_names_stay_text_and_each_copy_of_the_site_keeps_its_games(new_page, start_server):
    server = start_server("one/", "one/two/")
    page = new_page(reduced_motion=True)
    open_ready(page, server.url + "one/")
    page.get_by_role("link", name="Set up a table", exact=True).first.click()
    page.get_by_role("button", name="Remove player 3", exact=True).click()
    page.get_by_label("Name of player 1", exact=True).fill(MARKUP)
    page.get_by_label("Name of player 2", exact=True).fill(MARKUP)
    page.get_by_label("Who plays seat 2", exact=True).select_option("human")
    page.get_by_role("radio", name="2018", exact=True).check()
    page.get_by_role("textbox", name=starting("Round limit")).fill("2")
    start = page.get_by_role("button", name="Start the game", exact=True)
    start.click()
    expect(page.get_by_role("alert")).to_contain_text(f"Two players are called “{MARKUP}”.")
    page.get_by_label("Name of player 2", exact=True).fill("Zoë")
    start.click()

    def shows_the_name_as_text():
        expect(page.locator("#screen")).to_contain_text(MARKUP)
        assert page.locator("img").count() == 0

    press_at_random(page, 3)
    shows_the_name_as_text()
    visit(page, "", "home")
    shows_the_name_as_text()
    page.get_by_role("link", name=starting("Continue")).click()
    press_at_random(page)
    shows_the_name_as_text()
    wait_until_saved(page)
    game = exported(page)
    assert (game.seating.names, game.options["edition"], game.turn) == ((MARKUP, "Zoë"), 2018, 4)

    open_ready(page, server.url + "one/two/#/games")
    expect(page.locator("#screen")).to_contain_text("No games yet.")
    open_ready(page, server.url + "one/index.html#/games")
    expect(page.locator(".save")).to_have_count(1)
    shows_the_name_as_text()


def test_a_game_goes_out_and_in_whole_and_a_bad_link_or_file_changes_nothing(page, server):
    open_ready(page, game_link(server, "human,wizard"))
    expect(page.get_by_role("alert")).to_contain_text("not 'wizard'")
    assert page.get_attribute("body", "data-screen") == "home"
    page.evaluate("location.hash = '#/play/nothing'")
    expect(page.get_by_role("alert")).to_contain_text("not saved in this browser")

    game = crowded_game()
    bring(page, game)
    assert exported(page).dumps() == game.dumps()

    visit(page, "games", "games")
    save = json.loads(game.dumps())
    save["state"]["seats"][1]["credits"] = -5
    for content, cause in (
        ("", "The file is empty."),
        (b"\x89PNG\r\n", "the file is not JSON"),
        (game.dumps()[:500], "cut short or damaged"),
        ("[" * 200_000, "nests too deeply"),
        (json.dumps(save), "Seat 1's credits must be a whole number"),
        (json.dumps(save | {"version": 99}), "from a newer release"),
    ):
        choose_file(page, "Import a game", "bad.json", content)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.locator(".save")).to_have_count(1)
    assert loads(download(page, "Export").read_bytes()).dumps() == game.dumps()


def test_a_card_set_is_exported_edited_previewed_and_carried_by_its_saves(page, server, watch):
    watch.expect_errors("integrity")
    open_home(page, server)
    visit(page, "spacebase/own-cards", "own-cards")
    rows = list(csv.DictReader(io.StringIO(download(page, "Export the cards").read_text("utf-8-sig"))))
    assert len(rows) == 156
    by_id = {row["id"]: row for row in rows}
    by_id["scobee"] |= {"name": MARKUP, "station_reward": "2 VP / hard way: 9 credits"}
    by_id["ride"]["deck"] = "out"
    rows += [
        by_id["jahn"] | {"id": "comet", "name": "=Comète", "sector": "8+"},
        by_id["jahn"] | {"id": "spare"},
    ]

    def as_a_spreadsheet_saves_it():
        text = io.StringIO()
        writer = csv.DictWriter(text, [*reversed(rows[0])], delimiter=";")
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue().encode("cp1252")

    decoder = server.path_of("decoder.*")
    assert decoder not in server.requested
    intact = server.files[decoder]
    server.files[decoder] = intact[::-1]  # the browser's cache will hold on to this bad copy
    choose_file(page, "Import a card set", "mine.csv", as_a_spreadsheet_saves_it())
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    server.files[decoder] = intact

    by_id["mcnair"]["sector"] = "13"
    choose_file(page, "Import a card set", "mine.csv", as_a_spreadsheet_saves_it())
    expect(page.get_by_role("alert")).to_contain_text("Row 3, column sector")
    by_id["mcnair"]["sector"] = "2"
    choose_file(page, "Import a card set", "mine.csv", as_a_spreadsheet_saves_it())
    expect(page.get_by_role("status")).to_have_text("2 cards added, 1 replaced, 1 left out.")
    expect(page.locator(".previewed .card-name")).to_have_text([MARKUP, "=Comète", "Jähn"])
    expect(page.get_by_role("note")).to_contain_text("read as Windows-1252")
    page.get_by_label("Include Jähn", exact=True).uncheck()
    page.get_by_role("button", name="Use these cards", exact=True).click()
    assert "'=Comète" in download(page, "Export the cards").read_text("utf-8-sig")

    page.get_by_role("link", name="Set up a table", exact=True).click()
    page.get_by_role("button", name="Start the game", exact=True).click()
    wait_for_body(page, "[data-screen=table]")
    wait_until_saved(page)
    visit(page, "spacebase/own-cards", "own-cards")
    page.get_by_role("button", name="Go back to the standard cards", exact=True).click()
    visit(page, "", "home")
    page.get_by_role("link", name=starting("Continue")).click()
    page.click("#stack-7")
    expect(page.get_by_role("dialog")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    page.keyboard.press("Escape")
    cards = exported(page).state.settings.cards.by_id
    assert {"comet", "ride", "spare"} & cards.keys() == {"comet"}
