"""What the Frontier fleet promises about its ships. benchmarks.frontier_prices checks their prices."""

from collections import Counter

from spacebase_core.spacebase.cards.sets import built_in

FLEET = list(built_in("frontier").values())
BASE = list(built_in("base").values())


def kinds(card):
    return {effect.kind for side in (card.station, card.deployed) for effect in side.effects()}


def test_there_is_one_ship_for_each_level_and_sector():
    places = Counter((card.level, card.sector) for card in FLEET)
    assert places == {(level, sector): 1 for level in (1, 2, 3) for sector in range(1, 13)}


def test_every_ship_earns_patrol_tokens():
    assert all("tokens" in kinds(card) for card in FLEET)


def test_every_command_station_mechanism_is_used():
    assert set().union(*map(kinds, FLEET)) >= {"arrows", "diagonal", "any", "bonus_roll", "peek"}
    assert any(card.variable for card in FLEET)
    sides = [side for card in FLEET for side in (card.station, card.deployed)]
    assert {bool(side.reward.parts) for side in sides if side.hard_way} == {True, False}
    assert {part.values for side in sides for part in side.effects() if part.kind == "any"} == {(2,), (3,)}


def test_costs_lie_in_the_range_of_their_level():
    for card in FLEET:
        costs = [other.cost for other in BASE if other.level == card.level]
        assert min(costs) <= card.cost <= max(costs)


def test_each_ship_is_labelled_as_our_design_and_replaces_no_other():
    assert all("This project's design" in card.note for card in FLEET)
    assert not {card.id for card in FLEET} & {card.id for card in BASE}
