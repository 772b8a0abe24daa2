"""Imports from the parts into which the build has cut the site's Python.

A visit starts with the parts that its first screen needs, and the others follow in the background. Code that
can wait for a part does so with `fetch`. Any other import of a part that is still to come holds the page up
while it downloads. A return visit has every part in hand from the start, still packed.
"""

import asyncio
import json
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any
from zipimport import zipimporter

import js
from pyodide.ffi import JsException

from spacebase_core import GameError
from spacebase_core.table.files.shipped import shipped_beside
from spacebase_core.table.thinking import Thought, finished

MORE = "more"  # whatever of our code is in no other part. It needs all of those.
LIBRARY = "library"  # the rest of the standard library
FOLDER = Path("/parts")
ZSTANDARD_MAGIC = bytes.fromhex("28b52ffd")  # A build without Node makes plain zips.
BYTES_A_STEP = 400_000  # of unpacking
SOMETHING = "Part of the game"

_needs: dict[str, list[str]] = {}  # by part; empty where nothing was cut, as in CPython
_homes: dict[str, str] = {}  # by module
_tasks: set[asyncio.Task[None]] = set()


def install() -> None:
    if not _needs:  # or else a snapshot has it installed
        for name, part in json.loads(shipped_beside(__name__, "parts.json")).items():
            _needs[name] = part["needs"]
            _homes.update(dict.fromkeys(part["modules"], name))
        sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder())


def is_missing(name: str) -> bool:
    return name in _needs and not (_archive(name).exists() or _in_hand(name).exists())


async def fetch(*names: str, title: str = SOMETHING) -> None:
    """With the parts that they need. A name that is no part's is passed over."""

    async def take(name: str) -> None:
        await _unpack_in_steps(name, (await js.spacebaseBoot.takePart(name)).to_bytes())

    try:
        if missing := set(filter(is_missing, _with_needs(*names))):
            await asyncio.gather(*map(take, missing))
    except JsException:
        raise not_downloaded(title) from None


async def imported(module: str) -> Any:
    await fetch(_homes.get(module, ""))
    return import_module(module)


def fetch_the_rest_soon() -> None:
    async def fetch_the_rest() -> None:
        await js.spacebaseBoot.quiet
        with suppress(GameError):  # Whatever needs a part will try again, and tell the player.
            for name in (*_with_needs(MORE), LIBRARY):
                await fetch(name)
                if _in_hand(name).exists() and not _archive(name).exists():  # unpacker.py leaves both
                    await _unpack_in_steps(name, _in_hand(name).read_bytes())

    _tasks.add(asyncio.create_task(fetch_the_rest()))


def not_downloaded(title: str) -> GameError:
    return GameError(f"{title} could not be downloaded. Check your connection.")


async def _unpack_in_steps(name: str, content: bytes) -> None:
    for _ in _unpacking(name, content):
        await asyncio.sleep(0)  # a table may be on show


def _unpack_at_once(name: str) -> None:
    """Unless that has been done."""
    if is_missing(name):
        try:
            finished(_unpacking(name, js.spacebaseBoot.takePartAtOnce(name).to_bytes()))
        except JsException:
            raise not_downloaded(SOMETHING) from None
    elif not _archive(name).exists():
        finished(_unpacking(name, _in_hand(name).read_bytes()))


def _unpacking(name: str, content: bytes) -> Thought[None]:
    if content.startswith(ZSTANDARD_MAGIC):
        unpacker = import_module("compression.zstd").ZstdDecompressor()
        pieces = [unpacker.decompress(content, BYTES_A_STEP)]
        while not unpacker.eof:
            if unpacker.needs_input:  # it was cut short
                raise not_downloaded(SOMETHING)
            yield
            pieces.append(unpacker.decompress(b"", BYTES_A_STEP))
        content = b"".join(pieces)
    FOLDER.mkdir(exist_ok=True)
    _archive(name).write_bytes(content)
    _in_hand(name).unlink(missing_ok=True)


def _in_hand(name: str) -> Path:
    return FOLDER / f"{name}.zst"


def _archive(name: str) -> Path:
    return FOLDER / f"{name}.zip"


def _with_needs(*names: str) -> Iterator[str]:
    for name in names:
        yield from _with_needs(*_needs.get(name, ()))
        yield name


class _Finder:
    def find_spec(self, module: str, path: object, target: object = None) -> ModuleSpec | None:
        return _Importer(_homes[module], module).find_spec(module) if module in _homes else None


class _Importer(zipimporter):
    def __init__(self, part: str, module: str) -> None:
        _unpack_at_once(part)
        # Given a path inside the archive, it would try each folder on disk, at a millisecond for each miss.
        super().__init__(str(_archive(part)))
        self.prefix = "".join(f"{folder}/" for folder in module.split(".")[:-1])
        self._part = part

    def get_data(self, pathname: str) -> bytes:
        _unpack_at_once(self._part)  # A snapshot keeps the module, but not its archive.
        return super().get_data(pathname)
