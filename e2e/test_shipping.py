"""The built site starts, installs and works offline, on any static host."""

import gzip
import json
import struct
from collections import Counter

from playwright.sync_api import expect

from e2e.support.either_game import move_on
from e2e.support.watch import Watch
from harness.browser.chromium import FLAGS, find_chromium
from harness.browser.games import visit
from harness.browser.host import netlify_headers
from harness.browser.pages import accessibility_violations, open_ready, wait_until_cached

GAME_LINK = "?game=spacebase&seats=human,captain&seed=7&pace=instant"
INTRUDE_EVERYWHERE = """() => {
    for (const element of document.querySelectorAll(".app, .app *")) {
        element.prepend(Object.assign(document.createElement("font"), {hidden: true}));
    }
}"""


def test_one_visit_is_enough_to_play_any_link_offline_and_an_extension_does_no_harm(page, server):
    open_ready(page, server.url)
    assert page.locator("#boot, .py-error, script-py").count() == 0
    assert page.inner_text("#app").strip()
    wait_until_cached(page)

    server.stop()
    page.context.set_offline(True)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    open_ready(page, server.url + GAME_LINK)
    wait_until_cached(page)
    assert page.evaluate("""async () => (await document.fonts.load('1em "Exo 2"', "aŁ")).length""") == 2

    for _ in range(3):
        page.evaluate(INTRUDE_EVERYWHERE)
        move_on(page)
    visit(page, "", "home")
    page.get_by_role("link", name="Licences", exact=True).click()
    page.get_by_role("link", name="Python Software Foundation License", exact=True).click()
    expect(page.locator("body")).to_contain_text("PYTHON SOFTWARE FOUNDATION")
    assert page.goto(server.url + "licences").ok  # as some hosts spell it


def test_a_sub_path_on_a_host_with_no_special_headers_works_offline(page, start_server):
    server = start_server("games/space base/", plain=True)
    address = server.url + "games/space%20base/"
    open_ready(page, address)
    wait_until_cached(page)
    assert all(path.startswith("games/space base/") for path in server.requested)

    server.stop()
    open_ready(page, address + "index.html#anything")


def test_starting_downloads_each_large_file_once_even_with_no_cache(new_page, start_server):
    server = start_server(plain=True)
    open_ready(new_page(service_workers="block"), server.url)
    large = Counter(path for path in server.requested if path.endswith((".wasm", ".zip", ".whl", ".zst")))
    assert len(large) >= 6
    assert set(large.values()) == {1}


def test_the_site_is_installable(playwright, server, site, tmp_path):
    # Chromium never offers to install from the private profiles that other tests use.
    with playwright.chromium.launch_persistent_context(
        tmp_path, executable_path=find_chromium(playwright), args=FLAGS
    ) as context:
        page = context.new_page()
        server.hold("*.wasm")  # The manifest is all that counts, so Python need not start.
        page.goto(server.url, wait_until="domcontentloaded")
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []

    icons = json.loads(site["manifest.webmanifest"])["icons"]
    assert any(icon.get("purpose") == "maskable" for icon in icons)
    for icon in icons:
        width, height = struct.unpack(">II", site[icon["src"]][16:24])
        assert icon["sizes"] == f"{width}x{height}"


def test_the_licences_page_links_to_every_licence(page, server, site, axe_source):
    page.goto(server.url + "licences.html")
    links = page.locator("table a").evaluate_all("links => links.map(link => link.getAttribute('href'))")
    assert sorted(links) == sorted(path for path in site if path.startswith("licences/"))
    for component in ("Python", "Pyodide", "PyScript", "micropip", "Exo 2"):
        assert page.get_by_role("rowheader", name=component, exact=True).count() == 1
    assert accessibility_violations(page, axe_source) == []


def test_only_files_named_by_their_content_are_cached_for_good(site):
    assert netlify_headers("/")["Cache-Control"] == "no-cache"
    for path in site:
        headers = netlify_headers(f"/{path}")
        assert "default-src 'self'" in headers["Content-Security-Policy"]
        assert ("immutable" if path.startswith("assets/") else "no-cache") in headers["Cache-Control"], path


def test_the_whole_site_is_at_most_eight_megabytes_gzipped(site):
    assert sum(len(gzip.compress(content, 6)) for content in site.values()) <= 8_000_000


def test_the_tests_notice_outside_requests_and_errors(browser, start_server):
    ours = start_server(files={"index.html": b"<link rel=icon href=data:,>"}, plain=True)
    other = start_server(files={"index.html": b""}, plain=True)
    watch = Watch([ours])
    with browser.new_context() as context:
        watch.follow(context)
        page = context.new_page()
        page.goto(ours.url)
        page.evaluate("url => fetch(url, {mode: 'no-cors'})", other.url)
        with context.expect_event("weberror"):
            page.evaluate("console.error('logged'); console.error('foreseen'); reportError(Error('thrown'))")
    watch.expect_errors("foreseen")
    assert [line.split(":")[0] for line in watch.problems()] == [
        "outside request",
        "console error",
        "page error",
    ]
