"""What must hold at every decision of any game."""

import json
from collections import Counter
from random import Random

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness.interspace_play import lively_choice
from spacebase_core import bot, loads, new_game
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.map import geometry
from spacebase_core.interspace.map.terrain import ALL_TILES, NULL_ENDS, Tile
from spacebase_core.interspace.saving.soundness import check_table
from spacebase_core.interspace.secrets import hidden
from tests.interspace.helpers import NAMES, crowded_position, from_snapshot_alone, game_at, of_kind, unit

LIMITS = {"galaxy_station": 2, "scout": 12, "trade_goods": 2}
RULE_SETS = ({"rules": "basic"}, {"rules": "standard"}, {"rules": "standard", "secrecy": True})
seeds = st.integers(0, 10**6)
player_counts = st.integers(2, 4)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def games(draw, rule_sets=RULE_SETS):
    seed, players, rules = draw(seeds), draw(player_counts), draw(st.sampled_from(rule_sets))
    position = crowded_position(seed, players) if draw(st.integers(0, 3)) < 3 else None
    turns = 2 if position else 8
    return new_game("interspace", players, seed, turn_limit=turns, limits=LIMITS, position=position, **rules)


def decisions(game, every=1):
    """Play the game out, stopping at some of its decisions."""
    random = Random(game.options["seed"])
    while not game.over:
        if random.randrange(every) == 0:
            yield game.decision
        game.apply(lively_choice(game, random))


def snapshot(game):
    return game.rules.snapshot(game.state)


@seeded(25)
@given(games())
def test_hexes_and_counters_are_conserved(game):
    for _ in decisions(game, every=5):
        state = game.state
        check_table(state)
        set_aside = [Tile("wormhole", name) for name in NULL_ENDS.values() if name not in state.board.named]
        assert sorted([*state.board.tiles.values(), *state.box, *set_aside]) == list(ALL_TILES)
        for seat in range(game.players):
            kinds = [found.kind for found in state.units_of(seat)]
            kinds += [kind for planet in state.planets_of(seat) for kind in planet.yard]
            assert kinds.count("galaxy_station") <= 2
            stocks = [planet.stock for planet in state.planets.values()]
            stocks += [unit.cargo for unit in state.units.values()]
            assert (
                state.opening
                or sum(stock.get(f"goods{seat}", 0) for stock in stocks) <= LIMITS["trade_goods"]
            )


@seeded(20)
@given(games(RULE_SETS[:2]))
def test_every_unit_is_accounted_for_by_the_events(game):
    position = game.options["position"] or {"units": []}
    expected = sum(entry["count"] for entry in position["units"])
    list(decisions(game))
    seen = Counter(event[0] for event in game.events)
    expected += (
        seen["deployed"]
        + seen["placed"]
        + seen["built"]
        - seen["lost"]
        - seen["scrapped"]
        - seen["colonized"]
    )
    assert len(game.state.units) == expected


@seeded(40)
@given(seeds, player_counts)
def test_joined_regions_never_overlap(seed, players):
    scouts = [unit(seat, "scout", f"{seat}:0,0", 4) for seat in range(players)]
    position = {"units": scouts, "draws": ["another_region", "empty", "Bet-Prime", *["another_region"] * 20]}
    game = new_game("interspace", players, seed, rules="basic", turn_limit=3, position=position)
    random = Random(seed)
    while not game.over:
        before = game.state.board
        events = game.apply(lively_choice(game, random))
        laid = len(of_kind(events, "discovered")) + len(of_kind(events, "wormhole"))
        assert len(game.state.board.tiles) == len(before.tiles) + laid
        for place, tile in before.tiles.items():
            moved = place
            for _, _, _, _, *placement in of_kind(events, "joined"):
                moved = geometry.carried(moved, *placement)
            assert game.state.board.tiles[moved] == tile
    check_table(game.state)


@seeded(25)
@given(games())
def test_there_is_always_a_legal_option_and_any_option_works(game):
    for decision in decisions(game, every=40):
        assert len(set(decision.options)) == len(decision.options) > 0
        before = snapshot(game)
        for option in decision.options:
            assert all(type(part) in (str, int) for part in option)
            game.copy().apply(option)
        assert snapshot(game) == before
    assert game.winners
    lines = game.rules.tell(game.state, game.events, NAMES[: game.players])
    assert len(lines) == len(game.events)
    assert not any("Home " in line.text or "_" in line.text for line in lines)


@seeded(12)
@given(games())
def test_the_random_bot_gets_through_every_turn(game):
    player = bot("random", seed=1)
    while not game.over:
        game.apply(player.choose(game))
        assert game.move_count < 5000


@seeded(15)
@given(games())
def test_save_and_load_at_any_decision_changes_nothing(game):
    for _ in decisions(game, every=120):
        for loaded in (loads(game.dumps()), from_snapshot_alone(game)):
            assert (snapshot(loaded), loaded.events) == (snapshot(game), game.events)
            twin, random = game.copy(), Random(0)
            while not twin.over and twin.move_count < game.move_count + 25:
                assert loaded.decision == twin.decision
                option = lively_choice(twin, random)
                assert loaded.apply(option) == twin.apply(option)


@seeded(20)
@given(games())
def test_a_redeal_keeps_what_the_seat_knows_and_nothing_else(game):
    for decision in decisions(game, every=25):
        seat = decision.seat
        redealt = game.redeal(seat, 1)
        assert redealt.view(seat) == json.loads(json.dumps(game.view(seat)))
        assert redealt.decision == decision
        # Were anything hidden carried over, a redeal of a redeal would differ from a redeal of the truth.
        assert snapshot(redealt.redeal(seat, 2)) == snapshot(game.redeal(seat, 2))
        for viewer in (seat, (seat + 1) % game.players, None):
            other = game.redeal(viewer, 3)
            check_table(other.state)
            for _ in zip(range(10), decisions(other), strict=False):
                pass


@seeded(30)
@given(seeds, player_counts, st.booleans())
def test_economic_plans_do_not_leak_before_all_are_made(seed, players, secrecy):
    position = {**crowded_position(seed, players), "step": "economy"}
    idle = game_at(players=players, options={"secrecy": secrecy}, **position)
    busy, random, last = idle.copy(), Random(seed), players - 1
    while idle.decision.seat != last:
        idle.apply(("done",))
    while busy.decision.seat != last:
        assert busy.apply(lively_choice(busy, random)) == ()
    assert (busy.decision, busy.scores, busy.events) == (idle.decision, idle.scores, idle.events)
    for viewer in (last, None):
        assert busy.view(viewer) == idle.view(viewer)
        assert snapshot(busy.redeal(viewer, 1)) == snapshot(idle.redeal(viewer, 1))


@seeded(12)
@given(games(RULE_SETS[2:]))
def test_under_secrecy_views_and_events_do_not_look_into_stacks(game):
    for decision in decisions(game, every=25):
        known = hidden.without_rival_plans(game.state, decision.seat)
        units = game.view(decision.seat)["units"]
        unseen = [(found["seat"], found["hex"]) for found in units if found["kind"] is found["cargo"] is None]
        stacks = hidden.closed_stacks(known, decision.seat)
        assert sorted(unseen) == sorted((ship.seat, ship.hex) for stack in stacks for ship in stack[1:])
    assert not any(event[0] in ("bought", "placed", "deployed", "transferred") for event in game.events)
    assert not any(event[3] for event in of_kind(game.events, "moved"))


@seeded(15)
@given(games())
def test_queries_agree_with_the_options_and_change_nothing(game):
    for decision in decisions(game, every=8):
        state, before = game.redeal(decision.seat, 0).state, snapshot(game)
        if decision.kind == "send":
            routes = queries.reach(state, state.picked)
            assert [("go", goal) for goal in routes] == [
                option for option in decision.options if option[0] == "go"
            ]
            for goal, route in list(routes.items())[-1:]:
                if route.risk == 0 and route.escape == 1:
                    assert of_kind(game.copy().apply(("go", goal)), "moved")[-1][4][-1] == goal
        if decision.kind == "economy":
            offers = [
                offer
                for planet in state.planets_of(decision.seat)
                for offer in queries.offers(state, planet.name)
            ]
            legal = [option for option in decision.options if option[0] not in ("done", "stance", "mine")]
            assert [offer.option for offer in offers if offer.reason is None] == legal
        queries.explorable(game.state, decision.seat)
        assert snapshot(game) == before
