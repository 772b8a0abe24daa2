"""A date stands for one deal for ever, its first attempt counts, and no clock can break a streak."""

from datetime import date, timedelta
from zlib import crc32

import pytest

from spacebase_core import GameError, bot
from spacebase_core.progress import daily as deals
from spacebase_core.progress.entries import DAYS, GAMES, Day, Outcome
from spacebase_core.table.thinking import finished
from tests.progress.playing import Sitting, daily

# isort: split
from spacebase_web.shell.progress.day_result import shared_text
from spacebase_web.shell.storage import ledgers
from spacebase_web.shell.storage.logbook import Logbook

MONDAY = date(2027, 1, 25)
WEEK = [MONDAY + timedelta(days=number) for number in range(7)]


def rolls(day, player):
    game = deals.daily_game(day)
    while game.turn <= 12:
        game.apply(player.choose(game))
    return [event[2:] for event in game.events if event[0] == "roll"][:12]


def test_the_deal_of_a_date_never_changes():
    """Links that people have sent depend on these. The last number stands for the cards and dice."""
    found = []
    for day in WEEK:
        game = deals.daily_game(day)
        on = [name for name, value in game.options.items() if value is True]
        dealt = [game.view(0)["shipyard"], rolls(day, bot("captain"))]
        found.append((game.options["seed"], game.players, on, crc32(repr(dealt).encode())))
    assert found == [
        (921755442197, 2, [], 3832433935),
        (694120988724, 3, [], 2504681280),
        (807969920462, 2, ["light_speed"], 684595942),
        (393960898918, 3, ["frontier"], 2887946997),
        (627375599157, 2, ["miners"], 462598897),
        (291053702586, 4, ["miners"], 1691603531),
        (110622090022, 5, ["light_speed"], 1637553651),
    ]


@pytest.mark.parametrize("day", WEEK)
def test_the_dice_are_the_same_whatever_is_chosen(day):
    assert rolls(day, bot("random", seed=1)) == rolls(day, bot("captain"))


@pytest.mark.parametrize(
    "text",
    ["2027-02-29", "2027-13-01", "31-01-2027", "20270131", "2027-W05-7", "2027-1-31", "0001-01-01", "<b>"],
)
def test_a_bad_date_is_named_in_the_error(text):
    with pytest.raises(GameError, match=f"no daily deal for '{text}'. A date is written year first"):
        deals.read_day(text)


def test_admiral_from_your_seat_plays_the_game_that_you_would_by_making_its_choices(book):
    match = daily(MONDAY)
    match.reseat(match.seating.with_player(1, "admiral"))
    match.reseat(match.seating.with_player(0, "admiral"))
    match.run()
    assert finished(deals.played_by_admiral(MONDAY)).events == match.game.events


def test_the_first_result_stands_even_if_the_clock_is_put_back_for_the_second(book):
    first = Sitting(daily(MONDAY), book).play(player=bot("random"), now=900).match.game
    second = Sitting(daily(MONDAY), book)
    assert not second.match.is_rated
    second.play(now=5)
    assert book.find(DAYS, str(MONDAY))[1:3] == (Outcome.of(first), "fresh")
    assert [entry.outcome for entry in book.entries(GAMES).values()] == [Outcome.of(first)]


def test_starting_again_after_deleting_keeps_the_day_but_is_not_the_first_attempt(book):
    Sitting(daily(MONDAY), book).play(until_turn=3)
    Sitting(daily(MONDAY), book).play()
    assert (book.find(DAYS, str(MONDAY)).mark, book.entries(GAMES)) == ("retry", {})


def test_a_deal_that_was_only_looked_at_is_still_fresh(book):
    Sitting(daily(MONDAY), book).keeper.note_progress(1)
    assert Sitting(daily(MONDAY), book).match.is_rated


def test_a_first_attempt_with_a_hint_is_the_days_result_and_is_not_rated(book):
    sitting = Sitting(daily(MONDAY), book).play(until_turn=3)
    sitting.keeper.note_mark("hint", 1)
    hinted = sitting.play(player=bot("random")).match.game
    Sitting(daily(MONDAY), book).play()
    assert (book.find(DAYS, str(MONDAY))[1:3], book.entries(GAMES)) == ((Outcome.of(hinted), "hint"), {})


def test_a_day_played_on_two_devices_counts_once_and_the_earlier_stands(book):
    phone = Logbook("phone/")
    earlier = Sitting(daily(MONDAY), phone).play(player=bot("random"), now=5).match.game
    Sitting(daily(MONDAY), book).play(now=9)
    ledgers.take_in(book, ledgers.all_lines(phone))
    assert [entry.outcome for ledger in (DAYS, GAMES) for entry in book.entries(ledger).values()] == [
        Outcome.of(earlier)
    ] * 2


def test_a_save_that_claims_a_date_but_holds_another_deal_is_no_daily_deal(book):
    match = daily(MONDAY)
    match.memory.daily = "2027-01-26"
    assert Sitting(match, book).keeper.day is None


@pytest.mark.parametrize(
    ("played", "today", "streak", "longest"),
    [
        ([], 10, 0, 0),
        ([8, 9, 10], 10, 3, 3),
        ([8, 9], 10, 2, 2),  # today's is still to come
        ([7, 8], 10, 0, 2),
        ([1, 2, 3, 4, 9, 10], 10, 2, 4),
        ([9, 10, 11], 10, 3, 3),  # from a time zone ahead
        ([5, 6, 7, 8, 9, 10], 7, 6, 6),  # the clock was put back
        ([10, 25], 10, 1, 1),
    ],
)
def test_a_streak_is_a_run_of_dates(played, today, streak, longest):
    days = {date(2026, 12, 24) + timedelta(days=number) for number in played}
    now = date(2026, 12, 24) + timedelta(days=today)
    assert (deals.streak(days, now), deals.longest_streak(days)) == (streak, longest)


def test_the_shared_lines_give_the_scores_and_any_help_but_no_card_or_roll():
    result = Day(0, Outcome((38, 41, 12), (1,)), "hint", "")
    assert shared_text(WEEK[1], result, Outcome((44, 30, 31), (0,)), 3, "LINK").split("\n") == [
        "Space Base daily deal, 26 January 2027",
        "Me: Second with 38 VP (with help)",
        "Admiral in my seat: Won with 44 VP",
        "Streak: 3 days",
        "LINK",
    ]
