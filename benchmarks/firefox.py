"""Plays a game of each kind in Firefox, stopping the browser and the server halfway to resume it offline.

It needs Firefox on PATH (on Debian: apt install firefox-esr) and Mozilla's driver:

    .venv/bin/pip install marionette-driver
    .venv/bin/python -m benchmarks.firefox [--screenshots DIR]
"""

import argparse
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

from e2e.support.games import game_link
from e2e.support.host import Host
from spacebase_core.cli.site.assemble import assemble_site

TURN_LIMITS = {"spacebase": 6, "interspace": 3}
PRESSES_ONLINE = 6
MOST_PRESSES = 2_000
TIMEOUT_SECONDS = 180
AT_REST = "body[data-state=ready]:is([data-screen=result], :has(#question.asking))"
PRESSABLE = "button[data-choice]:not(details:not([open]) *), .answer"


@contextmanager
def firefox(profile: Path) -> Iterator[Any]:
    program = shutil.which("firefox-esr") or shutil.which("firefox") or sys.exit("Firefox is not on PATH.")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    (profile / "user.js").write_text(f'user_pref("marionette.port", {port});\n')
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", str(profile)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            browser = Marionette("127.0.0.1", port=port)
            browser.raise_for_port(timeout=TIMEOUT_SECONDS)
            browser.start_session()
            browser.set_window_rect(width=1440, height=980)
            yield browser
        finally:
            process.terminate()


def wait_for(browser: Any, selector: str) -> None:
    Wait(browser, TIMEOUT_SECONDS, 0.05).until(
        lambda _: browser.find_elements(By.CSS_SELECTOR, selector), message=f"Nothing matches {selector}"
    )


def text_of(browser: Any, selector: str) -> str:
    return str(
        browser.execute_script("return document.querySelector(arguments[0])?.textContent ?? ''", [selector])
    )


def play(browser: Any, presses: int) -> None:
    """Real clicks on random choices. Stops early at the result."""
    random = Random(1)
    for _ in range(presses):
        wait_for(browser, AT_REST)
        if complaint := text_of(browser, ".notice.error, .storage-warning"):
            raise AssertionError(complaint)
        if text_of(browser, ".result-headline"):
            return
        choices = browser.find_elements(By.CSS_SELECTOR, PRESSABLE)
        try:
            random.choice(choices).click()
        except (errors.ElementClickInterceptedException, errors.StaleElementException):
            continue  # something is moving over it, or the page has redrawn
    wait_for(browser, AT_REST)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play both games in Firefox, and resume them offline.")
    parser.add_argument("--screenshots", type=Path, metavar="DIR")
    folder = parser.parse_args().screenshots

    def photograph(browser: Any, name: str) -> None:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{name}.png").write_bytes(browser.screenshot(format="binary", full=False))

    server, begun = Host(assemble_site()), {}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        with firefox(Path(profile)) as browser:
            print("Firefox", browser.session_capabilities["browserVersion"], flush=True)
            for game, limit in TURN_LIMITS.items():
                browser.navigate(game_link(server, game=game, turn_limit=limit))
                play(browser, PRESSES_ONLINE)
                wait_for(browser, "body[data-saved=true][data-offline=ready]")
                begun[game] = browser.get_url().partition("#")[2], text_of(browser, ".table-heading")
        server.stop()
        with firefox(Path(profile)) as browser:
            browser.navigate(server.url)
            for game, (route, heading) in begun.items():
                wait_for(browser, "body[data-state=ready][data-screen=home]")
                photograph(browser, "home")
                browser.find_element(By.CSS_SELECTOR, f"a[href='#{route}']").click()
                wait_for(browser, AT_REST)
                assert text_of(browser, ".table-heading") == heading
                play(browser, PRESSES_ONLINE)
                photograph(browser, f"{game}-table")
                play(browser, MOST_PRESSES)
                wait_for(browser, "body[data-screen=result][data-saved=true]")
                photograph(browser, f"{game}-result")
                print(f"{game}: resumed offline, and {text_of(browser, '.result-headline')}", flush=True)
                browser.navigate(server.url + "#/")


if __name__ == "__main__":
    main()
