"""A damaged turn link opens some valid game or names its fault, even if its checksum has been made to fit."""

import json
from functools import cache
from itertools import islice

from harness.turn_links import Friends, dealt, opened, play_here
from spacebase_core.match import load_match
from spacebase_core.match.links import packing
from tests.fuzz.browserless import draw_match
from tests.fuzz.damage import damage, damaged_bytes, seeded
from tests.fuzz.outcomes import refused


@cache
def samples():
    """Links, each with what its addressee had saved."""
    tables = (dealt("spacebase", "human,link,cadet,human", 1), dealt("interspace", "link,human", 2))
    return [(sent[2].code, sent[1].by) for sent in ([*islice(Friends(it).links(), 3)] for it in tables)]


def check_plays_on(arrival):
    draw_match(arrival.match)
    assert load_match(arrival.match.dumps()).fault is None
    if arrival.match.game.name == "spacebase":
        assert opened(play_here(arrival.match, "cadet")).match.game.moves() == arrival.match.game.moves()


def test_a_damaged_turn_link():
    random = seeded("turn links")

    def read():
        code, saved = random.choice(samples())
        content, kind = packing.unpack(code), random.randrange(5)
        head, _, moves = content.partition(b"\n")
        if kind == 0:
            code = damaged_bytes(code, random).decode("latin-1")
        elif kind == 1:
            at = random.randrange(len(content))
            code = packing.pack(content[:at], random.randbytes(random.randrange(3)), content[at + 1 :])
        else:
            entries = dict(enumerate(json.loads(head)))
            damage(entries, random)
            code = packing.pack(json.dumps([*entries.values()]).encode() + b"\n", moves)
        return opened(code, random.choice([saved, None]))

    assert {refused(read, check_plays_on) for _ in range(400)} == {True, False}
