"""The assistant answers for a person only when that gives nothing up."""

from random import Random

import pytest

from harness.card_tables import left_out, ship
from spacebase_core import new_game
from spacebase_core.spacebase.advice.assist import abilities_passed, obvious_options
from spacebase_core.spacebase.state import STEPS
from tests.spacebase.assistant.late_positions import late_position
from tests.spacebase.assistant.sweep import Sweep, passes_whenever_it_can
from tests.spacebase.helpers import PASS, Table, position

ASKED = ()


def obvious(table, **preferences):
    events = table.game.events
    began = max(index for index, event in enumerate(events) if event[0] == "turn")
    return obvious_options(table.game.state, events[began:], **preferences)


@pytest.mark.parametrize(
    ("mine", "roll", "expected"),
    [
        ({}, [4, 4], (("sum", 8),)),
        ({}, [1, 2], (("dice", 1, 2),)),
        ({}, [5, 6], ASKED),  # 2 credits or 1 income
        ({"stationed": {"3": "thagard"}}, [3, 4], ASKED),  # a charge is a respect of its own
        ({"stationed": {"8": "aksyonov", "7": "allen"}, "charges": {"aksyonov": 1}}, [3, 4], ASKED),
    ],
)
def test_the_dice_are_obvious_only_if_one_way_is_as_good_in_every_respect(mine, roll, expected):
    assert obvious(position(mine, rolls=[roll]).roll()) == expected


def test_a_player_may_ask_to_take_the_dice_or_be_asked_about_a_card():
    table = position({"stationed": {"2": "ride"}, "charges": {"ride": 1}}, rolls=[[3, 4]]).roll()
    assert obvious(table) == (("sum", 7),)
    assert obvious(table, take_dice=False) == obvious(table, always_ask={"ride"}) == ASKED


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


def laid_out(**layout):
    return Table(new_game("spacebase", len(layout["seats"]), 1, position=layout))


def until_asked(table):
    """Play as the page would, with rivals who take the sum and buy nothing."""
    while not table.game.over:
        sums = [option for option in table.options if option[0] == "sum"]
        answer = (sums or table.options) if table.asked[0] else obvious(table)
        if not answer:
            break
        table.choose(*answer[0])
    return table


def final_scores(table):
    assert until_asked(table).game.over
    return [seat["vp"] for seat in table.view["seats"]]


def test_an_ability_that_the_buy_turns_over_is_offered_when_it_could_win():
    mine = {"vp": 38, "credits": 2, "stationed": {"7": "zholobov"}, "charges": {"zholobov": 1}}
    seats = [mine, {"vp": 37, "stationed": {"11": "anders"}}]
    table = laid_out(first=1, rolls=[[1, 2]], shipyard=["bregovoy", "kizim", "worden"], seats=seats)
    until_asked(until_asked(table.roll()).buy("bregovoy"))
    assert table.asked == (0, "after_buy")
    assert final_scores(table.use("zholobov")) == [40, 37]


def test_a_charge_that_the_last_roll_could_use_is_offered_before_it():
    deployed, charges = {"8": ["aksyonov", "collins"], "7": ["aldrin"]}, {"aksyonov": 1, "collins": 1}
    seats = [{"vp": 31, "deployed": deployed, "charges": charges}, {"vp": 42}, {}]
    table = laid_out(active=1, ending=True, rolls=[[3, 4], [3, 4]], seats=seats)
    until_asked(until_asked(table).use("aksyonov"))
    assert table.offered("use") == {"collins"}
    assert len(table.events("roll")) == 1
    until_asked(until_asked(table.use("collins")).use("aksyonov"))
    assert final_scores(table) == [43, 42, 0]


def test_a_reroll_that_wins_only_with_a_double_is_offered():
    stationed = {"3": "volynov", "7": "aldrin", "8": "aksyonov", "11": "stafford"}
    seats = [{"vp": 28, "stationed": stationed, "charges": {"volynov": 1, "aksyonov": 1}}, {"vp": 39}]
    table = laid_out(first=1, rolls=[[5, 6], [3, 4]], shipyard=[], colonies=[], seats=seats)
    assert until_asked(table.roll()).asked == (0, "keep_dice")
    table.use("volynov").choose("reroll", 5, 6).take_sum().use("aksyonov").skip()
    assert final_scores(table) == [40, 39]


def test_no_answer_lowers_a_chance_of_winning_though_passing_would():
    assistants = {"ours": lambda state: obvious_options(state, ()), "passing": passes_whenever_it_can}
    sweep = Sweep(assistants, most_moves=1_500)
    for seed in range(60):
        sweep.try_position(seed)
    assert sweep.counts["of those, answered by ours"] >= 5
    assert sweep.faults["passing"]
    assert sweep.faults["ours"] == []


def test_no_answer_depends_on_the_dice_or_the_cards_to_come():
    answered = 0
    for seed in range(20):
        random = Random(seed)
        state = late_position(random, [(1, 2), (3, 4)], turns=3)
        state.decks = {
            level: (*deck, *state.settings.cards.ships[level][:3]) for level, deck in state.decks.items()
        }
        for _ in range(25):
            if state.decision is None:
                break
            other = state.copy()
            other.seed, other.decks = seed, {level: deck[::-1] for level, deck in state.decks.items()}
            answer = obvious_options(state, ())
            assert answer == obvious_options(other, ())
            answered += bool(answer)
            STEPS.apply(state, random.choice(state.decision.options))
    assert answered > 60


def test_with_more_plans_than_can_be_played_out_the_person_is_asked():
    cards = [ship(f"any-{n}", "1 vp + any 6 of 1-6", deck="start", cost="", sector=n) for n in range(1, 7)]
    assert obvious(position({}, rolls=[[1, 2]], cards=[*left_out("start"), *cards]).roll()) == ASKED


def test_a_pass_names_the_abilities_that_it_left():
    table = position({}, {"deployed": {"9": ["zudov"]}, "charges": {"zudov": 1}})
    assert abilities_passed(table.game.state, PASS) == "passed on Zudov"
