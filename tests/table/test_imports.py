"""Imports point one way: web and cli, then the match, the games and the table. The rules need no package."""

import ast
import sys
from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CORE = "spacebase_core"
GAMES = {"spacebase", "interspace"}
MAY_IMPORT = {
    "table": set(),
    "spacebase": {"table"},
    "interspace": {"table"},
    "moved": {*GAMES, "table"},
    "shelf": {*GAMES, "table"},
    "reports": {"shelf", "table"},
    "match": {"reports", "shelf", *GAMES, "table"},
    "progress": {"match", "shelf", *GAMES, "table"},
    "puzzles": {"progress", "match", "shelf", *GAMES, "table"},
    "__init__": {"moved", "match", "shelf", "table"},
    "cli": {"__init__", "puzzles", "reports", "match", "shelf", *GAMES, "table"},
    "__main__": {"cli"},
}
NEVER_IMPORTS = {
    "web": (f"{CORE}.cli",),
    "harness": ("tests", "e2e", "benchmarks"),
    "benchmarks": ("tests", "e2e"),
    "tests": ("benchmarks",),
    "e2e": ("benchmarks",),
}


def dotted(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removeprefix("web.")


@cache
def imports(path):
    """The full name of everything that a file imports, late and TYPE_CHECKING imports included."""
    found = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), dotted(path).rpartition(".")[0])
            found.update(f"{module}.{alias.name}" for alias in node.names)
    return found


def sources(folder):
    return sorted((ROOT / folder).rglob("*.py"))


def modules_imported(folder):
    """For each module of a package, those of the same package that it imports."""
    paths = {dotted(path): path for path in sources(folder)}

    def holder(name):
        parent = name.rpartition(".")[0]
        guesses = (name, f"{name}.__init__", parent, f"{parent}.__init__")
        return next((guess for guess in guesses if guess in paths), None)

    return {module: set(map(holder, imports(path))) - {None, module} for module, path in paths.items()}


def test_the_core_uses_only_the_standard_library_but_to_decode_a_card_table():
    used = {(path.name, name.partition(".")[0]) for path in sources(CORE) for name in imports(path)}
    outside = {(file, package) for file, package in used if package not in {*sys.stdlib_module_names, CORE}}
    # Only a type checker imports typing_extensions, and each brings its own.
    assert outside == {("text_files.py", "charset_normalizer"), ("decision.py", "typing_extensions")}


def test_each_layer_imports_only_the_layers_below_it():
    against_the_grain = [
        (module, imported)
        for module, all_imported in modules_imported(CORE).items()
        for imported in all_imported
        if imported.split(".")[1] not in {layer := module.split(".")[1], *MAY_IMPORT[layer]}
    ]
    assert against_the_grain == []


@pytest.mark.parametrize("folder", NEVER_IMPORTS)
def test_a_folder_keeps_clear_of_those_beside_and_above_it(folder):
    barred = tuple(f"{package}." for package in NEVER_IMPORTS[folder])
    used = [(dotted(path), name) for path in sources(folder) for name in imports(path)]
    assert [(module, name) for module, name in used if f"{name}.".startswith(barred)] == []


@pytest.mark.parametrize("folder", [CORE, "web/spacebase_web"])
def test_no_modules_import_each_other_in_a_circle(folder):
    try:
        TopologicalSorter(modules_imported(folder)).prepare()
    except CycleError as error:
        pytest.fail(" is imported by ".join(error.args[1]))
