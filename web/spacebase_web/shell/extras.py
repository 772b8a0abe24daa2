"""Scripts that few visits need. The boot plan names them, and each is fetched when it is first used."""

import json
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from ..kit.browser import find
from .parts import not_downloaded


async def load_script(extra: str, name: str, title: str) -> Any:
    """The global that a script defines."""
    if not hasattr(js, name):
        entry, script = json.loads(find("#boot-plan").textContent)[extra], js.document.createElement("script")
        script.src, script.integrity = entry["path"], entry["integrity"]

        def load(resolve: Any, _: Any) -> None:
            script.onload = script.onerror = resolve
            js.document.head.append(script)

        with suppress(JsException):
            await js.spacebaseBoot.download(entry["path"])  # so that a sound copy is in the cache
            await js.Promise.new(load)
        if not hasattr(js, name):
            raise not_downloaded(title)
    return getattr(js, name)
