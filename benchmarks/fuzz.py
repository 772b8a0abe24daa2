"""The tests in tests/fuzz again and again, each round with other damage.

python -m benchmarks.fuzz [--rounds N] [--first SEED]
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

FUZZ_TESTS = Path(__file__).parents[1] / "tests" / "fuzz"


def main() -> int:
    parser = argparse.ArgumentParser(description="Fuzz every parser for longer than the tests do.")
    parser.add_argument("--rounds", type=int, default=10, metavar="N")
    parser.add_argument("--first", type=int, default=1, metavar="SEED")
    args = parser.parse_args()
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", str(FUZZ_TESTS)]
    failed = []
    for seed in map(str, range(args.first, args.first + args.rounds)):
        print(f"SPACEBASE_FUZZ_SEED={seed}", flush=True)
        if subprocess.call(command, env={**os.environ, "SPACEBASE_FUZZ_SEED": seed}):
            failed.append(seed)
    print(f"{args.rounds} rounds; seeds that failed: {', '.join(failed) or 'none'}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
