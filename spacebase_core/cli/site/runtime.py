"""Picks what the page needs out of the Pyodide, PyScript, micropip, QR and font packages."""

import json
from fnmatch import fnmatchcase

from .bytecode import STANDARD_LIBRARY, Compiler
from .files import Files, sha256
from .wheels import seal_wheel

# The editor, terminal and other plugins are switched off in web/boot/.
PYSCRIPT_CHUNKS = ("core.js", "core-*.js", "error-*.js", "pyodide_graph-*.js")
# Modules that it never imports, and texts that the site serves with the other licences.
UNUSED_OF_MICROPIP = ("*/licenses/*", "*/packaging/metadata.py", "*/LICENSE*", "*/README.rst")
# The rest of Segno writes image files, and needs modules that our standard library leaves out.
QR_WRITER_FILES = ("segno/consts.py", "segno/encoder.py")
QR_READER_SCRIPT = "qr-scanner.umd.min.js"
QR_READER_FILES = (QR_READER_SCRIPT, "qr-scanner-worker.min.js")
FONT_SUBSETS = ("latin-ext", "latin")


def pyodide_files(pyodide: Files, micropip: Files, compiler: Compiler) -> Files:
    used = {
        path: micropip[path]
        for path in micropip
        if not any(fnmatchcase(path, each) for each in UNUSED_OF_MICROPIP)
    }
    micropip_wheel = seal_wheel(compiler.compiled(used))
    # The lock file describes Pyodide's own build of micropip, and hundreds of packages that we do not serve.
    lock = json.loads(pyodide["pyodide-lock.json"])
    entry = lock["packages"]["micropip"] | {"sha256": sha256(micropip_wheel)}
    lock["packages"] = {"micropip": entry}
    return {
        # Renamed, because some hosts serve .mjs with a type that browsers refuse.
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "pyodide-lock.json": json.dumps(lock).encode(),
        STANDARD_LIBRARY: compiler.standard_library,
        entry["file_name"]: micropip_wheel,
    }


def pyscript_files(pyscript: Files) -> Files:
    return {
        path.removeprefix("dist/"): content
        for path, content in pyscript.items()
        if any(fnmatchcase(path, f"dist/{chunk}") for chunk in PYSCRIPT_CHUNKS)
    }


def qr_writer_files(segno: Files) -> Files:
    return {path: segno[path] for path in QR_WRITER_FILES} | {"segno/__init__.py": b""}


def qr_reader_files(scanner: Files) -> Files:
    return {path: scanner[path] for path in QR_READER_FILES}


def font_file(subset: str) -> str:
    return f"exo-2-{subset}-wght-normal.woff2"


def font_files(font: Files) -> Files:
    return {font_file(subset): font[f"files/{font_file(subset)}"] for subset in FONT_SUBSETS}


def font_faces(font: Files, folder: str) -> str:
    ranges = json.loads(font["unicode.json"])
    return "\n".join(
        '@font-face { font-family: "Exo 2"; font-weight: 100 900; font-display: swap; '
        f'src: url({folder}/{font_file(subset)}) format("woff2"); unicode-range: {ranges[subset]}; }}'
        for subset in FONT_SUBSETS
    )
