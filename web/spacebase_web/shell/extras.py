"""Scripts that few visits need. The boot plan names them, and each is fetched when it is first used."""

import json
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from ..kit.browser import find, plain
from .parts import not_downloaded


async def load_script(extra: str, name: str, title: str) -> Any:
    """The global that a script defines."""
    if not hasattr(js, name):
        await _download(extra, title)  # so that a sound copy is in the cache
        script = js.document.createElement("script")
        script.src, script.integrity = _entry(extra)

        def load(resolve: Any, _: Any) -> None:
            script.onload = script.onerror = resolve
            js.document.head.append(script)

        await js.Promise.new(load)
        if not hasattr(js, name):
            raise not_downloaded(title)
    return getattr(js, name)


def _entry(extra: str) -> tuple[str, str]:
    entry = json.loads(find("#boot-plan").textContent)[extra]
    return entry["path"], entry["integrity"]


async def _download(extra: str, title: str) -> None:
    path, integrity = _entry(extra)
    # A bad copy may be stuck in a cache, so the second attempt goes past them all.
    for cache in ("default", "reload"):
        with suppress(JsException):
            response = await js.fetch(path, plain({"integrity": integrity, "cache": cache}))
            await response.blob()
            return
    raise not_downloaded(title)
