"""What must hold at every decision, under any mix of the Advanced options."""

import json
from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from harness.interspace_play import check_counts, lively_choice
from spacebase_core import loads, new_game
from spacebase_core.interspace.advanced.cards import ARTIFACTS, BREAKTHROUGHS, MARKERS, OBJECTIVES
from spacebase_core.interspace.advice import queries
from spacebase_core.interspace.model.factions import FACTIONS, REBELS, TRADER
from spacebase_core.interspace.saving.soundness import check_table
from spacebase_core.interspace.settings import DECKS, SWITCHES
from tests.interspace.helpers import NAMES, crowded_position, from_snapshot_alone, unit
from tests.interspace.properties.test_properties import LIMITS, decisions, seeded, seeds, snapshot


def eventful_position(seed, players, options):
    """A crowded region in which every card that the options allow is soon at work."""
    random, position = Random(seed), crowded_position(seed, players)
    hexes = position["hexes"]
    places = [place for place, word in hexes.items() if word != "null_space"]
    for entry in position["seats"] if options["breakthroughs"] else ():
        entry["breakthroughs"] = random.sample(list(BREAKTHROUGHS), 7)
    if options["colonization_cards"]:
        position["planets"]["Undor"] = {"owner": REBELS, "tech": 3, "cards": ["rebels"]}
        spot = next(place for place, word in hexes.items() if word == "Hypph")
        position["units"] += [unit(seat, "colony_ship", spot) for seat in range(players)]
    if options["encounters"]:
        for card in random.sample(ARTIFACTS, 3):
            random.choice(position["units"]).update(count=1, cards=[card])
        position["agents"] = {card: {"hex": random.choice(places)} for card in MARKERS}
        position["units"] += [
            unit(side, "cruiser", random.choice(places)) for side in FACTIONS if side != TRADER
        ]
        position["units"].append(unit(TRADER, "transport", random.choice(places), goods14=6))
        position["planets"]["Kor"]["stock"]["goods0"] = 2
        edge = [f"0:4,{r}" for r in range(-4, 1)]
        position["units"] += [unit(0, kind, place) for place in edge for kind in ("scout", "patrol_boat")]
        position |= {"step": "exploration", "draws": ["empty"] * 5, "dice": [2, 4] * 8}
    return position


def mixed_game(seed, players):
    random = Random(seed)
    options = {name: random.random() < (0.75 if name in DECKS else 0.3) for name in SWITCHES}
    position = eventful_position(seed, players, options) if players <= 4 and random.random() < 0.8 else None
    options["variable_space"] = random.choice((0, 20) if position else (-20, 0, 20))
    turns = 2 if position else 6
    return new_game(
        "interspace", players, seed, turn_limit=turns, limits=LIMITS, position=position, **options
    )


games = st.builds(mixed_game, seeds, st.sampled_from((2, 2, 2, 3, 3, 4, 5, 6, 7, 8)))


def check_every_option_works(game):
    for decision in decisions(game):
        assert len(set(decision.options)) == len(decision.options) > 0
        assert decision.seat < game.players
        if game.move_count % 50 == 0 or (
            decision.kind not in ("economy", "move", "send") and game.move_count % 3 == 0
        ):
            before = snapshot(game)
            for option in decision.options:
                assert all(type(part) in (str, int) for part in option)
                game.copy().apply(option)
            assert snapshot(game) == before
    assert game.winners
    lines = game.rules.tell(game.state, game.events, NAMES[: game.players])
    assert not any("Home " in line.text or "_" in line.text or "{" in line.text for line in lines)
    assert all(line.seat is None or line.seat < game.players for line in lines)


def check_conservation(game):
    for _ in decisions(game, every=4):
        check_counts(game)
    if not game.options["secrecy"]:
        seen = Counter(event[0] for event in game.events)
        start = sum(entry["count"] for entry in (game.options["position"] or {"units": []})["units"])
        came, went = ("deployed", "placed", "gained"), ("lost", "scrapped", "colonized", "removed")
        assert len(game.state.units) == start + sum(seen[kind] for kind in came) - sum(
            seen[kind] for kind in went
        )


def check_saves(game):
    for decision in decisions(game):
        if game.move_count % (200 if decision.kind in ("economy", "move", "send", "hit") else 40) != 0:
            continue
        for loaded in (loads(game.dumps()), from_snapshot_alone(game)):
            assert (snapshot(loaded), loaded.events) == (snapshot(game), game.events)
            twin, random = game.copy(), Random(0)
            while not twin.over and twin.move_count < game.move_count + 15:
                assert loaded.decision == twin.decision
                option = lively_choice(twin, random)
                assert loaded.apply(option) == twin.apply(option)


def with_other_secrets(game, viewer):
    """The same game, but for the objectives that the viewer has not seen."""
    twin = game.copy()
    state, seats = twin.state, game.view(viewer)["seats"]
    known = [entry["objective"]["card"] for entry in seats if entry["objective"]]
    spare = [card for card in OBJECTIVES if card not in known]
    for seat, entry in enumerate(seats):
        if entry["objective"] is None and game.options["objectives"]:
            state.change_civilization(seat, objective=spare.pop())
            if state.opening:
                before = list(state.opening.civilizations)
                before[seat] = before[seat]._replace(objective=state.civilizations[seat].objective)
                state.opening = state.opening._replace(civilizations=tuple(before))
    return twin


def check_secrets(game):
    for decision in decisions(game, every=30):
        redealt = game.redeal(decision.seat, 1)
        assert redealt.view(decision.seat) == json.loads(json.dumps(game.view(decision.seat)))
        assert redealt.decision == decision
        for viewer in (decision.seat, (decision.seat + 1) % game.players, None):
            twin, other = with_other_secrets(game, viewer), game.redeal(viewer, 3)
            assert (twin.view(viewer), twin.scores) == (game.view(viewer), game.scores)
            assert snapshot(twin.redeal(viewer, 3)) == snapshot(other)
            check_table(other.state)
            for _ in zip(range(8), decisions(other), strict=False):
                pass
    shown = set()
    for kind, seat, *values in game.events:
        shown |= {seat} if kind == "objective" else set()
        assert seat in shown or not any(value in OBJECTIVES for value in values if isinstance(value, str))


def check_queries(game):
    for decision in decisions(game, every=5):
        state = game.redeal(decision.seat, 0).state
        if decision.kind == "send":
            goals = [option[1] for option in decision.options if option[0] == "go"]
            assert list(queries.reach(state, state.picked)) == goals
        if decision.kind == "economy":
            offers = [
                offer
                for planet in state.planets_of(decision.seat)
                for offer in queries.offers(state, planet.name)
            ]
            legal = [
                option for option in decision.options if option[0] not in ("done", "stance", "mine", "refit")
            ]
            assert [offer.option for offer in offers if offer.reason is None] == legal
        for option in decision.options[:3]:
            if option[0] == "attack":
                assert 0 <= queries.battle_odds(state, decision.seat, option[1], trials=2).win <= 1


@seeded(20)
@given(games)
def test_there_is_always_a_legal_option_and_any_option_works(game):
    check_every_option_works(game)


@seeded(20)
@given(games)
def test_hexes_cards_and_units_are_conserved(game):
    check_conservation(game)


@seeded(10)
@given(games)
def test_saves_load_by_replay_and_by_snapshot(game):
    check_saves(game)


@seeded(14)
@given(games)
def test_no_objective_leaks_through_scores_views_events_or_a_redeal(game):
    check_secrets(game)


@seeded(12)
@given(games)
def test_queries_agree_with_the_options(game):
    check_queries(game)
