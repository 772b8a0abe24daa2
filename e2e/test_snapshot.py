"""A return visit starts from a snapshot made on the device, and plainly whenever that would not work."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e.support.either_game import begin, move_on
from e2e.support.variants import deploy, site_that_runs, site_that_says
from harness.browser.games import choose_file, game_link, visit
from harness.browser.pages import open_ready, reload_ready, wait_for_body, wait_until_cached
from harness.browser.storage import save_id, stored_at_rest
from spacebase_core import loads
from spacebase_core.cli.site.assemble import assemble_site
from spacebase_core.cli.site.sources import WEB

TELL_OF_EACH_START = """
start_untold = start

async def start():
    import js, random, sys
    await start_untold()
    js.window.drawn = random.random()
    js.window.modules = " ".join(sys.modules)
"""
ALTER_SNAPSHOT = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    let [request] = await cache.keys("snapshot");
    const response = await cache.match(request);
    const bytes = new Uint8Array(await response.arrayBuffer());
    %s;
    await cache.put(request, new Response(bytes, response));
}"""
FLIP_A_BIT = "bytes[bytes.length >> 1] ^= 1"
RELABEL = "request = new Request(request.url, {headers: {Label: 'another version'}})"
BREAK_WORKERS = """window.Worker = class extends Worker {
    constructor() { super("licences.html", {type: "module"}) }
}"""
MIB = 2**20
SNAPSHOT_SIZE = "async () => (await (await caches.match('snapshot'))?.blob())?.size ?? 0"


@pytest.fixture
def page(new_page):
    return new_page(snapshot=True, reduced_motion=True)


@pytest.fixture
def tiny_server(start_server):
    return start_server(files=site_that_says("started"))


def way_of_starting(page):
    return page.get_attribute("body", "data-start")


def has_a_snapshot_in_the_end(page):
    wait_for_body(page, "[data-snapshot]")
    return page.get_attribute("body", "data-snapshot") == "ready"


def visit_for_the_first_time(page, url):
    open_ready(page, url)
    assert way_of_starting(page) == "plain"
    assert has_a_snapshot_in_the_end(page)


def limit_storage(page, server, size):
    session = page.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": server.url.rstrip("/"), "quotaSize": size})


def test_a_return_visit_resumes_offline_from_the_snapshot_and_deals_fresh_games(page, start_server, tmp_path):
    web = shutil.copytree(WEB, tmp_path / "web")
    with (web / "spacebase_web/app.py").open("a", encoding="utf-8") as app:
        app.write(TELL_OF_EACH_START)
    server = start_server("games/", files=assemble_site(web), plain=True)
    visit_for_the_first_time(page, game_link(server).replace("?", "games/?"))
    # Every return visit reads all of it. If this fails, import less in warm_up.py.
    assert 10 * MIB < page.evaluate(SNAPSHOT_SIZE) < 30 * MIB
    assert {"pyscript", "micropip"} < set(page.evaluate("modules").split())
    move_on(page)
    save = stored_at_rest(page)
    server.stop()

    fresh = []
    for _ in range(2):
        reload_ready(page)
        assert way_of_starting(page) == "snapshot"
        assert "spacebase_web.interspace.table" in page.evaluate("modules")
        assert stored_at_rest(page) == save
        move_on(page)
        visit(page, "", "home")
        page.get_by_role("button", name="Play now", exact=True).first.click()
        save = stored_at_rest(page)
        fresh.append((loads(save).state.seed, save_id(page), page.evaluate("drawn")))
    assert all(first != second for first, second in zip(*fresh, strict=True))

    visit(page, "spacebase/own-cards", "own-cards")
    choose_file(page, "Import a card set", "mine.csv", "id,deck,note\nride,out,Tuân\n".encode("cp1252"))
    expect(page.get_by_role("note")).to_contain_text("read as Windows-1252")

    before = begin(page, "interspace")
    move_on(page)
    assert stored_at_rest(page) != before


def test_a_damaged_or_foreign_snapshot_is_passed_over_and_made_again(page, tiny_server, watch):
    visit_for_the_first_time(page, tiny_server.url)
    for alteration in (FLIP_A_BIT, RELABEL):
        page.evaluate(ALTER_SNAPSHOT % alteration)
        page.reload(wait_until="commit")
        wait_for_body(page, "[data-state=ready]")
        assert (way_of_starting(page), page.inner_text("#app")) == ("plain", "started")
        assert has_a_snapshot_in_the_end(page)
    reload_ready(page)
    assert (way_of_starting(page), page.inner_text("#app")) == ("snapshot", "started")

    watch.expect_errors("MIME type")
    page.add_init_script(BREAK_WORKERS)  # One that cannot be read is given up, not tried again and again.
    page.reload(wait_until="commit")
    wait_for_body(page, "[data-state=ready][data-start=plain]")
    assert not has_a_snapshot_in_the_end(page)


def test_a_snapshot_goes_with_its_version(page, tiny_server):
    visit_for_the_first_time(page, tiny_server.url)
    (old_cache,) = page.evaluate("caches.keys()")
    assert deploy(page, tiny_server, site_that_says("updated"))
    for way in ("plain", "snapshot"):
        reload_ready(page)
        assert (way_of_starting(page), page.inner_text("#app")) == (way, "updated")
        assert has_a_snapshot_in_the_end(page)
    (new_cache,) = page.evaluate("caches.keys()")
    assert new_cache != old_cache


def test_a_start_that_fails_from_the_snapshot_is_made_again_plainly(page, start_server):
    fails_after_warm_up = "assert 'spacebase_web.warm_up' not in __import__('sys').modules"
    visit_for_the_first_time(page, start_server(files=site_that_runs(fails_after_warm_up)).url)
    page.reload(wait_until="commit")
    wait_for_body(page, "[data-state=ready][data-start=plain]")
    assert not has_a_snapshot_in_the_end(page)


def test_with_no_room_for_a_snapshot_the_offline_copy_still_starts(page, tiny_server):
    limit_storage(page, tiny_server, sum(map(len, tiny_server.files.values())) + 2_000_000)
    open_ready(page, tiny_server.url)
    wait_until_cached(page)
    assert not has_a_snapshot_in_the_end(page)
    tiny_server.stop()
    reload_ready(page)
    assert (way_of_starting(page), page.inner_text("#app")) == ("plain", "started")


def test_the_snapshot_makes_way_for_a_game_that_could_not_be_saved(page, server):
    visit_for_the_first_time(page, server.url + "#/games")
    limit_storage(page, server, page.evaluate("navigator.storage.estimate()")["usage"] - 1_000_000)
    page.evaluate("location.hash = '#/'")
    page.get_by_role("button", name="Play now", exact=True).first.click()
    wait_for_body(page, "[data-snapshot=unavailable]")
    assert page.evaluate(SNAPSHOT_SIZE) == 0
    move_on(page)
    wait_for_body(page, "[data-saved=true]")
    expect(page.locator(".storage-warning")).to_be_hidden()
