"""The page shows no seat's hand or light-speed purchases to another."""

from random import Random

import pytest

from spacebase_core import Seating, new_game
from spacebase_core.spacebase.coach import Draft, hint
from tests.spacebase_page.tables import NAMES, Table, position

# isort: split
from spacebase_web.kit.markup import el


def everything_on_show(game):
    """The table, the log, and each console and sector, with the odds on."""
    table = Table(game, run=False, odds=True)
    sheets = [("show_console", seat) for seat in range(game.players)]
    sheets += [("show_sector", seat, sector) for seat in range(game.players) for sector in (3, 7, 11)]
    table.screen.on_show_log()
    shown = [table.page.html, table.app.sheet().content.html, Draft.of(table.game).dumps()]
    for action, *arguments in sheets:
        getattr(table.screen.table, f"on_{action}")(*arguments)
        shown.append(el("div", table.app.sheet().content).html)
    return shown


def dealt(seed, players):
    game = new_game(players=len(players), seed=seed, light_speed=True)
    game.seating = Seating(NAMES[: game.players], players)
    return game


def buy_some(game, chance):
    for _ in range(4):
        if len(game.decision.options) == 1:
            break
        game.apply(chance.choice(game.decision.options[1:]))


@pytest.mark.parametrize(
    "players", [("captain", "human"), ("human", "captain", "captain"), ("human", "human", "captain")]
)
@pytest.mark.parametrize("seed", range(4))
def test_what_is_on_show_does_not_depend_on_what_rivals_bought_at_light_speed(seed, players):
    """Both while a rival buys and once they are done. At one screen, everyone is a rival behind the cover."""
    idle, busy, chance = dealt(seed, players), dealt(seed, players), Random(seed)
    for seat, player in enumerate(players):
        if player != "human" or players.count("human") > 1:
            buy_some(busy, chance)
        assert everything_on_show(busy) == everything_on_show(idle)
        if seat < len(players) - 1:
            idle.apply(("pass",))
            busy.apply(("pass",))
    assert busy.move_count > idle.move_count


def test_at_one_screen_the_question_names_its_player_and_a_peek_is_covered():
    deployed = {"7": ["monitor-relay-7"], "9": ["ivanov"], "4": ["engle"]}
    relay = {"deployed": deployed, "charges": {"monitor-relay-7": 3}}
    table = Table(position({}, relay, players=6, rolls=[[4, 5]]), people=2, always_ask=["monitor-relay-7"])
    assert table.text(".asked") == "Vega"
    table.answer("Not now")
    assert table.text(".asked") == "You"
    table.answer("Roll", "Sum 9")
    assert (table.text(".asked"), table.text("#console-title")) == ("Vega", "Vega’s console")
    table.answer("Sum 9", "Use Monitor-Relay 7", "Peek at level 3")
    names = [table.game.state.settings.cards.by_id[card].short_name for card in table.game.view(1)["hand"]]
    assert len(names) == 2

    def on_show():
        return [name for name in names if name in table.page.html]

    assert on_show() == []
    table.answer("I am Vega")
    assert on_show() == names
    table.answer("Buy neither")
    assert (table.text(".asked"), on_show()) == ("You", [])


@pytest.mark.parametrize("seed", range(2))
def test_a_hint_does_not_depend_on_what_a_rival_bought_at_light_speed(seed):
    idle, busy = dealt(seed, ("captain", "human")), dealt(seed, ("captain", "human"))
    buy_some(busy, Random(seed))
    for game in (idle, busy):
        game.apply(("pass",))
    assert hint(busy) == hint(idle)
