"""What the table, the set-up, Home, the calendar and the records say of progress, and offer."""

from copy import deepcopy
from datetime import date
from unittest.mock import Mock

import pytest

from spacebase_core.match import load_match
from spacebase_core.progress.entries import DAYS, GAMES, Day, Outcome
from tests.fuzz.browserless import DEFAULTS
from tests.progress.playing import Sitting, daily, dealt
from tests.spacebase_page.tables import Settings, inside, text_of

# isort: split
from spacebase_web.kit.actions import read_action
from spacebase_web.kit.markup import el
from spacebase_web.shell.progress import calendar, days, now
from spacebase_web.shell.screens.home import Home
from spacebase_web.shell.screens.play import Play
from spacebase_web.shell.screens.setup import Setup
from spacebase_web.shell.storage.summaries import Summary
from spacebase_web.shell.storage.transfers import Transfers

TODAY = date(2027, 1, 25)


class Page:
    """As much of the app as these screens use."""

    def __init__(self, logbook):
        self.logbook, self.settings, self.sheet = logbook, Settings(deepcopy(DEFAULTS)), None
        self.renderer, self.tell, self.screen, self.saves = Mock(), Mock(), None, {}
        self.draw = Mock()
        self.store = Mock(summaries={}, newest_first=lambda: [*reversed(self.store.summaries.values())])

    def fresh_seed(self, seating=None):
        return 5

    def add_match(self, match, link="", pace=""):
        return f"play/{self.save(match, Summary.blank(str(len(self.saves)))).id}"

    def save(self, match, summary):
        self.saves[summary.id] = match.dumps()
        self.store.summaries[summary.id] = summary = summary.brought_up_to(match, 1, "")
        return summary

    def open_sheet(self, sheet):
        self.sheet = sheet

    def on_close_sheet(self):
        self.sheet = None

    def call(self, action):
        action.run((self.screen, *self.screen.helpers(), self))

    def nodes(self):
        return list(inside(el("div", self.screen.view(), self.sheet and self.sheet().content)))

    def texts(self, kind):
        return [text_of(node) for node in self.nodes() if node.has_class(kind)]

    def press(self, label):
        (control,) = [node for node in self.nodes() if node.tag == "button" and text_of(node) == label]
        self.call(read_action(control.attributes["data-do"]))

    def sit_at(self, match):
        self.screen = Play(self, match, self.save(match, Summary.blank("table")))


@pytest.fixture
def page(book, monkeypatch):
    for module in (days, now, calendar):
        monkeypatch.setattr(module, "today", lambda: TODAY)
    return Page(book)


@pytest.mark.parametrize(
    ("ask", "confirm", "mark"), [("Hint", "Show the hint", "hint"), ("Undo", "Take it back", "take_back")]
)
@pytest.mark.parametrize("game", ["spacebase", "interspace"])
def test_the_table_asks_before_it_ends_a_rating_and_only_once(page, game, ask, confirm, mark):
    match = Sitting(dealt(game=game, take_backs=True), page.logbook).play(until_turn=4).match
    while not match.is_undo_a_take_back:
        match.undo()
    page.sit_at(match)
    moves, asked = match.game.move_count, Mock(return_value=None)
    page.screen.table.on_hint = asked
    page.press(ask)
    page.press("Keep it rated")
    assert (len(page.texts("rated")), match.game.move_count, page.sheet) == (1, moves, None)
    page.press(ask)
    page.press(confirm)
    assert not page.texts("rated")
    assert load_match(page.saves["table"]).memory.mark == mark
    assert asked.call_count == 1 if ask == "Hint" else match.game.move_count < moves
    page.on_close_sheet()
    page.press(ask)
    assert "Keep it rated" not in page.texts("button")


@pytest.mark.parametrize(
    ("change", "is_rated"),
    [
        (lambda setup: None, True),
        (lambda setup: setup.on_option("take_backs", True), True),
        (lambda setup: setup.on_option("turn_limit", " "), True),
        (lambda setup: setup.on_option("turn_limit", "9"), False),
        (lambda setup: setup.on_seed("12"), False),
        (lambda setup: setup.on_player(1, "human"), False),
        (lambda setup: setup.on_player(0, "cadet"), False),
        (lambda setup: setup.on_add_friend(), False),
    ],
)
@pytest.mark.parametrize("game", ["spacebase", "interspace"])
def test_what_the_setup_promises_is_true_of_the_game_that_it_starts(page, game, change, is_rated):
    page.settings.set = page.settings.__setitem__
    page.on_go = Mock(side_effect=StopAsyncIteration)
    page.screen = Setup(page, game)
    change(page.screen)
    (promise,) = page.texts("rating-note")
    with pytest.raises(StopAsyncIteration):
        page.screen.on_start().send(None)
    match = load_match(page.saves["0"])
    assert (promise.startswith("This game is rated"), match.is_rated) == (is_rated, is_rated)
    assert match.rating_obstacle in promise


@pytest.mark.parametrize(
    ("query", "mark"),
    [("", "fresh"), ("&seed=4", "seed"), ('&position={"seats":[{"vp":39},{}]}', "branch")],
)
def test_a_link_deals_a_fresh_game_only_if_it_names_no_seed_and_no_position(page, query, mark):
    Transfers(page)._deal_link(f"game=spacebase{query}")
    assert load_match(page.saves["0"]).memory.mark == mark


def test_a_days_link_deals_once_then_resumes_and_at_last_shows_the_result(page):
    page.settings["own_cards"] = "no part of a daily deal"
    assert [days.follow(page, text, "") for text in ("2027-01-25", "today", "")] == ["play/0"] * 3
    assert load_match(page.saves["0"]).seating.players == ("human", "admiral")
    Sitting(daily(TODAY), page.logbook).play()
    assert days.follow(page, "2027-01-25", "") == "daily/2027-01-25"
    assert len(page.logbook.entries(GAMES)) == 1


def test_a_link_from_a_time_zone_ahead_opens_without_a_word_and_a_later_one_with(page):
    assert (days.follow(page, "2027-01-26", ""), page.tell.called) == ("play/0", False)
    assert (days.follow(page, "2027-03-01", ""), page.tell.called) == ("play/1", True)


def test_home_leads_with_todays_deal_and_after_midnight_offers_to_continue_it(page, monkeypatch):
    page.screen = Home(page)
    assert page.texts("now-card")[0] == "Today’s deal 2 players"
    days.route_to(page, TODAY)
    assert (page.texts("now-card")[0], page.texts("continue")) == ("Today’s deal Under way", [])
    monkeypatch.setattr(now, "today", lambda: date(2027, 1, 26))
    page.screen = Home(page)
    assert (page.texts("now-card")[0], len(page.texts("continue"))) == ("Today’s deal 3 players", 1)


def test_the_calendar_offers_past_days_and_shows_what_was_played(page):
    for key in ("2027-01-23", "2027-01-24", "2027-01-26", "no date"):
        page.logbook.note(DAYS, key, Day(1, Outcome((41, 30), (0,)), "fresh", ""))
    days.route_to(page, date(2027, 1, 2))
    page.screen = calendar.DailyDeals(page, TODAY)
    labels = [node.attributes.get("aria-label") for node in page.nodes() if node.has_class("day")]
    assert labels[:2] == ["1 January 2027: Not played", "2 January 2027: Under way"]
    assert labels[24:] == ["25 January 2027: Not played", "26 January 2027: Won with 41 VP", *[None] * 5]
    assert page.texts("tally") == ["Streak 2 days Longest 2 days Played 3"]
    page.press("Previous month")
    assert "December 2026" in page.texts("month-bar")[0]
