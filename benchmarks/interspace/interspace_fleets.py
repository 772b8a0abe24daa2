"""Which InterSpace units give most for their cost: fleets of equal cost, fought out by the engine.

python -m benchmarks.interspace_fleets [--battles N]

Both sides stand at the front, never retreat, and shoot first at what is strong and frail. The benchmark also
prints how far admiral's forecasts of these battles are out, and the exact chances of a landing.
"""

import argparse
from statistics import mean
from typing import Any

from spacebase_core import Game, new_game
from spacebase_core.cli.simulation.report import interval
from spacebase_core.interspace.bots.admiral import Policy
from spacebase_core.interspace.bots.admiral.appraisal import Appraisal
from spacebase_core.interspace.combat.invasion import conquest_chance
from spacebase_core.interspace.combat.odds import battle_odds
from spacebase_core.interspace.model.units import STATIONS, UNITS, WARSHIPS
from spacebase_core.interspace.vocabulary.values import Hex, Kind

BUDGET = 72  # in IOUs. Destroyers and cruisers leave 2 of them unspent.
FIELD = Hex("0:0,1")  # in the support of seat 0's home world, and of Kor
ATTACKERS = [kind for kind in UNITS if kind in WARSHIPS]
DEFENDERS = ATTACKERS + [kind for kind in UNITS if kind in STATIONS]
PLANETS = ((1, 1), (3, 3), (5, 3), (8, 4), (8, 6), (8, 8))  # industry and tech
LIKELY = 0.9


def laid_out(**position: object) -> Game[Any]:
    return new_game(
        "interspace", players=2, seed=0, plus_counters=True, position={"step": "movement", **position}
    )


def fleet(seat: int, kind: Kind) -> dict[str, object]:
    return {"seat": seat, "kind": kind, "hex": FIELD, "count": BUDGET // UNITS[kind].cost}


def fight(attacker: Kind, defender: Kind, battles: int) -> tuple[float, float]:
    """The attackers' share of the wins, and admiral's forecast of it."""
    state = laid_out(planets={"Kor": {"owner": 1}}, units=[fleet(0, attacker), fleet(1, defender)]).state
    foreseen = Appraisal(state, 0, Policy()).battle(state.units_of(0), state.units_of(1)).win
    return battle_odds(state, 0, FIELD, trials=battles).win, foreseen


def boats_needed(industry: int, tech: int) -> tuple[int, float]:
    state = laid_out(planets={"Kor": {"industry": industry, "tech": tech}}).state
    chances = enumerate(conquest_chance(state, "Kor", boats) for boats in range(industry + 2))
    return next((boats, chance) for boats, chance in chances if chance >= LIKELY)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--battles", type=int, default=100, choices=range(1, 10_001), metavar="N")
    args = parser.parse_args()
    errors = []
    for attacker in ATTACKERS:
        for defender in DEFENDERS:
            won, foreseen = fight(attacker, defender, args.battles)
            errors.append(abs(won - foreseen))
            low, high = interval(won * args.battles, args.battles)
            print(
                f"{attacker} against {defender}: {won:.0%} ({low:.0%} to {high:.0%}), forecast {foreseen:.0%}"
            )
    print(f"The forecasts are out by {mean(errors):.1%} on average, and by {max(errors):.0%} at most.")
    for industry, tech in PLANETS:
        boats, chance = boats_needed(industry, tech)
        print(f"Industry {industry} and tech {tech}: {boats} boats conquer {chance:.0%} of the time")


if __name__ == "__main__":
    main()
