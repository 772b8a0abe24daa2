"""What a host and its guests say to each other. Each message is a JSON list that begins with its kind."""

from typing import Any, Literal, NamedTuple, TypedDict

from ...table import checks
from ...table.codec import Reader
from ...table.files.envelope import parse_json

VERSION = 1
LONGEST_FROM_GUEST = 16_000
LONGEST_FROM_HOST = 16_000_000

Status = Literal["empty", "here", "away", "other_release"]


class Place(NamedTuple):
    """A guest's seat."""

    seat: int
    name: str
    status: Status
    player: str  # GUEST, unless the seat has been handed over


Changes = dict[str, tuple[str, ...] | None]
Options = tuple[tuple[str | int | bool | None, ...], ...]
Question = int
"""Which of its questions a guest answers. The number of the move would count other seats' secret moves."""

Hello = tuple[Literal["hello"], int, str, str]  # the version, the release, and an id for the guest's page
"""Every release keeps this shape and that of `OtherRelease`, so that any two can tell that they differ."""
Request = (
    tuple[Literal["name"], str]
    | tuple[Literal["prefer"], tuple[str, ...], bool]
    | tuple[Literal["choose"], Question, Options, Changes | None]
    | tuple[Literal["give_orders"], Question, Changes]
    | tuple[Literal["cancel_orders"], Question, tuple[str, ...]]
    | tuple[Literal["amend_orders"], Changes]
    | tuple[Literal["undo"], Question]
)
FromGuest = Hello | tuple[Literal["request"], int, Request]  # numbered upwards


class Sight(TypedDict):
    """A seat's view. Of the past it has only what the update before it lacked."""

    id: str  # the match's, by which the records know a game that they have counted
    game: str
    options: dict[str, object] | None  # only in the first
    state: object  # the snapshot of a game redealt for the seat
    decision: tuple[int, str, Options, str | None] | None  # that game's: seat, kind, options and about
    table: dict[str, object] | None  # the seat's view, where that game would not give it
    over: bool
    seating: object
    kept: int  # how many batches of events still stand; an undo lowers it
    batches: list[list[object]]  # the events of the deal, and then of each move that the seat can tell of
    unasked: list[tuple[int, str]]  # the assistant's moves among those, and their deeds
    orders: dict[str, tuple[str, ...]]
    question: Question
    asking: bool
    is_secret: bool
    awaited: list[int]
    undo_obstacle: str
    hints: bool


class Update(TypedDict):
    number: int
    follows: int | None  # the update that this one adds to; None if it is whole
    seat: int
    places: list[Place]
    sight: Sight | None  # None until play begins


OtherRelease = tuple[Literal["other_release"], int, str]
FromHost = OtherRelease | tuple[Literal["update"], Update] | tuple[Literal["closed"]]

_READER = Reader({})


def read_from_guest(text: str) -> FromGuest:
    message: FromGuest = _read(FromGuest, text, LONGEST_FROM_GUEST)
    return message


def read_from_host(text: str) -> FromHost:
    message: FromHost = _read(FromHost, text, LONGEST_FROM_HOST)
    return message


def _read(hint: object, text: object, longest: int) -> Any:
    return _READER.read(hint, parse_json(checks.text(text, "A message", longest), "A message"), "A message")
