"""Seeded damage to saves, positions and card tables: each is refused with GameError, or can be played."""

import json
from random import Random

import pytest

from spacebase_core import GameError, loads, new_game
from spacebase_core.spacebase.cards.sheets import normalised
from tests.spacebase.invented_cards import invented_set
from tests.table.helpers import play, under_way

TRIES = 300
ODD_VALUES = (None, True, -1, 0, 1, 2, 7, 13, 10**40, 1.5, "", "ride", "station", "\ud800", [], [[]], [0], {})
ODD_BYTES = (b'"', b",", b";", b"\n", b"\r", b"\t", b"\0", b"\xff", b"+", b":", b"/", b"9", b"0", b"out", b"")


def places(value):
    """Every (container, key) inside plain data."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def damage(data, random):
    """Change one value, in a branch chosen evenly so that long lists do not take all the blows."""
    key = random.choice(list(data))
    spots = [(data, key), *places(data[key])]
    container, key = random.choice(spots)
    other, other_key = random.choice(spots)
    kind = random.randrange(4)
    if kind == 0:
        del container[key]
    elif kind == 1 and isinstance(container, list):
        container.insert(key, container[key])
    else:
        container[key] = json.loads(json.dumps(other[other_key] if kind == 2 else random.choice(ODD_VALUES)))


def refused(start):
    """Whatever is not refused must play on, and save."""
    try:
        game = start()
    except GameError as error:
        message = str(error)
    else:
        play(game, 30)
        assert game.over == bool(game.winners)
        assert json.loads(game.dumps())["state"]["turn"] == game.view(0)["turn"]
        return False
    assert message.isprintable()
    return True


def saves_at_each_kind_of_decision(random):
    """Without their past, so that loading is quick and rests on the snapshot."""
    saves = {}
    for edition in (2022, 2018):
        game = new_game("spacebase", 3, 1, miners=True, edition=edition, cards=invented_set(random))
        while not game.over:
            if (edition, game.decision.kind) not in saves:
                saves[edition, game.decision.kind] = game.redeal(game.decision.seat, 1).dumps()
            game.apply(random.choice(game.decision.options))
    return list(saves.values())


@pytest.mark.parametrize("part", ["envelope", "snapshot", "turn in progress"])
def test_a_damaged_save_raises_nothing_but_game_error(part):
    random = Random(part)
    saves = (
        [under_way(25, miners=True).dumps()] if part == "envelope" else saves_at_each_kind_of_decision(random)
    )
    outcomes = set()
    for _ in range(TRIES):
        save = json.loads(random.choice(saves))
        if part == "turn in progress":
            turn = {key: save["state"].pop(key) for key in ("pending", "payout", "dice")}
            damage(turn, random)
            save["state"] |= turn
        else:
            damage(save if part == "envelope" else save["state"], random)
        outcomes.add(refused(lambda save=save: loads(json.dumps(save))))
    assert outcomes == {True, False}


def test_a_damaged_position_raises_nothing_but_game_error():
    random, view = Random(1), under_way(300, players=6, miners=True).view()
    outcomes = set()
    for _ in range(TRIES):
        layout = json.loads(json.dumps({**view, "rolls": [[1, 2]]}))
        damage(random.choice((layout, *layout["seats"][:2])), random)
        outcomes.add(refused(lambda layout=layout: new_game("spacebase", 6, 1, miners=True, position=layout)))
    assert outcomes == {True, False}


def test_a_damaged_card_table_raises_nothing_but_game_error():
    random = Random(1)
    header, *rows = (row for row in invented_set(random).splitlines() if ",out," not in row)
    table = "\n".join([header, *(row for row in rows if row.startswith("ship-"))][:8])
    outcomes = set()
    for _ in range(TRIES):
        data = bytearray(table.encode(random.choice(("utf-8", "utf-8", "utf-16"))))
        start = random.randrange(len(data))
        data[start : start + random.choice((0, 1, 5, 9999))] = random.choice(ODD_BYTES)
        outcomes.add(refused(lambda data=data: new_game(seed=1, cards=normalised(bytes(data)))))
    assert outcomes == {True, False}
