"""Bringing games onto the page, playing them, and reading them back."""

import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import Locator, Page

from harness.browser.names import starting
from harness.browser.pages import open_ready, wait_for_body
from spacebase_core import Game, Seating, bot, loads, new_game
from spacebase_core.cli.site.server import SiteServer
from spacebase_core.table.game import open_decision

PHONE, TABLET, LAPTOP = (390, 844), (820, 1180), (1440, 900)
NAMES = ("You", "Vega", "Orion", "Lyra", "Draco", "Mira", "Rigel")
MOST_PRESSES = 5_000


def game_link(server: SiteServer, seats: str = "human,captain", **given: object) -> str:
    options = {"game": "spacebase", "seats": seats, "seed": 7, "pace": "instant", **given}
    written = {
        name: value if isinstance(value, str) else json.dumps(value) for name, value in options.items()
    }
    return f"{server.url}?{urlencode(written)}"


def open_home(page: Page, server: SiteServer, pace: str = "Instant") -> None:
    open_ready(page, server.url + "#/settings")
    page.get_by_role("radio", name=pace, exact=True).check()
    visit(page, "", "home")


def visit(page: Page, route: str, screen: str) -> None:
    page.evaluate("route => { location.hash = '#/' + route }", route)
    wait_for_body(page, f"[data-screen={screen}]")


def seated(game: Game[Any], people: int = 1, *, take_backs: bool = False) -> Game[Any]:
    players = ("human",) * people + ("captain",) * (game.players - people)
    game.seating = Seating(NAMES[: game.players], players, take_backs)
    return game


def position(
    *seats: dict[str, Any],
    people: int = 1,
    players: int = 2,
    take_backs: bool = False,
    options: dict[str, Any] | None = None,
    **table: object,
) -> Game[Any]:
    """A game of Space Base at a position. Seats that are not given start as usual."""
    table["seats"] = [*seats, *[{}] * (players - len(seats))]
    game = new_game("spacebase", players=players, seed=1, position=table, **(options or {}))
    return seated(game, people, take_backs=take_backs)


def played_until(
    stop: Callable[[Game[Any]], object], players: int = 5, seed: int = 3, **options: Any
) -> Game[Any]:
    """A game of Space Base that captains have played until `stop(game)`, or to its end."""
    game = new_game("spacebase", players=players, seed=seed, **options)
    captains = [bot("captain", seed=seat) for seat in range(players)]
    while not (game.over or stop(game)):
        game.apply(captains[open_decision(game).seat].choose(game))
    return seated(game)


def crowded_game(players: int = 5, **options: Any) -> Game[Any]:
    def is_late(game: Game[Any]) -> bool:
        return max(game.scores) >= 20 and (open_decision(game).seat, open_decision(game).kind) == (0, "buy")

    game = played_until(is_late, players, **options)
    assert not game.over
    return game


def late_game(
    kind: str = "move", turn: int = 7, players: int = 4, seed: int = 3, **options: Any
) -> Game[Any]:
    game = new_game("interspace", players=players, seed=seed, **options)
    captains = [bot("captain", seed=seat) for seat in range(players)]
    while not (game.turn >= turn and (open_decision(game).seat, open_decision(game).kind) == (0, kind)):
        game.apply(captains[open_decision(game).seat].choose(game))
    return seated(game)


def choose_file(page: Page, label: str, name: str, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    field = page.get_by_label(label, exact=True)
    field.set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def bring(page: Page, game: Game[Any]) -> None:
    """Import a game, and wait for its table."""
    visit(page, "games", "games")
    choose_file(page, "Import a game", "game.json", game.dumps())
    wait_for_body(page, ":is([data-screen=table], [data-screen=result])")


def download(page: Page, button: str) -> Path:
    with page.expect_download() as started:
        page.get_by_role("button", name=button, exact=True).first.click()
    return Path(started.value.path())


def exported(page: Page) -> Game[Any]:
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


def press_at_random(page: Page, presses: int = MOST_PRESSES, *, seed: int = 1, how: str = "click") -> None:
    """Stops early at the result."""
    chance = Random(seed)
    for _ in range(presses):
        if not wait_for_question(page):
            return
        choices = page.locator("[data-choice]")
        getattr(choices.nth(chance.randrange(choices.count())), how)()
    wait_for_question(page)


def question(page: Page) -> Locator:
    return page.locator("#question")


def answer(page: Page, label: str) -> None:
    question(page).get_by_role("button", name=starting(label)).click()
