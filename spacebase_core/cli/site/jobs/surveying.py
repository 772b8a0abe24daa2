"""Runs the page's warm-ups to see which modules each one imports, and draws the page's stills."""

import json
import site
import sys
import sysconfig
from collections.abc import Iterable
from importlib import import_module, invalidate_caches
from itertools import filterfalse
from pathlib import Path

# What a plain start has imported by the time that PyScript runs main.py, beyond Pyodide's own needs.
INSTALLERS = ("micropip", "pyodide._package_loader", "tarfile", "encodings.cp437")
OURS = "spacebase_"


def run(files: dict[str, bytes]) -> dict[str, bytes]:
    for path, content in files.items():
        file = Path(site.getsitepackages()[0], path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    invalidate_caches()
    import_all(INSTALLERS)
    sysconfig.get_config_vars()
    python = set(sys.modules)
    imported = {"python": sorted(filterfalse(is_frozen, python))}
    for part in import_module("spacebase_web.warm_up").PARTS:
        forget_all_but(python)
        import_module("spacebase_web.warm_up").PARTS[part]()
        imported[part] = sorted(sys.modules.keys() - python)
    stills = import_module("spacebase_web.stills").stills()
    modules = (path.removesuffix(".pyc").removesuffix("/__init__") for path in files if path.endswith(".pyc"))
    import_all(module.replace("/", ".") for module in modules if module.startswith(OURS))
    imported["more"] = sorted(sys.modules.keys() - python)
    return {"survey.json": json.dumps({"imported": imported, "stills": stills}).encode()}


def import_all(modules: Iterable[str]) -> None:
    for module in modules:
        import_module(module)


def is_frozen(module: str) -> bool:
    """Built into Python, although the standard library's archive has it too."""
    return getattr(sys.modules[module].__spec__, "origin", None) == "frozen"


def forget_all_but(kept: set[str]) -> None:
    for module in sys.modules.keys() - kept:
        del sys.modules[module]
