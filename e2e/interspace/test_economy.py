"""The list of planets fits a phone, with investing above the fold. Each table is a still."""

import pytest

from e2e.support.interspace import position, show_table
from harness.browser.pages import accessibility_violations
from spacebase_core.interspace.advice.mandates import GOVERN
from tests.interspace_page.tables import Table

OUT_OF_SIGHT = """selector => [...document.querySelectorAll(selector)].map(control => {
    const box = control.getBoundingClientRect();
    const panel = control.closest(".is-scroll").getBoundingClientRect();
    const isWhole = control.scrollWidth <= control.clientWidth;
    return isWhole && box.bottom <= panel.bottom + 1 && box.right <= panel.right ? "" : control.textContent;
})"""


def three_planets():
    stock = {"ious": 28, "ore": 12}
    planets = {
        "Home 1": {"tech": 7, "stock": stock},
        "Kor": {"industry": 4, "stock": stock},
        "Mervtu": {"owner": 0},
    }
    table = Table(position(hexes={"0:2,0": "Mervtu"}, planets=planets), people=1)
    table.draw()
    return table


@pytest.mark.parametrize("size", [(390, 664), (360, 640), (844, 390)])
def test_three_planets_are_in_sight_and_so_is_investing_in_an_opened_row(browser, size):
    table = three_planets()
    with browser.new_context(viewport={"width": size[0], "height": size[1]}) as context:
        page = context.new_page()
        show_table(page, table)
        assert page.evaluate(OUT_OF_SIGHT, ".is-holding-head > *") == [""] * 9
        table.view.on_open_row("0:0,0")
        show_table(page, table)
        assert page.evaluate(OUT_OF_SIGHT, "[data-option^=raise], .is-ware:first-child") == [""] * 3


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_list_meets_wcag(browser, axe_source, theme):
    table = three_planets()
    table.match.amend_orders(0, {"Kor": (GOVERN, "1", "no_ore"), "Mervtu": (GOVERN, "1", "")})
    table.view.on_open_row("0:0,0")
    with browser.new_context(viewport={"width": 1024, "height": 1200}, reduced_motion="reduce") as context:
        page = context.new_page()
        show_table(page, table)
        page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
        assert accessibility_violations(page, axe_source) == []
