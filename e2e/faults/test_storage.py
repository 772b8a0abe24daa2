"""Storage that is full, blocked, cleared or damaged; deleting; and backups."""

import json

from playwright.sync_api import expect

from e2e.support.either_game import at_first_question, begin, move_on
from harness.browser.games import bring, choose_file, download, open_home, visit, wait_until_saved
from harness.browser.pages import open_ready, reload_ready, wait_for_body
from harness.browser.storage import overwrite, save_id, stored, stored_at_rest
from spacebase_core import GAMES, loads

# What a browser does when a site's data is blocked.
BLOCK_STORAGE = """const denied = () => new DOMException("Access is denied.", "SecurityError");
Object.defineProperty(window, "localStorage", {get() { throw denied() }});
IDBFactory.prototype.open = () => { throw denied() };
LockManager.prototype.request = ServiceWorkerContainer.prototype.register = async () => { throw denied() };
StorageManager.prototype.persist = StorageManager.prototype.persisted = async () => { throw denied() };"""
ANSWER_FOR_PERSISTENCE = """StorageManager.prototype.persist = async () => !(window.wasAsked = true);
StorageManager.prototype.persisted = async () => Boolean(window.isGranted);"""
NOTE_THE_NEXT_WRITE = """() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
        window.hasWritten = true;
        return put.apply(this, given);
    };
}"""
# As in WebKit: the connection fails, and this document is refused a new one.
LOSE_THE_CONNECTION = """() => {
    IDBDatabase.prototype.transaction = () => { throw new DOMException("Closing", "InvalidStateError") };
    IDBFactory.prototype.open = () => {
        const request = {error: new DOMException("Connection to server lost", "UnknownError")};
        setTimeout(() => request.onerror({}));
        return request;
    };
}"""


def warning(page):
    return page.locator(".storage-warning")


def rows(page):
    return page.locator(".save")


def tell_chromium(page, server, command, **parameters):
    session = page.context.new_cdp_session(page)
    session.send(f"Storage.{command}", {"origin": server.url.rstrip("/"), **parameters})
    return session


def clear_site_data(page, server):
    tell_chromium(page, server, "clearDataForOrigin", storageTypes="indexeddb,local_storage")


def exported_saves(page):
    """The warning's Export gives the game on show if no other is unstored, and otherwise a backup."""
    text = download(page, "Export").read_text("utf-8")
    return {entry["save"] for entry in json.loads(text).get("games", [{"save": text}])}


def check_play_goes_on_under_a_warning(page, cause):
    """Leaves one game of each kind in memory, and returns their saves."""
    saves = set()
    for name in GAMES:
        game = at_first_question(name)
        bring(page, game)
        move_on(page)
        expect(warning(page)).to_contain_text(cause)
        (save,) = exported_saves(page) - saves
        assert loads(save).move_count > game.move_count
        saves.add(save)
    key = save_id(page)
    visit(page, "", "home")
    visit(page, f"play/{key}", "table")
    assert exported_saves(page) == saves
    visit(page, "lessons/spacebase", "lessons")
    page.set_viewport_size({"width": 390, "height": 300})
    page.evaluate("scrollTo(0, 1000)")
    assert page.evaluate("scrollY") > 100
    expect(warning(page)).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 1280, "height": 800})
    assert page.get_attribute("body", "data-saved") == "false"
    return saves


def test_play_goes_on_when_storage_is_full_then_has_room_and_then_is_cleared_or_lost(page, server):
    page.add_init_script("delete Navigator.prototype.serviceWorker")  # its cache would compete for the room
    open_home(page, server)
    session = tell_chromium(page, server, "overrideQuotaForOrigin", quotaSize=1)
    saves = check_play_goes_on_under_a_warning(page, "storage is full")

    session.send("Storage.overrideQuotaForOrigin", {"origin": server.url.rstrip("/")})
    on_the_table = begin(page, "spacebase")
    expect(warning(page)).to_be_hidden()
    assert saves < set(stored(page).values())

    page.evaluate(NOTE_THE_NEXT_WRITE)
    clear_site_data(page, server)
    page.wait_for_function("() => window.hasWritten")  # at once: there may never be another move
    wait_until_saved(page)
    assert stored(page) == {save_id(page): on_the_table}

    page.evaluate(LOSE_THE_CONNECTION)
    move_on(page)
    wait_until_saved(page)
    expect(warning(page)).to_be_hidden()
    key = save_id(page)
    page.goto(server.url + "licences.html")
    assert loads(stored(page)[key]).move_count > loads(on_the_table).move_count


def test_play_goes_on_when_storage_is_blocked(page, server):
    page.add_init_script(BLOCK_STORAGE)
    open_home(page, server)
    expect(warning(page)).to_contain_text("blocked")
    check_play_goes_on_under_a_warning(page, "blocked")


def test_damaged_and_newer_saves_hide_nothing_and_are_left_untouched(page, server):
    open_home(page, server)
    saves, summaries, causes, sound = {}, {}, {}, []
    for name in GAMES:
        text = begin(page, name)
        sound.append(save_id(page))
        summary = json.loads(stored(page, "summaries")[save_id(page)])
        for key, save, cause in (
            (f"cut{name}", text[:500], "cut short or damaged"),
            (f"newer{name}", json.dumps(json.loads(text) | {"version": 99}), "from a newer release"),
        ):
            saves[key], summaries[key], causes[key] = save, json.dumps(summary | {"id": key}), cause
    overwrite(page, "saves", saves | {"notext": 7})
    overwrite(page, "summaries", summaries | dict(zip(sound, ("[" * 100_000, {"id": 1}), strict=True)))
    before = stored(page)

    visit(page, "", "home")
    reload_ready(page)
    for key, cause in causes.items():
        visit(page, "games", "games")
        expect(rows(page)).to_have_count(7)
        row = rows(page).filter(has=page.locator(f'[href$="/{key}"]'))
        with page.expect_download() as started:
            row.get_by_role("button", name="Export", exact=True).click()
        assert started.value.path().read_text("utf-8") == saves[key]
        row.get_by_role("link").click()
        expect(page.get_by_role("alert")).to_contain_text(cause)
        wait_for_body(page, "[data-screen=home]")
    for key in sound:  # only their summaries were damaged, and opening mends those
        visit(page, f"play/{key}", "table")
        stored_at_rest(page)
        visit(page, "games", "games")
    expect(page.get_by_role("link", name="Try to open", exact=True)).to_have_count(1)
    assert stored(page) == before


def test_games_survive_eviction_deletion_clearing_and_a_move_to_another_folder(page, start_server):
    server = start_server("", "next/")
    page.add_init_script(ANSWER_FOR_PERSISTENCE)
    open_home(page, server)
    for name in GAMES:
        begin(page, name)
        move_on(page)
        stored_at_rest(page)
    everything = stored(page), stored(page, "summaries")
    assert page.evaluate("window.wasAsked")
    visit(page, "games", "games")
    expect(page.locator(".suggestion")).to_contain_text(
        "back up here, add it to the Home Screen, then restore"
    )
    page.evaluate("window.isGranted = true")
    visit(page, "", "home")
    visit(page, "games", "games")
    expect(page.locator(".suggestion")).to_have_count(0)
    backup = download(page, "Back up everything").read_bytes()

    for left in (1, 0):
        page.get_by_role("button", name="Delete", exact=True).first.click()
        expect(rows(page)).to_have_count(left)
    assert stored(page) == {}
    choose_file(page, "Restore a backup", "backup.json", backup[:-9])
    expect(page.get_by_role("alert")).to_contain_text("nothing has changed")
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(rows(page)).to_have_count(2)
    assert (stored(page), stored(page, "summaries")) == everything

    clear_site_data(page, server)
    expect(rows(page)).to_have_count(0)
    choose_file(page, "Restore a backup", "backup.json", backup)
    expect(page.locator(".notice")).to_contain_text("and 2 games")
    assert (stored(page), stored(page, "summaries")) == everything

    open_ready(page, server.url + "next/#/games")
    expect(rows(page)).to_have_count(0)
    page.get_by_role("button", name="Bring over", exact=True).click()
    expect(page.locator(".notice")).to_contain_text("and 2 games")
    assert (stored(page), stored(page, "summaries")) == everything
    visit(page, "settings", "settings")
    expect(page.get_by_role("radio", name="Instant", exact=True)).to_be_checked()
    visit(page, "games", "games")
    expect(page.get_by_role("button", name="Bring over", exact=True)).to_have_count(0)
