"""The ledgers of games played, and what each keeps of one."""

from typing import Any, NamedTuple

from ..match.marks import FIRST_ATTEMPTS, Mark, worse
from ..table.game import Game
from ..table.seating import HUMAN
from .ledger import Ledger, Moment, Signed
from .opponents import BOT_RATINGS, places

_PLACES = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth")


class Outcome(NamedTuple):
    scores: tuple[Signed, ...]
    winners: tuple[int, ...]

    @classmethod
    def of(cls, game: Game[Any]) -> "Outcome":
        return cls(tuple(map(Signed, game.scores)), tuple(game.winners))

    def place(self, seat: int) -> str:
        if seat in self.winners:
            return "Won" if len(self.winners) == 1 else "Shared the win"
        return _PLACES[places(*self)[seat] - 1]

    def in_words(self, seat: int) -> str:
        return f"{self.place(seat)} with {self.scores[seat]} VP"


class Played(NamedTuple):
    """A fresh deal that was finished without hints or take-backs."""

    at: Moment
    game: str
    names: tuple[str, ...]
    players: tuple[str, ...]
    outcome: Outcome
    is_rated: bool
    save_id: str


class Attempt(NamedTuple):
    """How much is known of a deal, through any copy of its game."""

    at: Moment
    seen: int  # the moves up to the latest roll or reveal
    mark: Mark


class Day(NamedTuple):
    at: Moment
    outcome: Outcome
    mark: Mark
    save_id: str


class Reviewed(NamedTuple):
    lost: int  # what the person's own choices cost, in thousandths of a win


def _is_whole(outcome: Outcome) -> bool:
    seats = len(outcome.scores)
    return 2 <= seats <= len(_PLACES) and all(winner < seats for winner in outcome.winners)


def _is_possible(entry: Played) -> bool:
    rivals = [player for player in entry.players if player != HUMAN]
    can_be_rated = len(rivals) == len(entry.players) - 1 and {*rivals} <= {*BOT_RATINGS.get(entry.game, ())}
    is_seated = len(entry.names) == len(entry.players) == len(entry.outcome.scores)
    return _is_whole(entry.outcome) and is_seated and (can_be_rated or not entry.is_rated)


def _furthest(one: Attempt, other: Attempt) -> Attempt:
    return Attempt(max(one.at, other.at), max(one.seen, other.seen), worse(one.mark, other.mark))


def _first_attempt(one: Day, other: Day) -> Day:
    return min(one, other, key=lambda day: (day.mark not in FIRST_ATTEMPTS, day))


# By `deal_key`.
GAMES = Ledger("games", Played, is_possible=_is_possible)
ATTEMPTS = Ledger("attempts", Attempt, _furthest, most=200)
REVIEWS = Ledger("reviews", Reviewed)
# By date: the player's result, and admiral's from the same seat.
DAYS = Ledger("days", Day, _first_attempt, is_possible=lambda day: _is_whole(day.outcome))
ADMIRALS_DAYS = Ledger("admirals_days", Outcome, is_possible=_is_whole)
