"""Counts over the games in the records."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..table.seating import HUMAN, PEOPLE
from .entries import Played
from .opponents import places


class Record(NamedTuple):
    games: int
    wins: int
    best: int


class Meetings(NamedTuple):
    ahead: int = 0
    times: int = 0


def in_order(played: Mapping[str, Played], game: str) -> dict[str, Played]:
    pairs = sorted(played.items(), key=lambda pair: (pair[1].at, pair[0]))
    return {key: entry for key, entry in pairs if entry.game == game}


def by_person(played: Iterable[Played]) -> dict[str, Record]:
    """By name, with whoever has played most first."""
    records: dict[str, Record] = {}
    for entry in played:
        for seat, (name, score) in enumerate(zip(entry.names, entry.outcome.scores, strict=True)):
            if entry.players[seat] in PEOPLE:
                games, wins, best = records.get(name, (0, 0, score))
                records[name] = Record(games + 1, wins + (seat in entry.outcome.winners), max(best, score))
    return dict(sorted(records.items(), key=lambda pair: -pair[1].games))


def meetings(played: Iterable[Played]) -> dict[str, Meetings]:
    """By bot, in rated games. Two of a kind at one table are two meetings."""
    met: dict[str, Meetings] = {}
    for entry in (entry for entry in played if entry.is_rated):
        place, own = places(*entry.outcome), entry.players.index(HUMAN)
        for seat, bot in enumerate(entry.players):
            if seat != own:
                ahead, times = met.get(bot, Meetings())
                met[bot] = Meetings(ahead + (place[own] < place[seat]), times + 1)
    return met


def rivals_in_words(entry: Played) -> list[str]:
    bots = Counter(player for player in entry.players if player not in PEOPLE)
    return [bot if count == 1 else f"{count} {bot}s" for bot, count in bots.items()]
