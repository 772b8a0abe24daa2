"""A purchase is confirmed only if undo could not take it back."""

from random import Random

from spacebase_core import Seating, new_game
from tests.spacebase_page.tables import Table, position

# isort: split
from spacebase_web.kit.actions import do, read_action
from spacebase_web.shell.screens.table import TableScreen
from spacebase_web.spacebase.table import Table as TableView

PURCHASES = ("buy", "claim", "buy_die")
ABLE = {
    "credits": 9,
    "stationed": {"2": "sarafanov", "5": "tereshkova", "6": "gordon", "7": "kovalyonok", "10": "scott"},
    "charges": {"sarafanov": 1, "gordon": 1, "kovalyonok": 1, "scott": 1},
}


def at_the_buy(*, take_backs):
    game = position({"credits": 5}, phase="buy", shipyard=["bregovoy"])
    game.seating = Seating(("You", "Vega"), ("human", "captain"), take_backs)
    return Table(game)


def test_the_turns_buy_is_confirmed_unless_the_table_allows_take_backs():
    for take_backs, stationed in ((False, "scobee"), (True, "bregovoy")):
        table = at_the_buy(take_backs=take_backs)
        table.press("#sale-bregovoy")
        assert table.seat()["stationed"]["7"] == stationed


def test_a_card_that_one_press_would_buy_can_be_read_first():
    table = at_the_buy(take_backs=True)
    table.press("#question .icon-button", "Read before buying")
    for _ in range(2):  # cancelling does not make the next press a purchase
        table.press("#sale-bregovoy")
        assert (table.game.move_count, table.text("#question-title")) == (0, "Buy Bregovoy for sector 7?")
        table.answer("Cancel")
    table.press("#sale-bregovoy")
    table.answer("Buy")
    assert table.seat()["stationed"]["7"] == "bregovoy"


def test_a_hint_buys_at_once_only_what_can_be_undone():
    for take_backs in (False, True):
        table = at_the_buy(take_backs=take_backs)
        table.do(do(TableView.on_follow_hint, ("buy", "bregovoy", 7)))
        assert table.app.call.called == take_backs


def test_over_whole_games_whatever_one_press_buys_is_undone_by_one_press():
    undone = set()
    for seed in range(8):
        options = {"miners": True, "turn_limit": 12}
        start = {"light_speed": True} if seed % 2 else {"position": {"seats": [ABLE, {}]}}
        game = new_game(players=2, seed=seed, **options, **start)
        chance = Random(seed)
        while decision := game.decision:
            is_special = any(
                option[0] in PURCHASES and (decision.kind, option[0]) != ("buy", "buy")
                for option in decision.options
            )
            if is_special and decision.seat == 0:
                undone |= buy_at_one_press_and_undo(game, chance)
            game.apply(chance.choice(decision.options))
    assert undone >= {("draft", "buy"), ("buy", "buy_die"), ("claim", "claim")}


def buy_at_one_press_and_undo(game, chance):
    table = Table(game, run=False)
    actions = [read_action(node.attributes["data-do"]) for node in table.all(".offered")]
    purchases = [action for action in actions if action.calls(TableScreen.on_choose)]
    if not purchases:
        return set()
    purchase = chance.choice(purchases)
    table.do(purchase)
    table.screen.device.undo()
    assert (table.match.game.move_count, table.match.game.view(0)) == (game.move_count, game.view(0))
    return {(game.decision.kind, purchase.arguments[0][0])}
