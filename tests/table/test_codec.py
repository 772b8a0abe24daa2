import json
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, NewType, NotRequired, TypedDict

import pytest

from spacebase_core import Decision, GameError
from spacebase_core.table import checks, codec
from spacebase_core.table.steps import Steps
from tests.table.vocabulary import disagreements

Seat = NewType("Seat", int)
Serial = NewType("Serial", int)
Face = Annotated[int, "face"]
Step = (
    tuple[Literal["rest", "wait"]]
    | tuple[Literal["roll"], Seat, Face]
    | tuple[Literal["roll"], Seat, Face, Face]
)


class Ship(NamedTuple):
    seat: Seat
    cargo: tuple[str, ...] = ()


class Seen(TypedDict):
    way: Literal["dice", "sum"]
    dice: NotRequired[tuple[Face, Face] | None]


@dataclass
class Table:
    ships: dict[Serial, Ship]
    pending: list[Step]
    seen: Seen


READER = codec.Reader({Seat: checks.between(0, 1), "face": checks.between(1, 6)}, added=("cargo",))


def test_what_is_written_is_read_back_through_json():
    steps = [("wait",), ("roll", 0, 6), ("roll", 1, 2, 3)]
    table = Table({7: Ship(1, ("ore",))}, steps, {"way": "sum", "dice": (1, 2)})
    assert READER.read(Table, json.loads(json.dumps(codec.write(table))), "The table") == table


def test_added_fields_and_optional_keys_may_be_left_out():
    assert READER.read(Ship, {"seat": 0}, "A ship") == Ship(0)
    assert READER.read(Seen, {"way": "dice"}, "The view") == {"way": "dice"}


@pytest.mark.parametrize(
    ("hint", "data", "complaint"),
    [
        (Step, ["fly"], "It has no known kind"),
        (Step, [], "It has no known kind"),
        (Step, [["roll"]], "It has no known kind"),
        (Step, ["rest", 1], "It of the kind 'rest' must have 1 entries, not 2"),
        (Step, ["roll", 0, 1, 7], "of the kind 'roll' must be a whole number from 1 to 6, not 7"),
        (Step, ["roll", 2, 1], "from 0 to 1, not 2"),
        (Ship, {}, "It lacks 'seat'"),
        (Seen, {"way": "sum", "die": 1}, "unknown key 'die'"),
        (Seen, {"way": "both"}, "'way' must be one of dice, sum"),
        (Seen, {"way": "sum", "dice": [1]}, "'dice' must have 2 entries"),
        (dict[Serial, bool], {"x": True}, "A key of it must be a whole number"),
        (Serial, True, "must be a whole number"),
    ],
)
def test_data_that_does_not_fit_is_refused_with_the_reason(hint, data, complaint):
    with pytest.raises(GameError, match=complaint):
        READER.read(hint, data, "It")


def test_a_games_own_decision_is_the_public_class():
    assert Decision[Literal["roll"], Step] is Decision


def test_steps_that_differ_from_their_union_are_found():
    steps = Steps()

    @steps.step("roll")
    def roll(state, seat: Seat, *faces: Face): ...

    @steps.answer("roll")
    def keep(state, option, seat: int, *_: object): ...

    @steps.step("rest")
    def rest(state, seat: Seat): ...

    assert disagreements(steps, Step, Literal["roll", "wait"]) == [
        "'rest' is not both named and in the union.",
        "'wait' is not both registered and in the union.",
        "keep does not take the arguments of 'roll'.",
        "rest does not take the arguments of 'rest'.",
    ]
