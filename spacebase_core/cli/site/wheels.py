"""Packs the wheels that micropip installs in the browser."""

import base64
import hashlib
from pathlib import Path

from .bytecode import Compiler
from .files import Files, make_zip, read_folder
from .sources import CORE, project_version

TAG = "py3-none-any"
PACKAGES = ("spacebase_core", "spacebase_web")
NOT_FOR_THE_BROWSER = ("cli", "web", "__main__.py")
PUZZLE_SETS = "spacebase_core/puzzles/sets/"


def browser_code(web: Path, compiler: Compiler) -> Files:
    """The rules and the page, compiled, with their data."""
    packages = {
        "spacebase_core": read_folder(CORE, leave_out=NOT_FOR_THE_BROWSER),
        "spacebase_web": read_folder(web / "spacebase_web"),
    }
    files = {f"{name}/{path}": content for name in packages for path, content in packages[name].items()}
    return compiler.compiled({path: files[path] for path in files if not path.startswith(PUZZLE_SETS)})


def browser_wheels(web: Path, compiler: Compiler) -> Files:
    """With nothing cut out of them. It is released, although the site serves them cut."""
    return wheels_of(browser_code(web, compiler))


def wheels_of(code: Files) -> Files:
    """The rules and the page as two wheels, so that an update of one does not download the other again."""
    version = project_version()
    return {f"{name}-{version}-{TAG}.whl": pack_wheel(name, version, code) for name in PACKAGES}


def puzzle_files() -> Files:
    """What the wheel leaves out until a puzzle is wanted."""
    return {PUZZLE_SETS + name: content for name, content in read_folder(CORE.parent / PUZZLE_SETS).items()}


def pack_wheel(package: str, version: str, files: Files) -> bytes:
    info = f"{package}-{version}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {package.replace('_', '-')}\nVersion: {version}\nLicense: MIT\n"
    wheel = f"Wheel-Version: 1.0\nGenerator: spacebase\nRoot-Is-Purelib: true\nTag: {TAG}\n"
    contents = {path: content for path, content in files.items() if path.startswith(f"{package}/")}
    contents |= {f"{info}/METADATA": metadata.encode(), f"{info}/WHEEL": wheel.encode()}
    return seal_wheel(contents)


def seal_wheel(contents: Files) -> bytes:
    """Zip a wheel's files, with a RECORD that lists them as they now are."""
    info = next(path for path in contents if path.endswith(".dist-info/WHEEL")).removesuffix("/WHEEL")
    record = f"{info}/RECORD"
    lines = [record_line(path, content) for path, content in sorted(contents.items()) if path != record]
    return make_zip(contents | {record: "".join([*lines, f"{record},,\n"]).encode()})


def record_line(path: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{path},sha256={digest},{len(content)}\n"
