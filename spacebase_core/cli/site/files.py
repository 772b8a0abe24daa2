"""Sets of files held in memory, and their ways in and out of archives and folders."""

import hashlib
import io
import tarfile
import uuid
import zipfile
from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def fingerprint(files: Files) -> str:
    listing = "\n".join(f"{sha256(content)} {path}" for path, content in sorted(files.items()))
    return sha256(listing.encode())[:16]


def read_npm_package(tarball: bytes) -> Files:
    with tarfile.open(fileobj=io.BytesIO(tarball), mode="r|gz") as archive:
        return {
            member.name.removeprefix("package/"): stream.read()
            for member in archive
            if member.isfile() and (stream := archive.extractfile(member))
        }


def read_zip(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def make_zip(files: Files, *, deflate: bool = True) -> bytes:
    """The same files give the same bytes, so an unchanged archive keeps its address and stays cached."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(files.items()):
            entry = zipfile.ZipInfo(path)
            entry.create_system = 3  # Unix, wherever the build runs
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED if deflate else zipfile.ZIP_STORED)
    return buffer.getvalue()


def read_folder(folder: Path, leave_out: tuple[str, ...] = ()) -> Files:
    """Every file but hidden ones, editors' backups, bytecode, and the top-level names in `leave_out`."""
    files = {}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        is_litter = any(part.startswith(".") or part.endswith(("~", "__pycache__")) for part in parts)
        if path.is_file() and not is_litter and parts[0] not in leave_out:
            files["/".join(parts)] = path.read_bytes()
    return files


def write_atomically(path: Path, content: bytes) -> None:
    """A reader, or a build running at the same time, sees the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
