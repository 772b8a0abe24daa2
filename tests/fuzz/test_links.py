"""A shared link deals the same game, and a damaged one deals some valid game or names its fault."""

import json
from urllib.parse import parse_qsl, urlencode

import pytest

from harness.card_tables import card_table, ship
from spacebase_core import GameError, Seating, new_game
from tests.fuzz.damage import ODD_VALUES, damaged_bytes, seeded
from tests.fuzz.outcomes import refused

# isort: split
from spacebase_web.shell.play.dealing import read_link, write_link

DEALS = [
    ("spacebase", {}),
    ("spacebase", {"miners": True, "edition": 2018, "turn_limit": 9, "cards": card_table(ship("a", "1 vp"))}),
    ("spacebase", {"position": {"rolls": [[1, 2]], "seats": [{"credits": 4}, {}]}}),
    ("interspace", {"rules": "basic", "turn_limit": 9}),
    ("interspace", {"secrecy": True, "objectives": True, "variable_space": -5, "limits": {"scout": 3}}),
    ("interspace", {"rules": "advanced"}),
    ("interspace", {"rules": "advanced", "encounters": False}),
]
OTHER_KEYS = ("names", "players", "pace", "take_backs", "position", "cards", "limits", "self", "\0", "")


def shared(name, options):
    game = new_game(name, seed=5, **options)
    game.seating = Seating(("You", "Vega"), ("human", "captain"))
    return game, write_link("", game).removeprefix("?")


@pytest.mark.parametrize(("name", "options"), DEALS)
def test_a_shared_link_deals_the_same_game(name, options):
    game, query = shared(name, options)
    dealt = read_link(query, "You", lambda _: 0).game
    assert (dealt.options, dealt.view(0), dealt.seating) == (game.options, game.view(0), game.seating)


def test_a_damaged_link():
    random, queries = seeded("links"), [shared(*deal)[1] for deal in DEALS]

    def read():
        query = random.choice(queries)
        if random.random() < 0.3:
            return read_link(damaged_bytes(query, random).decode("latin-1"), "You", lambda _: 0).game
        given, odd = dict(parse_qsl(query)), random.choice(ODD_VALUES)
        given[random.choice([*given, *OTHER_KEYS])] = odd if isinstance(odd, str) else json.dumps(odd)
        return read_link(urlencode(given, errors="surrogatepass"), "You", lambda _: 0).game

    assert {refused(read) for _ in range(400)} == {True, False}


@pytest.mark.parametrize(
    ("value", "cause"),
    [("{" + "[" * 40, "over 32 levels"), ("x" * 100_000, "over 100,000 characters")],
    ids=len,
)
def test_a_link_past_the_limits_is_refused(value, cause):
    with pytest.raises(GameError, match=cause):
        read_link(f"game=spacebase&position={value}", "You", lambda _: 0)
