"""Imports point one way (web and cli, then the games, then the table), and the rules need no package."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CORE = "spacebase_core"
MAY_IMPORT = {
    "table": {"table"},
    "spacebase": {"spacebase", "table"},
    "interspace": {"interspace", "table"},
    "shelf": {"spacebase", "interspace", "table"},
    "__init__": {"moved", "shelf", "table"},
}


def imports(path):
    """The full name of everything that a file imports, late imports included."""
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def sources(folder):
    return sorted((ROOT / folder).rglob("*.py"))


def layer_of(path):
    return Path(path.relative_to(ROOT / CORE).parts[0]).stem


def test_the_core_uses_only_the_standard_library_but_to_decode_a_card_table():
    used = {(path.name, name.partition(".")[0]) for path in sources(CORE) for name in imports(path)}
    outside = {(file, package) for file, package in used if package not in {*sys.stdlib_module_names, CORE}}
    # Only a type checker imports typing_extensions, and each brings its own.
    assert outside == {("text_files.py", "charset_normalizer"), ("decision.py", "typing_extensions")}


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_each_layer_imports_only_the_layers_below_it(layer):
    against_the_grain = [
        (path.name, name)
        for path in sources(CORE)
        if layer_of(path) == layer
        for name in imports(path)
        if name.startswith(f"{CORE}.") and name.split(".")[1] not in MAY_IMPORT[layer]
    ]
    assert against_the_grain == []


def test_the_page_never_imports_the_command_line():
    used = {name for path in sources("web") for name in imports(path)}
    assert [name for name in used if name.startswith(f"{CORE}.cli")] == []
