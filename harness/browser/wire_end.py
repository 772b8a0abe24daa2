"""One end of the transport in a page of its own, with no game on it. Any browser can be driven so."""

import json
import re
from collections.abc import Callable
from typing import Any

from playwright.sync_api import Page

from harness.browser.pages import START_TIMEOUT_MS
from spacebase_core.cli.site.files import Files

PAGE = "wire.html"
# The site's own Python, wheels and parts. `end` is what a test may wait on.
_SCRIPT = """import {addFile, loadPyodide} from "./%(interpreter)s";
const bytesOf = async (path) => new Uint8Array(await (await fetch(path)).arrayBuffer());
const parts = %(parts)s;
addFile("/parts/python.zst", bytesOf(parts.python.path));
const python = await loadPyodide();
for (const wheel of %(wheels)s) python.unpackArchive(await bytesOf(wheel), "zip");
window.spacebaseBoot = {takePart: (name) => bytesOf(parts[name].path)};
window.end = {states: [], heard: [], state: "", trouble: ""};
window.python = code => python.runPythonAsync(code);
await python.runPythonAsync(%(prelude)s);
document.body.dataset.state = "ready";
"""
_PRELUDE = """
import js
from spacebase_web.shell import parts

parts.install()
await parts.fetch("join")

from spacebase_core.match.ice_servers import read_servers
from spacebase_web.shell.wire import pairing

def follow(made):
    global ours, channel
    ours, channel = made, made.channel
    channel.on_change = changed
    channel.on_message = heard
    js.end.states.length = js.end.heard.length = 0
    changed()
    return made.code

def heard(text):
    js.end.heard.push(text if len(text) < 99 else f"{len(text)} {text[-3:]}")

def changed():
    js.end.state, js.end.trouble = channel.state, channel.trouble
    js.end.states.push(channel.state)
"""


def with_wire_page(site: Files) -> Files:
    found = re.search(r'id="boot-plan"[^>]*>(.*?)</script>', site["index.html"].decode())
    assert found
    plan = json.loads(found[1])
    values = {"wheels": plan["wheels"], "parts": plan["parts"], "prelude": _PRELUDE}
    script = _SCRIPT % (plan | {name: json.dumps(value) for name, value in values.items()})
    page = (
        b'<!doctype html><link rel="icon" href="data:,"><script type="module" src="wire.js"></script><body>'
    )
    return site | {PAGE: page, "wire.js": script.encode()}


class End:
    def __init__(self, evaluate: Callable[[str], Any]) -> None:
        """`evaluate` gives the awaited value of a JavaScript expression in the page."""
        self.evaluate = evaluate

    def python(self, code: str) -> Any:
        return self.evaluate(f"python({json.dumps(code)})")

    def invite(self, servers: str = "") -> str:
        return str(self.python(f"follow(await pairing.invite(read_servers({servers!r})))"))

    def answer(self, invitation: str, servers: str = "") -> str:
        return str(self.python(f"follow(await pairing.answer({invitation!r}, read_servers({servers!r})))"))

    def accept(self, reply: str) -> None:
        self.python(f"await ours.accept({reply!r})")

    def send(self, text: str) -> None:
        self.python(f"channel.send({text!r})")

    def __getitem__(self, name: str) -> Any:
        return self.evaluate(f"end.{name}")


def end_in(page: Page) -> End:
    """Once the page, which has been sent to PAGE, is ready."""
    page.wait_for_selector("body[data-state=ready]", state="attached", timeout=START_TIMEOUT_MS)
    return End(page.evaluate)
