"""Positions from the core's games, and what the arena makes of them."""

from random import Random
from types import SimpleNamespace

import numpy as np

from spacebase_core import new_game
from spacebase_core.spacebase import rules
from spacebase_core.spacebase.admiral import appraiser
from spacebase_core.spacebase.admiral.features import seat_blocks
from spacebase_core.spacebase.cards.model import DEPLOYED, LEVELS
from spacebase_core.spacebase.payout.board import BELOW
from spacebase_core.spacebase.turn import shipyard
from training.arena import INPUTS, MOST_ROUNDS, address

MOST_WAYS = 2000
APPRAISALS = sum(appraiser.BLOCK_SIZES)
UNAPPRAISED = SimpleNamespace(inputs=lambda seat: (*seat, (0,) * APPRAISALS))


def random_play(players, seed, **options):
    """Every decision's state. Each seat starts with six random ships, so that every effect comes up."""
    chance = Random(seed)
    state = new_game(players=players, seed=seed, turn_limit=MOST_ROUNDS, **options).state
    for console in state.consoles:
        for card in [card for level in LEVELS for card in shipyard.draw(state, level, 2)]:
            console.station(card, card.sector)
    if seed % 2:
        _crowd_with_routes(state, chance)
    while state.decision:
        yield state
        rules.apply(state, chance.choice(state.decision.options))


def _crowd_with_routes(state, chance):
    """Few cards with arrows are printed with a sector that one die reaches, where two chains can meet."""
    routed = [card for deck in state.decks.values() for card in deck if card.station.reward.routes]
    state.decks = {
        level: tuple(card for card in deck if card not in routed) for level, deck in state.decks.items()
    }
    for card in routed:
        chance.choice(state.consoles[:2]).station(card, chance.randint(1, 6))


def core_inputs(state, network=UNAPPRAISED):
    """The arena keeps 16 bits, which a few swaps at the largest tables outgrow."""
    seats = map(network.inputs, seat_blocks(state))
    return [tuple(min(number, 2**15 - 1) for block in blocks for number in block) for blocks in seats]


def arena_judgement(arena, box, weights, state):
    inputs, chances = np.empty((box.players, INPUTS), np.int16), np.empty(box.players, np.float32)
    position = written(box, state)
    arena.library.probe_judge(*map(address, (box.numbers, weights, position, inputs, chances)))
    return [tuple(row) for row in inputs.tolist()], chances.tolist()


def arena_outcomes(arena, box, state, card_id=None):
    """The deciding seat's inputs after each way to take the dice, or to use the card."""
    inputs, position = np.empty((MOST_WAYS, INPUTS), np.int16), written(box, state)
    asked = state.decision.seat, card_numbers(box).get(card_id, 0), MOST_WAYS
    count = arena.library.probe_ways(address(box.numbers), address(position), *asked, address(inputs))
    return {tuple(row) for row in inputs[:count].tolist()}


def card_numbers(box):
    return {card.id: number for number, card in enumerate(box.cards, 1)}


def written(box, state):
    number_of = card_numbers(box)

    def padded(cards, length):
        return ([number_of.get(card.id, 0) for card in cards] + [0] * length)[:length]

    numbers = [state.active, state.first, state.round, state.ending, state.overtime, *(state.dice or (0, 0))]
    for level in LEVELS:
        numbers += padded(state.rows[level], 6)
    numbers += padded(state.colonies, 12)
    for console in state.consoles:
        numbers += [console.credits, console.income, console.vp, console.tokens, len(console.dice)]
        numbers += [box.dice.index(die) + 1 for die in console.dice]
        places = list(console.places())
        numbers.append(len(places))
        for card, side, sector in places:
            numbers += [
                number_of[card.id],
                sector + BELOW * (side == DEPLOYED),
                console.charges.get(card.id, 0),
            ]
    return np.array(numbers, np.int32)
