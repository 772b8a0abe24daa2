"""Lays out the site. Whatever lies under assets/ is named by its content, so it can be cached for good."""

import base64
import hashlib
import html
import json
import re
from pathlib import Path

from . import cache, pins, runtime
from .bytecode import Compiler
from .downloads import fetch
from .files import Files, fingerprint, read_folder, read_npm_package, read_zip, sha256
from .licences import gather_licences, licence_rows, qr_licences, rating_licence
from .sources import WEB
from .wheels import TAG, browser_wheels, puzzle_archive, seal_wheel

PAGES = ("index.html", "licences.html")


def assemble_site(web: Path = WEB, *, ice_servers: str = "") -> Files:
    pyodide = read_npm_package(fetch(pins.PYODIDE))
    pyscript = read_npm_package(fetch(pins.PYSCRIPT))
    font = read_npm_package(fetch(pins.FONT))
    micropip = read_zip(fetch(pins.MICROPIP))
    decoder = read_zip(fetch(pins.DECODER))
    qr_writer, qr_reader = read_zip(fetch(pins.QR_WRITER)), read_npm_package(fetch(pins.QR_READER))
    rating = read_zip(fetch(pins.RATING))
    compiler = Compiler(pyodide)
    licences = gather_licences(web, pyscript, micropip, decoder, font)
    licences += qr_licences(qr_writer, qr_reader, pyscript)
    licences.append(rating_licence(rating))

    site: Files = {}
    python = runtime.pyodide_files(pyodide, micropip, compiler) | read_files(web, "interpreter.js")
    snapshot_folder = add_assets(site, read_files(web, "snapshot.js", "snapshot-maker.js"))
    start_up = {
        "interpreter": f"{add_assets(site, python)}/interpreter.js",
        "pyscript": f"{add_assets(site, runtime.pyscript_files(pyscript))}/core.js",
        "wheels": [add_asset(site, name, wheel) for name, wheel in browser_wheels(web, compiler).items()],
        "snapshot": f"{snapshot_folder}/snapshot.js",
        "main": add_asset(site, "main.py", (web / "main.py").read_bytes()),
        "stylesheet": add_asset(site, "app.css", join_files(web / "css", "*.css").encode()),
    }
    # boot.js downloads and checks the files added so far before it starts Python.
    boot_plan: dict[str, object] = start_up | {"files": describe(site)}
    boot_plan |= add_extras(site, decoder, qr_writer, qr_reader, rating, compiler)
    slots = {
        "boot_plan": json.dumps(boot_plan),
        "boot_script": add_asset(site, "boot.js", (web / "boot.js").read_bytes()),
        "boot_styles": (web / "boot.css").read_text("utf-8"),
        "font_faces": runtime.font_faces(font, add_assets(site, runtime.font_files(font))),
        "sprites": re.sub(r"<\?xml.*?\?>", "", join_files(web / "art", "*.svg")),
        "ice_servers": html.escape(ice_servers),
        "licence_rows": licence_rows(licences),
    }
    site |= {licence.path: licence.text for licence in licences}
    site |= {f"icons/{name}": icon for name, icon in read_folder(web / "icons").items()}
    site |= read_files(web, "manifest.webmanifest")

    templates = read_files(web, *PAGES, "sw.js")
    version = fingerprint(site | templates | {"slots": json.dumps(slots).encode()})
    site |= {page: fill(templates[page], slots | {"version": version}) for page in PAGES}
    contents = json.dumps({"version": version, "files": describe(site)})
    site["sw.js"] = f"const SITE = {contents};\n\n".encode() + templates["sw.js"]
    cache.drop_unused()
    return site


def add_assets(site: Files, files: Files) -> str:
    """Put files that refer to each other into one folder, and return that folder."""
    folder = f"assets/{fingerprint(files)}"
    site.update({f"{folder}/{name}": content for name, content in files.items()})
    return folder


def add_asset(site: Files, name: str, content: bytes) -> str:
    return f"{add_assets(site, {name: content})}/{name}"


def add_extras(
    site: Files, decoder: Files, qr_writer: Files, qr_reader: Files, rating: Files, compiler: Compiler
) -> dict[str, dict[str, str]]:
    """What the page fetches for itself, when it is first wanted."""
    wheel = seal_wheel(decoder | compiler.bytecode_for(decoder))
    paths = {
        "decoder": add_asset(site, f"charset_normalizer-{pins.DECODER.version}-{TAG}.whl", wheel),
        "puzzles": add_asset(site, "puzzles.zip", puzzle_archive()),
        "qr_writer": add_asset(site, "segno.zip", runtime.qr_writer_archive(qr_writer, compiler)),
        "rating": add_asset(site, "openskill.whl", seal_wheel(rating | compiler.bytecode_for(rating))),
        "qr_reader": f"{add_assets(site, runtime.qr_reader_files(qr_reader))}/{runtime.QR_READER_SCRIPT}",
    }
    return {name: {"path": path, "integrity": integrity(site[path])} for name, path in paths.items()}


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def describe(files: Files) -> dict[str, dict[str, str | int]]:
    return {path: {"size": len(content), "sha256": sha256(content)} for path, content in files.items()}


def read_files(folder: Path, *names: str) -> Files:
    return {name: (folder / name).read_bytes() for name in names}


def join_files(folder: Path, pattern: str) -> str:
    names = sorted(path.name for path in folder.glob(pattern) if not path.name.startswith("."))
    return "\n".join((folder / name).read_text("utf-8-sig") for name in names)


def fill(template: bytes, slots: dict[str, str]) -> bytes:
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], template.decode()).encode()
