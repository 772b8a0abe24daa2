"""Playing either game a little, for tests that are about something else."""

from playwright.sync_api import Page

from harness.browser.games import bring, seated, wait_for_question
from harness.browser.storage import stored_at_rest
from spacebase_core import bot, new_game

FIRST_QUESTIONS = {"spacebase": "roll", "interspace": "economy"}


def at_first_question(name: str, seed=7):
    """A person against a captain, about to roll or to plan."""
    game, captain = new_game(name, seed=seed), bot("captain")
    while (game.decision.seat, game.decision.kind) != (0, FIRST_QUESTIONS[name]):
        game.apply(captain.choose(game))
    return seated(game)


def begin(page: Page, name: str, seed=7) -> str:
    """Returns the stored save."""
    bring(page, at_first_question(name, seed))
    return stored_at_rest(page)


def next_move(page: Page):
    """A control that makes a move with one press."""
    wait_for_question(page)
    return page.locator('[data-option^="buy"][data-choice], #question [data-choice]').first


def move_on(page: Page) -> None:
    next_move(page).click()
    wait_for_question(page)
