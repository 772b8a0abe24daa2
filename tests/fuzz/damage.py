"""Seeded damage to plain data and to text. benchmarks/fuzz.py runs these tests with other seeds."""

import json
import os
from random import Random

ODD_VALUES = (
    *(None, True, -1, 0, 1, 2, 7, 13, 10**9, 10**40, 1.5, float("nan"), [], [[]], [0], {}),
    *("", "ride", "station", "scout", "0:0,0", "9:9,9", "\ud800", "<img src=x>", "../x", "\x1b[2J"),
)
ODD_BYTES = (b'"', b",", b";", b"\n", b"\r", b"\t", b"\0", b"\xff", b"+", b":", b"/", b"9", b"0", b"out", b"")


def seeded(purpose):
    return Random(f"{purpose}/{os.environ.get('SPACEBASE_FUZZ_SEED', '0')}")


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


def damaged_bytes(text, random):
    data = bytearray(text.encode(random.choice(("utf-8", "utf-8", "utf-16"))))
    start = random.randrange(len(data))
    data[start : start + random.choice((0, 1, 5, 9999))] = random.choice(ODD_BYTES)
    return bytes(data)
