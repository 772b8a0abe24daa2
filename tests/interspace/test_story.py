"""Events in words, for a player called You as well."""

from itertools import product
from typing import Literal, NewType, get_args, get_origin

import pytest

from spacebase_core.interspace.advanced.cards import CARDS
from spacebase_core.interspace.model.factions import TRADER
from spacebase_core.interspace.vocabulary.events import SHAPES
from spacebase_core.interspace.vocabulary.values import CAUSES
from spacebase_core.interspace.words.advanced_story import AGENT_NAMES
from spacebase_core.interspace.words.story import EVENTS, tell

NAMES = ("You", "vega")
BY_LABEL = {
    "seat": [0, 1],
    "side": [0, TRADER],
    "planet": ["Kor", "Home 1"],
    "resource": ["ious", "ore", "goods0"],
    "card": list(CARDS),
    "cause": [*CAUSES, *CARDS],
}


def examples(hint):
    if isinstance(hint, NewType):
        return examples(hint.__supertype__)
    parts = get_args(hint)
    if get_origin(hint) is Literal:
        return parts
    if get_origin(hint) is tuple:
        return [(), tuple(examples(parts[0])[:1])]
    if hasattr(hint, "__metadata__"):
        return BY_LABEL.get(parts[1]) or examples(parts[0])
    if parts:
        return [example for part in parts for example in examples(part)]
    return {int: [0, 2], bool: [False, True], str: ["Kor"], None: [None], type(None): [None]}[hint]


def test_every_kind_of_event_has_a_template():
    assert set(EVENTS) == set(SHAPES)


@pytest.mark.parametrize("kind", SHAPES)
def test_every_value_of_an_event_can_be_told(kind):
    """Each value is varied by itself, for each side that the event may be about."""
    sides, *choices = map(examples, SHAPES[kind])
    if kind.startswith("agent_"):
        choices[0] = list(AGENT_NAMES)
    usual = [values[-1] for values in choices]
    varied = [[*usual[:n], value, *usual[n + 1 :]] for n, values in enumerate(choices) for value in values]
    for side, values in product(sides, [usual, *varied]):
        if (kind, side) == ("effect", None) and "{who" in CARDS[values[0]].effect:
            continue  # such a card always acts for someone
        (line,) = tell([(kind, side, *values)], NAMES)
        assert line.text[0].isupper() or line.text.startswith("vega")
        assert not any(stray in line.text for stray in ("{", "[", "None", "You's", "True", "False", "_"))


@pytest.mark.parametrize(
    ("event", "said"),
    [
        (("placed", 0, "Home 1", "scout"), "You launch a scout from Terra."),
        (("placed", 1, "Home 2", "scout"), "vega launches a scout from Caldera."),
        (("produced", 0, 10), "Your planets produce 10 IOUs."),
        (("resting", 0, "Home 1"), "Terra must rest next turn."),
        (("mined", 0, "0:1,0", 3, 2, 0), "You mine asteroids (rolled 3) and load 2 ore."),
        (("conquered", 1, "Kor", 0), "vega takes Kor from you."),
        (("pulsar", 0, 7, 6, True), "The pulsar misses a unit of yours (rolled 6)."),
        (("counter_attack", 0), "You counter attack."),
        (("capital", 0, "Kor"), "You now count Kor as home."),
        (("consent", 0, 1, "support", True), "You let vega draw on your support."),
        (("consent", 1, 0, "support", True), "vega lets you draw on their support."),
        (("removed", TRADER, 7, "transport", "0:1,0", "trader"), "The Trader flies off in a transport."),
    ],
)
def test_a_player_called_you_is_addressed_in_the_second_person(event, said):
    assert [line.text for line in tell([event], NAMES)] == [said]
