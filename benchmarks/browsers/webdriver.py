"""WebKitGTK and Firefox under plain WebDriver, which makes real clicks."""

import base64
import json
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.browsers.browser import (
    TIMEOUT_SECONDS,
    WEBKIT_FEATURES,
    Browser,
    RefusedError,
    find_mini_browser,
    find_program,
    on_a_virtual_screen,
    running,
    wait_until,
)
from e2e.support.host import Host

SCROLL_TO = """const element = document.querySelectorAll(arguments[0])[arguments[1]];
element.scrollIntoView({block: "center", behavior: "instant"});
return element"""


class Driven(Browser):
    def __init__(self, session: int, port: int, capabilities: dict[str, Any]) -> None:
        super().__init__(session)
        self._port, self._path = port, "/session"
        begun = self.send("", capabilities={"alwaysMatch": capabilities})
        self._path += f"/{begun['sessionId']}"
        self.version = begun["capabilities"]["browserVersion"]
        self.send("window/rect", width=1280, height=900)

    def send(self, command: str, method: str = "POST", **parameters: object) -> Any:
        body = json.dumps(parameters) if method == "POST" else None
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=TIMEOUT_SECONDS)) as connection:
            connection.request(method, f"{self._path}/{command}".rstrip("/"), body)
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise RefusedError(f"{value['error']}: {value['message']}")
        return value

    def run(self, script: str, *arguments: object) -> Any:
        return self.send("execute/sync", script=script, args=arguments)

    def click(self, selector: str, index: int = 0) -> None:
        (element,) = self.run(SCROLL_TO, selector, index).values()
        self.send(f"element/{element}/click")

    def open(self, address: str) -> None:
        self.send("url", url=address)

    def reload(self) -> None:
        self.send("refresh")

    def back(self) -> None:
        self.send("back")

    def screenshot(self) -> bytes:
        return base64.b64decode(self.send("screenshot", "GET"))


@contextmanager
def firefox(profile: Path, _: Host) -> Iterator[Browser]:
    options = {
        "binary": find_program("firefox", "firefox-esr"),
        "args": ["-headless", "-profile", str(profile)],
        "prefs": {"network.dns.disabled": True},  # it has no business with any named host
    }
    driver = [find_program("geckodriver"), "--websocket-port=0"]
    with _driven(driver, {"moz:firefoxOptions": options}, profile) as browser:
        yield browser


@contextmanager
def webkit(profile: Path, _: Host) -> Iterator[Browser]:
    options = {"binary": find_mini_browser(), "args": ["--automation", WEBKIT_FEATURES]}
    driver = on_a_virtual_screen(find_program("WebKitWebDriver"))
    with _driven(driver, {"webkitgtk:browserOptions": options}, profile) as browser:
        yield browser


@contextmanager
def _driven(driver: list[str], capabilities: dict[str, Any], home: Path) -> Iterator[Browser]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with running([*driver, f"--port={port}"], home) as session:
        wait_until(lambda: _is_listening(port), "The driver did not start.")
        browser = Driven(session, port, capabilities)
        yield browser
        browser.send("", "DELETE")


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
