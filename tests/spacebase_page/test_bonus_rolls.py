"""Everyone sees a bonus roll and what it paid."""

from random import Random

from spacebase_core import new_game
from spacebase_core.spacebase.advice.earnings import gains_of, payments
from tests.spacebase_page.tables import Table, position

RELAY = {"deployed": {"7": ["monitor-relay-7"]}, "charges": {"monitor-relay-7": 2}}


def dice(table):
    return table.all(".dice")[0].attributes["aria-label"]


def test_at_one_screen_the_next_player_sees_a_bonus_roll_that_the_page_took():
    table = Table(position(RELAY, players=6, active=1, rolls=[[3, 4], [2, 6]]), people=2)
    table.answer("Roll", "Use Monitor-Relay 7", "Bonus roll")
    assert table.text(".asked") == "Vega"
    assert table.texts(".payout") == [
        "Vega took sector 7: +3 credits",
        "Your bonus roll of 2 and 6: +3 credits",
    ]
    assert dice(table) == "Dice: 2 and 6, a bonus roll"


def test_the_turns_own_dice_come_back_for_whoever_must_still_take_them():
    game = position(
        {"stationed": {"11": "echo"}},
        {"deployed": {"5": ["truly"], "11": ["allen"]}},
        rolls=[[5, 6], [4, 4]],
        options={"miners": True},
    )
    table = Table(game, people=2, take_dice=False)
    table.answer("Roll", "Sum 11", "Sum 8")
    assert (table.text(".asked"), dice(table)) == ("Vega", "Dice: 5 and 6")
    assert table.text(".got") == "Your bonus roll of 4 and 4: +3 credits"


def test_alone_you_see_your_roll_and_then_your_bonus_roll():
    table = Table(position({"stationed": {"11": "echo"}}, rolls=[[5, 6], [4, 4]], options={"miners": True}))
    table.answer("Roll", "Sum 11")
    told = ["You took sector 11: +2 patrol tokens", "Bonus roll of 4 and 4: +3 credits"]
    assert table.texts(".payout") == told


def test_a_bonus_roll_that_ends_a_turn_is_shown_until_the_next_press():
    relay = RELAY | {"charges": {"monitor-relay-7": 3}}
    game = position(relay, players=6, active=5, phase="buy", rolls=[[2, 6], [1, 1]])
    table = Table(game, people=2, always_ask=["monitor-relay-7"])
    table.answer("Use Monitor-Relay 7", "Bonus roll")
    assert (table.text("#question-title"), table.text(".got")) == (
        "You Your turn",
        "Your bonus roll of 2 and 6: +3 credits",
    )
    table.answer("Roll")
    assert "bonus" not in table.text("#question")


def test_over_whole_games_each_payout_has_the_dice_and_the_gains_that_the_engine_paid():
    bonus_rolls = 0
    for seed in range(6):
        game, chance = new_game(players=6, seed=seed, miners=True, turn_limit=30), Random(seed)
        lying = []
        while game.decision:
            bonus = game.state.bonus_dice
            lying += [
                bonus for event in game.apply(chance.choice(game.decision.options)) if event[0] == "take"
            ]
        found = payments(game.events)
        assert [payout.bonus for payout in found] == lying
        for seat in range(6):
            told = [event for payout in found if payout.take[1] == seat for event in payout.paid]
            paid = [event for event in game.events if event[0] == "paid"]
            assert gains_of(seat, told)["credits"] == gains_of(seat, paid)["credits"]
        bonus_rolls += sum(map(bool, lying))
    assert bonus_rolls > 10
