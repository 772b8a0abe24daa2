"""Writes the site to a folder without harming any file that a build did not put there."""

import contextlib
from pathlib import Path

from .errors import SiteError
from .files import Files, sha256, write_atomically

# One "hash  path" line for each file written. A file that no longer has its hash is no longer ours.
RECORD = ".spacebase-build"
# Written last, so that a folder being served never names files that are still to come.
ENTRY_POINTS = ("index.html", "sw.js")

Record = set[tuple[str, str]]


def write_site(site: Files, folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file, not a folder")
    earlier = read_record(folder)
    current = {(sha256(content), path) for path, content in site.items()}
    ours = earlier | current
    for path in site:
        if (folder / path).exists() and not is_listed(folder, path, ours):
            raise SiteError(
                f"{folder / path} was not written by spacebase build, or was changed since. "
                "Move it away, or build into another folder."
            )
    # Both lists are on record meanwhile, so an interrupted build can simply be run again.
    write_record(folder, ours)
    for path in sorted(site, key=lambda path: path in ENTRY_POINTS):
        if not is_listed(folder, path, current):
            write_atomically(folder / path, site[path])
    for path in {path for _, path in earlier} - site.keys():
        if is_listed(folder, path, earlier):
            remove(folder, path)
    write_record(folder, current)


def is_listed(folder: Path, path: str, record: Record) -> bool:
    file = folder / path
    return file.is_file() and (sha256(file.read_bytes()), path) in record


def read_record(folder: Path) -> Record:
    try:
        lines = (folder / RECORD).read_text("utf-8", errors="replace").splitlines()
    except FileNotFoundError:
        return set()
    entries = (line.partition("  ") for line in lines if line.isprintable())
    inside = folder.resolve()
    return {(digest, path) for digest, _, path in entries if inside in (folder / path).resolve().parents}


def write_record(folder: Path, record: Record) -> None:
    lines = (f"{digest}  {path}\n" for digest, path in sorted(record, key=lambda entry: entry[::-1]))
    write_atomically(folder / RECORD, "".join(lines).encode())


def remove(folder: Path, path: str) -> None:
    (folder / path).unlink()
    with contextlib.suppress(OSError):  # stops at the first folder that is not empty
        for parent in Path(path).parents[:-1]:
            (folder / parent).rmdir()
