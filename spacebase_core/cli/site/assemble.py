"""Lays out the site. Whatever lies under assets/ is named by its content, so it can be cached for good."""

import base64
import hashlib
import html
import json
import re
from pathlib import Path

from . import cache, pins, runtime
from .bytecode import STANDARD_LIBRARY, Compiler
from .downloads import fetch
from .files import Files, fingerprint, make_zip, read_folder, read_npm_package, read_zip, sha256
from .licences import gather_licences, licence_rows, qr_licences, rating_licence
from .parts import Cut, archives_of, cut_up
from .sources import WEB
from .wheels import browser_code, puzzle_files, wheels_of

PAGES = ("index.html", "licences.html")
# The files of boot/ share one scope. index.html tells a browser that is too old, and then none may run.
BOOT_SCRIPT = '(() => {{\n"use strict";\nif (window.spacebaseTooOld) return;\n\n{}}})();\n'


def assemble_site(web: Path = WEB, *, ice_servers: str = "") -> Files:
    pyodide = read_npm_package(fetch(pins.PYODIDE))
    pyscript = read_npm_package(fetch(pins.PYSCRIPT))
    font = read_npm_package(fetch(pins.FONT))
    micropip = read_zip(fetch(pins.MICROPIP))
    decoder = read_zip(fetch(pins.DECODER))
    qr_writer, qr_reader = read_zip(fetch(pins.QR_WRITER)), read_npm_package(fetch(pins.QR_READER))
    rating = read_zip(fetch(pins.RATING))
    licences = gather_licences(web, pyscript, micropip, decoder, font)
    licences += qr_licences(qr_writer, qr_reader, pyscript)
    licences.append(rating_licence(rating))

    compiler = Compiler(pyodide)
    python = runtime.pyodide_files(pyodide, micropip, compiler) | read_files(web, "interpreter.js")
    code = browser_code(web, compiler)
    cut = cut_up(code, read_zip(python[STANDARD_LIBRARY]), compiler.compiled(micropip), compiler.python)
    if cut.first_library:
        unpacker = compiler.compiled({"sitecustomize.py": (web / "unpacker.py").read_bytes()})
        python[STANDARD_LIBRARY] = make_zip(cut.first_library | unpacker)
    cut.add("puzzles", compiler.compiled(puzzle_files()), needs_everything=False)
    cut.add("qr_writer", compiler.compiled(runtime.qr_writer_files(qr_writer)), needs_everything=False)
    cut.add("decoder", compiler.compiled(decoder), needs_everything=True)
    cut.add("rating", compiler.compiled(rating), needs_everything=True)

    site: Files = {}
    boot_plan = add_start_up(
        site, web, python, runtime.pyscript_files(pyscript), wheels_of(cut.rest_of(code))
    )
    boot_plan["parts"] = add_parts(site, cut, compiler)
    reader = f"{add_assets(site, runtime.qr_reader_files(qr_reader))}/{runtime.QR_READER_SCRIPT}"
    boot_plan["qr_reader"] = {"path": reader, "integrity": integrity(site[reader]), **facts_of(site[reader])}
    boot_script = BOOT_SCRIPT.format(join_files(web / "boot", "*.js"))
    slots = {
        "boot_plan": json.dumps(boot_plan),
        "boot_script": add_asset(site, "boot.js", boot_script.encode()),
        "boot_styles": (web / "boot.css").read_text("utf-8"),
        "font_faces": runtime.font_faces(font, add_assets(site, runtime.font_files(font))),
        "sprites": re.sub(r"<\?xml.*?\?>", "", join_files(web / "art", "*.svg")),
        "stills": "".join(
            f'<template id="still-{name}">{cut.stills[name]}</template>' for name in cut.stills
        ),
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


def add_start_up(site: Files, web: Path, python: Files, pyscript: Files, wheels: Files) -> dict[str, object]:
    """Returns where boot.js finds these files, which it downloads and checks before they are used."""
    files: Files = {}
    snapshot_folder = add_assets(
        site, read_files(web, "snapshot.js", "snapshot-maker.js", "snapshot-reader.js")
    )
    plan = {
        "interpreter": f"{add_assets(files, python)}/interpreter.js",
        "pyscript": f"{add_assets(files, pyscript)}/core.js",
        "wheels": [add_asset(files, name, wheel) for name, wheel in wheels.items()],
        "snapshot": f"{snapshot_folder}/snapshot.js",
        "main": add_asset(files, "main.py", (web / "main.py").read_bytes()),
        "stylesheet": add_asset(files, "app.css", join_files(web / "css", "*.css").encode()),
    }
    site |= files
    return {**plan, "files": describe(files)}


def add_parts(site: Files, cut: Cut, compiler: Compiler) -> dict[str, object]:
    paths = {name: add_asset(site, *file) for name, file in archives_of(cut.parts, compiler.python).items()}
    return {
        name: {"path": path, "needs": cut.needs.get(name, []), **facts_of(site[path])}
        for name, path in paths.items()
    }


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def describe(files: Files) -> dict[str, dict[str, str | int]]:
    return {path: facts_of(content) for path, content in files.items()}


def facts_of(content: bytes) -> dict[str, str | int]:
    return {"size": len(content), "sha256": sha256(content)}


def read_files(folder: Path, *names: str) -> Files:
    return {name: (folder / name).read_bytes() for name in names}


def join_files(folder: Path, pattern: str) -> str:
    names = sorted(path.name for path in folder.glob(pattern) if not path.name.startswith("."))
    return "\n".join((folder / name).read_text("utf-8-sig") for name in names)


def fill(template: bytes, slots: dict[str, str]) -> bytes:
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], template.decode()).encode()
