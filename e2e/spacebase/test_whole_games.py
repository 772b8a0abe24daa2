"""Whole games on the built site: by mouse, by keyboard, by touch, and by bots alone."""

import json

import pytest
from playwright.sync_api import expect

from harness.browser.games import (
    MOST_PRESSES,
    PHONE,
    exported,
    game_link,
    is_over,
    open_home,
    press_at_random,
    visit,
    wait_for_question,
    wait_until_saved,
)
from harness.browser.names import starting
from harness.browser.pages import open_ready, reload_ready, wait_for_body, wait_until_cached
from spacebase_core import bot, new_game

WHERE_THE_KEYBOARD_STANDS = """() => [
    Boolean(document.querySelector('.for-sale.offered')),
    document.activeElement.hasAttribute('data-choice'),
    document.activeElement === document.body,
]"""


def bought_by(game, seat):
    return [move for move in game.moves() if move.seat == seat and move.option[0] == "buy"]


def test_a_newcomer_plays_a_whole_game_by_clicks_and_repeated_presses_start_one_game(new_page, server):
    page = new_page(reduced_motion=True)
    open_home(page, server)
    page.get_by_label("Play Space Base now against", exact=True).select_option("cadet")
    play_now = page.get_by_role("button", name="Play now", exact=True).first
    play_now.evaluate("button => { button.click(); button.click() }")  # as presses pile up on a slow machine
    press_at_random(page)

    game = exported(page)
    assert game.seating.players == ("human", "cadet", "cadet")
    assert game.over
    assert bought_by(game, 0)
    for seat, name in enumerate(game.seating.names):
        expect(page.locator(".ranking li", has_text=name)).to_contain_text(f"{game.scores[seat]} VP")
    expect(page.locator(".result-headline")).to_contain_text(game.seating.names[game.winners[0]])

    visit(page, "", "home")
    play_now.focus()
    for _ in range(5):
        page.keyboard.down("Enter")  # all but the first are repeats
    page.keyboard.up("Enter")
    wait_for_question(page)
    visit(page, "games", "games")
    expect(page.locator(".save")).to_have_count(2)


def test_a_game_resumes_offline_under_a_sub_path(new_page, start_server):
    server, page = start_server("games/space/"), new_page(reduced_motion=True, service_workers="allow")
    open_ready(page, game_link(server).replace("/?", "/games/space/index.html?"))
    assert page.url.startswith(f"{server.url}games/space/index.html#/play/")
    press_at_random(page, 12)
    before, turn = exported(page), page.get_attribute("body", "data-turn")
    assert int(turn) == before.turn > 2
    wait_until_saved(page)
    wait_until_cached(page)

    server.stop()
    page.context.set_offline(True)
    reload_ready(page)
    assert page.get_attribute("body", "data-turn") == turn
    assert exported(page).dumps() == before.dumps()
    press_at_random(page, 8)
    assert exported(page).turn > before.turn

    for label, screen in (("Rules", "rules"), ("Cards", "cards"), ("Learn to play", "lessons")):
        page.get_by_role("button", name="Menu", exact=True).click()
        page.get_by_role("link", name=label, exact=True).click()
        wait_for_body(page, f"[data-screen={screen}]")
        page.get_by_role("button", name="Back", exact=True).click()
        wait_for_body(page, "[data-screen=table]")
    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("button", name="Share this deal", exact=True).click()
    shared = page.get_by_label("Link to this deal", exact=True).input_value()
    assert shared.startswith(f"{server.url}games/space/index.html?game=spacebase")


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        ("admiral,cadet,captain", {}),
        ("captain," * 6 + "random", {"miners": True, "light_speed": True, "edition": 2018}),
    ],
)
def test_one_seed_gives_the_same_game_in_the_browser_and_in_cpython(new_page, server, seats, options):
    page = new_page(viewport=PHONE, reduced_motion=True)  # the least to draw
    open_ready(page, game_link(server, seats, seed=11, **options))
    bots = [bot(name, seed=seat) for seat, name in enumerate(seats.split(","))]
    game = new_game("spacebase", players=len(bots), seed=11, **options)
    while not game.over:
        game.apply(bots[game.decision.seat].choose(game))
    wait_for_body(page, "[data-screen=result]")

    with page.expect_download() as started:
        page.get_by_role("button", name="Export to a file", exact=True).click()
    theirs = json.loads(started.value.path().read_bytes())
    assert theirs | {"seating": None, "match": None} == json.loads(game.dumps())


def test_a_whole_game_by_keyboard_alone(new_page, server):
    page = new_page(reduced_motion=True)
    open_ready(page, game_link(server, seed=5))
    for _ in range(MOST_PRESSES):
        if not wait_for_question(page):
            break
        can_buy, is_on_an_answer, is_lost = page.evaluate(WHERE_THE_KEYBOARD_STANDS)
        assert can_buy or is_on_an_answer
        assert not is_lost
        for key in ("b", "Enter", "Enter") if can_buy else ("Enter",):
            page.keyboard.press(key)
    assert is_over(page)
    assert len(bought_by(exported(page), 0)) > 5


def test_a_seven_player_game_of_miners_by_touch_on_a_phone(new_page, server):
    page = new_page(viewport=PHONE, touch=True, reduced_motion=True)
    open_home(page, server)
    page.get_by_role("link", name="Set up a table", exact=True).first.click()
    for _ in range(4):
        expect(page.locator(".suggestion")).to_have_count(int(page.locator(".seat-row").count() >= 6))
        page.get_by_role("button", name="Add a player", exact=True).click()
    expect(page.get_by_role("button", name="Add a player", exact=True)).to_have_count(0)
    page.get_by_role("button", name="Use both", exact=True).click()
    page.get_by_role("textbox", name=starting("Seed")).fill("4")
    page.get_by_role("button", name="Start the game", exact=True).click()

    expect(page.locator(".die-space")).to_have_count(6)
    names = page.locator(".score .player-name")
    expect(names).to_have_count(7)
    assert names.evaluate_all("names => names.every(name => name.scrollWidth <= name.clientWidth)")
    press_at_random(page, how="tap")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    game = exported(page)
    assert game.over
    assert bought_by(game, 0)
    assert (game.players, game.options["miners"], game.options["light_speed"]) == (7, True, True)
    assert {"buy_die", "mine", "bonus_roll"} <= {event[0] for event in game.events}
