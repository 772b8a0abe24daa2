"""The built-in cards, against what the manuals say of them."""

from collections import Counter
from importlib.resources import files

import pytest

from spacebase_core.spacebase.cards.sets import built_in
from spacebase_core.spacebase.cards.sheets import read_sheet, write_sheet

CARDS = list(built_in("base").values())


def test_the_box_holds_12_starting_ships_48_48_and_36_ships_and_12_colonies():
    assert Counter(card.deck for card in CARDS) == {"start": 12, "1": 48, "2": 48, "3": 36, "colony": 12}


@pytest.mark.parametrize(("deck", "each"), [("start", 1), ("1", 4), ("2", 4), ("3", 3), ("colony", 1)])
def test_each_deck_is_spread_evenly_over_the_sectors(deck, each):
    assert Counter(card.sector for card in CARDS if card.deck == deck) == dict.fromkeys(range(1, 13), each)


@pytest.mark.parametrize(("level", "cheapest", "dearest"), [(1, 2, 5), (2, 6, 9), (3, 12, 14)])
def test_each_level_has_its_own_range_of_costs(level, cheapest, dearest):
    costs = [card.cost for card in CARDS if card.level == level]
    assert (min(costs), max(costs)) == (cheapest, dearest)


def test_a_colony_gives_its_sector_plus_two_vp_at_three_credits_each():
    colonies = {(card.sector, card.colony_vp, card.cost) for card in CARDS if card.is_colony}
    assert colonies == {(sector, sector + 2, 3 * (sector + 2)) for sector in range(1, 13)}


def test_the_cards_in_doubt_say_so():
    assert {card.id for card in CARDS if card.note} == {"volynov", "kovalyonok", "glenn"}


def test_no_two_built_in_cards_share_an_id():
    ids = [card_id for table in ("base", "relays", "frontier") for card_id in built_in(table)]
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize("table", ["base", "relays"])
def test_the_built_in_tables_are_written_back_letter_for_letter(table):
    source = (files("spacebase_core.spacebase.cards") / f"{table}.csv").read_text(encoding="utf-8")
    assert write_sheet(read_sheet(source)) == source
