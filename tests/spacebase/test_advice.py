"""What the page is told: the ways to take a roll, which questions need no asking, and a buy's traps."""

import pytest

from spacebase_core import bot, new_game
from spacebase_core.spacebase.advice.assist import obvious_options
from spacebase_core.spacebase.advice.buying import outlook, why_not
from spacebase_core.spacebase.advice.endgame import is_last_round
from spacebase_core.spacebase.advice.ways import PAYING_KINDS, ways, worth_showing
from tests.spacebase.helpers import EDITIONS, PASS, position, ship

ASKED = ()


def obvious(table, **preferences):
    events = table.game.events
    began = max(index for index, event in enumerate(events) if event[0] == "turn")
    return obvious_options(table.game.state, events[began:], **preferences)


def paid(table):
    return {
        way.path: {name: gain for name, gain in way.gains.items() if gain} for way in ways(table.game.state)
    }


def test_each_end_of_an_arrow_is_a_way_of_its_own():
    table = position({"stationed": {"8": "lichtenberg"}}, rolls=[[4, 4]]).roll()
    assert paid(table) == {
        (("dice", 4, 4),): {"credits": 2},
        (("sum", 8), ("follow", "station", 7)): {"credits": 3},
        (("sum", 8), ("follow", "station", 9)): {"income": 1},
    }


def test_shifts_are_gathered_and_shown_only_where_they_reach_something_new():
    mine = {
        "stationed": {"1": "fabian", "5": "shonin", "10": "lousma"},
        "charges": {"fabian": 1, "shonin": 1},
    }
    table = position(mine, rolls=[[3, 4]]).roll()
    reached = {
        event[3]: way
        for way in worth_showing(ways(table.game.state))
        for event in way.events
        if event[0] == "take"
    }
    assert set(reached) == {3, 7, 9, 10}  # sector 8 pays no more than 7
    assert (reached[9].cards_used, sorted(reached[10].cards_used)) == (["shonin"], ["fabian", "shonin"])
    assert reached[10].gains["credits"] == 9


def test_a_shift_spends_the_card_that_can_do_least_and_no_charge_for_nothing():
    mine = {
        "stationed": {"1": "demin", "6": "gardner", "8": "lousma"},
        "charges": {"demin": 1, "gardner": 1},
    }
    shown = worth_showing(ways(position(mine, rolls=[[3, 4]]).roll().game.state))
    # Both cards together would reach sector 10, which pays no more than 9.
    assert [way.cards_used for way in shown if way.cards_used] == [["gardner"], ["demin"]]


def test_a_way_never_shows_the_bonus_roll_that_it_would_bring():
    table = position(
        {"stationed": {"7": "lucky"}}, rolls=[[3, 4], [4, 4]], cards=[ship("lucky", "1 vp + bonus roll")]
    ).roll()
    (way,) = (way for way in ways(table.game.state) if way.path == (("sum", 7),))
    assert (way.gains["vp"], way.gains["credits"], [part.kind for part in way.extras]) == (
        1,
        0,
        ["bonus_roll"],
    )


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_way_in_whole_games_pays_what_it_says(edition):
    checked = 0
    for seed in range(3):
        game, player = new_game("spacebase", 3, seed, edition=edition, frontier=True), bot("random", seed)
        while not game.over:
            seat = game.decision.seat
            for way in ways(game.state) if game.decision.kind in PAYING_KINDS else ():
                trial = game.copy()
                events = [event for option in way.path for event in trial.apply(option)]
                if not (way.may_double or way.extras):
                    own = [event for event in events if event[:2] == ("paid", seat)]
                    assert [sum(event[column] for event in own) for column in range(4, 8)] == list(
                        way.gains.values()
                    )
                    checked += 1
            game.apply(player.choose(game))
    assert checked > 500


@pytest.mark.parametrize(
    ("mine", "roll", "expected"),
    [
        ({}, [4, 4], (("sum", 8),)),
        ({}, [1, 2], (("dice", 1, 2),)),
        ({}, [5, 6], ASKED),  # 2 credits or 1 income
        ({"stationed": {"3": "thagard"}}, [3, 4], ASKED),  # a charge is a respect of its own
        ({"stationed": {"8": "aksyonov", "3": "white"}, "charges": {"aksyonov": 1}}, [3, 4], ASKED),
    ],
)
def test_the_dice_are_obvious_only_if_one_way_is_as_good_in_every_respect(mine, roll, expected):
    assert obvious(position(mine, rolls=[roll]).roll()) == expected


def test_a_player_may_ask_to_take_the_dice_or_be_asked_about_a_card():
    table = position({"stationed": {"2": "ride"}, "charges": {"ride": 1}}, rolls=[[3, 4]]).roll()
    assert obvious(table) == (("sum", 7),)
    assert obvious(table, take_dice=False) == obvious(table, always_ask={"ride"}) == ASKED


def test_a_reroll_is_offered_after_a_poor_roll_but_not_after_the_best():
    mine = {"deployed": {"3": ["volynov"]}, "stationed": {"12": "carpenter"}, "charges": {"volynov": 1}}
    assert obvious(position(mine, rolls=[[1, 6]]).roll()) == ASKED
    assert obvious(position(mine, rolls=[[6, 6]]).roll()) == (PASS,)


def test_a_reroll_counts_its_own_credit_and_is_always_offered_when_the_game_could_turn_on_it():
    def after_a_fair_roll(mine, rival=None):
        mine = {"deployed": {"3": ["volynov"]}, "charges": {"volynov": 1}} | mine
        return obvious(position(mine, rival or {}, rolls=[[1, 6]]).roll())

    assert after_a_fair_roll({}) == (PASS,)
    assert after_a_fair_roll({"deployed": {}, "stationed": {"3": "volynov"}}) == ASKED
    assert after_a_fair_roll({}, {"vp": 40}) == ASKED
    long_shot = {"stationed": {"7": "allen", "12": "bluford"}}
    assert after_a_fair_roll(long_shot) == (PASS,)
    assert after_a_fair_roll(long_shot | {"vp": 37}) == ASKED


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_last_round_is_known_before_the_buy_that_closes_it(edition):
    mine = {"vp": 39, "stationed": {"7": "allen"}}
    table = position(mine, first=1, rolls=[[3, 4]], edition=edition).roll()
    assert not is_last_round(table.game.state)
    assert is_last_round(table.take_sum().game.state)


def test_an_ability_on_anothers_turn_is_offered_when_newly_charged_and_not_again():
    table = position({}, {"deployed": {"9": ["zudov"]}}, rolls=[[4, 5]]).until(1, "take").take_sum()
    assert (table.asked, obvious(table)) == ((1, "before_buy"), ASKED)
    assert obvious(table.until(1, "after_buy")) == (PASS,)


def test_a_win_or_a_charge_that_could_bring_it_is_always_offered():
    ready = {"stationed": {"12": "armstrong"}, "charges": {"armstrong": 5}}
    nearly = {"stationed": {"12": "armstrong", "8": "collins"}, "charges": {"armstrong": 4, "collins": 1}}
    for mine in (ready, nearly):
        table = position({}, mine)
        assert (table.asked, obvious(table)) == ((1, "before_roll"), ASKED)


def test_after_the_buy_play_stops_for_an_extra_buy_or_a_die_but_not_for_credits():
    def after_buying(mine, **options):
        table = position(
            {"credits": 2, **mine}, rolls=[[4, 4]], shipyard=["bregovoy", "hartsfield"], **options
        )
        return obvious(table.until(0, "buy").buy("bregovoy"))

    assert after_buying({"stationed": {"2": "sarafanov"}, "charges": {"sarafanov": 1}}) == ASKED
    assert after_buying({"tokens": 2}, miners=True) == ASKED
    assert after_buying({"stationed": {"3": "grissom"}, "charges": {"grissom": 1}}) == (PASS,)


def test_only_a_normal_buy_wastes_credits():
    mine = {"credits": 7, "stationed": {"2": "sarafanov"}, "charges": {"sarafanov": 1}}
    table = position(mine, rolls=[[4, 5]], shipyard=["bregovoy"]).roll().take_sum()
    option = ("buy", "bregovoy", 7)
    normal = outlook(table.game.state, option)
    assert (normal.paid, normal.wasted, normal.deploys.id) == (7, 5, "scobee")
    extra = outlook(table.use("sarafanov").game.state, option)
    assert (extra.paid, extra.wasted) == (2, 0)


def test_a_card_outside_a_claim_says_so():
    table = (
        position({"stationed": {"8": "tereshkova"}}, rolls=[[4, 4]], shipyard=["ride", "young"])
        .roll()
        .take_sum()
    )
    cards = table.game.state.settings.cards.by_id
    assert "level 3" in why_not(table.game.state, 0, cards["young"])
    assert "ships only" in why_not(table.game.state, 0, cards["hicks-base"])
