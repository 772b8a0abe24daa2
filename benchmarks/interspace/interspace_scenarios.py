"""How our scenarios play among admirals, and whether the large warships earn their place.

python -m benchmarks.interspace_scenarios [--games N] [--duels N] [--seed S] [--scenario NAME] [--rules RULES]

The games have two, three and four seats in turn. Each duel is a game of two between admiral and an admiral
that may buy no destroyer, cruiser or battleship. For the Great Powers it exits with 1 unless nine games in
ten end in 10 to 25 turns, every kind of unit is bought, most games see a cruiser or a battleship in
battle, and admiral wins most of the duels. With no games or no duels it gives no verdict.
"""

import argparse
import gc
import sys
from collections import Counter
from statistics import mean, median
from time import process_time
from typing import NamedTuple

from benchmarks.interspace.interspace_bots import play, rate
from spacebase_core import Bot
from spacebase_core.cli.simulation.match import Match
from spacebase_core.interspace.bots.admiral import Admiral, Policy
from spacebase_core.interspace.model.units import UNITS
from spacebase_core.interspace.scenarios.goals import GREAT_POWERS, LONG

TABLES = (2, 3, 4)
LONGEST_GAME = 60  # in turns. The Great Powers have a limit of their own.
FEWEST_TURNS, MOST_TURNS, LEAST_IN_TIME = 10, 25, 0.9
SMALL_SHIPS_ONLY = Policy(barred=("destroyer", "cruiser", "battleship"))


class Record(NamedTuple):
    players: int
    turns: int
    met_the_limit: bool
    winners: list[int]
    bought: Counter[str]
    saw_capital_ship: bool  # a cruiser or a battleship fired in a battle
    deeds: Counter[str]


def make_bot(name: str, seed: int) -> Bot:
    return Admiral(seed, SMALL_SHIPS_ONLY if name == "barred" else Policy())


def watch(match: Match, number: int) -> Record:
    game, bots = match.deal(number)
    deeds: Counter[str] = Counter()
    while decision := game.decision:
        option = bots[decision.seat].choose(game)
        deeds[option[0]] += option[0] in ("bombard", "invade", "ask_leave", "ask_truce", "ask_retreat")
        game.apply(option)
    events = [event for event in game.events if event[1] in range(game.players)]
    return Record(
        players=game.players,
        turns=game.turn,
        met_the_limit=any(event[0] == "won" and event[2] == "turn_limit" for event in events),
        winners=game.winners,
        bought=Counter(event[3] for event in events if event[0] == "bought"),
        saw_capital_ship=any(
            event[0] == "fired" and event[3] in ("cruiser", "battleship") for event in events
        ),
        deeds=+deeds,
    )


def in_time(records: list[Record]) -> list[float]:
    return [float(FEWEST_TURNS <= record.turns <= MOST_TURNS) for record in records]


def total(counters: list[Counter[str]]) -> Counter[str]:
    return sum(counters, Counter[str]())


def report(records: list[Record]) -> list[str]:
    lines = []
    for players in sorted({record.players for record in records}):
        table = [record for record in records if record.players == players]
        turns = sorted(record.turns for record in table)
        wins = [sum((seat in each.winners) / len(each.winners) for each in table) for seat in range(players)]
        lines.append(f"{players} seats, {len(table)} games: median {median(turns):g} turns, of {turns}")
        lines.append(f"  wins by seat: {', '.join(f'{count:g}' for count in wins)}")
    bought, deeds = total([record.bought for record in records]), total([record.deeds for record in records])
    return [
        *lines,
        f"end in {FEWEST_TURNS} to {MOST_TURNS} turns: {rate(in_time(records))}",
        f"are decided by the turn limit: {rate([float(record.met_the_limit) for record in records])}",
        f"see a cruiser or a battleship in battle: {rate([float(r.saw_capital_ship) for r in records])}",
        f"bought: {', '.join(f'{kind} {bought[kind]}' for kind in UNITS)}",
        f"chosen: {', '.join(f'{verb} {count}' for verb, count in sorted(deeds.items()))}",
    ]


def meets_targets(records: list[Record], duels: list[float]) -> bool:
    bought = total([record.bought for record in records])
    return (
        mean(in_time(records)) >= LEAST_IN_TIME
        and all(bought[kind] for kind in UNITS)
        and 2 * sum(record.saw_capital_ship for record in records) > len(records)
        and 2 * sum(duels) > len(duels)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=51)
    parser.add_argument("--duels", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scenario", choices=(GREAT_POWERS, LONG), default=GREAT_POWERS)
    parser.add_argument("--rules", choices=("standard", "advanced"), default="standard")
    parser.add_argument("--players", type=int, nargs="+", default=TABLES, help="other sizes of table")
    args = parser.parse_args()
    limit = LONGEST_GAME if args.scenario == LONG else None
    options = {"rules": args.rules, "scenario": args.scenario, "turn_limit": limit}
    records, duels = [], []
    for number in range(args.games):
        seats = ["admiral"] * args.players[number % len(args.players)]
        records.append(watch(Match("interspace", seats, args.seed, options, make_bot=make_bot), number))
        gc.collect()
    if records:
        print(*report(records), sep="\n", flush=True)
    match = Match("interspace", ["admiral", "barred"], args.seed, options, make_bot=make_bot)
    if duels := [play(match, number).share for number in range(args.duels)]:
        print(f"admiral against one barred from large warships, {len(duels)} games: {rate(duels)}")
    print(f"CPU: {process_time():.0f} s")
    if args.scenario == GREAT_POWERS and records and duels:
        sys.exit(not meets_targets(records, duels))


if __name__ == "__main__":
    main()
