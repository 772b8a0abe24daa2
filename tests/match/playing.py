"""Matches for tests, and people who play them at random."""

import json
from random import Random

from spacebase_core import Seating, bot, new_game
from spacebase_core.interspace.advice.orders import GUARD, TRIP
from spacebase_core.match import Device, Match, load_match
from spacebase_core.match.opening import resume_match

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
TABLES = {
    "spacebase": ("spacebase", "human,cadet", {}),
    "light speed": ("spacebase", "human,human,cadet", {"light_speed": True, "miners": True}),
    "interspace": ("interspace", "human,random", {}),
    "secrecy": ("interspace", "human,random,human", {"rules": "advanced", "secrecy": True}),
}


def seated(game, seats, *, take_backs=False, **more):
    players = tuple(seats.split(","))
    game.seating = Seating(NAMES[: len(players)], players, take_backs)
    return Match(game, **more)


def dealt(name, seats, seed, *, take_backs=False, **options):
    """Played on to the first question."""
    match = seated(new_game(name, len(seats.split(",")), seed, **options), seats, take_backs=take_backs)
    match.run()
    return match


def press(match, *options):
    match.choose(options)
    match.run()


def reopenings(match):
    """As a file would open, and as the page's own storage would."""
    return load_match(match.dumps()), resume_match(match.dumps())


def saved(match):
    """All that is saved, but for the checkpoint, which only says where to start replaying."""
    save = json.loads(match.dumps())
    del save["match"]["checkpoint"]
    save["match"]["orders"].sort()
    return save


def presses(table, seed, count, *, take_backs=False):
    """Yields the match and its device before each press. In InterSpace some presses give orders."""
    name, seats, options = TABLES[table]
    match = dealt(name, seats, seed, take_backs=take_backs, **options)
    device, chance, person = Device(match), Random(seed), bot("cadet", seed)
    for _ in range(count):
        if match.game.over:
            return
        yield match, device
        device.uncover()
        view = device.view
        ready = [option[1] for option in view.decision.options if option[0] == "pick"]
        if view.decision.kind == "move" and ready and chance.random() < 0.3:
            unit = view.game.state.units[chance.choice(ready)]
            goal = chance.choice([unit.hex, chance.choice([*view.table["hexes"]])])
            device.give_orders({str(unit.id): (GUARD if goal == unit.hex else TRIP, goal, "")})
        else:
            device.choose([person.choose(view.game)])
        match.run()
