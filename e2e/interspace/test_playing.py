"""Playing InterSpace by clicks."""

import pytest
from playwright.sync_api import expect

from e2e.support.interspace import (
    STATION,
    camera,
    expect_question,
    front_line,
    open_row,
    position,
    press_hex,
    press_option,
    settle,
)
from harness.browser.games import (
    LAPTOP,
    answer,
    bring,
    exported,
    game_link,
    question,
    visit,
    wait_until_saved,
)
from harness.browser.names import starting
from harness.browser.pages import open_ready, reload_ready, wait_until_cached


def test_exploring_colonizing_fighting_and_conquering(new_page, server):
    page = new_page(viewport=LAPTOP, reduced_motion=True)
    open_ready(page, server.url + "#/settings")
    page.get_by_role("radio", name="Instant", exact=True).check()

    _explore_and_colonize(page)
    _join_regions(page)
    _fight_and_conquer(page)
    _heed_the_patrol_boat_warning(page)
    _pan_and_zoom_with_the_mouse(page)
    _give_a_gift(page)
    _plan_an_economy(page)
    _keep_secrets_and_give_consent(page)


def _explore_and_colonize(page):
    units = (0, "scout", "0:0,-1"), (0, "colony_ship", "0:0,-1"), STATION
    bring(page, position(*units, step="movement", draws=["Solne"]))
    press_hex(page, "0:0,-1")
    expect_question(page, "Send a scout")
    expect(page.locator('[data-target="0:1,1"]')).to_have_count(0)
    answer(page, "All")
    press_hex(page, "0:0,-2")
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(page.locator('[data-stack="0:0,-1"]')).to_be_visible()
    press_hex(page, "0:0,-1")
    answer(page, "All")
    press_hex(page, "0:0,-2")
    answer(page, "End movement")
    expect(page.get_by_role("button", name="Undo", exact=True)).to_have_attribute("aria-disabled", "true")
    answer(page, "Colonize Solne")
    expect(page.locator("#score-0")).to_contain_text("22")
    expect(page.locator("#speech")).to_contain_text("You discover a planet, Solne.")


def _join_regions(page):
    bring(page, position((0, "scout", "0:0,-2"), STATION, step="movement", draws=["another_region"]))
    expect(page.locator(".is-regions p")).to_have_count(2)
    answer(page, "End movement")
    expect(page.locator("#speech")).to_contain_text("Vega's region and yours are now joined")
    expect(page.locator(".is-regions p")).to_have_count(0)


def _fight_and_conquer(page):
    bring(page, front_line(dice=[1, 6]))
    press_hex(page, "0:1,0")
    expect(page.locator(".is-sign.battle text")).to_contain_text("% win")
    press_hex(page, "0:2,0")
    answer(page, "End movement")
    answer(page, "Attack at Mervtu")
    battle = page.get_by_role("region", name="Battle", exact=True)
    battle.get_by_role("button", name=starting("To middle: Assault boat")).first.click()
    expect(battle.get_by_role("button", name=starting("Assault boat, hits on 1, middle"))).to_have_count(1)
    answer(page, "Line is ready")
    expect(battle.get_by_role("button", name=starting("Battleship"))).to_contain_text("rolled 1 for 1 hit")
    battle.get_by_role("button", name=starting("One hit: Patrol boat")).first.click()
    answer(page, "Fight it out for me")
    expect(page.get_by_role("region", name="Battle report", exact=True)).to_contain_text("Victory at Mervtu")
    answer(page, "Conquer Mervtu")
    expect(page.locator("#speech")).to_contain_text("You take Mervtu from Vega.")
    assert exported(page).view(0)["planets"]["Mervtu"]["owner"] == 0


def _heed_the_patrol_boat_warning(page):
    bring(page, position((0, "patrol_boat", "0:0,1"), STATION, step="movement"))
    answer(page, "End movement")
    expect_question(page, "1 patrol boat")
    answer(page, "Go back")
    press_hex(page, "0:0,0")
    answer(page, "End movement")
    expect_question(page, "Plan your economy")
    assert "patrol_boat" in [unit["kind"] for unit in exported(page).view(0)["units"]]


def _pan_and_zoom_with_the_mouse(page):
    settle(page)
    home = page.locator('[data-hex="0:0,0"]')
    before = home.bounding_box()
    page.mouse.move(before["x"] + 30, before["y"] + 40)
    page.mouse.down()
    page.mouse.move(before["x"] + 90, before["y"] + 40, steps=3)
    page.mouse.up()
    assert home.bounding_box()["x"] == pytest.approx(before["x"] + 60, abs=2)
    expect(page.locator(".is-holding.open")).to_have_count(0)  # a press would have opened its row
    placed = camera(page)
    page.mouse.wheel(0, -200)
    expect(page.locator(".is-world")).not_to_have_attribute("style", placed)
    assert home.bounding_box()["width"] > before["width"] * 1.3


def _give_a_gift(page):
    ships = (0, "transport", "0:2,0", 1, {"goods0": 3}), STATION
    bring(page, position(*ships, step="movement", hexes={"0:2,0": "Xann"}, planets={"Xann": {"owner": 1}}))
    press_hex(page, "0:2,0")
    page.get_by_role("button", name=starting("Give 3 of your trade goods")).click()
    expect(page.locator("#speech")).to_contain_text("3 of your trade goods from a transport to Xann")


def _plan_an_economy(page):
    bring(page, position(STATION))
    open_row(page, "Terra")
    press_option(page, "buy Home 1 scout")
    expect(page.locator("#inspector")).to_contain_text(
        "Next turn it has 10 IOUs to spend, and a scout to launch."
    )
    transport = page.locator('[data-option="buy Home 1 transport"]')
    expect(transport).not_to_have_attribute("data-choice", "")
    transport.click(force=True)
    expect(page.get_by_role("status")).to_contain_text("It costs 4 IOUs and this planet has 2.")
    page.locator("#score-1").click()
    sharing = page.get_by_role("group", name="Share a hex", exact=True)
    sharing.get_by_role("button", name="Never", exact=True).click()
    page.get_by_role("dialog").get_by_role("button", name="Close", exact=True).click()
    assert exported(page).view(0)["seats"][0]["stances"]["1"]["join"] == "never"


def _keep_secrets_and_give_consent(page):
    units = STATION, (0, "scout", "0:0,1"), (0, "transport", "0:0,1"), (1, "scout", "0:-1,1")
    bring(page, position(*units, people=2, step="movement", options={"secrecy": True}))
    expect_question(page, "For your eyes only")
    page.get_by_role("button", name="Atlas", exact=True).click()
    expect(page.get_by_role("dialog")).to_contain_text("a scout, and 1 hidden ship")
    page.get_by_role("dialog").get_by_role("button", name="Close", exact=True).click()
    answer(page, "I am You")
    press_hex(page, "0:0,1")
    press_hex(page, "0:-1,1")
    answer(page, "End movement")
    answer(page, "I am Vega")
    expect_question(page, "share a hex?")
    answer(page, "Always")
    expect(page.locator("#speech")).to_contain_text("You join forces")


def test_standing_orders_go_on_after_an_offline_reload(new_page, server):
    page = new_page(reduced_motion=True, service_workers="allow")
    units = [
        {"seat": 0, "kind": "transport", "hex": "0:-1,0", "cargo": {"ore": 4}},
        {"seat": 0, "kind": "system_station", "hex": "0:1,0"},
        {"seat": 0, "kind": "scout", "hex": "0:0,1"},
    ]
    start = {"step": "movement", "units": units}
    open_ready(page, game_link(server, game="interspace", position=start))
    press_hex(page, "0:-1,0")
    page.get_by_text("Set up an ore run", exact=True).click()
    page.get_by_role("button", name=starting("Asteroids → Terra")).click()
    expect(page.locator("#speech")).to_contain_text("4 ore from a transport to Terra")
    press_hex(page, "0:1,0")
    press_hex(page, "0:-1,1")
    answer(page, "Set course")
    expect_question(page, "Move your units")
    wait_until_saved(page)
    wait_until_cached(page)

    page.context.set_offline(True)
    reload_ready(page)
    answer(page, "End movement")
    governor = page.get_by_role("button", name="Auto: a governor for Kor", exact=True)
    governor.click()
    expect(governor).to_have_attribute("aria-pressed", "true")
    answer(page, "End economy")
    expect(page.locator("#speech")).to_contain_text("IOUs on Kor")
    expect_question(page, "Move your units")
    places = {unit["kind"]: unit["hex"] for unit in exported(page).view(0)["units"] if unit["seat"] == 0}
    assert places == {"transport": "0:-1,0", "system_station": "0:-1,1", "scout": "0:0,1"}


def test_a_lesson_can_be_finished_and_leads_to_the_next(new_page, server):
    page = new_page(reduced_motion=True)
    open_ready(page, server.url + "#/settings")
    page.get_by_role("radio", name="Instant", exact=True).check()
    visit(page, "lesson/interspace/first-turn", "lesson")
    open_row(page, "Terra")
    press_option(page, "buy Home 1 transport")
    expect(page.locator(".nudge")).to_be_visible()
    press_option(page, "buy Home 1 scout")
    page.get_by_role("button", name=starting("Grow")).click()
    answer(page, "End economy")
    press_hex(page, "0:0,-1")
    answer(page, "All")
    press_hex(page, "0:1,-2")
    answer(page, "End movement")
    answer(page, "Colonize Solne")
    expect(question(page)).to_contain_text("Lesson complete")
    page.get_by_role("link", name="Next: Ore and cargo", exact=True).click()
    expect(question(page)).to_contain_text("Mine")
