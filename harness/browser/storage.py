"""Reading and tampering with the page's saved games, from any page of the site."""

from playwright.sync_api import Page

from harness.browser.games import wait_for_question, wait_until_saved

_IN_A_TRANSACTION = """async argument => {
    const done = request => new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = request.onabort = () => reject(request.error);
    });
    const database = await done(indexedDB.open(`spacebase ${new URL(".", location.href)}`));
    const transaction = database.transaction(["saves", "summaries"], "readwrite");
    const result = await (%s)(name => transaction.objectStore(name), done, argument);
    await done(transaction);
    database.close();
    return result;
}"""
_READ = """async (store, done, name) => {
    const [ids, texts] = await Promise.all([done(store(name).getAllKeys()), done(store(name).getAll())]);
    return Object.fromEntries(ids.map((id, index) => [id, texts[index]]));
}"""
_WRITE = "(store, done, [name, values]) => { for (const id in values) store(name).put(values[id], id) }"
_COPY = """async (store, done, originals) => {
    for (const [id, original] of Object.entries(originals)) {
        store("saves").put(await done(store("saves").get(original)), id);
        const summary = JSON.parse(await done(store("summaries").get(original)));
        store("summaries").put(JSON.stringify({...summary, id}), id);
    }
}"""


def stored(page: Page, name: str = "saves") -> dict[str, str]:
    return dict(page.evaluate(_IN_A_TRANSACTION % _READ, name))


def overwrite(page: Page, name: str, values: dict[str, object]) -> None:
    page.evaluate(_IN_A_TRANSACTION % _WRITE, [name, values])


def copy_games(page: Page, originals: dict[str, str]) -> None:
    """By each new id, the id of the game to copy."""
    page.evaluate(_IN_A_TRANSACTION % _COPY, originals)


def save_id(page: Page) -> str:
    """Of the game on show."""
    return str(page.evaluate("location.hash")).rpartition("/")[2]


def stored_at_rest(page: Page) -> str:
    """The save of the game on show, once it waits for a person."""
    wait_for_question(page)
    wait_until_saved(page)
    return stored(page)[save_id(page)]
