"""Compiles Python ahead of time, so that the browser need not at every start."""

import sys
from pathlib import PurePosixPath

from . import cache
from .files import Files, make_zip, read_zip
from .node import PYODIDE_FILES, STANDARD_LIBRARY, NodePython
from .pins import BROWSER_PYTHON

__all__ = ["PYODIDE_FILES", "STANDARD_LIBRARY", "Compiler", "pycache_path"]

CACHE_TAG = "cpython-" + BROWSER_PYTHON.replace(".", "")
JOB = "compiling"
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
        self.python = NodePython(pyodide)
        # Later jobs start faster on the compiled library.
        self.standard_library = self.python.tools[STANDARD_LIBRARY] = self._compile_standard_library()

    def bytecode_for(self, files: Files) -> Files:
        """The __pycache__ files of these sources."""
        return {pycache_path(path): code for path, code in self._bytecode(files).items()}

    def compiled(self, files: Files) -> Files:
        """With bytecode in place of source. A traceback still names the file, function and line."""
        return in_place_of_sources(files, self._bytecode(files))

    def _bytecode(self, files: Files) -> Files:
        """By the path of each source."""
        return self.python.run_on_each(JOB, {path: files[path] for path in files if path.endswith(".py")})

    def _compile_standard_library(self) -> bytes:
        key = f"{self.python.key(JOB)} {STANDARD_LIBRARY} without {UNUSED_MODULES}"
        if cached := cache.load(key):
            return cached
        print("Compiling Python's standard library (once) ...", file=sys.stderr, flush=True)
        stock = self.python.tools[STANDARD_LIBRARY]
        files = {
            path: content
            for path, content in read_zip(stock).items()
            if path.partition("/")[0].removesuffix(".py") not in UNUSED_MODULES.split()
        }
        bytecode = self.python.run(JOB, {path: code for path, code in files.items() if path.endswith(".py")})
        if not bytecode:
            return stock
        library = make_zip(in_place_of_sources(files, bytecode))
        cache.store(key, library)
        return library


def in_place_of_sources(files: Files, bytecode: Files) -> Files:
    kept = {path: content for path, content in files.items() if path not in bytecode}
    return kept | {f"{path}c": code for path, code in bytecode.items()}


def pycache_path(source_path: str) -> str:
    path = PurePosixPath(source_path)
    return str(path.parent / "__pycache__" / f"{path.stem}.{CACHE_TAG}.pyc")
