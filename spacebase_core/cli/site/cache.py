"""Keeps downloads and compiled code between builds, in the user's cache folder."""

import contextlib
import hashlib
import os
import sys
import time
from pathlib import Path

from .files import sha256, write_atomically

SETTING = "SPACEBASE_CACHE"
CHECKSUM_SIZE = hashlib.sha256().digest_size
KEEP_UNUSED_SECONDS = 30 * 24 * 3600


def cache_folder() -> Path:
    if setting := os.environ.get(SETTING):
        return Path(setting)
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local") / "spacebase"
    if sys.platform == "darwin":
        return Path.home() / "Library/Caches/spacebase"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "spacebase"


def entry_path(key: str) -> Path:
    return cache_folder() / f"{sha256(key.encode())[:40]}.entry"


def load(key: str) -> bytes | None:
    """A damaged entry counts as missing, so that it is made again."""
    path = entry_path(key)
    try:
        entry = path.read_bytes()
    except OSError:
        return None
    checksum, content = entry[:CHECKSUM_SIZE], entry[CHECKSUM_SIZE:]
    if hashlib.sha256(content).digest() != checksum:
        return None
    with contextlib.suppress(OSError):
        os.utime(path)
    return content


def store(key: str, content: bytes) -> None:
    """A cache that cannot be written makes the next build slower, but does not stop this one."""
    with contextlib.suppress(OSError):
        write_atomically(entry_path(key), hashlib.sha256(content).digest() + content)


def drop_unused() -> None:
    for path in cache_folder().glob("?" * 40 + ".entry"):
        with contextlib.suppress(OSError):
            if time.time() - path.stat().st_mtime > KEEP_UNUSED_SECONDS:
                path.unlink()
