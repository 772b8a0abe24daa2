"""How often the Space Base assistant asks, and whether an answer of its own ever lowers a chance of winning.

python -m tests.spacebase.assistant [--games N] [--positions N] [--first SEED]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product

from spacebase_core import Event, Game, Option, bot, new_game
from spacebase_core.spacebase.advice.assist import obvious_options
from spacebase_core.spacebase.advice.ways import ways
from spacebase_core.spacebase.payout.trials import PAYING_KINDS
from spacebase_core.spacebase.state import State
from tests.spacebase.assistant.sweep import Sweep, passes_whenever_it_can

Assistant = Callable[[State, Sequence[Event]], Sequence[Option]]
PERSON = 0
MOST_MOVES_A_SEARCH = 8_000
PICKED_FIRST = ("buy", "claim", "buy_die")


def presses(assistant: Assistant, person: str, seed: int, *, expanded: bool) -> tuple[Counter[str], int]:
    """By question, for a bot in the person's seat against a captain; and the turns that the person had."""
    game: Game[State] = new_game("spacebase", 2, seed, frontier=expanded, miners=expanded)
    players = [bot(person, seed), bot("captain", seed + 1)]
    pressed: Counter[str] = Counter()
    this_turn: list[Event] = []
    buttons: list[tuple[Option, ...]] = []  # what is left of each whole way that one press could have taken
    while decision := game.decision:
        option = players[decision.seat].choose(game)
        if decision.seat == PERSON and not any(path[:1] == (option,) for path in buttons):
            if answer := assistant(game.state, this_turn):
                option, buttons = answer[0], []
            else:
                pressed[decision.kind] += 2 if option[0] in PICKED_FIRST else 1
                buttons = [way.path for way in ways(game.state)] if decision.kind in PAYING_KINDS else []
        buttons = [path[1:] for path in buttons if path[:1] == (option,)]
        for event in game.apply(option):
            this_turn = [event] if event[0] == "turn" else [*this_turn, event]
    return pressed, sum(event[:2] == ("turn", PERSON) for event in game.events)


def report_presses(assistants: dict[str, Assistant], seeds: range) -> None:
    for person, expanded in product(("captain", "random"), (False, True)):
        label = f"{person}, {'Miners and the Frontier fleet' if expanded else 'base game'}"
        for name, assistant in assistants.items():
            games = [presses(assistant, person, seed, expanded=expanded) for seed in seeds]
            pressed, turns = sum((each for each, _ in games), Counter[str]()), sum(each for _, each in games)
            kinds = ", ".join(f"{kind} {count / turns:.2f}" for kind, count in pressed.most_common(8))
            print(f"{label}, {name}: {pressed.total() / turns:.2f} presses a turn ({kinds})", flush=True)


def report_search(seeds: range) -> int:
    assistants = {
        "the assistant": lambda state: obvious_options(state, ()),
        "passing": passes_whenever_it_can,
    }
    sweep = Sweep(assistants, MOST_MOVES_A_SEARCH)
    for seed in seeds:
        sweep.try_position(seed)
    print(*(f"{count:8,} {what}" for what, count in sweep.counts.items()), sep="\n")
    print("On offer there:", ", ".join(f"{kind} {count}" for kind, count in sweep.abilities.most_common()))
    for name, faults in sweep.faults.items():
        print(f"{len(faults):8,} chances lowered by {name}")
    print(*sweep.faults["the assistant"], sep="\n")
    return len(sweep.faults["the assistant"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=200, help="two-player games in which to count presses")
    parser.add_argument("--positions", type=int, default=4_000, help="late positions to search")
    parser.add_argument("--first", type=int, default=1_000, help="the first seed")
    args = parser.parse_args()
    if args.games:
        assistants: dict[str, Assistant] = {"with the assistant": obvious_options, "without": lambda *_: ()}
        report_presses(assistants, range(args.first, args.first + args.games))
    return 1 if report_search(range(args.first, args.first + args.positions)) else 0


if __name__ == "__main__":
    sys.exit(main())
