"""What the table asks, what it spares a player, and what it warns of."""

import pytest
from playwright.sync_api import expect

from e2e.support.games import answer, bring, exported, open_home, position, question, visit
from e2e.support.names import starting
from e2e.support.pages import wait_for_body


@pytest.fixture
def table(new_page, server):
    page = new_page(reduced_motion=True)
    open_home(page, server)
    return page


def seat(page, number=0):
    return exported(page).view(None)["seats"][number]


def sheet(page):
    return page.get_by_role("dialog")


def test_the_dice_are_taken_for_you_only_when_one_way_is_as_good_in_every_respect(table):
    bring(table, position(rolls=[[4, 4]]))
    answer(table, "Roll")
    expect(question(table)).to_contain_text("You took sector 8:+3 credits")

    bring(table, position(rolls=[[5, 6]]))
    answer(table, "Roll")
    expect(question(table).locator("[data-choice]")).to_have_text(["5 and 6+2 credits", "Sum 11+1 income"])
    answer(table, "Sum 11")
    assert (seat(table)["credits"], seat(table)["income"]) == (0, 1)

    visit(table, "settings", "settings")
    table.get_by_role("switch", name=starting("Take obvious dice")).uncheck()
    bring(table, position(rolls=[[4, 4]]))
    answer(table, "Roll")
    expect(question(table).locator("[data-choice]")).to_have_text(["4 and 4+2 credits", "Sum 8+3 credits"])


def test_a_buy_shows_its_traps_first_and_a_card_you_cannot_buy_says_why(table):
    mine = {
        "credits": 12,
        "vp": 37,
        "stationed": {"2": "kubasov", "9": "hayek-colony"},
        "charges": {"kubasov": 2},
    }
    bring(table, position(mine, rolls=[[4, 4]], shipyard=["crippen", "hartsfield"]))
    table.click("#sale-crippen")
    expect(sheet(table)).to_contain_text("You can buy after the dice have paid.")
    expect(sheet(table)).to_contain_text("U.E.S. Crippen 7733-C")
    table.keyboard.press("Escape")
    answer(table, "Roll")

    for card, reason in (("hartsfield", "closed sector 9"), ("kuznets-outpost", "you need 3 more credits")):
        table.click(f"#sale-{card}")
        expect(sheet(table)).to_contain_text(reason)
        table.keyboard.press("Escape")
    table.click("#sale-crippen")
    expect(table.locator(".consequences .chip")).to_have_text(
        ["Wastes 13 credits", "Deploys Kubasov", "Loses 2 charges"]
    )
    table.click("#sale-samuelson-outpost")
    expect(table.locator(".consequences .chip")).to_have_text(
        ["Wastes no credits", "Deploys Stewart", "Closes sector 3 for good", "Makes this the last round"]
    )
    answer(table, "Cancel")
    assert seat(table)["credits"] == 15

    table.click("#sale-crippen")
    table.click("#sale-crippen")
    assert (seat(table)["stationed"]["2"], seat(table)["deployed"]["2"]) == ("crippen", ["kubasov"])


def test_a_charged_ability_is_a_lit_button_and_stops_play_only_when_it_could_matter(table):
    grissom = {"deployed": {"3": ["grissom"]}, "charges": {"grissom": 2}}
    bring(table, position(grissom, active=1, rolls=[[6, 6], [6, 6]]))
    expect(question(table).get_by_role("heading")).to_have_text("Your turn")
    table.click("#ability-grissom-3.lit")
    assert (seat(table)["credits"], seat(table)["charges"]) == (3, {"grissom": 1})

    table.click("#stack-3")
    sheet(table).get_by_role("switch", name=starting("Always ask")).check()
    table.keyboard.press("Escape")
    bring(table, position(grissom, active=1, rolls=[[6, 6]]))
    expect(question(table)).to_contain_text("Use an ability before the roll?")

    ride = {"stationed": {"2": "ride"}, "charges": {"ride": 1}}
    bring(table, position(ride, rolls=[[3, 4]]))  # sector 8 pays no more than 7
    answer(table, "Roll")
    expect(question(table)).to_contain_text("You took sector 7")
    bring(table, position(ride, rolls=[[4, 4]]))
    answer(table, "Roll")
    answer(table, "Shift to 9")
    assert (seat(table)["income"], seat(table)["charges"]) == (1, {})

    collins = {"stationed": {"8": "collins"}, "deployed": {"3": ["volynov"], "5": ["shonin"]}}
    bring(table, position(collins | {"charges": {"collins": 1}}, rolls=[[1, 2]]))
    answer(table, "Use Collins")
    expect(question(table)).to_contain_text("5 · Shonin")
    table.click("#stack-3")  # where the question is which card, the card itself answers
    answer(table, "Move none")
    assert seat(table)["charges"] == {"volynov": 1}
    answer(table, "Roll")
    expect(question(table)).to_contain_text("Keep the dice+2 credits")


def test_a_charged_win_is_offered_on_another_players_turn(table):
    bring(
        table, position({"stationed": {"12": "armstrong"}, "charges": {"armstrong": 5}}, {"vp": 39}, active=1)
    )
    expect(question(table).locator(".primary")).to_have_text("Use ArmstrongWin the game at once")
    answer(table, "Use Armstrong")
    expect(table.locator(".result-headline")).to_have_text("You won")


def test_a_recap_tells_what_happened_and_the_last_round_is_announced(table):
    rival = {"vp": 39, "stationed": {"7": "allen"}}
    bring(
        table,
        position({"deployed": {"7": ["bregovoy"]}}, rival, first=1, active=1, rolls=[[3, 4]], shipyard=[]),
    )
    expect(question(table)).to_contain_text("+3 credits")
    expect(question(table)).to_contain_text("Vega scored 2 VP.")
    expect(table.locator(".table-bar")).to_contain_text("Last round")
    table.get_by_role("button", name="Log", exact=True).click()
    expect(sheet(table)).to_contain_text("Vega reached 40 VP: this is the last round.")
    expect(sheet(table)).to_contain_text("You took sector 7 and gained 3 credits.")
    table.keyboard.press("Escape")

    # The last seat's own roll takes a rival to 40, so this buy is the game's last.
    rival = {"vp": 39, "deployed": {"8": ["allen"]}}
    bring(table, position({}, rival, first=1, rolls=[[4, 4]], shipyard=["bregovoy"]))
    answer(table, "Roll")
    expect(table.locator(".table-bar")).to_contain_text("Last round")
    expect(question(table)).to_contain_text("End turnyour last")
    table.click("#sale-bregovoy")
    expect(question(table)).to_contain_text("You have had your last roll")

    bring(table, position({"vp": 40, "tokens": 2}, {"vp": 40}, phase="buy", options={"miners": True}))
    expect(question(table)).to_contain_text("your last, unless the lead stays tied")
    table.click("#die-space-0")
    expect(table.locator("#my-tokens")).to_contain_text("2")
    answer(table, "Buy spend 2 patrol tokens")
    expect(table.locator("#my-tokens")).to_contain_text("0")

    bring(table, position({"stationed": {"11": "echo"}}, rolls=[[5, 6], [4, 4]], options={"miners": True}))
    answer(table, "Roll")
    answer(table, "Sum 11")
    expect(table.locator(".got")).to_have_text(
        "You took sector 11:+2 patrol tokens Bonus roll of 4 and 4:+3 credits"
    )

    doubler = {"stationed": {"8": "aksyonov"}, "charges": {"aksyonov": 1}}
    bring(table, position(doubler, rolls=[[3, 4]], options={"edition": 2018}))
    answer(table, "Roll")
    answer(table, "Sum 7")
    expect(question(table)).to_contain_text("Double a reward?")
    expect(table.locator(".got")).to_have_count(0)  # in this edition, nothing has been paid yet


def test_undo_stops_at_the_roll_unless_the_table_allows_take_backs(table):
    undo = table.get_by_role("button", name="Undo", exact=True)
    bring(table, position(rolls=[[5, 6]]))
    answer(table, "Roll")
    answer(table, "Sum 11")
    undo.click()
    expect(undo).to_be_disabled()
    table.keyboard.press("u")
    expect(table.get_by_role("status")).to_contain_text("Undo stops at the last roll or reveal.")
    answer(table, "5 and 6")
    assert (seat(table)["credits"], seat(table)["income"]) == (2, 0)

    bring(table, position(take_backs=True))
    answer(table, "Roll")
    dice = table.locator(".dice").get_attribute("aria-label")
    while undo.is_enabled():
        undo.click()
    assert exported(table).move_count == 0
    answer(table, "Roll")
    expect(table.locator(".dice")).to_have_attribute("aria-label", dice)


def test_odds_show_each_sectors_chance_and_what_a_card_would_add(table):
    bring(table, position({"deployed": {"12": ["overmyer"]}}, shipyard=["bregovoy"]))
    expect(table.locator(".chance")).to_have_count(0)
    table.get_by_role("button", name="Odds", exact=True).click()
    # A die or the sum shows 1 on 11 rolls of 36, 6 on 16, 7 on 6 and 12 on one.
    for sector, chance in ((1, "31%"), (6, "44%"), (7, "17%"), (12, "3%")):
        expect(table.locator(".chance").nth(sector - 1)).to_contain_text(chance)
    expect(table.locator(".expectations")).to_contain_text("Each other roll0.19 credits")  # 7 on one roll
    # One more credit on a 7 of your own; Scobee, deployed, pays 2 on anyone else's.
    expect(table.locator("#sale-bregovoy .odds-line")).to_have_text(["+0.17 credits", "+0.33 credits"])


def test_at_one_screen_the_question_names_its_player_and_a_peek_is_covered(table):
    relay = {
        "deployed": {"7": ["monitor-relay-7"], "9": ["ivanov"], "4": ["engle"]},
        "charges": {"monitor-relay-7": 3},
    }
    bring(table, position({}, relay, people=2, players=6, rolls=[[4, 5]]))
    asked = table.locator(".asked")
    expect(asked).to_have_text("You")
    answer(table, "Roll")
    answer(table, "Sum 9")
    expect(asked).to_have_text("Vega")
    expect(table.locator("#console-title")).to_have_text("Vega’s console")
    answer(table, "Sum 9")
    answer(table, "Use Monitor-Relay 7")
    answer(table, "Peek at level 3")

    game = exported(table)
    peeked = game.view(1)["hand"]
    names = [game.state.settings.cards.by_id[card].short_name for card in peeked]
    assert len(names) == 2

    def on_show():
        return [name for name in names if name in table.inner_html("#app")]

    assert on_show() == []
    answer(table, "I am Vega")
    assert on_show() == names
    answer(table, "Buy neither")
    expect(asked).to_have_text("You")
    assert on_show() == []


def test_bots_keep_the_chosen_pace(new_page, server):
    page = new_page()
    page.clock.install()
    open_home(page, server, pace="Slow")
    bring(page, position(rolls=[[1, 2], [1, 2]]))
    answer(page, "Roll")
    expect(question(page)).to_contain_text("End turn")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 600"))
    answer(page, "End turn")
    page.clock.run_for(600)
    expect(question(page)).to_contain_text("Vega is playing")
    page.clock.resume()
    wait_for_body(page, "[data-turn='3']")
