"""mypy passes `option[0] in ("buy", "claimm")`, since one of the two may match. This finds such a slip."""

import ast
import re
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

from spacebase_core import GAMES
from spacebase_core.table.codec import shapes_of

ROOT = Path(__file__).parents[2]


def names_by_expression(game):
    """The names that an expression can stand for, by a pattern for how it is written."""
    events, options, steps = (
        import_module(f"spacebase_core.{game}.vocabulary.{part}") for part in ("events", "options", "steps")
    )
    return {
        r"event\[0\]": shapes_of(events.Event),
        r"option\[0\]": shapes_of(options.Option),
        r"step\[0\]|pending": shapes_of(steps.Step),
        r"(decision|scene)\.kind": get_args(options.DecisionKind),
    }


def unknown_names(source, known):
    tree = ast.parse(source)
    constants = {
        ast.unparse(node.targets[0]): node.value for node in tree.body if isinstance(node, ast.Assign)
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
            sought, among = node.left, node.comparators[0]
            if isinstance(sought, ast.Tuple):  # as in ("draft", seat) in state.pending
                expression, listed = among, sought.elts[:1]
            else:
                expression, listed = sought, getattr(constants.get(ast.unparse(among), among), "elts", ())
            for pattern, names in known.items():
                if re.search(rf"\b({pattern})$", ast.unparse(expression)):
                    written = [entry.value for entry in listed if isinstance(entry, ast.Constant)]
                    yield from (name for name in written if name and name not in names)


@pytest.mark.parametrize("game", GAMES)
def test_every_name_in_a_list_is_of_the_games_vocabulary(game):
    known = names_by_expression(game)
    paths = [
        path for top in ("spacebase_core", "web/spacebase_web") for path in (ROOT / top / game).rglob("*.py")
    ]
    assert [
        (path.name, name) for path in paths for name in unknown_names(path.read_text("utf-8"), known)
    ] == []


def test_a_slip_in_a_list_is_found():
    source = """
KINDS = ("roll", "rol")
option[0] in ("buy", "claimm") or game.decision.kind not in KINDS or ("drafts", seat) in state.pending
"""
    assert [*unknown_names(source, names_by_expression("spacebase"))] == ["claimm", "rol", "drafts"]
