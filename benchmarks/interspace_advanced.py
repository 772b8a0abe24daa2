"""All-captain games of InterSpace with the four decks on: do they end, who wins, and does every card act?

python -m benchmarks.interspace_advanced [--games N] [--seed S]

It exits with 1 if a game stalls or a card never takes effect.
"""

import argparse
import gc
import sys
from collections import Counter
from statistics import median
from time import process_time
from typing import NamedTuple

from benchmarks.interspace_bots import rate
from spacebase_core.cli.simulation.match import MOST_DECISIONS, Match
from spacebase_core.interspace.advanced.cards import CARDS, DECKS, OBJECTIVES
from spacebase_core.interspace.scoring import VP_TO_WIN

TURN_LIMIT = 100
# The players in each game, over and over.
TABLES = (2, 3, 2, 4, 2, 3, 2, 5, 2, 3, 2, 4, 2, 3, 6, 2, 3, 2, 4, 2, 3, 2, 7, 2, 3, 2, 4, 2, 3, 8)
SLOW = 0.025  # in seconds


class Record(NamedTuple):
    players: int
    turns: int
    stalled: bool
    reached_fifty: bool
    objectives: list[str]  # by seat, as the game ended
    winners: list[str]  # their objectives
    effects: Counter[str]
    times: list[float]  # CPU seconds to choose, for each decision


def play(seed: int, number: int) -> Record:
    players = TABLES[number % len(TABLES)]
    match = Match("interspace", ["captain"] * players, seed, {"rules": "advanced", "turn_limit": TURN_LIMIT})
    game, bots = match.deal(number)
    times: list[float] = []
    while (decision := game.decision) is not None and len(times) < MOST_DECISIONS:
        started = process_time()
        option = bots[decision.seat].choose(game)
        times.append(process_time() - started)
        game.apply(option)
    objectives = [civilization.objective for civilization in game.state.civilizations]
    return Record(
        players=players,
        turns=game.turn,
        stalled=not game.over,
        reached_fifty=game.over and max(game.scores) >= VP_TO_WIN,
        objectives=objectives,
        winners=[objectives[seat] for seat in game.winners],
        effects=Counter(event[2] for event in game.events if event[0] == "effect"),
        times=times,
    )


def endings(records: list[Record]) -> str:
    turns = [record.turns for record in records]
    share = rate([float(record.reached_fifty) for record in records])
    return f"{len(records)} games, {share}; turns: median {median(turns):g}, most {max(turns)}"


def report(records: list[Record]) -> list[str]:
    lines = [f"stalled: {sum(record.stalled for record in records)}"]
    lines.append(f"end by {VP_TO_WIN} VP within {TURN_LIMIT} turns: {endings(records)}")
    for players in sorted({record.players for record in records}):
        table = [record for record in records if record.players == players]
        lines.append(f"  {players} players: {endings(table)}")
    lines.append("wins by objective (a win shared by k counts 1/k):")
    for card in OBJECTIVES:
        held = [record for record in records if card in record.objectives]
        wins = sum(1 / len(record.winners) for record in held if card in record.winners)
        par = sum(1 / record.players for record in held)
        lines.append(f"  {card}: {wins:.1f} of {len(held)} games, where an even share is {par:.1f}")
    for deck, cards in DECKS.items():
        lines.append(f"{deck} cards, times in effect (games):")
        for card in cards:
            counts = [record.effects[card] for record in records]
            lines.append(f"  {card}: {sum(counts)} ({sum(map(bool, counts))})")
    times = sorted(time for record in records for time in record.times)
    lines.append(
        f"{len(times)} decisions: 99.9% within {times[len(times) * 999 // 1000] * 1000:.1f} ms,"
        f" {sum(time > SLOW for time in times)} over {SLOW * 1000:.0f} ms, slowest {times[-1] * 1000:.0f} ms"
    )
    return lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("it takes at least 1 game")
    # Collecting between games keeps the collector's pauses out of the decisions' times.
    gc.disable()
    records = []
    for number in range(args.games):
        records.append(play(args.seed, number))
        gc.collect()
        print(f"\r{number + 1} of {args.games}", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    idle = [card for card in CARDS if not any(record.effects[card] for record in records)]
    print(*report(records), f"never took effect: {', '.join(idle) or 'none'}", sep="\n")
    print(f"CPU: {process_time():.0f} s")
    sys.exit(bool(idle) or any(record.stalled for record in records))


if __name__ == "__main__":
    main()
