"""Finds, by MDN's compatibility tables, what our styles and scripts use that an old browser lacks."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from spacebase_core.cli.site.downloads import fetch
from spacebase_core.cli.site.files import read_npm_package
from spacebase_core.cli.site.pins import Pin

TABLES = Pin(
    "npm",
    "@mdn/browser-compat-data",
    "8.1.9",
    "c99eff2b2ebf5ead405de12ed3bd7f40534bcb9966ca4a7679b01335146b472c",
)
OLDEST = {"safari": (16, 4), "safari_ios": (16, 4), "firefox": (112,), "chrome": (112,)}
BROWSER_OBJECTS = ("js", "window", "document", "navigator")
_NOT_CODE = re.compile(r"""/\*.*?\*/|"[^"]*"|'[^']*'""", re.DOTALL)
_GUARDED = re.compile(r"@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}")
_NESTED_RULE = re.compile(r"(?:^|[{}])\s*[^@{}\s][^{}]*\{[^{}]*\{")


def too_new_in_css(css: str) -> set[str]:
    """What lies inside @supports is passed over, as are prefixed names and their plain twins."""
    css = _GUARDED.sub("", _NOT_CODE.sub("", css))
    found = {"nesting"} if _NESTED_RULE.search(css) else set()
    found |= {f"@{name}" for name in re.findall(r"@([\w-]+)", css) if _is_too_new(f"css.at-rules.{name}")}
    for selector, block in re.findall(r"([^{}]*)\{([^{}]*)\}", css):
        pseudos = re.findall(r":([\w-]+)", selector)
        found |= {f":{name}" for name in pseudos if _is_too_new(f"css.selectors.{name}")}
        for name, value in re.findall(r"([\w-]+)\s*:([^;]*)", block):
            if _is_too_new(f"css.properties.{name}") and f"-webkit-{name}" not in block:
                found.add(name)
            found |= set(_too_new_in_value(name, value))
    return {name for name in found if not name.lstrip(":").startswith("-")}


def too_new_in_script(code: str) -> set[str]:
    """Of JavaScript or Python. With no types to go by, a member counts if no old interface has its name."""
    found = set()
    for chain in re.findall(r"\w*(?:\??\.[A-Za-z]\w*)+", code):
        names = re.split(r"\??\.", chain)
        for owner, member in pairwise(names):
            paths = [f"javascript.builtins.{owner}.{member}", f"api.{owner}.{member}_static"]
            if owner in ("js", "window"):
                paths += [f"api.{member}", f"api.Window.{member}"]
            if owner == "storage":
                paths.append(f"api.StorageManager.{member}")
            is_a_browsers = names[0] in BROWSER_OBJECTS or re.fullmatch("[a-z]+[A-Z].*", member)
            if any(map(_is_too_new, paths)) or (is_a_browsers and member in _only_new("api.", "javascript.")):
                found.add(member)
    return found


def _too_new_in_value(name: str, value: str) -> Iterator[str]:
    for word, bracket in re.findall(r"(?<![\w#-])([a-z][\w-]*)(\(?)", value):
        if bracket and word in _only_new("css.types."):
            yield f"{word}()"
        elif _is_too_new(f"css.properties.{name}.{word}") and not _is_too_new(f"css.properties.{name}"):
            yield f"{name}: {word}"
    yield from (unit for unit in re.findall(r"\d([a-z]+)", value) if _is_too_new(f"css.types.length.{unit}"))


def _is_too_new(path: str) -> bool:
    return not _features().get(path, True)


@cache
def _only_new(*families: str) -> set[str]:
    """The last parts of names under which the oldest browsers have nothing."""
    by_name = defaultdict(list)
    for path, is_old in _features().items():
        if path.startswith(families):
            by_name[path.rpartition(".")[2].removesuffix("_static")].append(is_old)
    return {name for name, are_old in by_name.items() if not any(are_old)}


@cache
def _features() -> dict[str, bool]:
    """By dotted path, whether all the oldest browsers have it."""
    tables = json.loads(read_npm_package(fetch(TABLES))["data.json"])
    features, waiting = {}, [(name, tables[name]) for name in ("api", "css", "javascript")]
    while waiting:
        path, table = waiting.pop()
        if "__compat" in table:
            support = table.pop("__compat")["support"]
            features[path] = all(_has(support[browser], version) for browser, version in OLDEST.items())
        waiting += [(f"{path}.{name}", part) for name, part in table.items()]
    return features


def _has(statements: dict | list[dict], version: tuple[int, ...]) -> bool:
    return any(
        re.fullmatch(r"≤?[\d.]+", str(entry["version_added"]))
        and tuple(map(int, entry["version_added"].lstrip("≤").split("."))) <= version
        and not entry.keys() & {"prefix", "alternative_name", "flags"}
        for entry in (statements if isinstance(statements, list) else [statements])
    )
