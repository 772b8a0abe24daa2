"""Pairing pages for live play, and playing their game."""

from collections.abc import Sequence
from random import Random

from playwright.sync_api import Page

from harness.browser.chromium import LOOPBACK_ONLY
from harness.browser.games import MOST_PRESSES
from harness.browser.pages import START_TIMEOUT_MS, open_ready, wait_for_body

LOOK_MS = 15
# In one step, since another device's move may take the button away at any moment.
PRESS = """share => {
    const choices = document.querySelectorAll("[data-choice]");
    const choice = choices[Math.floor(share * choices.length)];
    choice?.dispatchEvent(new MouseEvent("click", {bubbles: true}));
    return document.body.dataset.screen === "result" ? "over" : choices.length ? "pressed" : "waiting";
}"""


def on_loopback(page: Page) -> Page:
    """Before it opens the site. A browser gives its loopback address only if the camera is allowed."""
    page.context.grant_permissions(["camera"])
    page.context.add_init_script(LOOPBACK_ONLY)
    return page


def invitation(host: Page) -> str:
    return str(host.locator("[data-invite]").first.get_attribute("data-invite"))


def reply_to(link: str, guest: Page) -> str:
    open_ready(guest, link)
    return str(guest.locator("[data-reply]").get_attribute("data-reply"))


def paste(host: Page, reply: str) -> None:
    field = host.locator("[data-reply-field]")
    field.fill(reply)
    field.press("Enter")


def pair(host: Page, guest: Page) -> None:
    """Seat the guest in the first seat that lacks one."""
    paste(host, reply_to(invitation(host), guest))
    guest.wait_for_selector("[data-reply]", state="detached")


def wait_for_tables(pages: Sequence[Page]) -> None:
    for page in pages:
        wait_for_body(page, "[data-screen=table]")


def play_together(pages: Sequence[Page], presses: int = MOST_PRESSES, *, seed: int = 1) -> None:
    """Whoever is asked presses at random, until that many presses are made or every page shows the result."""
    chance, idle_looks = Random(seed), 0
    while presses > 0:
        outcomes = [page.evaluate(PRESS, chance.random()) for page in pages]
        if set(outcomes) == {"over"}:
            return
        presses -= outcomes.count("pressed")
        idle_looks = 0 if "pressed" in outcomes else idle_looks + 1
        if idle_looks * LOOK_MS > START_TIMEOUT_MS:
            raise AssertionError(f"Nobody is asked: {[page.inner_text('main')[-200:] for page in pages]}")
        if idle_looks:
            pages[0].wait_for_timeout(LOOK_MS)
