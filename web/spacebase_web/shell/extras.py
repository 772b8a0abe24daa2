"""Libraries that few visits need. The boot plan names them, and each is fetched when it is first used."""

import importlib
import importlib.util
import io
import json
import site
import zipfile
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from spacebase_core import GameError

from ..kit.browser import find, plain, read_file


async def install(extra: str, package: str, title: str) -> None:
    """A Python package. It is only unpacked, because a start from the snapshot has no micropip."""
    if not importlib.util.find_spec(package):
        archive = await read_file(await _download(extra, title))
        zipfile.ZipFile(io.BytesIO(archive)).extractall(site.getsitepackages()[0])
        importlib.invalidate_caches()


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
            raise _failure(title)
    return getattr(js, name)


def _entry(extra: str) -> tuple[str, str]:
    entry = json.loads(find("#boot-plan").textContent)[extra]
    return entry["path"], entry["integrity"]


async def _download(extra: str, title: str) -> Any:
    path, integrity = _entry(extra)
    # A bad copy may be stuck in a cache, so the second attempt goes past them all.
    for cache in ("default", "reload"):
        with suppress(JsException):
            response = await js.fetch(path, plain({"integrity": integrity, "cache": cache}))
            return await response.blob()
    raise _failure(title)


def _failure(title: str) -> GameError:
    return GameError(f"{title} could not be downloaded. Check your connection.")
