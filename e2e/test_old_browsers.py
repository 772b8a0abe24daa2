"""The page relies on nothing that Safari 16.4, Firefox 112 or Chrome 112 lacks. No browser is started."""

import pytest

from e2e.support.compatibility import too_new_in_css, too_new_in_script
from spacebase_core.cli.site.sources import WEB

# A browser that passes over these loses only polish.
POLISH = {
    "align-content: safe",
    "contain-intrinsic-size",
    "content-visibility",
    "cursor",
    "overflow-anchor",
    "scrollbar-width",
    "text-wrap",
}
# Each is called where its absence is caught.
OPTIONAL = {
    ("90-start.js", "databases"),
    ("connection.py", "errorCode"),
    ("other_folders.py", "databases"),
    ("presence.py", "vibrate"),
    ("presence.py", "wakeLock"),
    ("sharing.py", "share"),
    ("snapshot.js", "estimate"),
}


def uses(find, *patterns):
    paths = [path for pattern in patterns for path in WEB.rglob(pattern)]
    assert paths
    return {(path.name, feature) for path in paths for feature in find(path.read_text("utf-8"))}


def test_the_styles_need_no_newer_browser():
    found = uses(too_new_in_css, "*.css")
    assert {(file, name) for file, name in found if not {name, name.partition(":")[0]} & POLISH} == set()


def test_the_scripts_need_no_newer_browser():
    assert uses(too_new_in_script, "*.js", "*.py", "*.html") == OPTIONAL


@pytest.mark.parametrize(
    ("css", "found"),
    [
        ("a { color: light-dark(red, blue) }", {"light-dark()"}),
        (
            "@media (width > 9px) { a:has(b) { color: color-mix(in srgb, red, blue) } }",
            {":has", "color-mix()"},
        ),
        ("a { color: red; b { height: 2lh } }", {"nesting", "lh"}),
        (
            "@starting-style { a { grid-template-rows: subgrid } }",
            {"@starting-style", "grid-template-rows: subgrid"},
        ),
        (
            "a { user-select: none } b { -webkit-backdrop-filter: none; backdrop-filter: none }",
            {"user-select"},
        ),
        ("@supports selector(:has(*)) { a:has(b) { top: 0 } } a:is(b) { height: min(9dvh, 1em) }", set()),
    ],
)
def test_newer_styles_are_noticed(css, found):
    assert too_new_in_css(css) == found


def test_newer_scripts_are_noticed():
    newer = "js.Promise.withResolvers(); list().toSorted(); AbortSignal.any([]); js.requestIdleCallback(f)"
    older = "Object.hasOwn(a, b); AbortSignal.timeout(1); match.group(1); dialog.showModal()"
    assert too_new_in_script(f"{newer}; {older}") == {
        "withResolvers",
        "toSorted",
        "any",
        "requestIdleCallback",
    }
