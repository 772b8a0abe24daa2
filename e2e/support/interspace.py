"""Positions of InterSpace, and pressing its map."""

from types import SimpleNamespace

from playwright.sync_api import Page, expect

from e2e.support.stills import show_still
from harness.browser.games import question, seated
from spacebase_core import new_game

STATION = (0, "system_station", "0:0,0")  # while it can move, the Movement Step waits to be ended


def position(*units, people=1, players=2, options=None, **table):
    """Each unit is (seat, kind, hex), and then perhaps how many, and their cargo."""
    table["units"] = [
        dict(zip(("seat", "kind", "hex", "count", "cargo"), unit, strict=False)) for unit in units
    ]
    return seated(new_game("interspace", players=players, seed=1, position=table, **(options or {})), people)


def front_line(**table):
    """A fleet at Kor, next to a rival's guarded colony."""
    return position(
        STATION,
        (0, "battleship", "0:1,0"),
        (0, "destroyer", "0:1,0"),
        (0, "assault_boat", "0:1,0", 4),
        (1, "system_station", "0:2,0"),
        (1, "assault_boat", "0:2,0", 2),
        (1, "patrol_boat", "0:2,0", 2),
        step="movement",
        hexes={"0:2,0": "Mervtu"},
        planets={"Mervtu": {"owner": 1, "industry": 1, "tech": 1}},
        seats=[{"level": 7}, {}],
        **table,
    )


def show_table(page: Page, table, screen=None) -> None:
    """A still of a browserless table, or of a `screen` made from it, with the map placed by its camera."""
    show_still(page, screen or table.draw())
    width, height = page.eval_on_selector("[data-map]", "map => [map.clientWidth, map.clientHeight]")
    world = SimpleNamespace(style=SimpleNamespace())
    window = SimpleNamespace(clientWidth=width, clientHeight=height, querySelector=lambda _: world)
    table.view.camera.attach(window)
    table.view.frame(afresh=True)
    page.eval_on_selector(".is-world", "(world, style) => { world.style = style }", world.style.cssText)


def settle(page: Page) -> None:
    """Until the camera has framed the map and stopped."""
    page.wait_for_selector(".is-world[style]", state="attached")
    page.evaluate("() => new Promise(done => setTimeout(() => requestAnimationFrame(done)))")
    page.wait_for_function("() => !document.querySelector('.is-world').getAnimations().length")


def press_hex(page: Page, place: str, how: str = "click") -> None:
    settle(page)
    getattr(page.locator(f'[data-hex="{place}"], [data-target="{place}"]').last, how)()


def open_row(page: Page, planet: str) -> None:
    page.locator(".is-holding-name", has_text=planet).click()


def press_option(page: Page, option: str) -> None:
    page.locator(f'[data-option="{option}"]').click()


def expect_question(page: Page, title: str) -> None:
    expect(question(page).locator("h2")).to_contain_text(title)


def camera(page: Page) -> str:
    return page.get_attribute(".is-world", "style")
