"""What the scores say of this roll, and of rivals' consoles."""

import re
from collections import Counter
from random import Random

from spacebase_core import new_game
from tests.spacebase_page.tables import Table, position

WORDS = {"credits": "credit", "income": "income", "vp": "VP", "tokens": "patrol token"}
ABOUT_THE_DICE = ("roll", "keep_dice", "reroll", "take", "shift", "arrow", "any", "offer_double", "double")


def test_each_score_says_what_the_roll_paid_until_the_next_turn():
    mine = {"stationed": {"2": "ride"}}
    table = Table(position(mine, {"deployed": {"5": ["allen"]}}, {}, players=3, rolls=[[2, 5]]), people=3)
    table.answer("Roll", "2 and 5")
    paid = ["This roll paid 1 credit 1 charge", "This roll paid 2 credits 1 VP", ""]
    assert table.texts(".score-paid") == paid
    table.answer("End turn")
    assert table.texts(".score-paid") == ["", "", ""]


def holdings(game):
    return [Counter({name: getattr(console, name) for name in WORDS}) for console in game.state.consoles]


def test_over_whole_games_it_is_what_each_seats_tracks_grew_by():
    """In the turns where only the dice were used before the buy, so that nothing else moved a track."""
    seats_paid = 0
    for seed in range(12):
        game, chance = (
            new_game(players=2 + seed % 6, seed=seed, miners=seed % 2 == 1, turn_limit=9),
            Random(seed),
        )
        before = None
        while decision := game.decision:
            if decision.kind == "roll":
                before = holdings(game)
            elif decision.kind == "buy" and before and chance.random() < 0.15:
                table = Table(game, run=False)
                for seat, now in enumerate(holdings(game)):
                    text = table.text(f"#score-{seat} .score-paid")
                    said = {name: re.search(rf"(\d+) {word}", text) for name, word in WORDS.items()}
                    assert {name: int(found[1]) for name, found in said.items() if found} == now - before[
                        seat
                    ]
                    seats_paid += bool(text)
            option = chance.choice(decision.options)
            if decision.kind not in ABOUT_THE_DICE or option[0] == "use":
                before = None
            game.apply(option)
    assert seats_paid > 100


def test_a_rivals_small_console_adds_up_each_stack_and_lights_what_is_ready_and_what_paid():
    rival = {"deployed": {"5": ["truly", "evans", "leonov"], "3": ["grissom"]}, "charges": {"grissom": 1}}
    table = Table(position({}, rival), run=False)
    assert table.all("#score-0 .small-console") == []
    assert table.texts("#score-1 .stack-bands")[4] == "3 credits 2 VP"
    assert table.texts("#score-1 .ability-sign.ready") == ["3 credits"]
    table = Table(position({}, {"deployed": {"5": ["truly"]}}, rolls=[[5, 5]]))
    table.answer("Roll", "5 and 5")
    assert table.texts("#score-1 .paid-deployed") == ["5 1 credit 1 credit"]
