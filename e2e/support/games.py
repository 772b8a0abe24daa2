"""Bringing games onto the page, playing them, and reading them back."""

import json
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from playwright.sync_api import Page

from e2e.support.names import starting
from e2e.support.pages import open_ready, wait_for_body
from spacebase_core import Seating, bot, loads, new_game

PHONE, TABLET, LAPTOP = (390, 844), (820, 1180), (1440, 900)
NAMES = ("You", "Vega", "Orion", "Lyra", "Draco", "Mira", "Rigel")
MOST_PRESSES = 5_000


def game_link(server, seats="human,captain", *, game="spacebase", seed=7, pace="instant", **options):
    written = {
        name: value if isinstance(value, str) else json.dumps(value) for name, value in options.items()
    }
    return f"{server.url}?{urlencode({'game': game, 'seats': seats, 'seed': seed, 'pace': pace, **written})}"


def open_home(page: Page, server, pace="Instant") -> None:
    open_ready(page, server.url + "#/settings")
    page.get_by_role("radio", name=pace, exact=True).check()
    visit(page, "", "home")


def visit(page: Page, route: str, screen: str) -> None:
    page.evaluate("route => { location.hash = '#/' + route }", route)
    wait_for_body(page, f"[data-screen={screen}]")


def seated(game, people=1, *, take_backs=False):
    players = ("human",) * people + ("captain",) * (game.players - people)
    game.seating = Seating(NAMES[: game.players], players, take_backs)
    return game


def position(*seats, people=1, players=2, take_backs=False, options=None, **table):
    """A game of Space Base at a position. Seats that are not given start as usual."""
    table["seats"] = [*seats, *[{}] * (players - len(seats))]
    game = new_game("spacebase", players=players, seed=1, position=table, **(options or {}))
    return seated(game, people, take_backs=take_backs)


def played_until(stop, players=5, seed=3, **options):
    """A game of Space Base that captains have played until `stop(game)`, or to its end."""
    game = new_game("spacebase", players=players, seed=seed, **options)
    captains = [bot("captain", seed=seat) for seat in range(players)]
    while not (game.over or stop(game)):
        game.apply(captains[game.decision.seat].choose(game))
    return seated(game)


def crowded_game(players=5, **options):
    def is_late(game):
        return max(game.scores) >= 20 and (game.decision.seat, game.decision.kind) == (0, "buy")

    game = played_until(is_late, players, **options)
    assert not game.over
    return game


def choose_file(page: Page, label: str, name: str, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    field = page.get_by_label(label, exact=True)
    field.set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def bring(page: Page, game) -> None:
    """Import a game, and wait for its table."""
    visit(page, "games", "games")
    choose_file(page, "Import a game", "game.json", game.dumps())
    wait_for_body(page, ":is([data-screen=table], [data-screen=result])")


def download(page: Page, button: str) -> Path:
    with page.expect_download() as started:
        page.get_by_role("button", name=button, exact=True).first.click()
    return Path(started.value.path())


def exported(page: Page):
    """The game on the page, as its Export button saves it."""
    if is_over(page):
        return loads(download(page, "Export to a file").read_bytes())
    page.get_by_role("button", name="Menu", exact=True).click()
    game = loads(download(page, "Export to a file").read_bytes())
    page.get_by_role("button", name="Close", exact=True).click()
    return game


def is_over(page: Page) -> bool:
    return page.get_attribute("body", "data-screen") == "result"


def wait_for_question(page: Page) -> bool:
    """Until a person is asked something (True) or the result shows (False)."""
    page.wait_for_selector("[data-choice], body[data-screen=result]", state="attached")
    return not is_over(page)


def wait_until_saved(page: Page) -> None:
    wait_for_body(page, "[data-saved=true]")


def press_at_random(page: Page, presses=MOST_PRESSES, *, seed=1, how="click") -> None:
    """Stops early at the result."""
    chance = Random(seed)
    for _ in range(presses):
        if not wait_for_question(page):
            return
        choices = page.locator("[data-choice]")
        getattr(choices.nth(chance.randrange(choices.count())), how)()
    wait_for_question(page)


def question(page: Page):
    return page.locator("#question")


def answer(page: Page, label: str) -> None:
    question(page).get_by_role("button", name=starting(label)).click()
