"""InterSpace, called as the first release had it. These tests pass on it too."""

from copy import copy

import pytest
from spacebase_core.interspace.bots.outlook import Outlook
from spacebase_core.interspace.queries import ore_risk
from spacebase_core.interspace.second_person import addressed
from spacebase_core.interspace.values import Seat

from spacebase_core import Decision, GameError, bot, new_game
from spacebase_core.interspace import plain, points, story
from spacebase_core.interspace.advanced import colonies, views
from spacebase_core.interspace.advanced.common import announce
from spacebase_core.interspace.advice import foresight
from spacebase_core.interspace.bots import BOTS, campaign, captain, economy
from spacebase_core.interspace.bots.advanced import answers
from spacebase_core.interspace.bots.doctrine import TUNED
from spacebase_core.interspace.economy.counters import goods_in_play
from spacebase_core.interspace.movement import blocking
from tests.interspace.helpers import COLONY, EMPTY, game_at, unit

CARDS = {"colonization_cards": True}


@pytest.fixture
def own_rules(monkeypatch):
    """Whatever a test attaches is gone after it."""
    new_game("interspace")
    for hook in (points.ORE_AT_RISK, points.MOVE_OPTIONS):
        monkeypatch.setattr(hook, "_rules", copy(hook._rules))


def test_a_decorator_adds_a_rule_to_those_of_the_cards(own_rules):
    @points.ORE_AT_RISK.attach
    def spare_looma(state, at_risk, planet):
        return at_risk and planet.name != "Looma"

    planets = {"Kor": {"cards": ["mineral_world"], "industry": 4}, "Looma": {"industry": 4}}
    state = game_at(players=3, options=CARDS, planets=planets | {"Solne": {"industry": 4}}).state
    assert [ore_risk(state, name) > 0 for name in ("Kor", "Looma", "Solne")] == [False, False, True]
    assert spare_looma(state, True, state.planets["Kor"])


def test_a_rule_may_add_an_option_of_its_own(own_rules):
    points.MOVE_OPTIONS.attach(lambda state, options, seat: [*options, ("scuttle", 1)])

    @points.action("scuttle")
    def scuttle(state, seat, number):
        state.destroy(state.units[number], "accident")
        state.emit("effect", seat, "doh", 1)
        announce(state, "effect", seat, "doh", 2)

    game = game_at(options=CARDS, step="movement", units=[unit(0, "scout", EMPTY, 2)])
    assert game.apply(("scuttle", 1)) == (
        ("lost", 0, 1, "scout", EMPTY, "accident"),
        ("effect", 0, "doh", 1),
        ("effect", 0, "doh", 2),
    )


def test_a_card_is_played_by_its_function():
    state = game_at(options=CARDS, step="movement").state
    colonies.hostile_natives(state, COLONY)
    assert state.planets["Kor"].cards == ("hostile_natives",)
    assert state.events[-1] == ("effect", 0, "hostile_natives", 0)


def test_queries_about_goods_scores_and_blockades():
    units = [unit(0, "transport", EMPTY, goods0=2), unit(1, "patrol_boat", EMPTY, 2)]
    planets = {"Home 1": {"industry": 4}, "Kor": {"industry": 1}, "Looma": {"stock": {"goods0": 3}}}
    state = game_at(step="movement", units=units, planets=planets).state
    assert goods_in_play(state, 0) == 5
    assert (foresight.true_scores(state)[0], foresight.vp_for_industry(state, "Kor")) == (10, 2)
    stack = state.units_at(EMPTY)
    assert blocking.screen_needed(state, stack[:1], EMPTY, stack, by_wormhole=False, began_here=False) == 2
    assert blocking.rivals_to_ask(state, 0, EMPTY, stack) == [1]


def test_the_advanced_parts_of_a_view():
    state = game_at(options={"objectives": True}, seats=[{"objective": "techies"}, {}]).state
    assert views.table(state) == {"decks": ["objectives"], "deck": {}, "agents": [], "adrift": []}
    assert views.seat(state, 0, 0)["objective"]["card"] == "techies"
    assert views.seat(state, 0, 1)["objective"] is None


def test_a_reader_knows_how_many_seats_there_are():
    assert plain.Reader(3).read(Seat, 2, "A seat") == 2
    with pytest.raises(GameError):
        plain.Reader(2).read(Seat, 2, "A seat")


def test_captains_parts_take_an_outlook():
    seen = Outlook(game_at(step="movement", units=[unit(0, "scout", EMPTY)]).state, 0, TUNED)
    assert [order.ids for order in captain.movement_orders(outlook=seen)] == [(1,)]
    assert campaign.orders(seen, None) == []
    assert economy.choose(seen, [("done",), ("extract", "Kor")]) == ("extract", "Kor")
    gifts = Decision(0, "temporal_shift", [("receive", "transport"), ("receive", "battleship")])
    assert answers.temporal_shift(seen, gifts) == ("receive", "battleship")


@pytest.mark.parametrize("player", [bot("captain"), BOTS["captain"](seed=1, doctrine=TUNED)])
def test_captain_takes_the_first_option_of_a_kind_of_decision_that_it_does_not_know(player):
    game = new_game("interspace", seed=1)
    game.state.decision = Decision(0, "unheard_of", [("this",), ("that",)])
    assert player.choose(game) == ("this",)


def test_the_storys_pieces_are_in_the_third_person():
    assert story.TOPICS["support"] == "draw on their support"
    assert story.OUTCOMES["held"].format("Ann") == "Ann's attack fails."


@pytest.mark.parametrize(
    ("told", "said"),
    [
        ("You to act", "Your turn"),
        ("You launches a scout from You's home world.", "You launch a scout from your home world."),
        ("You mines asteroids and loads 2 ore.", "You mine asteroids and load 2 ore."),
        (
            "You has no planet and no unit left, and is out.",
            "You have no planet and no unit left, and are out.",
        ),
        ("You lets Vega draw on their support.", "You let Vega draw on your support."),
        ("You wins the battle.", "You win the battle."),
        ("You counter attacks.", "You counter attack."),
        ("Vega takes Kor from You.", "Vega takes Kor from you."),
        ("The pulsar misses a unit of You's.", "The pulsar misses a unit of yours."),
    ],
)
def test_a_player_called_you_is_addressed_in_the_second_person(told, said):
    assert addressed(told) == addressed(said) == said
