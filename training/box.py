"""The cards and dice of one kind of table, as the arena's `Box` in game.h holds them."""

import numpy as np
from numpy.typing import NDArray

from spacebase_core.spacebase.admiral.appraiser import ship_traits
from spacebase_core.spacebase.admiral.hauls import (
    EARLY,
    LATE,
    amounts,
    charge_haul,
    reward_haul,
    side_haul,
    weight,
)
from spacebase_core.spacebase.cards.model import RELAY, Card, Effect, Reward, Side
from spacebase_core.spacebase.settings import DEFAULTS, settings_of
from spacebase_core.spacebase.turn import miners

MOST_DICE, MOST_PARTS = 32, 3
_KNOWN_TO_THE_ARENA = (
    *("credits", "income", "vp", "tokens", "arrow", "arrows", "diagonal", "any", "claim", "shift", "reroll"),
    *("set_die", "double", "swap", "buy", "buy_into", "exchange", "place_charge", "move_charge", "attack"),
    *("win", "bonus_roll", "peek", "bonus_or_peek"),
)
_KINDS = {kind: number for number, kind in enumerate(_KNOWN_TO_THE_ARENA, 1)}


class Box:
    """Cards and dice are numbered from 1."""

    def __init__(self, players: int, *, remix: int | None = None, **options: bool) -> None:
        """`remix` is a seed for changing the ships, so that no one set is learned by heart."""
        settings = settings_of({**DEFAULTS, **options, "players": players})
        self.players = players
        self.cards = sorted(settings.cards.by_id.values(), key=lambda card: card.id)
        if remix is not None:
            self.cards = _remixed(self.cards, np.random.default_rng(remix))
        self.dice = miners.all_dice() if settings.miners else []
        numbers = [players, len(self.cards) + 1, len(self.dice) + 1, *miners.PRICES]
        numbers += _table([_die(miners.DICE[name]) for name in miners.all_dice()], MOST_DICE)
        numbers += _table([_card(card, players) for card in self.cards], len(self.cards) + 1)
        self.numbers: NDArray[np.int32] = np.array(numbers, np.int32)


def _remixed(cards: list[Card], chance: np.random.Generator) -> list[Card]:
    """A few ships, or most, get another price, a sector, and another ship's deployed side."""
    share, ships = chance.uniform(0.1, 1), [card for card in cards if card.level]

    def changed(ship: Card) -> Card:
        peers = [other for other in ships if other.level == ship.level] if chance.random() < 0.8 else ships
        return Card(
            card_id=ship.id,
            deck=ship.deck,
            name=ship.name,
            cost=max(1, ship.cost + int(chance.integers(-2, 3))),
            sector=int(chance.integers(1, 13)),
            station=ship.station,
            deployed=peers[chance.integers(len(peers))].deployed,
        )

    return [changed(card) if card.level and chance.random() < share else card for card in cards]


def _table(entries: list[list[int]], length: int) -> list[int]:
    blank = [0] * len(entries[0])
    return [number for entry in [blank, *entries] + [blank] * (length - len(entries) - 1) for number in entry]


def _die(die: miners.Die) -> list[int]:
    return [die.colour == "pink", *_reward(die.reward), *_haul(reward_haul(die.reward, EARLY))]


def _card(card: Card, players: int) -> list[int]:
    facts = [card.level, card.cost, card.sector, card.sectors[-1], card.colony_vp, card.deck == RELAY]
    return [
        *facts,
        *ship_traits(card, players),
        *_side(card.station, players),
        *_side(card.deployed, players),
    ]


def _side(side: Side, players: int) -> list[int]:
    numbers = [*_reward(side.reward), *_reward(side.on_doubles), side.room(players), side.price(players)]
    if ability := side.ability:
        numbers += [
            _KINDS.get(ability.moment, 0),
            ability.works(own_turn=False),
            ability.works(own_turn=True),
        ]
    else:
        numbers += [0, 0, 0]
    numbers += _effects(ability.parts if ability else (), MOST_PARTS)
    for doubles in (False, True):
        for stage in (EARLY, LATE):
            numbers += _haul(side_haul(side, players, stage, doubles=doubles))
    return numbers + _haul(charge_haul(side, players, EARLY))


def _reward(reward: Reward) -> list[int]:
    resources = [reward.credits, reward.income, reward.vp, reward.tokens]
    return [*resources, *_effects(reward.routes, 1), *_effects(reward.later, 1)]


def _effects(parts: tuple[Effect, ...], room: int) -> list[int]:
    if len(parts) > room:
        raise ValueError(f"The arena has room for {room} of these effects on one side: {parts}")
    numbers = [number for kind, values in parts for number in (_KINDS[kind], *values, 0, 0, 0)[:4]]
    return numbers + [0] * (4 * room - len(numbers))


def _haul(haul: int) -> list[int]:
    return [*amounts(haul), 0, 0, weight(haul)]
