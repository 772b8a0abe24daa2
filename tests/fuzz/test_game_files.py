"""Seeded damage to saves, reports, positions and card tables: each is refused, or can be drawn and played."""

import json
from functools import cache

import pytest

from harness.interspace_play import lively_choice
from harness.invented_cards import invented_set
from spacebase_core import GAMES, GameError, loads, new_game
from spacebase_core.reports import Attempt, read_game_file, reproduce, write_report
from spacebase_core.spacebase.cards.sheets import normalised
from tests.fuzz.damage import damage, damaged_bytes, seeded
from tests.fuzz.outcomes import check_plays_on, refused
from tests.interspace.helpers import crowded_position, unit
from tests.interspace.properties.test_advanced_properties import eventful_position
from tests.table.helpers import play, under_way

TRIES = 60
TURN_IN_PROGRESS = {
    "spacebase": ("pending", "payout", "dice"),
    "interspace": ("pending", "battle", "picked", "opening"),
}
ALL_DECKS = dict.fromkeys(("breakthroughs", "colonization_cards", "encounters"), True)
each_game = pytest.mark.parametrize("name", GAMES)


def varied_games(name, random):
    if name == "spacebase":
        for edition in (2022, 2018):
            yield new_game(name, 3, 1, miners=True, edition=edition, cards=invented_set(random))
        return
    seed = random.randrange(1000)
    for options in ({"rules": "basic"}, {"secrecy": True}):
        yield new_game(name, 2, seed, turn_limit=2, position=crowded_position(seed, 2), **options)
    yield new_game(
        name, 3, seed, turn_limit=2, rules="advanced", position=eventful_position(seed, 3, ALL_DECKS)
    )


@cache
def saves_at_each_kind_of_decision(name):
    """Without their past, so that loading is quick and rests on the snapshot."""
    saves, random = {}, seeded(name)
    for number, game in enumerate(varied_games(name, random)):
        while not game.over:
            if (number, game.decision.kind) not in saves:
                saves[number, game.decision.kind] = game.redeal(game.decision.seat, 1).dumps()
            game.apply(lively_choice(game, random))
        saves[number, "over"] = game.redeal(0, 1).dumps()
    return list(saves.values())


def early_game(name):
    return (
        under_way(25, miners=True)
        if name == "spacebase"
        else play(new_game(name, seed=1, rules="advanced"), 40)
    )


@each_game
@pytest.mark.parametrize("part", ["bytes", "envelope", "events", "snapshot", "turn in progress"])
def test_a_damaged_save(name, part):
    random = seeded(part)
    has_past = part in ("bytes", "envelope", "events")
    saves = [early_game(name).dumps()] if has_past else saves_at_each_kind_of_decision(name)

    def damaged_save():
        save = json.loads(text := random.choice(saves))
        if part == "bytes":
            return damaged_bytes(text, random)
        if part == "events":
            save["choices"][0][2] = ["gone"]  # events are read only if the choices do not replay
            damage({index: batch for index, batch in enumerate(save["events"]) if batch}, random)
        elif part == "turn in progress":
            turn = {key: save["state"].pop(key) for key in TURN_IN_PROGRESS[name]}
            damage(turn, random)
            save["state"] |= turn
        else:
            damage(save if part == "envelope" else save["state"], random)
        return json.dumps(save)

    assert {refused(lambda: loads(damaged_save())) for _ in range(TRIES)} == {True, False}


@each_game
def test_a_damaged_report(name):
    random, game = seeded("report"), early_game(name)
    attempts = (Attempt(bot="captain"), Attempt(options=game.decision.options[:1]))

    def read():
        written = json.loads(write_report(ValueError("a bug"), game.dumps(), random.choice(attempts), "1"))
        damage(written, random)
        found, report = read_game_file(json.dumps(written))
        assert reproduce(report) is None
        return found

    outcomes = {refused(read, lambda found: found and check_plays_on(found)) for _ in range(TRIES)}
    assert outcomes == {True, False}


def test_a_damaged_position_of_spacebase():
    random, view = seeded("position"), under_way(300, players=6, miners=True).view()

    def start():
        layout = json.loads(json.dumps({**view, "rolls": [[1, 2]]}))
        damage(random.choice((layout, *layout["seats"][:2])), random)
        return new_game("spacebase", 6, 1, miners=True, position=layout)

    assert {refused(start) for _ in range(2 * TRIES)} == {True, False}


@pytest.mark.parametrize("rules", ["basic", "standard", "advanced"])
def test_a_damaged_position_of_interspace(rules):
    random = seeded(rules)

    def start():
        seed = random.randrange(1000)
        layout = eventful_position(seed, 2, ALL_DECKS) if rules == "advanced" else crowded_position(seed, 2)
        damage(layout, random)
        return new_game("interspace", 2, seed, rules=rules, position=layout)

    assert {refused(start) for _ in range(TRIES // 2)} == {True, False}


def test_a_position_with_endless_units_is_refused():
    with pytest.raises(GameError, match="at most 1,000 units"):
        new_game("interspace", position={"units": [unit(0, "scout", "0:0,0", 100)] * 1000})


def test_a_damaged_card_table():
    random = seeded("cards")
    header, *rows = (row for row in invented_set(random).splitlines() if ",out," not in row)
    table = "\n".join([header, *(row for row in rows if row.startswith("ship-"))][:8])
    outcomes = {
        refused(lambda: new_game(seed=1, cards=normalised(damaged_bytes(table, random))))
        for _ in range(3 * TRIES)
    }
    assert outcomes == {True, False}
