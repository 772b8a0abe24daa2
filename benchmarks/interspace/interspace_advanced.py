"""InterSpace with the four decks on: do games end, who wins, and does every card act?

python -m benchmarks.interspace_advanced [--games N] [--seed S]

Half the games are among captains, who seldom need the last breakthroughs to win. The others are among
cadets, who chase tech, on a map with the most variable space, where games last. Even there Nova Bombs come
too late to be used, so one more game for every twenty is among cadets in the Great Powers, which begin at
tech 8.
It exits with 1 if a game stalls, a card never acts, or too few of the captains' games end by 50 VP.
"""

import argparse
import gc
import sys
from collections import Counter
from collections.abc import Iterable
from statistics import median
from time import process_time
from typing import NamedTuple

from benchmarks.interspace.interspace_bots import rate
from spacebase_core.cli.simulation.match import MOST_DECISIONS, Match
from spacebase_core.interspace.advanced.cards import CARDS, DECKS, OBJECTIVES
from spacebase_core.interspace.scenarios.goals import GREAT_POWERS
from spacebase_core.interspace.settings import MOST_EXTRA_SPACE
from spacebase_core.interspace.turn.scoring import VP_TO_WIN

TURN_LIMIT = 100
# The players in each game, over and over.
CAPTAIN_TABLES = (2, 3, 2, 4, 2, 3, 2, 5, 2, 3, 2, 4, 2, 3, 6, 2, 3, 2, 4, 2, 3, 2, 7, 2, 3, 2, 4, 2, 3, 8)
CADET_TABLES = (2, 2, 3)
GAMES_TO_A_SCENARIO, GREAT_POWERS_TURNS = 20, 10
LEAST_ENDING = 0.9
SLOW = 0.025  # in seconds


class Record(NamedTuple):
    bot: str  # in every seat, or else the scenario that the game is counted under
    players: int
    turns: int
    stalled: bool
    reached_fifty: bool
    highest_tech: int
    objectives: list[str]  # by seat, as the game ended
    winners: list[str]  # their objectives
    effects: Counter[str]
    times: list[float]  # CPU seconds to choose, for each decision


def match_for(seed: int, number: int) -> Match:
    bot, tables, space = (
        ("cadet", CADET_TABLES, MOST_EXTRA_SPACE) if number % 2 else ("captain", CAPTAIN_TABLES, 0)
    )
    options = {"rules": "advanced", "turn_limit": TURN_LIMIT, "variable_space": space}
    return Match("interspace", [bot] * tables[number // 2 % len(tables)], seed, options)


def play(seed: int, number: int) -> Record:
    return watch(match_for(seed, number), number)


def play_great_powers(seed: int, number: int) -> Record:
    options = {"rules": "advanced", "turn_limit": GREAT_POWERS_TURNS, "scenario": GREAT_POWERS}
    return watch(Match("interspace", ["cadet"] * 3, seed, options), number)._replace(bot=GREAT_POWERS)


def watch(match: Match, number: int) -> Record:
    game, bots = match.deal(number)
    times: list[float] = []
    while (decision := game.decision) is not None and len(times) < MOST_DECISIONS:
        started = process_time()
        option = bots[decision.seat].choose(game)
        times.append(process_time() - started)
        game.apply(option)
    objectives = [civilization.objective for civilization in game.state.civilizations]
    return Record(
        bot=match.bots[0],
        players=len(bots),
        turns=game.turn,
        stalled=not game.over,
        reached_fifty=game.over and max(game.scores) >= VP_TO_WIN,
        highest_tech=max(civilization.level for civilization in game.state.civilizations),
        objectives=objectives,
        winners=[objectives[seat] for seat in game.winners],
        effects=Counter(event[2] for event in game.events if event[0] == "effect"),
        times=times,
    )


def play_all(seed: int, games: int) -> list[Record]:
    records = []
    for number in range(games):
        records.append(play(seed, number))
        gc.collect()
        print(f"\r{number + 1} of {games}", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    return records + [play_great_powers(seed, number) for number in range(games // GAMES_TO_A_SCENARIO)]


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


def among(bot: str, records: list[Record]) -> list[Record]:
    return [record for record in records if record.bot == bot]


def tables_report(bot: str, records: list[Record]) -> list[str]:
    lines = [f"{bot}s, end by {VP_TO_WIN} VP within {TURN_LIMIT} turns: {endings(records)}"]
    for players in sorted({record.players for record in records}):
        table = [record for record in records if record.players == players]
        lines.append(f"  {players} players: {endings(table)}")
    levels = sorted(Counter(record.highest_tech for record in records).items())
    lines.append(f"  games by highest tech: {', '.join(f'{level}: {games}' for level, games in levels)}")
    return [*lines, f"  never took effect: {', '.join(idle_cards(records)) or 'none'}", f"  {speed(records)}"]


def objectives_report(records: list[Record]) -> list[str]:
    lines = ["captains' wins by objective (a win shared by k counts 1/k):"]
    for card in OBJECTIVES:
        held = [record for record in records if card in record.objectives]
        wins = sum(1 / len(record.winners) for record in held if card in record.winners)
        par = sum(1 / record.players for record in held)
        lines.append(f"  {card}: {wins:.1f} of {len(held)} games, where an even share is {par:.1f}")
    return lines


def report(records: list[Record]) -> list[str]:
    lines = [f"stalled: {sum(record.stalled for record in records)}"]
    for bot in ("captain", "cadet"):
        lines += tables_report(bot, among(bot, records))
    lines += objectives_report(among("captain", records))
    for deck, cards in DECKS.items():
        lines += [f"{deck} cards, times in effect (games):", *effects(records, cards)]
    return [*lines, f"never took effect in any game: {', '.join(idle_cards(records)) or 'none'}"]


def meets_targets(records: list[Record]) -> bool:
    ended = [record.reached_fifty for record in among("captain", records)]
    is_sound = not idle_cards(records) and not any(record.stalled for record in records)
    return is_sound and sum(ended) >= LEAST_ENDING * len(ended)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.games < 2:
        parser.error("it takes at least 2 games, one for each bot")
    # Collecting between games keeps the collector's pauses out of the decisions' times.
    gc.disable()
    records = play_all(args.seed, args.games)
    print(*report(records), f"CPU: {process_time():.0f} s", sep="\n")
    sys.exit(not meets_targets(records))


if __name__ == "__main__":
    main()
