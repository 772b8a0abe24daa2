"""WebKitGTK under plain WebDriver, which makes real clicks."""

import base64
import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.browsers.browser import (
    SCROLL_TO,
    TIMEOUT_SECONDS,
    WEBKIT_FEATURES,
    Browser,
    RefusedError,
    find_mini_browser,
    find_program,
    listening,
    on_a_virtual_screen,
)
from harness.browser.host import Host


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
def webkit(profile: Path, _: Host) -> Iterator[Browser]:
    options = {"binary": find_mini_browser(), "args": ["--automation", WEBKIT_FEATURES]}
    driver = on_a_virtual_screen(find_program("WebKitWebDriver"))
    with listening(lambda port: [*driver, f"--port={port}"], profile) as (session, port):
        browser = Driven(session, port, {"webkitgtk:browserOptions": options})
        yield browser
        browser.send("", "DELETE")
