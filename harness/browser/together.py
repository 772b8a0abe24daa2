"""Pairing pages for live play, and playing their game."""

from collections.abc import Sequence
from random import Random

from playwright.sync_api import Page

from harness.browser.chromium import LOOPBACK_ONLY
from harness.browser.pages import START_TIMEOUT_MS, open_ready, wait_for_body

PHONE = (390, 664)  # what a phone's browser leaves for the page
LOOK_MS, MOST_LOOKS = 25, 20_000
# In one step, since another device's move may take the button away at any moment.
PRESS = """([share, stop]) => {
    if (document.querySelector(stop)) return "stopped";
    const choices = document.querySelectorAll("[data-choice]");
    const plainest = share === null && document.querySelector("[data-choice].primary");
    const choice = plainest || choices[Math.floor(share * choices.length)];
    choice?.dispatchEvent(new MouseEvent("click", {bubbles: true}));
    return choice ? "pressed" : "waiting";
}"""
RESULT = "body[data-screen=result]"


def on_loopback(page: Page) -> Page:
    """Before it opens the site. A browser gives its loopback address only if the camera is allowed."""
    page.context.grant_permissions(["camera"])
    page.context.add_init_script(LOOPBACK_ONLY)
    return page


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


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


def press_once(page: Page, chance: Random | None, stop: str = RESULT) -> str:
    """Without `chance`, the plainest answer. Returns "pressed", "waiting", or "stopped" if `stop` matches."""
    return str(page.evaluate(PRESS, [chance and chance.random(), stop]))


def play_together(pages: Sequence[Page], chance: Random | None = None, *, until: str = "") -> None:
    """Whoever is asked presses, until every page shows the result, or any matches the selector `until`."""
    idle_looks = 0
    for _ in range(MOST_LOOKS):
        outcomes = {press_once(page, chance, until or RESULT) for page in pages}
        if outcomes == {"stopped"} or (until and "stopped" in outcomes):
            return
        idle_looks = 0 if "pressed" in outcomes else idle_looks + 1
        if idle_looks * LOOK_MS > START_TIMEOUT_MS:
            break
        pages[0].wait_for_timeout(LOOK_MS)
    raise AssertionError(f"The game does not get on: {[page.inner_text('main')[-200:] for page in pages]}")
