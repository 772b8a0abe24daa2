"""Games by turn links, between browsers that share nothing but the links."""

from random import Random

from playwright.sync_api import expect

from harness.browser.games import (
    PHONE,
    exported,
    game_link,
    is_over,
    played_until,
    question,
    visit,
    wait_until_saved,
)
from harness.browser.pages import accessibility_violations, open_ready, wait_for_body
from harness.turn_links import NAMES, dealt, opened, play_here
from spacebase_core import Seating
from spacebase_core.match import Match
from spacebase_core.match.links.sending import turn_link

LINK = "[data-turn-link]"
PRESS_ONE = """share => {
    const choices = document.querySelectorAll('#question [data-choice]');
    const all = choices.length ? choices : document.querySelectorAll('[data-choice]');
    all[Math.floor(share * all.length)].click();
}"""
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def play_until_a_link_is_due(page, chance):
    while True:
        page.wait_for_selector(f"[data-choice], {LINK}", state="attached")
        if page.locator(LINK).count():
            return page.get_attribute(LINK, "data-turn-link")
        page.evaluate(PRESS_ONE, chance.random())


def follow(page, link):
    open_ready(page, link)
    page.wait_for_url("**/#/play/*")


def code_of(link):
    return link.partition("#/turn/")[2]


def play_to_the_end(pages, seats):
    """The first page is at its table. Returns the links that were sent."""
    chance, links, turn = Random(1), [], 0
    while True:
        page = pages[turn]
        links.append(play_until_a_link_is_due(page, chance))
        turn = 1 - turn
        follow(pages[turn], links[-1])
        if is_over(page):
            break
        expect(pages[turn].locator("body")).to_have_attribute("data-seat", seats[turn])
    wait_for_body(pages[turn], "[data-screen=result]")
    games = [exported(page) for page in pages]
    assert games[0].over
    assert games[0].moves() == games[1].moves() == opened(code_of(links[-1])).match.game.moves()
    return links


def test_a_whole_game_of_each_between_two_browsers(new_page, server):
    ann, bo = (new_page(service_workers="block", viewport=PHONE, reduced_motion=True) for _ in range(2))
    open_ready(ann, game_link(server, "human,link,cadet", turn_limit=2))
    links = play_to_the_end([ann, bo], ["0", "1"])
    assert len(links) in (4, 5)  # one a turn, and one more if the game had to be sent before its first
    bo.get_by_role("button", name="Log", exact=True).click()
    expect(bo.locator("#sheet .chip").first).to_have_text("automatic")
    follow(bo, links[0])
    expect(bo.get_by_role("alert")).to_contain_text("already over")
    assert is_over(bo)

    # It is dealt here, which spares the browsers another start.
    match = dealt("interspace", "human,link", 7, turn_limit=1)
    play_here(match)
    follow(ann, f"{server.url}#/turn/{turn_link(match, 'instant').code}")
    play_to_the_end([ann, bo], ["1", "0"])


def test_a_newcomer_catches_up_plays_and_finds_the_game_again(new_page, server, axe_source):
    # So many turns take minutes to play back, so the playback is still there to be skipped.
    game = played_until(lambda game: game.turn > 40 and game.decision.seat == game.state.active == 0)
    game.seating = Seating(NAMES[:5], ("human", "link", "cadet", "cadet", "cadet"))
    ann = Match(game)
    link = f"{server.url}#/turn/{play_here(ann)}"
    page = new_page(service_workers="block", viewport=PHONE, permissions=CLIPBOARD, reduced_motion=True)
    open_ready(page, link[:-20])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    assert page.url.endswith("#/turn")

    page.get_by_role("textbox").fill(f"Your go! {link[:90]} {link[90:]}. See you")
    page.keyboard.press("Enter")
    expect(question(page)).to_contain_text("While you were away")
    expect(page.locator("body[data-seat='1']:not([data-turn='0'])")).to_be_attached()
    assert page.locator(f"[data-choice], {LINK}").count() == 0
    page.get_by_role("button", name="Skip").click()
    page.get_by_role("button", name="Change name").click()
    page.get_by_role("textbox", name="Name").fill("<b>Bodil")
    page.get_by_role("combobox").select_option("Take the most VP")
    assert accessibility_violations(page, axe_source) == []
    page.get_by_role("button", name="Done").click()
    visit(page, "settings", "settings")
    page.get_by_role("radio", name="Instant").check()
    visit(page, "", "home")
    assert accessibility_violations(page, axe_source) == []
    page.get_by_role("region", name="Your move").get_by_role("link").click()

    reply = play_until_a_link_is_due(page, Random(1))
    page.get_by_role("button", name="Copy the link").click()
    expect(question(page)).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == reply
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    assert accessibility_violations(page, axe_source) == []
    ann = opened(code_of(reply), ann).match
    assert (ann.seating.names[1], ann.memory.links.orders[1]) == ("<b>Bodil", "vp")

    for refused, words in ((reply, "your own link"), (link, "already opened")):
        follow(page, refused)
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(page.locator(LINK)).to_have_attribute("data-turn-link", reply)
    page.go_back()
    expect(page.locator(LINK)).to_have_attribute("data-turn-link", reply)
    wait_until_saved(page)

    # A messenger opens the next link in a new tab, which takes the game from the one that waits.
    tab = page.context.new_page()
    follow(tab, f"{server.url}#/turn/{play_here(ann)}")
    tab.wait_for_selector("[data-choice]")
    wait_for_body(page, "[data-screen=elsewhere]")
