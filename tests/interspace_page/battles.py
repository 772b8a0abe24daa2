"""Fleets that meet at Mervtu."""

from random import Random

from harness.interspace_play import lively_choice
from spacebase_core import new_game
from spacebase_core.interspace.advanced.cards import BREAKTHROUGHS
from spacebase_core.interspace.model.units import STATIONS, WARSHIPS
from tests.interspace_page.tables import unit

MERVTU = "0:2,0"


def at_mervtu(*units, seed=1, industry=3, tech=2, seats=({"level": 5}, {}), options=None, **table):
    position = {
        "step": "contact",
        "hexes": {MERVTU: "Mervtu"},
        "planets": {"Mervtu": {"owner": 1, "industry": industry, "tech": tech}},
        "units": list(units),
        "seats": list(seats),
    }
    return new_game("interspace", seed=seed, position=position | table, **(options or {}))


def random_contact(seed):
    chance = Random(seed)
    rules = chance.choice(("basic", "standard", "standard", "advanced", "advanced"))
    units = [unit(0, "assault_boat", MERVTU, chance.randint(1, 5)), unit(0, "battleship", MERVTU)]
    for seat, kinds in enumerate(
        (sorted(WARSHIPS), ["scout", "transport", *sorted(WARSHIPS), *sorted(STATIONS)])
    ):
        units += [unit(seat, kind, MERVTU, chance.randint(1, 2)) for kind in chance.sample(kinds, 2)]
    seats = [{"level": 8}, {"level": 8}]
    for seat in seats if rules == "advanced" else ():
        seat["breakthroughs"] = chance.sample(list(BREAKTHROUGHS), 7)
    options = {"rules": rules, "secrecy": rules != "basic" and chance.random() < 0.3}
    levels = {"industry": chance.randint(1, 5), "tech": chance.randint(1, 7)}
    return at_mervtu(*units[: chance.choice((4, 6, 6, 6))], seed=seed, seats=seats, options=options, **levels)


def fighting(seed):
    """One game: at each decision of a random contact that is boldly played, and then after it."""
    game, chance = random_contact(seed), Random(seed)
    while game.decision and (game.state.phase, game.state.active) == ("contact", 0):
        yield game
        verbs = ("attack", "bombard", "invade", "retreat")
        bold = [option for option in game.decision.options if option[0] in verbs]
        game.apply(chance.choice(bold) if bold and chance.random() < 0.9 else lively_choice(game, chance))
    yield game


def great_fleets(more=0):
    """Every size of warship, and with `more`, crowds of the small ones."""
    own = {"battleship": 1, "cruiser": 1, "destroyer": 2 + more // 6, "assault_boat": 2 + more // 3}
    own |= {"patrol_boat": 2 + more, "scout": 1}
    theirs = {"region_station": 1, "cruiser": 1 + more // 5, "destroyer": 1, "patrol_boat": 3 + more}
    fleets = enumerate((own, theirs | {"colony_ship": 1}))
    units = [unit(seat, kind, MERVTU, count) for seat, fleet in fleets for kind, count in fleet.items()]
    return at_mervtu(*units, seed=3, seats=({"level": 7}, {"level": 6}))


def three_contacts():
    """A fleet to fight at Mervtu, scouts that an unarmed ship meets, and a planet with no guard."""
    return at_mervtu(
        *(unit(0, "assault_boat", MERVTU, 4), unit(1, "assault_boat", MERVTU, 2)),
        *(unit(0, "transport", "0:3,0"), unit(1, "scout", "0:3,0", 2)),
        unit(0, "assault_boat", "0:2,1", 2),
        hexes={MERVTU: "Mervtu", "0:3,0": "empty", "0:2,1": "Solne"},
        planets={name: {"owner": 1, "industry": 2, "tech": 2} for name in ("Mervtu", "Solne")},
    )
