"""Killed tabs, reloads, second tabs and double presses."""

import pytest
from playwright.sync_api import expect

from e2e.support.either_game import begin, move_on, next_move
from e2e.support.interspace import front_line, press_hex
from harness.browser.games import bring, open_home, visit, wait_for_question
from harness.browser.pages import open_ready, reload_ready, wait_for_body
from harness.browser.storage import overwrite, save_id, stored, stored_at_rest
from harness.browser.tab_kills import saves_lost
from spacebase_core import GAMES, loads


@pytest.mark.parametrize("name", GAMES)
def test_a_killed_tab_resumes_with_at_most_the_last_move_missing(page, server, name):
    losses = saves_lost(page.context, server, name, patient=True)
    assert next(losses) <= 1


def test_a_reload_never_rolls_anew_even_if_it_loses_the_roll(page, server):
    def explore():
        press_hex(page, "0:1,0")
        press_hex(page, "0:2,0")
        for _ in range(4):
            page.locator("#question [data-choice]").first.click()
            wait_for_question(page)

    open_home(page, server)
    rolls = []
    for start, roll in (
        (lambda: begin(page, "spacebase"), lambda: move_on(page)),
        (lambda: bring(page, front_line()), explore),
    ):
        start()
        before = stored_at_rest(page)
        roll()
        after = stored_at_rest(page)
        assert loads(after).revealed_since(loads(before).move_count)
        rolls.append((save_id(page), before, roll, after))
    overwrite(page, "saves", {key: before for key, before, _, _ in rolls})

    reload_ready(page)
    for key, _, roll, after in reversed(rolls):
        visit(page, f"play/{key}", "table")
        roll()
        assert stored_at_rest(page) == after
        visit(page, "", "home")


def test_neither_a_second_tab_nor_a_second_press_spoils_a_game(page, server):
    open_home(page, server)
    second = page.context.new_page()
    open_ready(second, server.url)
    for name in GAMES:
        begin(page, name)
        visit(second, "", "home")
        visit(second, f"play/{save_id(page)}", "elsewhere")
        for playing, waiting in ((page, second), (second, page)):
            notice = waiting.get_by_role("heading", name="This game is open in another tab", exact=True)
            expect(notice).to_be_visible()
            before = loads(stored_at_rest(playing))
            move_on(playing)
            latest = stored_at_rest(playing)
            assert loads(latest).moves()[: before.move_count] == before.moves() != loads(latest).moves()
            waiting.get_by_role("button", name="Take over here", exact=True).dblclick()
            wait_for_body(playing, "[data-screen=elsewhere]")
            wait_for_question(waiting)
            assert stored(waiting)[save_id(waiting)] == latest

    _check_a_sleeping_page_frees_its_game_and_claims_it_again_on_waking(page, second)
    page.close()  # which frees its game
    key = save_id(second)
    visit(second, "games", "games")
    expect(second.locator(".save")).to_have_count(len(GAMES))
    visit(second, f"play/{key}", "table")
    _check_a_double_press_does_one_thing(second)


def _check_a_sleeping_page_frees_its_game_and_claims_it_again_on_waking(sleeper, other):
    """Playwright turns the back-forward cache off, so its two events are sent by hand."""
    send = "type => dispatchEvent(new PageTransitionEvent(type, {persisted: true}))"
    route = f"play/{save_id(other)}"
    visit(other, "", "home")
    sleeper.evaluate(send, "pagehide")
    sleeper.evaluate("async () => { while ((await navigator.locks.query()).held.length); }")
    visit(other, route, "table")
    sleeper.evaluate(send, "pageshow")
    wait_for_body(sleeper, "[data-screen=elsewhere]")
    sleeper.get_by_role("button", name="Take over here", exact=True).click()
    wait_for_body(other, "[data-screen=elsewhere]")


def _check_a_double_press_does_one_thing(page):
    others = len(stored(page))
    visit(page, "", "home")
    page.get_by_role("button", name="Play now", exact=True).first.dblclick()
    wait_for_question(page)
    assert len(stored(page)) == others + 1

    for name in GAMES:
        outcomes = []
        for press in ("click", "dblclick"):
            before = begin(page, name)
            getattr(next_move(page), press)()
            outcomes.append(loads(stored_at_rest(page)).moves())
        assert loads(before).moves() != outcomes[0] == outcomes[1]

    visit(page, "games", "games")
    page.get_by_role("button", name="Delete", exact=True).first.dblclick(delay=100)
    expect(page.get_by_role("button", name="Undo", exact=True)).to_be_visible()
    assert len(stored(page)) == others + 4
