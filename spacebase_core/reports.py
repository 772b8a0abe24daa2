"""Reports of our own bugs: the last good save, the move that was being made, and the error."""

import json
import traceback
from typing import Any, NamedTuple

from .shelf import bot, open_parsed
from .table import checks
from .table.decision import Option
from .table.errors import GameError
from .table.files.envelope import Envelope
from .table.files.save_format import SAVE
from .table.game import Game, open_decision

REPORT = Envelope("spacebase-report", 1, ("release", "error", "bot", "options", "save"), SAVE.largest)
LONGEST_ERROR = 20_000


class Attempt(NamedTuple):
    """A bot's choice, or options that were being applied. With neither, no move was being made."""

    bot: str | None = None
    options: tuple[Option, ...] = ()


class Report(NamedTuple):
    release: str
    error: str
    attempt: Attempt
    game: Game[Any] | None


def write_report(error: BaseException, save: str | None, attempt: Attempt, release: str) -> str:
    told = "".join(traceback.format_exception(error))[-LONGEST_ERROR:]
    return REPORT.write(
        {"release": release, "error": told, **attempt._asdict(), "save": save and json.loads(save)}
    )


def read_game_file(source: str | bytes) -> tuple[Game[Any] | None, Report | None]:
    """A save, or a report, which holds one unless it was made away from a table."""
    parsed = SAVE.parse(source)
    if not REPORT.holds(parsed):
        return open_parsed(parsed), None
    found = REPORT.opened(parsed)
    attempt = Attempt(
        None if found["bot"] is None else checks.text(found["bot"], "The report's bot"),
        tuple(
            tuple(checks.listed(option, "An option"))
            for option in checks.listed(found["options"], "'options'")
        ),
    )
    game = None if found["save"] is None else open_parsed(found["save"])
    error = checks.text(found["error"], "The report's error", LONGEST_ERROR)
    return game, Report(checks.text(found["release"], "The report's release"), error, attempt, game)


def save_in(source: str | bytes) -> object:
    """The save in such a file, parsed but not yet checked. None for a report that holds none."""
    parsed = SAVE.parse(source)
    return REPORT.opened(parsed)["save"] if REPORT.holds(parsed) else parsed


def reproduce(report: Report) -> Exception | None:
    """Make the report's move again on a copy, and return the unexpected error that it raises, if any."""
    if report.game is None:
        return None
    game = report.game.copy()
    player = None if report.attempt.bot is None else bot(report.attempt.bot, seed=open_decision(game).seat)
    try:
        for option in [player.choose(game)] if player else report.attempt.options:
            game.apply(option)
        game.story()
        game.view(None)
    except Exception as error:
        if isinstance(error, GameError) and player is None:
            raise GameError(f"The report's move does not fit its game. {error}") from None
        return error
    return None
