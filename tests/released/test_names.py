"""Every module, name and parameter of the first release is still there, but for those in NOT_KEPT.

`names.txt` was made from that release, and never changes. Under each module of `spacebase_core` it has the
public names that the module defined or exported, and their members. Among parameters, `a=` has a default,
`!a` is passed by keyword only, and `*a` takes any number.
"""

import dis
import inspect
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import spacebase_core

RELEASED = {
    module: dict(re.findall(r"([\w.]+)(\(\S*\))?", entries))
    for module, entries in re.findall(
        r"(\S+)\n((?: .*\n)*)", Path(__file__).with_name("names.txt").read_text()
    )
}
NOT_KEPT = {
    "cli.site.bytecode": {
        "SCRIPT run_under_node": "They ran a script of the build that is gone. `Compiler` still compiles."
    },
    "cli.site.licences": {
        "gather_licences": "The site now ships a library whose licence the old arguments do not hold."
    },
    "interspace.advanced.story": {
        "CardTeller": "It was the abstract half of a private class. `story.tell` words the same events."
    },
    "spacebase.advice.assist": {
        "WORTH CHARGE_WORTH EXTRA_WORTH": "They tuned a guess that the assistant no longer makes."
    },
    "spacebase.bots.prices": {"USUAL_COST WIN": "They tuned captain. `Prices.of` still gives their effect."},
    "spacebase.coach.judging": {"T": "It was a type variable of the module's own annotations."},
    "table.history": {
        "Entry Chapter History History.add History.entries History.earliest History.chapters History.start"
        " History.recent": "They laid out a game's private record. `Game` answers the same questions."
    },
}


def has_attribute(owner, name):
    """Also a field, or what a method sets."""
    return hasattr(owner, name) or any(
        name in vars(base).get("__annotations__", ())
        or any(name in set_by(method) for method in vars(base).values() if inspect.isfunction(method))
        for base in getattr(owner, "__mro__", ())
    )


def set_by(method):
    return [step.argval for step in dis.get_instructions(method) if step.opname == "STORE_ATTR"]


def takes(function, parameters, *, is_method):
    """Whether the old call works by position, by keyword, and without what had a default."""
    former = getattr(function, "former_names", {})
    found = inspect.signature(function).parameters.values()
    today = [each.replace(name=former.get(each.name, each.name)) for each in found]
    signature = inspect.Signature(today[is_method:])
    old = re.findall(r"(\**|!)(\w+)(=?)", parameters)
    placed = [name for mark, name, _ in old if not mark]
    named = {name: name for mark, name, _ in old if mark == "!"}
    more = ["one", "another"] * any(mark == "*" for mark, _, _ in old)
    needed = {name: name for mark, name, default in old if "*" not in mark and not default}
    try:
        signature.bind(*placed, *more, **named)
        if not more:
            signature.bind(**needed)
    except TypeError:
        return False
    return [*signature.parameters][: len(placed)] == placed


def is_kept(module, name, parameters):
    *path, last = name.split(".")
    owner = getattr(module, path[0], None) if path else module
    if not has_attribute(owner, last):
        return False
    if not parameters:
        return True
    found, defined = getattr(owner, last), inspect.getattr_static(owner, last, None)
    is_method = bool(path) and inspect.isfunction(found) and not isinstance(defined, staticmethod)
    return takes(found, parameters, is_method=is_method)


@pytest.mark.parametrize("path", RELEASED)
def test_a_module_has_its_names_and_they_take_their_arguments(path):
    module = import_module(f"spacebase_core.{path}")
    lost = {name for name, parameters in RELEASED[path].items() if not is_kept(module, name, parameters)}
    lost -= {name for name in lost if "." in name and not hasattr(module, name.partition(".")[0])}
    assert lost == set(" ".join(NOT_KEPT.get(path, ())).split())


def test_the_package_has_its_names():
    names = "BOTS GAMES Bot Decision Event Game GameError Move Option Seating bot loads new_game"
    assert set(names.split()) <= vars(spacebase_core).keys()


@pytest.mark.parametrize(
    ("function", "is_taken"),
    [
        (lambda a, b=0, added=0, *, c: 0, True),
        (lambda b, a=0, *, c: 0, False),
        (lambda a, b, *, c: 0, False),
        (lambda a, b=0, *, renamed: 0, False),
        (lambda a, b=0, *, c, added: 0, False),
    ],
)
def test_a_changed_parameter_would_be_noticed(function, is_taken):
    assert takes(function, "(a,b=,!c)", is_method=False) == is_taken


def test_a_program_of_today_imports_no_adapter():
    program = """if True:
        import sys
        from spacebase_core import GAMES, bot, new_game
        for name in GAMES:
            bot("captain").choose(new_game(name))
        print(*(module for module in sys.modules if ".moved." in module))
    """
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[2])
    assert printed.split() == [b"spacebase_core.moved.tables"]
