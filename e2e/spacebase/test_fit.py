"""The table fits the screen, measured on stills of seeded games."""

from functools import cache

import pytest

from e2e.support.boxes import layout_faults
from e2e.support.stills import show_still
from harness.browser.games import crowded_game, played_until
from harness.browser.pages import accessibility_violations
from spacebase_core import Seating, new_game
from spacebase_core.match import Match
from spacebase_core.match.lessons import Guide
from tests.spacebase_page.tables import Table, position

# isort: split
from spacebase_web.kit.markup import el
from spacebase_web.shell.live.parts import live_table
from spacebase_web.shell.screens.table import TableScreen
from spacebase_web.spacebase.learning.lessons import LESSONS

PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE = (390, 664), (844, 390), (360, 640)
TABLET, LOW_LAPTOP, LAPTOP = (820, 1180), (1366, 660), (1440, 900)
OWN_SIDE = ["#question", "#question button:not([hidden])", ".score", '[data-console="0"] .sector']
ON_SALE = ["[data-shipyard] .for-sale"]
MAY_BE_CUT = ".player-name, .card-name, .purchase, .clamped, .side-log, #console-title, .asked"
LONG_NAMES = ("Wolfeschlegelsteinhausen", "Maximiliana Featherstone", "Bartholomew Cubbins")


@pytest.fixture(scope="module")
def still(browser):
    page = browser.new_page(reduced_motion="reduce", color_scheme="dark")
    yield page
    page.close()


def faults(page, size, screen, in_view):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    show_still(page, screen)
    return layout_faults(page, in_view, may_be_cut=MAY_BE_CUT)


@cache
def purchases():
    """Late in a game at each size of table: the screen before a card is picked, and after."""
    found = []
    for players in range(2, 8):
        game = crowded_game(players, seed=players, miners=players % 2 == 1, frontier=players > 5)
        if players == len(LONG_NAMES):
            game.seating = Seating(LONG_NAMES, game.seating.players)
        table = Table(game)
        before, card = table.screen.view(), table.all(".for-sale.offered")[-1].attributes["id"]
        table.press(f"#{card}")
        found.append((game, card, before, table.screen.view()))
    return found


def whole_table(game):
    return OWN_SIDE + ON_SALE + [".die-space"] * game.options["miners"]


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE], ids=str)
def test_a_purchase_takes_no_scrolling_and_the_picked_card_stays_under_the_finger(still, size):
    for game, card, *screens in purchases():
        boxes = []
        for screen in screens:
            assert faults(still, size, screen, whole_table(game)) == [], game.players
            boxes.append(still.locator(f"#{card}").bounding_box())
        assert boxes[1] == pytest.approx(boxes[0], abs=6)


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=str)
def test_a_live_tables_strip_leaves_room_for_a_purchase(still, size):
    for game, _, _, picked in purchases():
        screen = live_table(picked, el("p", "Vega is away"), is_called=True)
        assert faults(still, size, screen, whole_table(game)) == [], game.players


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=str)
def test_a_purchase_takes_no_scrolling_with_the_odds_on(still, size):
    for game, card, *_ in purchases()[::2]:
        table = Table(game, odds=True)
        assert faults(still, size, table.screen.view(), whole_table(game)) == [], game.players
        table.press(f"#{card}")
        assert faults(still, size, table.screen.view(), whole_table(game)) == [], game.players


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE, LAPTOP], ids=str)
def test_the_answer_that_spends_nothing_keeps_its_corner_beside_an_ability(still, size):
    ready = {"stationed": {"9": "zudov"}, "charges": {"zudov": 1}, "deployed": {"3": ["duke"]}}
    faults(still, size, Table(position()).screen.view(), [])
    roll = still.locator(".answer").bounding_box()
    thumb = [roll["x"] + roll["width"] - 30, roll["y"] + roll["height"] / 2]
    for label, moment in ("Roll", {}), ("End turn", {"phase": "buy"}), ("Not now", {"first": 0, "active": 1}):
        table = Table(position(ready, **moment))
        assert table.all(".answer.charged")
        assert faults(still, size, table.screen.view(), OWN_SIDE + ON_SALE) == []
        under = still.evaluate("at => document.elementFromPoint(...at).closest('button').innerText", thumb)
        assert under.startswith(label)


def test_end_turn_stays_in_view_under_more_abilities_than_fit(still):
    ships = ["zudov", "gordon", "sarafanov", "shepard", "glenn", "grissom", "scott", "cernan", "bykovsky"]
    game = position()
    sides = {ship: game.state.settings.cards.by_id[ship].station for ship in ships}
    seat = {
        "stationed": {str(sector): ship for sector, ship in enumerate(ships, 1)},
        "charges": {ship: side.room(2) for ship, side in sides.items() if side.ability},
    }
    screen = Table(position(seat, phase="buy")).screen.view()
    assert faults(still, PHONE_ON_ITS_SIDE, screen, [".answer.onward"]) == []
    assert still.locator(".question-controls").evaluate("box => box.scrollHeight > box.clientHeight + 20")


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE_ON_ITS_SIDE], ids=str)
def test_every_card_that_six_rivals_got_is_in_view(still, size):
    def is_my_roll(game):
        return max(game.scores) >= 14 and (game.decision.seat, game.decision.kind) == (0, "roll")

    table = Table(played_until(is_my_roll, 7, seed=7, miners=True, frontier=True))
    assert len(table.all(".rivals-card")) >= 5
    assert faults(still, size, table.screen.view(), [*OWN_SIDE, ".rivals-card"]) == []


@pytest.mark.parametrize("size", [LOW_LAPTOP, LAPTOP], ids=str)
def test_a_laptop_shows_every_rivals_console_up_to_five_seats(still, size):
    for game, _, screen, _ in purchases():
        rivals = range(1, game.players) if game.players <= 5 else ()
        consoles = [f'[data-console="{seat}"] .small-sector' for seat in rivals]
        assert faults(still, size, screen, whole_table(game) + consoles) == [], game.players


@pytest.mark.parametrize("size", [TABLET, (820, 700), (1024, 700)], ids=str)
def test_a_tablet_or_a_small_window_shows_the_whole_table(still, size):
    game, _, _, screen = purchases()[-1]
    assert faults(still, size, screen, whole_table(game)) == []


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE, LOW_LAPTOP], ids=str)
def test_a_hand_of_ships_and_a_question_about_the_console_fit(still, size):
    draft = Table(new_game("spacebase", players=3, seed=7, light_speed=True))
    assert faults(still, size, draft.screen.view(), [*OWN_SIDE, ".hand .for-sale"]) == []
    stacks = {"3": ["duke"], "5": ["truly", "evans"], "9": ["bobko"]}
    exchange = Table(position({"stationed": {"9": "zudov"}, "charges": {"zudov": 1}, "deployed": stacks}))
    exchange.answer("Use Zudov")
    assert faults(still, size, exchange.screen.view(), ["#question", ".score", ".pickable"]) == []


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=str)
def test_every_step_of_every_lesson_fits(still, size):
    for lesson in LESSONS:
        table = Table(position())
        game = new_game("spacebase", players=2, seed=1, **lesson.options)
        game.seating = Seating(("You", "Tutor"), ("human", "random"))
        table.match = Match(game, guide=Guide(lesson))
        table.screen = TableScreen(table.app, table.match)
        for task in lesson.tasks:
            table.run()
            assert faults(still, size, table.screen.view(), OWN_SIDE + ON_SALE) == [], task.say
            options = table.match.game.decision.options
            table.screen.device.choose(
                [next(each for each in options if each[: len(task.wanted)] == task.wanted)]
            )


def test_the_measure_finds_a_table_that_does_not_fit(still):
    game, _, screen, _ = purchases()[-1]
    found = faults(still, (320, 400), screen, whole_table(game))
    assert "The page scrolls" in found
    assert any(fault.startswith("Out of view: sale-") for fault in found)
    assert still.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(("theme", "size"), [("light", PHONE), ("dark", PHONE_ON_ITS_SIDE)])
def test_a_phones_table_keeps_wcag_aa(still, axe_source, theme, size):
    faults(still, size, purchases()[3][-1], [])
    still.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
    assert accessibility_violations(still, axe_source) == []
