"""What the table asks, what it spares a player, and what it warns of."""

from spacebase_core.spacebase.coach import Advice
from tests.spacebase_page.tables import Table, position

from spacebase_web.shell.coach.advice import percent, points_between  # isort: skip

GRISSOM = {"deployed": {"3": ["grissom"]}, "charges": {"grissom": 1}}
RIDE = {"stationed": {"2": "ride"}, "charges": {"ride": 1}}


def after_the_roll(game, **settings):
    table = Table(game, **settings)
    table.answer("Roll")
    return table


def test_the_dice_are_taken_for_you_only_when_one_way_is_as_good_in_every_respect():
    assert after_the_roll(position(rolls=[[4, 4]])).text(".got") == "You took sector 8: +3 credits"

    table = after_the_roll(position(rolls=[[5, 6]]))
    assert table.texts(".answer") == ["5 and 6 +2 credits", "Sum 11 +1 income"]
    table.answer("Sum 11")
    assert (table.seat()["credits"], table.seat()["income"]) == (0, 1)

    table = after_the_roll(position(rolls=[[4, 4]]), take_dice=False)
    assert table.texts(".answer") == ["4 and 4 +2 credits", "Sum 8 +3 credits"]


def test_a_buy_shows_its_traps_first_and_a_card_you_cannot_buy_says_why():
    mine = {"credits": 12, "vp": 37, "stationed": {"2": "kubasov", "9": "hayek-colony"}}
    mine["charges"] = {"kubasov": 2}
    table = Table(position(mine, rolls=[[4, 4]], shipyard=["crippen", "hartsfield"]))
    table.press("#sale-crippen")
    assert table.text(".obstacle") == "You can buy after the dice have paid."
    assert "U.E.S. Crippen 7733-C" in table.text("#sheet")
    table.answer("Roll")

    for card, reason in (("hartsfield", "closed sector 9"), ("kuznets-outpost", "you need 3 more credits")):
        table.press(f"#sale-{card}")
        assert reason in table.text(".obstacle")
    table.press("#sale-crippen")
    assert table.texts(".consequences .chip") == ["Wastes 13 credits", "Deploys Kubasov", "Loses 2 charges"]
    table.press("#sale-samuelson-outpost")
    traps = ["Wastes no credits", "Deploys Stewart", "Closes sector 3 for good", "Makes this the last round"]
    assert table.texts(".consequences .chip") == traps
    table.answer("Cancel")
    assert table.seat()["credits"] == 15

    table.press("#sale-crippen")
    table.press("#sale-crippen")
    assert (table.seat()["stationed"]["2"], table.seat()["deployed"]["2"]) == ("crippen", ["kubasov"])


def test_a_charged_ability_is_a_lit_button():
    table = Table(position(GRISSOM))
    table.press(".lit.usable")
    assert (table.seat()["credits"], table.seat()["charges"]) == (3, {})


def test_a_shift_is_offered_only_when_it_reaches_something_better_or_is_always_asked():
    assert "You took sector 7" in after_the_roll(position(RIDE, rolls=[[3, 4]])).text(
        ".got"
    )  # 8 pays no more
    table = after_the_roll(position(RIDE, rolls=[[3, 4]]), always_ask=["ride"])
    assert table.text("#question-title") == "Take each die, or the sum?"
    table = after_the_roll(position(RIDE, rolls=[[4, 4]]))
    table.answer("Shift to 9")
    assert (table.seat()["income"], table.seat()["charges"]) == (1, {})


def test_where_the_question_is_which_card_the_card_itself_answers():
    collins = {"stationed": {"8": "collins"}, "deployed": {"3": ["volynov"], "5": ["shonin"]}}
    table = Table(position(collins | {"charges": {"collins": 1}}, rolls=[[1, 2]]))
    table.answer("Use Collins")
    assert "5 · Shonin" in table.text("#question")
    table.press("#stack-3")
    table.answer("Move no charge")
    assert table.seat()["charges"] == {"volynov": 1}
    table.answer("Roll")
    assert "Keep the dice +2 credits" in table.texts(".answer")


def test_a_charged_win_is_offered_on_another_players_turn():
    armstrong = {"stationed": {"12": "armstrong"}, "charges": {"armstrong": 5}}
    table = Table(position(armstrong, {"vp": 39}, active=1))
    assert table.text(".answer.primary") == "Use Armstrong Win the game at once"
    table.answer("Use Armstrong")
    assert table.game.winners == [0]


def test_a_recap_tells_what_happened_and_the_last_round_is_announced():
    mine, rival = {"deployed": {"7": ["bregovoy"]}}, {"vp": 39, "stationed": {"7": "allen"}}
    table = Table(position(mine, rival, first=1, active=1, rolls=[[3, 4]], shipyard=[]))
    assert table.text(".question-detail") == "So far: +3 credits Vega scored 2 VP."
    assert table.text(".last-round") == "Last round"
    table.screen.on_show_log()
    table.draw()
    assert "Vega reached 40 VP: this is the last round." in table.text("#sheet")
    assert "You took sector 7 and gained 3 credits." in table.text("#sheet")


def test_a_buy_is_known_to_be_the_last_when_your_own_roll_takes_a_rival_to_40():
    rival = {"vp": 39, "deployed": {"8": ["allen"]}}
    table = after_the_roll(position({}, rival, first=1, rolls=[[4, 4]], shipyard=["bregovoy"]))
    assert (table.text(".last-round"), table.text(".answer")) == ("Last round", "End turn your last")
    table.press("#sale-bregovoy")
    assert "You have had your last roll" in table.texts(".consequences .chip")


def test_a_tied_lead_may_bring_another_turn_and_a_die_takes_one_press_before_the_buy():
    table = Table(position({"vp": 40, "tokens": 2}, {"vp": 40}, phase="buy", options={"miners": True}))
    assert table.text(".answer") == "End turn your last, unless the lead stays tied"
    table.press("#die-space-0")
    assert table.text("#my-tokens") == "0 patrol tokens"


def test_in_2018_nothing_is_said_to_be_paid_before_the_question_of_doubling():
    doubler = {"stationed": {"8": "aksyonov"}, "charges": {"aksyonov": 1}}
    table = after_the_roll(position(doubler, rolls=[[3, 4]], options={"edition": 2018}), take_dice=False)
    table.answer("Sum 7")
    assert (table.text("#question-title"), table.all(".got")) == ("Double a reward?", [])


def test_odds_show_each_sectors_chance_and_what_a_card_would_add():
    game = position({"deployed": {"12": ["overmyer"]}}, shipyard=["bregovoy"])
    assert not Table(game).all(".chance")
    table = Table(game, odds=True)
    # A die or the sum shows 1 on 11 rolls of 36, 6 on 16, 7 on 6 and 12 on one.
    for sector, chance in ((1, "31%"), (6, "44%"), (7, "17%"), (12, "3%")):
        assert table.texts(".chance")[sector - 1] == f"{chance} of rolls"
    assert "Each other roll 0.19 credits" in table.text(".expectations")  # 7 on one roll
    # One more credit on a 7 of your own; Scobee, deployed, pays 2 on anyone else's.
    assert table.texts("#sale-bregovoy .odds-line") == ["+0.17 credits", "+0.33 credits"]


def test_a_deep_stack_shows_its_total_and_every_card_and_console_opens():
    stack = {"deployed": {"5": ["truly", "evans", "leonov", "schirra"]}}
    table = Table(position(stack, {"credits": 9, "stationed": {"6": "kubasov"}}))
    assert table.text("#stack-5 .total") == "5 credits 3 VP"
    table.press("#score-1")
    assert len(table.all("#sheet .sector")) == 12
    table.press("#sheet .station-slot", "Sector 6, stationed: Kubasov")
    assert "Spend 4 charges to swap all your cards in sectors 5 and 8." in table.text("#sheet")


def test_a_stop_that_is_only_for_a_die_says_so():
    mine = {"credits": 2, "tokens": 3}
    table = Table(position(mine, phase="buy", shipyard=["bregovoy"], options={"miners": True}))
    table.press("#sale-bregovoy")
    table.answer("Buy")
    assert table.text("#question-title") == "Buy a Shy Plutonium die?"


def test_charges_that_the_dice_gave_are_counted():
    table = after_the_roll(position({"stationed": {"2": "ride"}}, rolls=[[1, 1]]), take_dice=False)
    table.answer("Sum 2")
    assert table.text(".got") == "You took sector 2: +1 charge"


def test_the_gap_between_two_chances_is_that_between_the_figures_on_show():
    better, worse = Advice((), 0.6706, "", ""), Advice((), 0.5184, "", "")
    assert (percent(better.chance), percent(worse.chance)) == ("67.1%", "51.8%")
    assert points_between(better, worse) == 15.3


def test_the_dice_light_the_side_of_the_console_that_they_would_pay():
    stacks = {"deployed": {"3": ["duke"], "8": ["bobko"]}}
    own = Table(position(stacks, rolls=[[3, 5]]), take_dice=False)
    own.answer("Roll")
    assert (len(own.all(".for-station")), own.all(".for-deployed")) == (3, [])
    rivals = Table(position(stacks, first=0, active=1, rolls=[[3, 5]]), take_dice=False)
    assert (rivals.all(".for-station"), len(rivals.all(".for-deployed"))) == ([], 3)


def test_a_picked_ship_says_once_what_both_its_sides_do():
    table = Table(position({"credits": 9}, phase="buy", shipyard=["ride", "bobko"]))
    table.press("#sale-ride")
    assert table.text(".card-brief").startswith("Your roll, and once deployed: Add a charge.")
    table.press("#sale-bobko")
    assert table.text(".card-brief") == "Your roll: Gain 3 VP. Once deployed: Gain 2 VP."


def test_a_cards_sheet_repeats_an_ability_only_if_its_sides_differ():
    table = Table(position(shipyard=["zudov", "ride"]))
    table.press("#sale-zudov")
    assert table.text("#sheet .side-text.deployed").endswith("The same.")
    table.press("#sale-ride")
    assert "Spend 2 charges" in table.text("#sheet .side-text.deployed")
