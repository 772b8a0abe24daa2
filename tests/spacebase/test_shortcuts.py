"""What the engine keeps or skips for speed, against the plain way, at every decision of seeded games."""

from random import Random

import pytest

from spacebase_core import new_game
from spacebase_core.spacebase import rules
from spacebase_core.spacebase.cards.model import DEPLOYED, RESOURCES, SECTORS, STATION, VACANT
from spacebase_core.spacebase.cards.sets import all_built_in
from spacebase_core.spacebase.payout import rewards
from spacebase_core.spacebase.payout.payment import leaves_a_choice, payment_of
from spacebase_core.spacebase.payout.trials import after
from spacebase_core.spacebase.turn import allocation, shipyard


@pytest.fixture(scope="module")
def moves():
    """Each state, with the option that was played in it."""
    found = []
    for seed, players in enumerate((2, 3, 4, 6, 2, 5)):
        random, options = Random(seed), {"edition": (2022, 2018)[seed % 2], "miners": seed > 2}
        state = new_game(players=players, seed=seed, turn_limit=12, **options).state
        share_out_ships_with_abilities(state, random)
        while state.decision:
            found.append((state.copy(), random.choice(state.decision.options)))
            rules.apply(state, found[-1][1])
    assert {"buy", "exchange", "double", "follow"} <= {option[0] for _, option in found}
    assert {"swap", "colony"} <= {event[0] for move in found for event in after(*move).events}
    return found


def share_out_ships_with_abilities(state, random):
    """Into the low sectors, where they are soon charged."""
    ships = [card for deck in state.decks.values() for card in deck if card.station.ability]
    state.decks = {
        level: tuple(card for card in deck if card not in ships) for level, deck in state.decks.items()
    }
    for card in random.sample(ships, len(ships)):
        random.choice(state.consoles).station(card, random.randint(1, 8))


def test_a_payment_is_the_sum_of_its_cards():
    random, cards = Random(1), list(all_built_in().values())
    for _ in range(500):
        stack, side = tuple(random.sample(cards, random.randint(0, 4))), random.choice((STATION, DEPLOYED))
        usual = payment_of(stack, side, 5)
        for doubles, payment in ((False, usual), (True, usual.hard_way or usual)):
            paid = {card.id: card.side(side).pays(doubles) for card in stack}
            sums = [sum(getattr(reward, resource) for reward in paid.values()) for resource in RESOURCES]
            assert [getattr(payment, resource) for resource in RESOURCES] == sums
            assert payment.events[6] == ("paid", 6, side, 5, *sums)
            assert payment.charged == tuple(card.id for card in stack if card.side(side).ability)
            assert payment.later == tuple((card, part) for card in paid for part in paid[card].later)
            routes = [(index, route) for index, card in enumerate(paid) for route in paid[card].routes]
            assert payment.routes == sorted(routes, key=lambda entry: (leaves_a_choice(entry[1]), entry[0]))
            assert payment.is_plain == all(card.side(side).is_plain for card in stack)


def test_what_a_console_has_noted_is_true_of_its_cards(moves):
    for state, _ in moves:
        console = state.consoles[state.decision.seat]
        for side, payments in ((STATION, console.on_own_rolls), (DEPLOYED, console.on_other_rolls)):
            for sector in SECTORS:
                assert parts(payments[sector]) == parts(
                    payment_of(console.cards_at(side, sector), side, sector)
                )
        assert console.cards() == [place.card for place in console.places()]
        assert console.closed == tuple(sector for sector in SECTORS if console.stationed[sector].is_colony)
        showing = sorted((card.id, card.side(side)) for card, side, _ in console.places())
        squared = [(card_id, side) for card_id, side in showing if side.ability]
        assert list(console.squared.items()) == squared
        assert console.has_double == any(side.ability.moment == "double" for _, side in squared)
        ready = {}
        for card_id, side in squared:
            if console.charges.get(card_id, 0) >= side.price(console.players):
                ready.setdefault(side.ability.moment, []).append((card_id, side.ability))
        assert console.ready == ready


def parts(payment):
    return payment.events, payment.charged, payment.routes, payment.later


def test_the_buys_on_sale_are_every_affordable_card_in_each_of_its_open_sectors(moves):
    for state, _ in moves:
        console = state.consoles[state.decision.seat]
        assert shipyard.buys_on_sale(state, console) == [
            ("buy", card.id, sector)
            for card in shipyard.cards_on_sale(state)
            for sector in card.sectors
            if card.cost <= console.credits and not console.stationed[sector].is_colony
        ]


def test_a_roll_pays_the_same_when_its_chains_are_recorded(moves, monkeypatch):
    def outcome(state, option):
        twin = after(state, option)
        return twin.events, twin.decision, rules.snapshot(twin)["seats"]

    def by_chains(state, seat, starts):
        rewards.queue_chains(state, seat, STATION if state.is_roller(seat) else DEPLOYED, starts)

    takes = [(state, option) for state, option in moves if option[0] in ("dice", "sum")]
    quickly = [outcome(*take) for take in takes]
    monkeypatch.setattr(allocation, "collect", by_chains)
    assert [outcome(*take) for take in takes] == quickly


def test_a_turn_begins_with_full_rows_as_far_as_the_decks_last(moves):
    for state in [state for state, _ in moves if state.decision.kind == "roll" and not state.tally]:
        for level, row in state.rows.items():
            assert VACANT not in row
            assert len(row) == shipyard.ROW_LENGTH or not state.decks[level]
