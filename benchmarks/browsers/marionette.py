"""Firefox under Marionette, its built-in form of WebDriver, which needs no other program."""

import base64
import json
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedRWPair
from pathlib import Path
from typing import Any

from benchmarks.browsers.browser import (
    SCROLL_TO,
    TIMEOUT_SECONDS,
    Browser,
    RefusedError,
    find_program,
    has_ended,
    listening,
    wait_until,
)
from harness.browser.host import Host


class Firefox(Browser):
    def __init__(self, session: int, wire: BufferedRWPair) -> None:
        super().__init__(session)
        self._wire = wire
        self._receive()  # its greeting
        self.version = self.send("WebDriver:NewSession")["capabilities"]["browserVersion"]
        self.send("WebDriver:SetWindowRect", width=1280, height=900)

    def send(self, command: str, **parameters: object) -> Any:
        message = json.dumps([0, 1, command, parameters]).encode()
        self._wire.write(b"%d:%s" % (len(message), message))
        self._wire.flush()
        _, _, error, result = self._receive()
        if error:
            raise RefusedError(f"{error['error']}: {error['message']}")
        return result

    def run(self, script: str, *arguments: object) -> Any:
        return self.send("WebDriver:ExecuteScript", script=script, args=arguments)["value"]

    def click(self, selector: str, index: int = 0) -> None:
        (element,) = self.run(SCROLL_TO, selector, index).values()
        self.send("WebDriver:ElementClick", id=element)

    def open(self, address: str) -> None:
        self.send("WebDriver:Navigate", url=address)

    def reload(self) -> None:
        self.send("WebDriver:Refresh")

    def back(self) -> None:
        self.send("WebDriver:Back")

    def screenshot(self) -> bytes:
        return base64.b64decode(self.send("WebDriver:TakeScreenshot", full=False)["value"])

    def _receive(self) -> Any:
        """A message is its length, a colon, and JSON."""
        length = b""
        while (digit := self._wire.read(1)).isdigit():
            length += digit
        if not length:
            raise ConnectionError("Firefox has gone.")
        return json.loads(self._wire.read(int(length)))


@contextmanager
def firefox(profile: Path, _: Host) -> Iterator[Browser]:
    def command(port: int) -> list[str]:
        # It has no business with any named host.
        preferences = f'user_pref("marionette.port", {port});\nuser_pref("network.dns.disabled", true);\n'
        (profile / "user.js").write_text(preferences)
        program = find_program("firefox", "firefox-esr")
        return [program, "--headless", "--marionette", "--no-remote", "--profile", str(profile)]

    with (
        listening(command, profile) as (session, port),
        socket.create_connection(("127.0.0.1", port), TIMEOUT_SECONDS) as connection,
        connection.makefile("rwb") as wire,
    ):
        browser = Firefox(session, wire)
        yield browser
        browser.send("Marionette:Quit")
        wait_until(lambda: has_ended(session), "Firefox did not quit.")  # until then its profile is locked
