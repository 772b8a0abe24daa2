"""Cuts the site's Python into parts, so that a visit starts with only the modules that it imports.

`spacebase_web.warm_up.PARTS` names most of them, and `spacebase_web.shell.parts` imports from them.
"""

import json
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from posixpath import dirname

from .files import Files, make_zip
from .node import NodePython

START = "start"  # what the wheels hold
PYTHON = "python"  # what a start needs of the standard library
SHARED = "shared"  # what several of the named parts import
MORE = "more"  # the rest of our code, and what it needs of the standard library
LIBRARY = "library"  # the rest of the standard library
INDEX = "spacebase_web/shell/parts.json"
# Python imports its codecs before it runs web/unpacker.py, which unpacks the part called PYTHON.
BEFORE_UNPACKING = "encodings/"


@dataclass
class Cut:
    """With no parts, the wheels and Pyodide's own archive hold everything."""

    parts: dict[str, Files] = field(default_factory=dict)
    needs: dict[str, list[str]] = field(default_factory=dict)
    first_library: Files = field(default_factory=dict)
    stills: dict[str, str] = field(default_factory=dict)

    def add(self, name: str, files: Files, *, needs_everything: bool) -> None:
        """A library, or data. What another's library may import has not been surveyed."""
        self.parts[name] = files
        if needs_everything:
            self.needs[name] = [MORE, LIBRARY]

    def rest_of(self, code: Files) -> Files:
        """For the wheels: what is in no part, and the index of what is."""
        taken = {path for files in self.parts.values() for path in files}
        index = {
            name: {"modules": sorted(filter(None, map(module_at, files))), "needs": self.needs.get(name, [])}
            for name, files in self.parts.items()
        }
        rest = {path: content for path, content in code.items() if path not in taken}
        return rest | {INDEX: json.dumps(index, separators=(",", ":")).encode()}


def cut_up(ours: Files, library: Files, micropip: Files, python: NodePython) -> Cut:
    made = python.run_on_all("surveying", ours | micropip)
    if not made:
        return Cut()
    survey = json.loads(made["survey.json"])
    homes = homes_of(survey["imported"], ours=set(filter(None, map(module_at, ours))))
    parts: dict[str, Files] = {name: {} for name in (*survey["imported"], SHARED, LIBRARY)}
    for files, otherwise in ((ours, MORE), (library, LIBRARY)):
        for path, content in files.items():
            # A module finds data only in its own archive, so data stays with its package.
            module = module_at(path) or dirname(path).replace("/", ".")
            parts[homes.get(module, otherwise)][path] = content
    first = {
        path: parts[PYTHON].pop(path) for path in list(parts[PYTHON]) if path.startswith(BEFORE_UNPACKING)
    }
    parts = {name: files for name, files in parts.items() if files and name != START}
    named = [name for name in parts if name not in (PYTHON, SHARED, MORE, LIBRARY)]
    needs = {name: [base_of(name) or SHARED] for name in named} | {MORE: [*named, PYTHON]}
    return Cut(parts, needs, first, survey["stills"])


def homes_of(imported: Mapping[str, Collection[str]], ours: Collection[str]) -> dict[str, str]:
    """Each module's part."""
    added = {
        name: set(modules).difference(imported[START], imported.get(base_of(name), ()))
        for name, modules in imported.items()
        if name not in (PYTHON, START, MORE)
    }
    users = Counter(module for modules in added.values() for module in modules)
    homes = dict.fromkeys(imported[MORE], MORE)
    homes |= {module: name if users[module] == 1 else SHARED for name in added for module in added[name]}
    first = (*imported[PYTHON], *imported[START])
    return homes | {module: START if module in ours else PYTHON for module in first}


def base_of(part: str) -> str:
    """A part called 'a.b' adds to the part called 'a'."""
    return part.rpartition(".")[0]


def module_at(path: str) -> str:
    """Empty for a file of data."""
    stem, _, suffix = path.rpartition(".")
    return stem.removesuffix("/__init__").replace("/", ".") if suffix in ("py", "pyc") else ""


def archives_of(parts: Mapping[str, Files], python: NodePython) -> dict[str, tuple[str, bytes]]:
    """Each part's file name and content. Compressed as a whole, a zip is over a third smaller."""
    packed = python.run_on_each(
        "compressing", {name: make_zip(files, deflate=False) for name, files in parts.items()}
    )
    return {
        name: (f"{name}.zst", packed[name]) if name in packed else (f"{name}.zip", make_zip(files))
        for name, files in parts.items()
    }
