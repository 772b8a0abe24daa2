"""Train admiral by self-play, and write its weights.

Each generation plays some games with the present network and then studies them. The folder
keeps the progress: run the same command again to go on after an interruption.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from spacebase_core.cli.simulation.workers import usable_cores
from spacebase_core.spacebase.admiral.network import WEIGHTS_FILE

from .arena import compiler
from .course import Course, OtherPlanError, Plan
from .weights import whole_numbers


def main() -> None:
    shipped = Plan()
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("folder", type=Path, help="for the progress")
    parser.add_argument("--generations", type=int, default=shipped.generations)
    parser.add_argument("--games", type=int, default=shipped.games, help="in each generation")
    parser.add_argument("--seed", type=int, default=shipped.seed)
    parser.add_argument(
        "--start", default=shipped.start, help="a commit whose weights to go on from, or random"
    )
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE, help="by default, the shipped weights")
    args = parser.parse_args()
    if min(args.generations, args.games, args.jobs) < 1 or args.seed < 0:
        parser.error("--generations, --games and --jobs must be 1 or more, and --seed 0 or more")
    if not args.output.parent.is_dir():
        parser.error(f"there is no folder {args.output.parent} for --output")
    if not compiler():
        sys.exit("Training needs GCC or Clang. Install one as cc, or name it in the variable CC.")
    try:
        course = Course(args.folder, Plan(args.generations, args.games, args.seed, args.start))
    except (OtherPlanError, ValueError) as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} failed, as it says above. Without git's history, give --start random.")
    for of_chances, of_gains in course.run(args.jobs):
        errors = f"error {of_chances:.4f} in the chances, {of_gains:.3f} in ships' gains"
        print(f"generation {course.done} of {args.generations}: {errors}", flush=True)
    args.output.write_bytes(whole_numbers(course.result()))


if __name__ == "__main__":
    main()
