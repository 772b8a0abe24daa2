"""What is kept beside each save, so that listing games never opens one."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from spacebase_core import GameError
from spacebase_core.match import Match
from spacebase_core.match.memory import ID_PATTERN
from spacebase_core.progress.ledger import LAST_MOMENT
from spacebase_core.table import checks
from spacebase_core.table.files.envelope import parse_json

from ..settings_values import PACES


class Summary(NamedTuple):
    id: str
    game: str  # empty if the summary itself is damaged
    names: list[str]
    players: list[str]
    scores: list[int]
    winners: list[int]
    over: bool
    turn: int
    updated: int  # milliseconds since 1970
    undo_points: list[int]  # beside a save of format 1; later ones hold their own
    link: str  # the query that started it, if one did
    pace: str  # the link's own pace, if it set one
    notes: dict[str, Any]  # likewise: its standing orders, and the assistant's moves
    release: str = ""  # the build of the site that wrote the save; that build need not check it again
    together: str = ""  # "guest" or "link" for a game between devices
    awaited: int | None = None  # in such a game, the seat that is asked
    is_sent: bool = False  # in a game by links, the latest link has been shared or copied
    daily: str = ""  # the date, if it is a daily deal

    @classmethod
    def blank(cls, save_id: str) -> "Summary":
        return cls(save_id, "", [], [], [], [], False, 0, 0, [], "", "", {})

    @property
    def is_sealed(self) -> bool:
        """As `Match.is_sealed`."""
        return bool(self.together) and not self.over

    def dumps(self) -> str:
        return json.dumps(self._asdict())

    def brought_up_to(self, match: Match[Any], now: int, release: str) -> "Summary":
        game, seating = match.game, match.seating
        return self._replace(
            game=game.name,
            names=list(seating.names),
            players=list(seating.players),
            scores=game.scores,
            winners=game.winners,
            over=game.over,
            turn=game.turn,
            updated=now,
            undo_points=[],
            notes={},
            release=release,
            together=match.memory.together,
            awaited=match.asked_seat if match.memory.together else None,
            is_sent=bool(match.memory.links and match.memory.links.sent == game.move_count),
            daily=match.memory.daily,
        )


def parse_summary(text: str | None) -> Summary | None:
    """As it is stored. None if it is missing or damaged."""
    with suppress(GameError):
        return read_summary(parse_json(text or "", "A summary"))
    return None


def read_summary(data: object) -> Summary:
    """Keys that a later release has added are passed over."""
    found = checks.mapping(data, "A game's summary")
    summary = Summary(*map((Summary._field_defaults | found).get, Summary._fields))  # type: ignore[arg-type]
    if not re.fullmatch(ID_PATTERN, checks.text(summary.id, "A game's id")):
        raise GameError(f"A game's id is letters and digits, not {checks.shown(summary.id)}.")
    seats = len(checks.listed(summary.names, "A game's names"))
    lists = (
        (summary.names, seats, str),
        (summary.players, seats, str),
        (summary.scores, seats, int),
        (summary.winners, None, int),
        (summary.undo_points, None, int),
    )
    for values, length, kind in lists:
        if not {*map(type, checks.listed(values, "A list in a summary", length))} <= {kind}:
            raise GameError("A game's summary holds a list of the wrong kind of value.")
    checks.text(summary.game, "A summary's game")
    checks.flag(summary.over, "A summary's 'over'")
    checks.whole(summary.turn, "A summary's turn")
    checks.whole(summary.updated, "A summary's date", 0, LAST_MOMENT)
    checks.text(summary.link, "A summary's link", 10**7)
    checks.one_of(summary.pace, "A summary's pace", ("", *PACES))
    checks.mapping(summary.notes, "A summary's notes")
    checks.text(summary.release, "A summary's release")
    checks.text(summary.together, "A summary's 'together'")
    checks.text(summary.daily, "A summary's 'daily'")
    checks.flag(summary.is_sent, "A summary's 'is_sent'")
    if summary.awaited is not None:
        checks.whole(summary.awaited, "A summary's awaited seat", high=seats - 1)
    return summary
