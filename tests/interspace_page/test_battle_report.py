"""The battle report tells the whole of a contact, as the engine played it."""

import re
from collections import Counter

from spacebase_core import new_game
from spacebase_core.interspace.model.units import GUISES
from tests.interspace.helpers import until
from tests.interspace_page.battles import MERVTU, at_mervtu, fighting
from tests.interspace_page.tables import NAMES, Table, parts, staged, text_of, unit

HOME, COLONY = "0:0,0", "0:1,0"
PRICES = {
    "scout": 6, "transport": 4, "patrol boat": 2, "assault boat": 6, "destroyer": 10, "cruiser": 14,
    "battleship": 18, "system station": 6, "region station": 12, "galaxy station": 24,
}  # fmt: skip


def report_on(table):
    return next(iter(parts(table.draw(), "report")), None)


def dice_in(node):
    return Counter(int(face) for face in re.findall(r'aria-label="Rolled (\d)', node.html))


def dice_of(events):
    where = {"fired": slice(4, 5), "bombarded": 3, "invaded": 4}
    return Counter(die for event in events if event[0] in where for die in event[where[event[0]]])


def test_boats_lost_to_a_planets_fire_are_among_the_losses():
    fleet = unit(0, "destroyer", MERVTU), unit(0, "assault_boat", MERVTU, 2), unit(1, "scout", MERVTU)
    table = Table(at_mervtu(*fleet, dice=[1, 6, 6, 1, 6, 6]), people=1)
    table.play("Attack at Mervtu", "Fight it out for me", "2 boats: 93%")

    told = text_of(report_on(table))
    assert "shoots down 1" in told
    assert "Ann scored 1 hit and lost an assault boat, worth 6 IOUs." in told


def test_a_long_contact_shows_every_die_and_comes_back_for_each_attack_on_the_planet():
    fleet = unit(0, "assault_boat", MERVTU, 14), unit(0, "battleship", MERVTU)
    seats = {"level": 5, "stances": {"1": {"truce": "never", "retreat": "never"}}}, {}
    table = Table(at_mervtu(*fleet, unit(1, "system_station", MERVTU, 8), seed=4, seats=seats), people=1)
    table.play("Attack at Mervtu", "Fight it out for me")
    assert dice_in(report_on(table)).total() > 30

    for press, outcome in (("Bombard Mervtu", "Ann bombards"), ("Conquer Mervtu", "Ann takes Mervtu")):
        table.view.on_deselect()  # the planet's panel offers the same with fewer ships
        table.play(press)
        assert outcome in text_of(report_on(table))
        assert dice_in(report_on(table)) == dice_of(table.match.game.events)
    table.view.on_close_report()
    assert report_on(table) is None


def attacked_twice():
    """Bo acts first, and is about to fall on two scouts."""
    places = "0:0,1", "0:-1,1"
    units = [unit(seat, kind, place) for place in places for seat, kind in enumerate(("scout", "cruiser"))]
    position = {"step": "contact", "order": [1, 0], "active": 1, "dice": [1, 1]}
    game = new_game("interspace", seed=1, position={"units": [*units, unit(0, "scout", HOME)], **position})
    while game.decision.kind != "move":
        game.apply(next((o for o in game.decision.options if o[0] == "attack"), game.decision.options[0]))
    return game


def test_every_battle_of_a_rivals_turn_is_reported_even_if_an_order_has_moved_since():
    table = Table(attacked_twice(), people=1)
    table.device.choose([("pick", 3), ("go", COLONY)])  # as an order does, without a press
    told = text_of(report_on(table))
    assert (told.count("Bo wins the battle."), told.count("Ann lost a scout, worth 6 IOUs.")) == (2, 2)

    assert report_on(Table(table.match.game, people=1)) is None  # after a reload


def test_the_berserkers_battle_and_bombardment_are_one_contact():
    units = unit(0, "scout", COLONY), unit(9, "battleship", "0:2,0")
    for side in range(1, 7):  # one of them leads to Kor
        table = Table(staged(*units, step="contact", hexes={"0:2,0": "empty"}, dice=[side, 1, 3]), people=1)
        if report := report_on(table):
            break
    assert len(parts(report, "is-contact")) == 1
    assert "Ann lost a scout, worth 6 IOUs." in text_of(report)
    assert "bombards Kor for 3 damage" in text_of(report)


def test_a_station_with_plasma_cannons_shows_every_die_that_it_throws():
    units = unit(0, "battleship", "0:0,1", 3), unit(1, "galaxy_station", "0:0,1")
    game = staged(*units, theirs=["plasma_cannons"], step="contact", dice=[1] * 20)
    game.apply(("attack", "0:0,1"))
    until(game, "hit")
    assert dice_in(Table(game).draw()) == dice_of(game.events) == {1: 6}


def tallied(told, name):
    """The hits, the lost units and their price that a report puts down to a player, in all its contacts."""
    hits, lost, worth = 0, Counter(), 0
    for scored, fleet, price in re.findall(
        rf"{name} (?:scored (\d+) hits? and )?lost ([^.]+?)(?:, worth (\d+) IOUs)?\.", told
    ):
        hits, worth = hits + int(scored or 0), worth + int(price or 0)
        for count, kind in re.findall(r"\b(an?|\d+) (.+?)s?(?:, | and |$)", fleet):
            lost[kind] += int(count) if count.isdigit() else 1
    return hits, lost, worth


def check_report(seed):
    """Returns the kinds of event that the contact held."""
    *_, game = fighting(seed)
    events = game.events
    starts = [
        n for n, event in enumerate(events) if event[0] in ("battle", "bombarded", "invaded", "conquered")
    ]
    if not starts:
        return set()
    ends = [n for n, event in enumerate(events) if event[0] in ("active", "turn") and n > starts[0]]
    events = events[starts[0] : min(ends, default=None)]
    for seat in (0, 1):
        table = Table(game, viewer=seat)
        report = report_on(table)
        told = text_of(report)
        assert dice_in(report) == dice_of(events)
        for side in (0, 1):
            own = [event for event in events if event[1] == side]
            hits = sum(event[5] for event in own if event[0] == "fired")
            lost = Counter(GUISES[event[3]] for event in own if event[0] == "lost")
            worth = sum(PRICES[name] * count for name, count in lost.items())
            assert tallied(told, NAMES[side]) == (hits, lost, worth)
        kinds = (
            "battle_over",
            "bombarded",
            "invaded",
            "conquered",
            "depopulated",
            "retreated",
            "rolled",
            "gained",
        )
        for line in table.match.game.story([event for event in events if event[0] in kinds]):
            assert line.text in told
    return {event[0] for event in events}


def test_both_sides_are_told_every_die_loss_and_outcome():
    seen = set().union(*map(check_report, range(60)))
    assert seen >= {"fired", "lost", "retreated", "bombarded", "invaded", "conquered", "rolled", "gained"}
