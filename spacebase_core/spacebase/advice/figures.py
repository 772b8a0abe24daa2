"""A game's figures, worked out from its events alone."""

from collections.abc import Iterable
from typing import NamedTuple

from ..vocabulary.events import Event

VP_SOURCES = ("station", "deployed", "colony", "ability", "mine", "setup", "lost")
WAYS_TO_ROLL = {total: 6 - abs(total - 7) for total in range(2, 13)}
"""Of 36, by the sum of two dice."""


class Review(NamedTuple):
    vp: list[list[int]]  # by seat: at the start, then after each round
    income: list[list[int]]
    vp_sources: list[dict[str, int]]  # by seat; 'lost' is negative
    sums: list[dict[int, int]]  # by seat: how often their turn's roll, after any reroll, made each sum

    def expected(self, total: int) -> float:
        """How often fair dice make a sum in as many rolls as this game had."""
        return sum(sum(rolled.values()) for rolled in self.sums) * WAYS_TO_ROLL[total] / 36


def review(events: Iterable[Event], players: int) -> Review:
    seats = range(players)
    result = Review(
        [[] for _ in seats],
        [[] for _ in seats],
        [dict.fromkeys(VP_SOURCES, 0) for _ in seats],
        [dict.fromkeys(WAYS_TO_ROLL, 0) for _ in seats],
    )
    income = [0] * players
    current_round = 0
    rerollable: int | None = None  # the sum of the turn's roll, until it is taken

    def note_standings() -> None:
        for seat in seats:
            result.vp[seat].append(sum(result.vp_sources[seat].values()))
            result.income[seat].append(income[seat])

    for event in events:
        match event:
            case ("turn", _, _, number) if number != current_round:
                current_round = number
                note_standings()
            case ("paid", seat, source, _, _, gained, vp, _) | ("gain", seat, source, _, gained, vp, _):
                income[seat] += gained
                result.vp_sources[seat][source] += vp
            case ("colony", seat, _, vp):
                result.vp_sources[seat]["colony"] += vp
            case ("lose", seat, vp):
                result.vp_sources[seat]["lost"] -= vp
            case ("roll", seat, one, other):
                rerollable = one + other
                result.sums[seat][rerollable] += 1
            case ("reroll", seat, one, other) if rerollable:
                result.sums[seat][rerollable] -= 1
                rerollable = one + other
                result.sums[seat][rerollable] += 1
            case ("take" | "bonus_roll", *_):
                rerollable = None
    note_standings()
    return result
