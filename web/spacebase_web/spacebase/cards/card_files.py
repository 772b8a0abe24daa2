"""Opens a card table that the player has chosen, with a decoder that no other visit need download."""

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
from spacebase_core.spacebase.cards import sheets
from spacebase_core.table.files.text_files import Decoded

from ...kit.browser import find, plain, read_file


async def open_card_file(file: Any) -> Decoded:
    sheets.check_size(file.size)
    if not importlib.util.find_spec("charset_normalizer"):
        await _install_decoder()
    return sheets.table_text(await read_file(file))


async def _install_decoder() -> None:
    """Only unpacked, because a start from the snapshot has no micropip."""
    wheel = await _download(**json.loads(find("#boot-plan").textContent)["decoder"])
    zipfile.ZipFile(io.BytesIO(wheel)).extractall(site.getsitepackages()[0])
    importlib.invalidate_caches()


async def _download(path: str, integrity: str) -> bytes:
    # A bad copy may be stuck in a cache, so the second attempt goes past them all.
    for cache in ("default", "reload"):
        with suppress(JsException):
            response = await js.fetch(path, plain({"integrity": integrity, "cache": cache}))
            return await read_file(await response.blob())
    raise GameError("The reader of card tables could not be downloaded. Check your connection.")
