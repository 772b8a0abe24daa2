"""The exact search of the last round, in positions whose odds can be counted by hand."""

import pytest

from harness.card_tables import able_ship, ship
from spacebase_core import bot, new_game
from spacebase_core.spacebase.admiral.judge import rate_options
from spacebase_core.spacebase.certainty import last_round
from spacebase_core.spacebase.certainty.last_round import LastRound
from spacebase_core.table.thinking import finished
from tests.spacebase.helpers import PASS, position

CARDS = [
    *[
        able_ship(name, f"blue: {ability}", sector=12)
        for name, ability in (("again", "reroll"), ("setter", "set a die"), ("nudge", "shift 1"))
    ],
    ship("medal", deployed="2 vp", sector=8),
    ship("dud", sector=8),
]
CHASER = {"vp": 38, "credits": 6}
"""The colony's 3 VP cost 9 credits. Only a 7 or an 8 pays a starting console the 3 that are missing."""


def table(*seats, **options):
    return position(*seats, first=0, colonies=["frisch-outpost"], cards=CARDS, **options)


def search(**limit):
    return LastRound(lambda _: [0.5, 0.5], **limit)


def charged(card_id):
    return CHASER | {"stationed": {"12": card_id}, "charges": {card_id: 1}}


@pytest.mark.parametrize(
    ("leader", "chaser", "chance"),
    [
        ({"vp": 40}, CHASER, 11 / 36),
        ({"vp": 40}, CHASER | {"credits": 7}, 1),  # each die pays a credit
        ({"vp": 42}, CHASER, 0),
        ({"vp": 41}, CHASER, 11 / 36 * 0.5),  # a tie brings another round
        ({"vp": 40, "deployed": {"8": ["medal"]}}, CHASER, 6 / 36),  # an 8 puts the leader out of reach
        ({"vp": 40}, charged("nudge"), 16 / 36),  # a 6 will do too
        ({"vp": 40}, charged("setter"), 2 / 6),
        # Beside any face but a 1, two faces of the other die will do. Two 1s are both thrown again.
        ({"vp": 40}, charged("again"), 11 / 36 + 24 / 36 * 2 / 6 + 1 / 36 * 11 / 36),
    ],
)
def test_the_last_players_chance(leader, chaser, chance):
    state = table(leader, chaser, active=1).game.state
    assert finished(search().chances(state)) == pytest.approx([1 - chance, chance])


def test_admiral_buys_a_worthless_ship_for_the_card_that_it_deploys():
    leader = {"vp": 40, "stationed": {"8": "medal"}}
    game = table(leader, CHASER, shipyard=["dud"], rolls=[(1, 2)]).until(0, "buy").game
    assert dict(rate_options(game)) == pytest.approx({("buy", "dud", 8): 30 / 36, PASS: 25 / 36}, abs=1e-5)
    assert bot("admiral").choose(game) == ("buy", "dud", 8)


def test_a_buy_that_starts_the_last_round_is_rated_by_its_true_odds():
    """The rival needs 3 credits for the 4 VP of the colony that is left."""
    seats = {"vp": 37, "credits": 7}, {"vp": 37, "credits": 9}
    game = (
        position(*seats, colonies=["frisch-outpost", "tinbergen-outpost"], rolls=[(1, 2)])
        .until(0, "buy")
        .game
    )
    assert dict(rate_options(game))["buy", "frisch-outpost", 1] == pytest.approx(25 / 36, abs=1e-5)


def test_a_swap_that_must_come_before_the_roll_is_not_put_off():
    """It moves 3 VP from the 12, which is 1 roll in 36, to the 1, which is 11."""
    chaser = {"vp": 38, "stationed": {"9": "cernan", "12": "prize"}, "charges": {"cernan": 3}}
    game = position({"vp": 40}, chaser, first=0, active=1, cards=[ship("prize", "3 vp", sector=12)]).game
    assert dict(rate_options(game)) == pytest.approx(
        {("use", "cernan"): 11 / 36, ("roll",): 1 / 36}, abs=1e-5
    )


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (({"vp": 39}, CHASER), {}),
        (({"vp": 40}, CHASER, CHASER), {}),
        (({"vp": 40}, CHASER), {"miners": True}),
    ],
)
def test_it_says_nothing_if_the_game_may_go_on_or_too_many_dice_are_left(seats, options):
    assert finished(search().chances(table(*seats, active=1, **options).game.state)) is None


def test_it_works_in_steps_and_gives_up_at_its_limit():
    state = table({"vp": 40}, charged("again"), active=1).game.state
    full, short = search(), search(most_positions=50)
    assert len(list(full.chances(state))) > full.positions / 40 > 5
    assert finished(short.chances(state)) is None
    assert short.positions == 51


def test_the_options_that_it_skips_change_nothing(monkeypatch):
    states, captain = [], bot("captain")
    for seed in range(6):
        game = new_game(seed=seed)
        while game.decision:
            if game.decision.kind in ("roll", "buy") and last_round.is_last_round(game.state):
                states.append(game.state.copy())
            game.apply(captain.choose(game))

    def chances():
        return [finished(search(most_positions=10**5).chances(state)) for state in states]

    quick = chances()
    monkeypatch.setattr(last_round, "_worth_trying", lambda state: state.asked.options)
    assert quick == chances()
    assert sum(found is not None for found in quick) > 5
