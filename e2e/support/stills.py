"""A screen's markup under the site's styles, art and font, without Python: enough to measure its layout."""

import base64
from functools import cache

from playwright.sync_api import Page

from spacebase_core.cli.site import pins, runtime
from spacebase_core.cli.site.assemble import join_files
from spacebase_core.cli.site.downloads import fetch
from spacebase_core.cli.site.files import read_npm_package
from spacebase_core.cli.site.sources import WEB
from spacebase_web.kit.actions import Action
from spacebase_web.shell.overlays import page_layers


def show_still(page: Page, screen, *, sheet=None):
    """`screen` is the Node of a view, and `sheet` that of a sheet over it. Nothing can be pressed."""
    if not page.locator("#still").count():
        page.set_content(_empty_page())
    page.evaluate(
        """async html => {
            document.getElementById("still").innerHTML = html;
            const sheet = document.getElementById("sheet");
            if (sheet.firstChild) sheet.show();
            await document.fonts.load('1em "Exo 2"');
            scrollTo(0, 0);
        }""",
        "".join(layer.html for layer in page_layers(screen, "", None, sheet, Action("on_close_sheet", ()))),
    )


@cache
def _empty_page():
    font = runtime.font_files(read_npm_package(fetch(pins.FONT)))[runtime.font_file("latin")]
    return f"""<!doctype html><html lang="en"><title>Space Base</title>
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
        <style>
        @font-face {{ font-family: "Exo 2"; font-weight: 100 900;
            src: url(data:font/woff2;base64,{base64.b64encode(font).decode()}); }}
        {join_files(WEB / "css", "*.css")}
        </style>
        <body data-state="ready" data-screen="table">
        <div id="app"><div class="app" id="still"></div></div>{join_files(WEB / "art", "*.svg")}"""
