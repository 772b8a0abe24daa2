"""Setting up InterSpace positions and playing them."""

import json
from random import Random

from spacebase_core import loads, new_game
from spacebase_core.interspace.map import geometry
from spacebase_core.interspace.map.terrain import HOME_WORLDS, PLANETS
from spacebase_core.interspace.model.units import UNITS
from spacebase_core.interspace.vocabulary.values import DEFAULT_STANCES, STANCES

# Where a position puts things unless it says otherwise. Seat 1 has the same in region 1, with Looma.
HOME, COLONY, ASTEROIDS, EMPTY = "0:0,0", "0:1,0", "0:-1,0", "0:0,1"
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
ODD_HEXES = (
    *("asteroids", "black_hole", "dust_cloud", "nebula", "neutron_star", "pulsar") * 2,
    *("null_space", "Aleph-Prime", "Aleph-Null", *PLANETS[:6]),
)


def game_at(rules="standard", players=2, options=None, **position):
    return new_game("interspace", players=players, seed=7, rules=rules, position=position, **(options or {}))


def unit(seat, kind, place, count=1, **cargo):
    return {"seat": seat, "kind": kind, "hex": place, "count": count, "cargo": cargo}


def ids(game, seat, kind=None, place=None):
    return [
        found.id
        for found in game.state.units_of(seat)
        if kind in (None, found.kind) and place in (None, found.hex)
    ]


def play(game, *options):
    """Apply each option, a bare verb standing for an option of one word, and return all the events."""
    return [
        event for option in options for event in game.apply((option,) if isinstance(option, str) else option)
    ]


def send(game, group, goal):
    return play(game, *(("pick", number) for number in group), ("go", goal))


def of_kind(events, kind):
    return [event for event in events if event[0] == kind]


def from_snapshot_alone(game):
    """Load a save whose choices no longer replay, as after a change of rules."""
    save = json.loads(game.dumps())
    save["choices"].insert(0, [0, "gone", ["gone"]])
    save["events"].insert(1, [])
    return loads(json.dumps(save))


def crowded_position(seed, players):
    """Everyone in one small region full of hazards, with fleets close enough to fight at once."""
    random = Random(seed)
    places = [geometry.hex_at(0, q, r) for q in range(-3, 4) for r in range(-3, 4) if abs(q + r) <= 3]
    words = [*HOME_WORLDS[:players], *ODD_HEXES]
    words += ["empty"] * (len(places) - len(words))
    random.shuffle(words)
    hexes = dict(zip(places, words, strict=True))
    planets = {
        name: {
            "owner": index % players,
            "industry": random.randint(1, 4),
            "tech": random.randint(1, 8),
            "stock": {"ious": random.randint(0, 30), "ore": random.randint(0, 3)},
        }
        for index, name in enumerate(PLANETS[:4])
    }
    busy = random.sample([place for place, word in hexes.items() if word != "null_space"], 5)
    busy += [place for place, word in hexes.items() if word in ("Kor", "Looma", "Undor", "asteroids")]
    kinds = [kind for kind in UNITS if kind != "galaxy_station"]
    units = [
        unit(seat, random.choice(kinds), place, random.randint(1, 2))
        for seat in range(players)
        for place in random.sample(busy, 4)
        for _ in range(3)
    ]
    units += [unit(seat, "transport", random.choice(busy), ore=2, ious=1) for seat in range(players)]
    seats = [
        {
            "stances": {
                str(rival): {topic: random.choice(STANCES) for topic in DEFAULT_STANCES}
                for rival in range(players)
            }
        }
        for _ in range(players)
    ]
    step = random.choice(("economy", "movement", "contact"))
    return {"hexes": hexes, "planets": planets, "units": units, "seats": seats, "step": step}


def fleet_of(game, seat, place=None):
    return sorted(game.state.units[number].kind for number in ids(game, seat, place=place))


def verbs(game, verb):
    """What follows the verb, in each option that has it."""
    return [option[1:] for option in game.decision.options if option[0] == verb]


def until(game, kind, seat=None):
    """Take first options up to a decision of this kind, and return the events on the way."""
    events = []
    for _ in range(200):
        if game.decision.kind == kind and seat in (None, game.decision.seat):
            return events
        events += game.apply(game.decision.options[0])
    raise AssertionError(f"No {kind} decision came.")


def effects(game, card):
    """The amount of each time that a card has taken effect."""
    return [event[3] for event in of_kind(game.events, "effect") if event[2] == card]


def row(*words):
    """Hexes in a line going east from seat 0's colony, at 0:2,0 and on."""
    return {f"0:{q},0": word for q, word in enumerate(words, 2)}


def battle(attackers, defenders, dice, rules="standard", place=EMPTY, **position):
    """Seat 0 attacks seat 1, both in support. Fleets are kinds of unit, numbered from 1 and from 100001."""
    units = [unit(seat, kind, place) for seat, fleet in enumerate((attackers, defenders)) for kind in fleet]
    units += position.pop("units", [])
    planets = {"Kor": {"owner": 1}, **position.pop("planets", {})}
    game = game_at(rules, step="contact", units=units, dice=dice, planets=planets, **position)
    if ("attack", place) in game.decision.options:
        play(game, ("attack", place))
    return game


def shots(game):
    """The kind, die and hits of every shot so far."""
    return [event[3:6] for event in of_kind(game.events, "fired")]


def losses(game):
    return [(event[1], event[3], event[5]) for event in of_kind(game.events, "lost")]
