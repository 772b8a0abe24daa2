"""Importing a large package at once would hold up a page, so it can be done a few modules at a time."""

from collections.abc import Generator, Mapping
from importlib import import_module


def importing(*modules: str) -> Generator[float, None, None]:
    """Modules of the core, one to a step. Each should come before those that import it."""
    for module in modules:
        import_module(f"..{module}", __package__)
        yield 0.0


def name_in(package: str, homes: Mapping[str, str], name: str) -> object:
    """For the `__getattr__` of a package that imports nothing until it is asked. `homes` are its modules."""
    if name not in homes:
        raise AttributeError(f"module {package!r} has no attribute {name!r}")
    return getattr(import_module(f".{homes[name]}", package), name)
