"""Reads the command line, runs a subcommand, and turns expected failures into one line."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from ..table.errors import GameError
from . import build, cards, play, puzzles, replay, simulate
from .site.errors import SiteError
from .terminal import printable, warn

# Each has HELP, DESCRIPTION, add_arguments(parser) and run(args) -> int.
COMMANDS = {
    "play": play,
    "build": build,
    "simulate": simulate,
    "replay": replay,
    "cards": cards,
    "puzzles": puzzles,
}
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # it may quote a file's name, from a shell's wildcard


def make_parser() -> argparse.ArgumentParser:
    parser = Parser(prog="spacebase", description="Space Base and InterSpace, in a browser or from Python.")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in COMMANDS:
        add_command(name, subparsers)
    return parser


def add_command(name: str, subparsers: "argparse._SubParsersAction[Parser]") -> None:
    command = COMMANDS[name]
    command.add_arguments(subparsers.add_parser(name, help=command.HELP, description=command.DESCRIPTION))


def describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def main(argv: Sequence[str] | None = None) -> int:
    args = make_parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        status: int = COMMANDS[args.command].run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone (`| head`). Without this, Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (GameError, SiteError, OSError) as error:
        warn(describe(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return status
