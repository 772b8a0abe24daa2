"""Seeded positions near the end of a game. Seat 0 holds charged abilities; its VP are the caller's to set."""

from harness.invented_cards import invented_set
from spacebase_core import new_game
from spacebase_core.spacebase.cards.model import DEPLOYED, SECTORS, STATION
from spacebase_core.spacebase.turn.miners import DICE
from tests.spacebase.helpers import EDITIONS

PERSON = 0


def late_position(random, throws, turns):
    """A state in which the round closes within `turns` turns. Its cards lie where `throws` reach them."""
    players = random.choice((2, 2, 2, 2, 3, 3, 4, 5, 6, 7))
    options = {"edition": random.choice(EDITIONS), "frontier": random.random() < 0.5}
    options["miners"] = random.random() < 0.3
    options["turn_limit"] = random.choice((None, None, None, 9, 10))
    options["cards"] = invented_set(random) if random.random() < 0.25 else None
    active = -random.randrange(turns + 1) % players
    layout = {"active": active, "first": (active + random.randint(1, turns)) % players, "round": 9}
    layout |= {"overtime": random.random() < 0.05, "shipyard": [], "colonies": []}
    layout["ending"] = layout["overtime"] or random.random() < 0.15
    cards = new_game("spacebase", players, 1, position=layout, **options).state.settings.cards
    ships = [card for deck in cards.ships.values() for card in deck]
    random.shuffle(ships)
    reached = [
        sector for first, second in throws for sector in (first, second, first + second, first + second)
    ]
    layout["seats"] = [
        _console(random, ships, reached, players, miners=options["miners"], is_person=seat == PERSON)
        for seat in range(players)
    ]
    layout["shipyard"] = [card.id for card in ships[: random.randint(0, 2)]]
    layout["colonies"] = [card.id for card in random.sample(cards.colonies, min(len(cards.colonies), 1))]
    if options["miners"]:
        layout["market"] = []
    state = new_game("spacebase", players, random.randrange(10**6), position=layout, **options).state
    # Nearly bare decks and bag, since every card on sale multiplies the search.
    level = random.randint(1, 3)
    state.decks = {each: deck[: each == level] for each, deck in state.decks.items()}
    state.bag = tuple(random.sample(state.bag, min(len(state.bag), 1)))
    return state


def _console(random, ships, reached, players, *, miners, is_person):
    console = {
        "vp": 0 if is_person else random.randint(33, 41),
        "stationed": {},
        "deployed": {},
        "charges": {},
    }
    console |= {"credits": random.choice((0, 0, 2, 5, 9, 14)), "income": random.choice((0, 0, 3, 8))}
    if miners and is_person:
        console |= {"tokens": random.randint(0, 2), "dice": random.sample(sorted(DICE), random.randint(0, 2))}
    able = random.randint(1, 3) if is_person else int(random.random() < 0.25)
    for wants_ability in [True] * able + [False] * random.randint(1, 4):
        side = random.choice((STATION, DEPLOYED))
        card = _draw(random, ships, side, wants_ability=wants_ability)
        if card is None:
            continue
        sector = str(random.choice(reached if random.random() < 0.7 else SECTORS))
        if side == DEPLOYED:
            console["deployed"].setdefault(sector, []).append(card.id)
        elif console["stationed"].setdefault(sector, card.id) != card.id:
            continue
        if room := card.side(side).room(players):
            console["charges"][card.id] = random.choice((room, room, room, room - 1, 1))
    return console


def _draw(random, ships, side, *, wants_ability):
    """Each kind of effect is as likely as another, however few cards have it. VP come more often."""
    by_kind = {}
    for card in ships:
        if bool(card.side(side).ability) == wants_ability:
            for effect in card.side(side).effects():
                by_kind.setdefault(effect.kind, card)
    if not by_kind:
        return None
    card = by_kind["vp" if "vp" in by_kind and random.random() < 0.3 else random.choice(sorted(by_kind))]
    ships.remove(card)
    return card
