"""All-captain games of InterSpace with the four decks on: do they end, who wins, and does every card act?

python -m benchmarks.interspace_advanced [--games N] [--late-games N] [--seed S]

Most games end before anyone reaches the last breakthroughs, so a second set starts at tech 8 with those in
hand. The two are reported apart. It exits with 1 if a game stalls, or a card never acts in the first set.
"""

import argparse
import gc
import sys
from collections import Counter
from collections.abc import Iterable
from statistics import median
from time import process_time
from typing import NamedTuple

from benchmarks.interspace_bots import rate
from spacebase_core.cli.simulation.match import MOST_DECISIONS, Match
from spacebase_core.interspace.advanced.cards import BREAKTHROUGHS, CARDS, DECKS, OBJECTIVES
from spacebase_core.interspace.advanced.draft import DRIVE
from spacebase_core.interspace.map.terrain import HOME_WORLDS
from spacebase_core.interspace.scoring import VP_TO_WIN
from spacebase_core.interspace.values import HIGHEST_LEVEL
from spacebase_core.table.chance import shuffled
from spacebase_core.table.rules import Json

TURN_LIMIT = 100
# The players in each game, over and over.
TABLES = (2, 3, 2, 4, 2, 3, 2, 5, 2, 3, 2, 4, 2, 3, 6, 2, 3, 2, 4, 2, 3, 2, 7, 2, 3, 2, 4, 2, 3, 8)
LATE_TABLES = (2, 3, 4)
LATE_CARDS = [card for card, info in BREAKTHROUGHS.items() if info.level >= 5]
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


def late_start(seed: int, number: int, players: int) -> Json:
    """Home worlds at the highest tech, and for each seat two drives and two late cards."""
    cards = shuffled(LATE_CARDS, seed, f"late/{number}")
    return {
        "planets": {name: {"tech": HIGHEST_LEVEL} for name in HOME_WORLDS[:players]},
        "seats": [
            {"breakthroughs": [DRIVE, DRIVE, *cards[2 * seat : 2 * seat + 2]]} for seat in range(players)
        ],
    }


def play(seed: int, number: int, *, late: bool = False) -> Record:
    tables = LATE_TABLES if late else TABLES
    players = tables[number % len(tables)]
    position = late_start(seed, number, players) if late else None
    options = {"rules": "advanced", "turn_limit": TURN_LIMIT, "position": position}
    game, bots = Match("interspace", ["captain"] * players, seed, options).deal(number)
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


def play_all(seed: int, games: int, *, late: bool = False) -> list[Record]:
    records = []
    for number in range(games):
        records.append(play(seed, number, late=late))
        gc.collect()
        print(f"\r{number + 1} of {games}", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    return records


def idle_cards(records: list[Record]) -> list[str]:
    return [card for card in CARDS if not any(record.effects[card] for record in records)]


def effects(records: list[Record], cards: Iterable[str]) -> list[str]:
    counts = {card: [record.effects[card] for record in records] for card in cards}
    return [f"  {card}: {sum(counts[card])} ({sum(map(bool, counts[card]))})" for card in counts]


def speed(records: list[Record]) -> str:
    times = sorted(time for record in records for time in record.times)
    return (
        f"{len(times)} decisions: 99.9% within {times[len(times) * 999 // 1000] * 1000:.1f} ms,"
        f" {sum(time > SLOW for time in times)} over {SLOW * 1000:.0f} ms, slowest {times[-1] * 1000:.0f} ms"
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
        lines += [f"{deck} cards, times in effect (games):", *effects(records, cards)]
    return [*lines, f"never took effect: {', '.join(idle_cards(records)) or 'none'}", speed(records)]


def late_report(records: list[Record]) -> list[str]:
    return [
        f"late starts, stalled: {sum(record.stalled for record in records)}",
        f"late starts that end by {VP_TO_WIN} VP: {endings(records)}",
        *effects(records, LATE_CARDS),
        speed(records),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--late-games", type=int, default=45)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if min(args.games, args.late_games) < 1:
        parser.error("each set takes at least 1 game")
    # Collecting between games keeps the collector's pauses out of the decisions' times.
    gc.disable()
    records = play_all(args.seed, args.games)
    print(*report(records), sep="\n", flush=True)
    late = play_all(args.seed, args.late_games, late=True)
    print(*late_report(late), sep="\n")
    idle = idle_cards(records + late)
    print(
        f"took effect in neither set: {', '.join(idle) or 'none'}", f"CPU: {process_time():.0f} s", sep="\n"
    )
    sys.exit(bool(idle_cards(records)) or any(record.stalled for record in records + late))


if __name__ == "__main__":
    main()
