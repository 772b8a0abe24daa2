"""WebKitGTK as a person runs it, steered by a script that is added to the site's pages.

Under WebDriver it keeps nothing on disk, and the session ends with the process that holds storage.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.browsers.browser import (
    WEBKIT_FEATURES,
    Browser,
    RefusedError,
    find_mini_browser,
    on_a_virtual_screen,
    running,
    wait_until,
)
from harness.browser.host import Host

# Each request carries the answer to the last order, and brings back the latest order.
OBEY = """<script>(async () => {
    let answer = {};
    for (;;) {
        try {
            const address = "%s" + encodeURIComponent(JSON.stringify(answer));
            const response = await fetch(address, {cache: "no-store"});
            const {number, script, values} = await response.json();
            if (number !== answer.number) {
                answer = {number};
                answer.value = Function(script)(...values);
                continue;
            }
        } catch (error) {
            if (!("value" in answer)) answer.error = String(error);
        }
        await new Promise(resolve => setTimeout(resolve, 100));
    }
})()</script>"""


class Orders(Host):
    """A host of its own, so that it outlasts the site's."""

    def __init__(self) -> None:
        self.latest: dict[str, Any] = {"number": 0, "script": "", "values": []}
        self.answers: dict[int, dict[str, Any]] = {}
        super().__init__({})

    def content_for(self, url_path: str) -> bytes:
        answer = json.loads(url_path.removeprefix("/"))
        self.answers[answer.get("number")] = answer
        return json.dumps(self.latest).encode()

    def headers_for(self, _: str) -> dict[str, str]:
        return {"Access-Control-Allow-Origin": "*"}


class Scripted(Browser):
    def __init__(self, session: int, orders: Orders) -> None:
        super().__init__(session)
        self._orders = orders

    def run(self, script: str, *arguments: object) -> Any:
        number = self._orders.latest["number"] + 1
        self._orders.latest = {"number": number, "script": script, "values": arguments}
        wait_until(lambda: number in self._orders.answers, f"The page did not answer: {script}")
        answer = self._orders.answers[number]
        if "error" in answer:
            raise RefusedError(answer["error"])
        return answer.get("value")

    def click(self, selector: str, index: int = 0) -> None:
        self._once("document.querySelectorAll(arguments[1])[arguments[2]].click()", selector, index)

    def open(self, address: str) -> None:
        self._leave("location.assign(arguments[1])", address)

    def reload(self) -> None:
        self._leave("location.reload()")

    def back(self) -> None:
        self._once("history.back()")

    def _once(self, script: str, *arguments: object) -> object:
        """The next page finds the same order waiting, and must pass it over. Returns this page's mark."""
        page = self._page()
        self.run(f"if (window.mark === arguments[0]) {script}", page, *arguments)
        return page

    def _leave(self, script: str, *arguments: object) -> None:
        page = self._once(script, *arguments)
        wait_until(lambda: self._page() != page, "The page was not left.")

    def _page(self) -> object:
        return self.run("return window.mark ??= crypto.randomUUID()")


@contextmanager
def webkit(profile: Path, site: Host) -> Iterator[Browser]:
    orders = _orders_for(site)
    command = on_a_virtual_screen(find_mini_browser(), WEBKIT_FEATURES, "--geometry=1280x900", site.url)
    with running(command, profile) as session:
        yield Scripted(session, orders)


@cache
def _orders_for(site: Host) -> Orders:
    orders = Orders()
    site.plain = True  # the usual policy would refuse the script
    for page in ("index.html", "licences.html"):
        site.files[page] += (OBEY % orders.url).encode()
    return orders
