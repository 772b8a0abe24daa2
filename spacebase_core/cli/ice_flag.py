"""`--ice-server`, which both commands that build the site take."""

import argparse

from ..match.ice_servers import IceServer, read_server
from ..table.errors import GameError


def ice_server(text: str) -> IceServer:
    try:
        return read_server(text)
    except GameError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_ice_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--ice-server",
        type=ice_server,
        action="append",
        default=[],
        dest="ice_servers",
        metavar="SERVER",
        help='for live play over the internet: stun:HOST, or "turn:HOST USER PASSWORD". It may be repeated. '
        "Every visitor can read the password (default: none)",
    )
