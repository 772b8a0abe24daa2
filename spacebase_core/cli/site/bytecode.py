"""Compiles Python ahead of time with Pyodide under Node, so that the browser need not at every start."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path, PurePosixPath

from . import cache
from .files import Files, make_zip, read_zip, sha256
from .pins import BROWSER_PYTHON, PYODIDE

SCRIPT = Path(__file__).with_name("compile.mjs")
STANDARD_LIBRARY = "python_stdlib.zip"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", STANDARD_LIBRARY)
CACHE_TAG = "cpython-" + BROWSER_PYTHON.replace(".", "")
TIMEOUT_SECONDS = 600
# Terminal tools, test runners, profilers, servers, file formats, and Python twins of modules written in C.
# No page uses them, and they would cost over 1 MB.
UNUSED_MODULES = (
    "_pydatetime _pyio _pyrepl bdb cProfile cmd compileall configparser doctest filecmp fileinput ftplib "
    "imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib poplib profile pstats "
    "pty pyclbr pydoc sched shelve smtplib socketserver sqlite3 symtable tabnanny timeit tomllib trace tty "
    "unittest wave wsgiref xml xmlrpc zipapp zoneinfo"
)


class Compiler:
    """What it cannot compile stays source, which runs just the same after a slower start."""

    def __init__(self, pyodide: Files) -> None:
        self._tools = {name: pyodide[name] for name in PYODIDE_FILES} | {SCRIPT.name: SCRIPT.read_bytes()}
        self._identity = f"{PYODIDE.sha256} {sha256(self._tools[SCRIPT.name])}"
        self._broken = False
        # The compiler itself starts faster on the compiled library.
        self.standard_library = self._tools[STANDARD_LIBRARY] = self._compile_standard_library()

    def bytecode_for(self, files: Files) -> Files:
        """The __pycache__ files to put beside these sources, which stay for the sake of tracebacks."""
        keys = {
            path: f"{self._identity} {path} {sha256(content)}"
            for path, content in files.items()
            if path.endswith(".py")
        }
        compiled = {path: code for path, key in keys.items() if (code := cache.load(key))}
        for path, code in self._compile({path: files[path] for path in keys if path not in compiled}).items():
            cache.store(keys[path], code)
            compiled[path] = code
        return {pycache_path(path): code for path, code in compiled.items()}

    def _compile_standard_library(self) -> bytes:
        key = f"{self._identity} {STANDARD_LIBRARY} without {UNUSED_MODULES}"
        if cached := cache.load(key):
            return cached
        print("Compiling Python's standard library (once) ...", file=sys.stderr, flush=True)
        files = {
            path: content
            for path, content in read_zip(self._tools[STANDARD_LIBRARY]).items()
            if path.partition("/")[0].removesuffix(".py") not in UNUSED_MODULES.split()
        }
        compiled = self._compile({path: content for path, content in files.items() if path.endswith(".py")})
        if not compiled:
            return self._tools[STANDARD_LIBRARY]
        # Here bytecode replaces the source: both together would be too large a download.
        kept = {path: content for path, content in files.items() if path not in compiled}
        library = make_zip(kept | {f"{path}c": code for path, code in compiled.items()})
        cache.store(key, library)
        return library

    def _compile(self, sources: Files) -> Files:
        if not sources or self._broken:
            return {}
        try:
            return read_zip(run_under_node(self._tools | {"sources.zip": make_zip(sources)}))
        except (OSError, subprocess.SubprocessError):
            self._broken = True
            print(
                "Could not compile Python ahead of time (that needs Node.js 18 or newer). "
                "The game will work, but start more slowly.",
                file=sys.stderr,
            )
            return {}


def run_under_node(files: Files) -> bytes:
    with tempfile.TemporaryDirectory(prefix="spacebase-") as scratch:
        folder = Path(scratch)
        for name, content in files.items():
            (folder / name).write_bytes(content)
        command = [shutil.which("node") or "node", SCRIPT.name]
        subprocess.run(command, cwd=folder, capture_output=True, timeout=TIMEOUT_SECONDS, check=True)
        return (folder / "compiled.zip").read_bytes()


def pycache_path(source_path: str) -> str:
    path = PurePosixPath(source_path)
    return str(path.parent / "__pycache__" / f"{path.stem}.{CACHE_TAG}.pyc")
