"""The offline copy is replaced whole or not at all, mends itself, and leaves its neighbours alone."""

import pytest

from e2e.support.variants import deploy, site_that_runs, site_that_says
from harness.browser.host import find_path
from harness.browser.pages import open_ready, reload_ready, wait_for_body, wait_until_cached, wait_until_ready

CUT_EACH_IN_HALF = """async paths => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const path of paths) {
        const response = await cache.match(path);
        const whole = await response.blob();
        await cache.put(path, new Response(whole.slice(0, whole.size / 2), response));
    }
}"""
STORED_SIZES = "paths => Promise.all(paths.map(async path => (await (await caches.match(path)).blob()).size))"


@pytest.fixture
def server(start_server):
    return start_server(files=site_that_says("started"))


def visit(page, url):
    open_ready(page, url)
    wait_until_cached(page)


def cache_names(page):
    return set(page.evaluate("caches.keys()"))


def test_an_update_leaves_the_running_page_alone_and_removes_only_its_own_old_cache(page, server):
    visit(page, server.url)
    (old_cache,) = cache_names(page)
    neighbours = {"another app", f"spacebase {server.url}beta/ 0123"}
    page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", list(neighbours))
    page.evaluate("window.neverReloaded = true")
    old_wheel = server.path_of("spacebase_web-*")

    server.requested.clear()
    assert deploy(page, server, site_that_says("updated"))
    wait_for_body(page, "[data-update=ready]")
    assert page.evaluate("window.neverReloaded")
    assert not any(path.endswith((".wasm", ".zip", ".zst")) for path in server.requested)

    server.stop()
    assert page.evaluate("async path => (await fetch(path, {cache: 'no-store'})).ok", old_wheel)
    reload_ready(page)
    wait_until_cached(page)
    assert page.inner_text("#app") == "updated"
    (new_cache,) = cache_names(page) - neighbours
    assert new_cache != old_cache
    assert neighbours < cache_names(page)


@pytest.mark.parametrize("still_old", ["spacebase_web-*", "index.html"])
def test_a_half_uploaded_update_is_not_used(page, server, still_old):
    visit(page, server.url)
    update = site_that_says("updated")
    old_content = server.files[server.path_of(still_old)]
    assert not deploy(page, server, update | {find_path(update, still_old): old_content})

    server.stop()
    reload_ready(page)
    assert page.inner_text("#app") == "started"


def test_retry_replaces_an_offline_copy_that_cannot_start(page, server):
    visit(page, server.url)
    assert deploy(page, server, site_that_runs("raise ValueError('no <b>dice</b>')"))
    page.reload()
    wait_for_body(page, "[data-state=failed]")

    server.files = site_that_says("updated")
    with page.expect_navigation():
        page.get_by_role("button", name="Retry", exact=True).click()
    wait_until_ready(page)
    assert page.inner_text("#app") == "updated"


def test_an_offline_copy_cut_short_or_damaged_mends_itself(page, server):
    licence = server.files.pop("licences/python.txt")
    open_ready(page, server.url)
    wait_for_body(page, "[data-offline=unavailable]")
    server.files["licences/python.txt"] = licence
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_cached(page)

    paths = sorted(server.files.keys() - {"sw.js"})
    page.evaluate(CUT_EACH_IN_HALF, paths)
    page.evaluate("async () => (await caches.open((await caches.keys())[0])).delete('licences.html')")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reload_ready(page)
    wait_until_cached(page)
    server.stop()
    assert page.evaluate(STORED_SIZES, paths) == [len(server.files[path]) for path in paths]


def test_a_copy_in_a_sub_folder_of_another_keeps_its_own_version(page, server):
    server.files |= {f"beta/{path}": content for path, content in site_that_says("updated").items()}
    visit(page, server.url)
    visit(page, server.url + "beta/")
    assert page.inner_text("#app") == "updated"
    assert len(cache_names(page)) == 2

    server.stop()
    visit(page, server.url)
    assert page.inner_text("#app") == "started"
    assert len(cache_names(page)) == 2
