"""`spacebase simulate` lets bots play many games and reports who won."""

import argparse
import json
from pathlib import Path

from .. import BOTS, GAMES, GameError
from ..spacebase.cards.sheets import normalised
from .card_files import card_file
from .simulation import report
from .simulation.match import MOST_DECISIONS, Match
from .simulation.progress import Progress
from .simulation.workers import play_match, usable_cores

HELP = "let bots play many games"
DESCRIPTION = "Let bots play many games, rotating the seats. A win shared by k bots counts 1/k each."
GAME_OPTIONS = ("rules", "scenario", "edition", "light_speed", "miners", "frontier", "turn_limit")
"""Passed on only when given, so each game keeps its own defaults and refuses what it does not have."""
MOST_JOBS = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", choices=GAMES, default=GAMES[0], help="default: %(default)s")
    add("--bots", type=_bot_names, required=True, metavar="A,B,...", help=f"one a seat: {', '.join(BOTS)}")
    add("--games", type=_positive, default=100, metavar="N", help="default: %(default)s")
    add("--seed", type=int, default=0, metavar="S", help="default: %(default)s")
    add("--json", action="store_true", help="print the result as JSON")
    add("--jobs", type=_positive, metavar="N", help="processes to use; default: one a core")
    add(
        "--max-decisions",
        type=_positive,
        default=MOST_DECISIONS,
        metavar="N",
        help="a game that needs more counts as unfinished; default: %(default)s",
    )
    add("--turn-limit", type=_positive, metavar="N", help="the game's own turn_limit option")

    add = parser.add_argument_group("Space Base").add_argument
    add("--edition", type=int, metavar="YEAR", help="2022 (the default) or 2018")
    add("--light-speed", action="store_true", default=None, help="the light-speed start")
    add("--miners", action="store_true", default=None, help="Miners of Shy Pluto, with the Frontier fleet")
    add("--frontier", action="store_true", default=None, help="the Frontier fleet alone")
    add("--cards", type=Path, metavar="FILE", help="play with this card table; implies --card-report")
    add("--card-report", action="store_true", help="report each card's buy rate and its buyers' win rate")

    add = parser.add_argument_group("InterSpace").add_argument
    add("--rules", metavar="NAME", help="basic, standard (the default) or advanced")
    add("--scenario", metavar="NAME", help="rulebook (the default), or our own long or great_powers")


def run(args: argparse.Namespace) -> int:
    count_cards = args.card_report or args.cards is not None
    if count_cards and args.game != "spacebase":
        raise GameError("--cards and --card-report are for Space Base only.")
    options = {name: value for name in GAME_OPTIONS if (value := getattr(args, name)) is not None}
    if args.cards is not None:
        with card_file(args.cards) as text:
            options["cards"] = normalised(text)
    match = Match(args.game, args.bots, args.seed, options, args.max_decisions, count_cards)
    match.deal(0)  # a bad option is refused here, before any process starts

    with Progress(args.games) as progress:
        tally = play_match(match, args.games, min(args.jobs or usable_cores(), MOST_JOBS), progress)
    result = report.summary(match, tally)
    print(json.dumps(result) if args.json else report.as_text(result))
    return 0


def _positive(written: str) -> int:
    if not written.isdecimal() or int(written) == 0:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {written!r}")
    return int(written)


def _bot_names(written: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in written.split(","))
    for name in names:
        if name not in BOTS:
            raise argparse.ArgumentTypeError(f"there is no bot {name!r}; choose from {', '.join(BOTS)}")
    if len(names) < 2:
        raise argparse.ArgumentTypeError("name a bot for each seat, at least two, as in captain,random")
    return names
