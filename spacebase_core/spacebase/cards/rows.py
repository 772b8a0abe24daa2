"""One card to and from one row of a card table."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from ...table.checks import shown
from ...table.errors import GameError
from ..vocabulary.values import SideName
from . import wording
from .model import BLANK, COLONY, DECKS, DEPLOYED, RELAY, SECTORS, START, STATION, Card, Side

T = TypeVar("T")
Row = Mapping[str, str]

SIDE_COLUMNS = {
    side: tuple(f"{side}_{part}" for part in ("reward", "squares", "ability")) for side in (STATION, DEPLOYED)
}
COLUMNS = (
    *("id", "deck", "name", "class", "cost", "sector"),
    *SIDE_COLUMNS[STATION],
    *SIDE_COLUMNS[DEPLOYED],
    "note",
)
LEFT_OUT = "out"
"""In the deck column: the card with this id is not in the game."""
LONGEST_NAME = 80
LONGEST_NOTE = 500


class CellError(GameError):
    """A fault in one column of a row. The reader of the file adds the row's number."""

    def __init__(self, column: str, cause: str) -> None:
        super().__init__(f"column {column}: {cause}")
        self.column = column
        self.cause = cause


def read_card(row: Row) -> Card:
    """The card in a row whose cells are keyed by column and stripped."""
    card_id = read_id(row)
    deck = _cell(row, "deck", _deck)
    sector, variable = _cell(row, "sector", _sector)
    if variable and deck in (START, RELAY):
        raise CellError("sector", "a card that is never bought cannot have a variable sector.")
    if deck == COLONY:
        _refuse_filled(row, SIDE_COLUMNS[STATION][1:] + SIDE_COLUMNS[DEPLOYED], "a colony has only its VP.")
    if deck == RELAY:
        _refuse_filled(row, SIDE_COLUMNS[STATION], "a relay has no station side.")
    if deck in (START, RELAY) and row["cost"] not in ("", "0"):
        raise CellError("cost", "this card is never bought, so it has no cost.")
    if not row["name"]:
        raise CellError("name", "the card has no name.")
    return Card(
        card_id=card_id,
        deck=deck,
        name=_text(row, "name", LONGEST_NAME),
        ship_class=_text(row, "class", LONGEST_NAME),
        cost=0 if deck in (START, RELAY) else _cell(row, "cost", _cost),
        sector=sector,
        variable=variable,
        station=BLANK if deck == COLONY else _side(row, STATION),
        deployed=_side(row, DEPLOYED),
        colony_vp=_cell(row, "station_reward", wording.read_colony_vp) if deck == COLONY else 0,
        note=_text(row, "note", LONGEST_NOTE),
    )


def read_id(row: Row) -> str:
    card_id = row["id"].lower()
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", card_id):
        raise CellError(
            "id", f"an id is 1 to 40 plain letters, digits and hyphens, like 'my-ship', not {shown(card_id)}."
        )
    return card_id


def write_card(card: Card) -> dict[str, str]:
    row = {
        "id": card.id,
        "deck": card.deck,
        "name": card.name,
        "class": card.ship_class,
        "cost": "" if card.deck in (START, RELAY) else str(card.cost),
        "sector": f"{card.sector}{'+' * card.variable}",
    }
    for name, (reward, squares, ability) in SIDE_COLUMNS.items():
        side = card.side(name)
        row[reward] = wording.write_reward(side.reward, side.hard_way)
        row[squares] = wording.write_squares(side.squares, side.linked)
        row[ability] = wording.write_ability(side.ability)
    if card.is_colony:
        row["station_reward"] = f"{card.colony_vp} vp once"
    return {**row, "note": card.note}


def _cell(row: Row, column: str, read: Callable[[str], T]) -> T:
    try:
        return read(row[column])
    except GameError as error:
        raise CellError(column, str(error)) from None


def _side(row: Row, name: SideName) -> Side:
    reward_column, squares_column, ability_column = SIDE_COLUMNS[name]
    reward, hard_way = _cell(row, reward_column, wording.read_reward)
    squares, linked = _cell(row, squares_column, wording.read_squares)
    ability = _cell(row, ability_column, wording.read_ability)
    if ability and not (squares or linked):
        raise CellError(squares_column, "an ability needs squares to hold its charges.")
    if (squares or linked) and not ability:
        raise CellError(ability_column, "squares need an ability to spend their charges on.")
    return Side(reward, hard_way, squares, linked, ability)


def _refuse_filled(row: Row, columns: tuple[str, ...], cause: str) -> None:
    for column in columns:
        if row[column]:
            raise CellError(column, f"{cause} Leave this cell empty.")


def _text(row: Row, column: str, longest: int) -> str:
    if len(row[column]) > longest:
        raise CellError(column, f"the text is longer than {longest} characters.")
    return row[column]


def _deck(written: str) -> str:
    if written.lower() not in DECKS:
        raise GameError(f"the deck is one of {', '.join(DECKS)} or {LEFT_OUT}, not {shown(written)}.")
    return written.lower()


def _sector(written: str) -> tuple[int, bool]:
    match = re.fullmatch(r"([0-9]{1,2}) ?(\+?)", written)
    if not match or int(match[1]) not in SECTORS:
        raise GameError(f"the sector is 1 to 12, or like '8+' for a choice, not {shown(written)}.")
    return int(match[1]), bool(match[2])


def _cost(written: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", written):
        raise GameError(f"the cost is a whole number from 0 to 999, not {shown(written)}.")
    return int(written)
