"""The browser tests find things by whole names or by their start. See support/names.py for why."""

import ast
from pathlib import Path

import pytest


def is_loose(call):
    method = getattr(call.func, "attr", "")
    keywords = {keyword.arg: keyword.value for keyword in call.keywords}
    if method == "get_by_role" and "name" in keywords:
        name = keywords["name"]
    elif method in ("get_by_label", "get_by_text"):
        name = call.args[0]
    else:
        return False
    is_exact = getattr(keywords.get("exact"), "value", False)
    return not (is_exact or ast.unparse(name).startswith("starting("))


def loose_lines(source):
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return [call.lineno for call in calls if is_loose(call)]


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ('page.get_by_role("region", name="Battle")', [1]),
        ('page.get_by_label("Seed", exact=False)', [1]),
        ('page.get_by_text(re.compile("Battle"))', [1]),
        ('page.get_by_role("region", name="Battle", exact=True)', []),
        ('page.get_by_text(starting("Sum 7"))', []),
    ],
)
def test_a_loose_lookup_is_told_from_a_strict_one(source, lines):
    assert loose_lines(source) == lines


def test_no_browser_test_finds_a_thing_by_any_part_of_its_name():
    files = Path(__file__).parent.rglob("*.py")
    assert [f"{file}:{line}" for file in files for line in loose_lines(file.read_bytes())] == []
