"""A battle on stage: how it fits, and how it plays."""

import pytest
from playwright.sync_api import expect

from e2e.support.interspace import expect_question, position, show_table
from harness.browser.games import LAPTOP, answer, bring, question, wait_until_saved
from harness.browser.names import starting
from harness.browser.pages import accessibility_violations, open_ready, reload_ready
from tests.interspace.helpers import until
from tests.interspace_page.battles import MERVTU, great_fleets
from tests.interspace_page.tables import Table

UPRIGHT, SMALL, ON_ITS_SIDE = (390, 664), (360, 640), (844, 390)
FAULTS = """() => {
    const box = element => element.getBoundingClientRect();
    const stage = box(document.querySelector('.is-theatre'));
    return [...document.querySelectorAll('.is-theatre :is(.is-vessel, .is-stage-tool)')].flatMap(control => {
        const {left, top, right, bottom, width, height} = box(control);
        const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
        const gaps = [left - stage.left, stage.right - right, top - stage.top, stage.bottom - bottom];
        const isSound = Math.min(...gaps) >= 0 && control.contains(onTop) && Math.min(width, height) >= 24;
        return isSound ? [] : [`${control.title || control.textContent}: ${width} by ${height}`];
    });
}"""


def questions_of_a_battle(more):
    game = great_fleets(more)
    yield Table(game, people=1)
    game.apply(("attack", MERVTU))
    for kind in ("organize", "hit", "retreat"):
        until(game, kind)
        yield Table(game)


@pytest.mark.parametrize(("more", "size"), [(0, SMALL), (0, ON_ITS_SIDE), (30, UPRIGHT), (30, LAPTOP)])
def test_every_ship_is_in_view_and_large_enough_to_press(new_page, axe_source, more, size):
    page = new_page(viewport=size, reduced_motion=True, color_scheme="light")
    for table in questions_of_a_battle(more):
        show_table(page, table)
        assert page.evaluate(FAULTS) == []
    if size == UPRIGHT:
        assert accessibility_violations(page, axe_source) == []


def test_a_battle_plays_at_the_players_pace_and_survives_a_reload(new_page, server):
    page = new_page(viewport=UPRIGHT)
    open_ready(page, server.url + "#/settings")
    page.get_by_role("radio", name="Slow", exact=True).check()
    fleets = (0, "battleship", MERVTU), (1, "destroyer", MERVTU), (1, "system_station", MERVTU)
    bring(page, position(*fleets, step="contact", hexes={MERVTU: "empty"}, dice=[4, 6, 5]))
    stage = page.get_by_role("region", name="Battle", exact=True)
    expect(stage).to_contain_text("% win")
    answer(page, "Attack")
    expect_question(page, "Place 4 hits")

    question(page).get_by_role("button", name="shield", exact=True).press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Each stops one hit")
    page.keyboard.press("Escape")
    expect(question(page).get_by_role("button", name="shield", exact=True)).to_be_focused()

    wait_until_saved(page)
    reload_ready(page)
    expect(stage.get_by_role("button", name=starting("Battleship"))).to_contain_text("rolled 4 for 4 hits")
    stage.get_by_role("button", name=starting("Until it falls: Destroyer")).press("Enter")
    expect(page.locator("#speech")).to_contain_text("Vega loses a destroyer. Fight on?")
    expect_question(page, "Fight on?")
    expect(stage).to_contain_text("% win")

    page.keyboard.press("f")
    stage.get_by_role("button", name="Pause the battle", exact=True).click()
    expect(stage.get_by_role("button", name="Next beat", exact=True)).to_be_visible()
    page.keyboard.press("k")
    report = page.get_by_role("region", name="Battle report", exact=True)
    expect(report).to_contain_text("Victory in empty space")
    report.get_by_role("button", name="Watch it again", exact=True).click()
    expect(question(page)).to_contain_text("You attack Vega")
    expect(stage).to_contain_text("first fire")
