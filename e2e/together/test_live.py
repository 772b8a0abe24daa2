"""Live games between separate browser profiles, with the mishaps of a real evening."""

from playwright.sync_api import expect

from harness.browser.games import game_link, question, visit, wait_until_saved
from harness.browser.pages import accessibility_violations, open_ready, reload_ready, wait_for_body
from harness.browser.together import pair, play_together, press, wait_for_tables

CALLED_BACK = ".reminder .button.primary"
NOTE_SIGNALS = """window.signals = [];
navigator.vibrate = () => signals.push("buzz");
navigator.wakeLock.request = async () => {
    signals.push("awake");
    return window.wakeLock = {released: false, release() { this.released = true }};
}"""
# As in a tab in the background, where timers are held back. Here the short ones never fire at all.
HIDE = """() => {
    Object.defineProperty(document, "hidden", {value: true});
    const setTimer = setTimeout;
    window.setTimeout = (task, wait) => wait < 5 ? 0 : setTimer(task, wait);
}"""


def ranking(page):
    return page.locator(".ranking").inner_text()


def test_space_base_outlasts_other_screens_and_a_hidden_host_and_a_rematch_keeps_its_guest(server, device):
    host, guest = pages = device(), device()
    guest.add_init_script(f"if (navigator.wakeLock) {{ {NOTE_SIGNALS} }}")
    open_ready(host, game_link(server, "human,guest,captain", turn_limit=2))
    pair(host, guest)
    wait_for_tables(pages)
    assert [page.get_attribute("body", "data-seat") for page in pages] == ["0", "1"]

    visit(guest, "spacebase/rules", "rules")
    play_together(pages, until=CALLED_BACK)
    guest.get_by_role("link", name="Back to the table", exact=True).click()
    expect(guest).to_have_title("Your turn · Space Base")
    assert guest.evaluate("signals") == ["awake", "buzz"]
    guest.evaluate("wakeLock.release(); document.dispatchEvent(new Event('visibilitychange'))")
    guest.wait_for_function("signals.at(-1) === 'awake'")

    play_together(pages, until="body[data-seat='1'] [data-choice][data-do*='\"roll\"']")
    visit(host, "", "home")
    expect(host.get_by_text("Your live game goes on.", exact=True)).to_be_visible()
    host.get_by_role("button", name="Play now", exact=True).first.click()
    expect(host.get_by_role("alert")).to_contain_text("Your guests are at a live table")
    host.evaluate(HIDE)
    play_together(pages, until=CALLED_BACK)
    host.get_by_role("link", name="Back to the table", exact=True).click()
    play_together(pages)
    assert ranking(host) == ranking(guest)
    first_result = ranking(guest)
    wait_until_saved(guest)
    saved_at = guest.url

    press(host, "Rematch")
    wait_for_tables(pages)
    play_together(pages, until="body[data-turn='2']")
    press(host, "Menu")
    press(host, "Close the table")
    expect(host.get_by_role("heading", name="Close the table?", exact=True)).to_be_visible()
    press(host, "Close the table")
    expect(question(guest)).to_contain_text("The host has closed the table.")
    guest.wait_for_function("wakeLock.released")
    guest.goto(saved_at)
    wait_for_body(guest, "[data-screen=result]")
    assert ranking(guest) == first_result


def test_interspace_goes_on_after_each_side_reloads_and_the_seat_is_handed_over(server, device, axe_source):
    host, guest = pages = device(), device()
    open_ready(host, game_link(server, "human,guest", game="interspace", rules="basic", turn_limit=4))
    pair(host, guest)
    wait_for_tables(pages)
    play_together(pages, until="body[data-seat='1'][data-turn='2'] [data-choice]")

    reload_ready(guest)
    expect(guest.get_by_text("Your seat is kept.")).to_be_visible()
    expect(host.get_by_text("Player 2 is away", exact=True)).to_be_visible()
    assert accessibility_violations(host, axe_source) == []
    for stand_in, news, seat in (("Play it here", "You play", 1), ("Captain bot", "A bot plays", 0)):
        press(host, "Invite again")
        host.get_by_label("Who plays for Player 2", exact=True).select_option(label=stand_in)
        press(host, "Close")
        expect(host.get_by_text(f"{news} for Player 2", exact=True)).to_be_visible()
        wait_for_body(host, f"[data-seat='{seat}']")
    wait_for_body(host, "[data-turn='3']")
    pair(host, guest)
    wait_for_body(guest, "[data-screen=table][data-seat='1']")
    expect(host.locator("[data-invite], [data-reply-field]")).to_have_count(0)

    reload_ready(host)
    expect(question(guest)).to_contain_text("Not connected")
    expect(guest.locator("[data-choice]")).to_have_count(0)
    pair(host, guest)
    play_together(pages)
    assert ranking(host) == ranking(guest)
