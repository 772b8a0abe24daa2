"""Keeps the modules, names and arguments of earlier releases working, for programs and for pickles.

`tables` says where each is today. The other modules here adapt the calls that have changed, and each is
imported only when a program asks for something in it. All of this is done as modules are imported, so mypy
knows only today's names.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import FunctionType, ModuleType
from typing import Any

from .tables import DISSOLVED, METHODS, MOVED, NAMES, OUTLOOKS

_CORE = __name__.partition(".")[0]


class _Finder:
    """Finds the modules that are gone, and those of today's that have lost something."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        package, _, inner = name.partition(".")
        if package != _CORE:
            return None
        if inner in MOVED or inner in DISSOLVED:
            return ModuleSpec(name, _Forwarder(), is_package=inner in DISSOLVED)  # type: ignore[arg-type]
        if inner in NAMES or inner in METHODS or inner in OUTLOOKS:
            for finder in sys.meta_path[sys.meta_path.index(self) + 1 :]:
                if spec := finder.find_spec(name, path):
                    spec.loader = _Restorer(spec.loader)  # type: ignore[assignment]
                    return spec
        return None


class _Forwarder:
    """Loads a module that is gone: as its successor itself, unless it needs names of its own."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        inner, members = _inner(module), vars(module)
        members["__getattr__"] = partial(_former_name, module)
        if inner in DISSOLVED:
            return
        successor = _module(MOVED[inner])
        if inner in NAMES:
            members |= {name: member for name, member in vars(successor).items() if _is_shared(inner, name)}
            module.__class__ = _Front
        else:
            sys.modules[module.__name__] = successor


class _Front(ModuleType):
    """Stands before a successor, which must see what a program sets, such as a patched constant."""

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        if _is_shared(inner := _inner(self), name):
            setattr(_module(MOVED[inner]), name, value)


class _Restorer:
    """Loads one of today's modules with its own loader, and then gives back what it has lost."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        inner, members = _inner(module), vars(module)
        if inner in NAMES:
            members["__getattr__"] = partial(_former_name, module)
        for owner, homes in METHODS.get(inner, {}).items():
            for name, address in _addresses(homes).items():
                setattr(members[owner], name, _FormerMethod(*address))
        if parameter := OUTLOOKS.get(inner):
            for name, member in members.items():
                is_own = isinstance(member, FunctionType) and member.__module__ == module.__name__
                if is_own and name[0] != "_" and parameter in member.__code__.co_varnames:
                    members[name] = _taking_outlook(member, parameter)


class _FormerMethod:
    def __init__(self, home: str, name: str) -> None:
        self._home, self._name = home, name

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(_module(self._home), self._name).__get__(instance, owner)


def _former_name(module: ModuleType, name: str) -> Any:
    addresses = _addresses(NAMES.get(_inner(module), {}))
    if name in addresses:
        home, present = addresses[name]
        return getattr(_module(home), present)
    if name == "__all__":  # for `import *`
        return [each for each in (*vars(module), *addresses) if each[0] != "_"]
    raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")


def _is_shared(inner: str, name: str) -> bool:
    """Whether a name means the same in a module that is gone and in its successor."""
    return not name.startswith("__") and name not in _addresses(NAMES[inner])


def _taking_outlook(function: Callable[..., Any], parameter: str) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        if "outlook" in named:
            named[parameter] = named.pop("outlook")
        return function(*arguments, **named)

    vars(call)["former_names"] = {parameter: "outlook"}
    return call


def _addresses(homes: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    """For each former name, the module that has it now and its name there."""
    entries = ((home, entry.split("=")) for home, names in homes.items() for entry in names.split())
    return {names[0]: (home, names[-1]) for home, names in entries}


def _module(inner: str) -> ModuleType:
    return import_module(f"{_CORE}.{inner}")


def _inner(module: ModuleType) -> str:
    return module.__name__.partition(".")[2]


sys.meta_path.insert(0, _Finder())
