"""Only a fresh deal that is finished without hints or take-backs counts, and it counts once."""

import json
from random import Random

import pytest

from harness.card_tables import card_table, ship
from spacebase_core import GAMES as GAME_NAMES
from spacebase_core import bot
from spacebase_core.match import BotError, load_match
from spacebase_core.match.drivers import BotDriver
from spacebase_core.progress.entries import GAMES, REVIEWS
from spacebase_core.progress.tallies import Record, by_person
from tests.match.live.room import play_at_random, room
from tests.progress.playing import CAPTAIN, Sitting, dealt

# isort: split
from spacebase_web.shell.storage.logbook import Logbook


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_fresh_deal_is_rated_once_however_often_it_is_reloaded_exported_and_imported(book, game):
    halfway = Sitting(dealt(game=game), book).play(until_turn=4).match.dumps()
    finished = Sitting(halfway, book).play().match
    for save in (finished.dumps(), finished.dumps()):
        assert Sitting(save, book).play().keeper.entry
    (entry,) = book.entries(GAMES).values()
    assert (entry.is_rated, list(entry.outcome.scores)) == (True, finished.game.scores)


def test_a_game_moved_to_another_device_is_rated_there_but_a_finished_one_is_not_taken_for_ones_own(book):
    halfway = Sitting(dealt(), book).play(until_turn=9).match.dumps()
    finished = Sitting(halfway, Logbook("phone/")).play().match.dumps()
    Sitting(finished, Logbook("friend/")).play()
    assert [len(Logbook(place).entries(GAMES)) for place in ("here/", "phone/", "friend/")] == [0, 1, 0]


@pytest.mark.parametrize("until_turn", [7, None])
def test_an_earlier_export_is_a_retry_whether_or_not_the_game_was_finished(book, until_turn):
    first = Sitting(dealt(), book).play(until_turn=5)
    earlier = first.match.dumps()
    first.play(until_turn, player=bot("random"))
    before = dict(book.entries(GAMES))
    retry = Sitting(earlier, book)
    assert retry.match.rating_obstacle == "Its deal was played before."
    assert load_match(retry.match.dumps()).memory.mark == "retry"
    retry.play()
    assert book.entries(GAMES) == before


def test_of_two_copies_open_at_once_the_one_that_follows_is_not_rated(book):
    save = Sitting(dealt(), book).play(until_turn=5).match.dumps()
    scout, follower = Sitting(save, book), Sitting(save, book)
    scout.play(until_turn=12)
    assert (scout.match.is_rated, follower.play(until_turn=7).match.is_rated) == (True, False)


def test_a_link_with_the_same_seed_that_is_played_ahead_ends_the_rating(book):
    save = Sitting(dealt(), book).play(until_turn=3).match.dumps()
    Sitting(dealt(mark="seed"), book).play(until_turn=9)
    assert not Sitting(save, book).match.is_rated


def test_a_hint_marks_the_save_and_every_copy_made_before_it(book):
    sitting = Sitting(dealt(), book).play(until_turn=3)
    before = sitting.match.dumps()
    sitting.keeper.note_mark("hint", 1)
    assert Sitting(sitting.match.dumps(), Logbook("phone/")).match.memory.mark == "hint"
    assert Sitting(before, book).play().match.memory.mark == "hint"
    assert not book.entries(GAMES)


@pytest.mark.parametrize(("game", "seed"), [("spacebase", 1), ("spacebase", 2), ("interspace", 1)])
def test_undo_that_shows_nothing_new_never_costs_the_rating_even_across_reloads(book, game, seed):
    sitting, undone = Sitting(dealt(seed, game=game), book), 0
    sitting.match.run()
    for _ in range(25):
        match = sitting.match
        option = CAPTAIN.choose(match.game)
        match.choose([option])
        sitting.keeper.note_progress(1)
        if not match.undo_obstacle:
            match.undo()
            undone += 1
            sitting = Sitting(match.dumps(), book)
            sitting.match.choose([option])
        sitting.match.run()
    assert undone
    assert sitting.match.is_rated


def test_a_table_that_allows_take_backs_is_rated_until_one_is_used(book):
    match = dealt(take_backs=True)
    Sitting(match, book).play(until_turn=4)
    while not match.is_undo_a_take_back:
        match.undo()
    assert match.is_rated
    match.undo()
    assert Sitting(match.dumps(), book).play().match.memory.mark == "take_back"
    assert not book.entries(GAMES)


def test_undoing_the_end_leaves_the_first_result_standing(book):
    sitting = Sitting(dealt(take_backs=True), book).play()
    first = dict(book.entries(GAMES))
    for _ in range(12):
        sitting.match.undo()
    again = Sitting(sitting.match.dumps(), book).play(player=bot("random"))
    assert (book.entries(GAMES), again.keeper.entry) == (first, None)


def test_a_game_in_which_a_bot_failed_is_not_rated(monkeypatch):
    def fail(*_):
        yield
        raise ValueError

    monkeypatch.setattr(BotDriver, "_think", fail)
    match = dealt(players=("captain", "human"))
    with pytest.raises(BotError):  # noqa: PT012
        while True:
            match.run()
            match.choose([CAPTAIN.choose(match.game)])
    assert match.memory.mark == "failed_bot"


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ({"players": ("human", "human", "captain")}, "one person against bots"),
        ({"players": ("human", "link")}, "one person against bots"),
        ({"turn_limit": 3}, "limit on its length"),
        ({"cards": card_table(ship("comet", "1 vp", "1 vp"))}, "your own cards"),
        ({"mark": "seed"}, "seed was chosen"),
        ({"mark": "branch"}, "from a position"),
    ],
)
def test_a_game_that_is_not_rated_says_why(table, reason):
    assert reason in dealt(**table).rating_obstacle


def test_a_fresh_game_among_friends_is_in_the_records_but_not_rated(book):
    game = Sitting(dealt(players=("human", "human")), book).play().match.game
    (entry,) = book.entries(GAMES).values()
    assert not entry.is_rated
    assert by_person([entry]) == {
        name: Record(1, seat in game.winners, game.scores[seat]) for seat, name in enumerate("AB")
    }


@pytest.mark.parametrize(
    ("mark", "hints", "counted"),
    [("fresh", False, 1), ("unknown", False, 1), ("fresh", True, 0), ("seed", False, 0)],
)
def test_a_game_by_links_that_arrives_finished_counts_once_unless_it_allowed_hints(
    book, mark, hints, counted
):
    match = dealt(players=("human", "link"), mark=mark, turn_limit=2)
    match.memory.hints = hints
    while not match.game.over:
        match.follow(CAPTAIN.choose(match.game), unasked=False)
    for _ in range(2):
        Sitting(match.dumps(), book).play()
    assert [entry.is_rated for entry in book.entries(GAMES).values()] == [False] * counted


def test_a_save_without_a_mark_is_not_rated_and_a_damaged_mark_does_not_keep_it_from_opening(book):
    save = json.loads(dealt().dumps())
    assert not load_match(dealt().game.dumps()).is_rated
    save["match"]["mark"] = "golden"
    match = load_match(json.dumps(save))
    assert (match.is_rated, "'mark' must be one of" in str(match.fault)) == (False, True)


def test_skill_lost_is_kept_for_the_game_that_counted_and_for_no_branch_of_it(book):
    counted = Sitting(dealt(players=("captain", "human")), book).play()
    Sitting(dealt(players=("captain", "human"), mark="branch"), book).play().keeper.note_review([0, 0])
    counted.keeper.note_review([0.5, 0.1234])
    assert [review.lost for review in book.entries(REVIEWS).values()] == [123]


def test_a_guest_who_rejoins_a_finished_table_has_the_game_counted_once(book):
    for games in (1, 2):
        table = room("spacebase", "human,guest", 1, turn_limit=1)
        list(play_at_random(table, Random(1)))
        first = table.guests[1].record
        table.join(1)
        table.settle()
        for record in (first, table.guests[1].record):
            Sitting(record, book).play()
        assert len(book.entries(GAMES)) == games
