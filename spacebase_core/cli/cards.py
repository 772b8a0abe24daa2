"""`spacebase cards [FILE]` checks a card set and prints it as CSV."""

import argparse
import sys
from pathlib import Path

from ..spacebase.cards import sets, sheets
from ..spacebase.cards.limits import check_limits
from ..table.errors import GameError
from .card_files import card_file

HELP = "check a card set and print it as CSV"
DESCRIPTION = (
    "Lay a card table over the base set, check the result and print all of it as UTF-8 CSV."
    " A known id replaces that card, a new id adds one, and the deck 'out' leaves one out."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a card table (default: none)")
    parser.add_argument("--frontier", action="store_true", help="add this project's Frontier fleet")
    parser.add_argument("--only", action="store_true", help="leave out every base card that FILE lacks")


def run(args: argparse.Namespace) -> int:
    if args.only and args.file is None:
        raise GameError("--only needs a FILE.")
    cards: sheets.Sheet = dict(sets.built_in("base"))
    if args.only:
        cards = dict.fromkeys(cards)
    if args.frontier:
        cards |= sets.built_in("frontier")
    if args.file is not None:
        with card_file(args.file) as text:
            cards |= sets.own_cards(text, under=cards)
            check_limits((sets.built_in("relays") | cards).values())
    # The rows for cards left out make the output give this same set when it is imported.
    sys.stdout.buffer.write((sheets.BYTE_ORDER_MARK + sheets.write_sheet(cards)).encode())
    return 0
