"""Which way each number of admiral's policy should move, by play.

python -m benchmarks.interspace_tuning [--deals N] [--seed S] [--players P] [--rival BOT] [--scenario NAME]

Each deal is played twice. In one game every number is a step up or down, at random, and in the other each
is a step the opposite way. So every game tells something of every number. For each, this prints how much
better the step up did than the step down, in VP of lead over the best rival, with its standard error.
"""

import argparse
import gc
from math import sqrt
from statistics import mean, stdev
from typing import Any

from spacebase_core import Bot, bot
from spacebase_core.cli.simulation.match import Match
from spacebase_core.interspace.bots.admiral import Admiral, Policy
from spacebase_core.table.chance import draw

STEPS: dict[str, float] = {
    "spite": 0.5,
    "income_turns": 1.5,
    "room_to_grow": 0.75,
    "muster_chance": 0.1,
    "strike_chance": 0.12,
    "haste": 0.1,
    "thrift": 0.15,
    "alerted_guards": 0.4,
    "colony_levy": 0.3,
    "growth_given": 3,
    "ship_time": 0.3,
    "alarm": 0.15,
    "caution": 0.6,
    "settle_first": 2,
    "head_start": 1,
    "refines_first": 3,
    "funding_gain": 4,
    "scouting_until": 2,
}
WIDEST_LEAD = 16  # in VP: a rout counts for no more than this
REPORT_EVERY = 25


def lead(policy: Policy, args: argparse.Namespace, number: int) -> int:
    def make_bot(name: str, seed: int) -> Bot:
        return Admiral(seed, policy) if name == "trial" else bot(name, seed)

    options = {"rules": args.rules, "scenario": args.scenario, "turn_limit": 40}
    match = Match(
        "interspace", ["trial", *[args.rival] * (args.players - 1)], args.seed, options, make_bot=make_bot
    )
    game, bots = match.deal(number)
    while decision := game.decision:
        game.apply(bots[decision.seat].choose(game))
    scores = game.scores
    own = scores.pop(-number % args.players)
    return max(-WIDEST_LEAD, min(WIDEST_LEAD, own - max(scores)))


def stepped(signs: dict[str, int], way: int) -> Policy:
    policy = Policy()
    changes: dict[str, Any] = {
        name: getattr(policy, name) + way * signs[name] * STEPS[name] for name in STEPS
    }
    return policy._replace(**changes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument(
        "--seed", type=int, default=1000, help="keep clear of those that strength is measured on"
    )
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--rival", default="captain", help="admiral, for self-play")
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--scenario", default="rulebook")
    args = parser.parse_args()
    gc.disable()
    gains: dict[str, list[int]] = {name: [] for name in STEPS}
    leads: list[int] = []
    for number in range(args.deals):
        signs = {name: 1 - 2 * (draw(args.seed, f"step/{number}/{name}") % 2) for name in STEPS}
        one, other = (lead(stepped(signs, way), args, number) for way in (1, -1))
        leads += [one, other]
        for name in STEPS:
            gains[name].append(signs[name] * (one - other))
        if (number + 1) % REPORT_EVERY == 0:
            gc.collect()
            print(
                f"{number + 1} deals: mean lead {mean(leads):.1f}, ahead in {mean(x > 0 for x in leads):.1%}"
            )
            for name, found in gains.items():
                print(f"  {name}: {mean(found):+.1f} ± {stdev(found) / sqrt(len(found)):.1f}", flush=True)


if __name__ == "__main__":
    main()
