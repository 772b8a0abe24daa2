"""Which part of the download each module goes in."""

from spacebase_core.cli.site.parts import homes_of, module_at

START = ["page.app", "json"]
IMPORTED = {
    "python": ["asyncio"],
    "start": START,
    "dice": [*START, "page.dice", "page.sound", "csv", "heapq"],
    "hexes": [*START, "page.hexes", "page.sound", "heapq"],
    "dice.admiral": [*START, "page.dice", "page.network"],
    "more": [*START, "page.dice", "page.hexes", "page.sound", "page.network", "page.coach", "calendar"],
}


def test_a_module_goes_with_the_start_or_the_one_part_that_imports_it_or_else_is_shared():
    ours = {module for modules in IMPORTED.values() for module in modules if module.startswith("page.")}
    assert homes_of(IMPORTED, ours) == {
        **dict.fromkeys(["asyncio", "json"], "python"),
        "page.app": "start",
        **dict.fromkeys(["page.sound", "heapq"], "shared"),
        **dict.fromkeys(["page.dice", "csv"], "dice"),
        "page.hexes": "hexes",
        "page.network": "dice.admiral",
        **dict.fromkeys(["page.coach", "calendar"], "more"),
    }


def test_a_module_is_named_by_its_path_and_data_is_none():
    paths = ["a/__init__.pyc", "a/b.pyc", "a/c.py", "a/cards.csv"]
    assert list(map(module_at, paths)) == ["a", "a.b", "a.c", ""]
