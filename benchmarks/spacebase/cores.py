"""How `spacebase simulate` gains from a second core, and whether its memory grows. `speed` reports it."""

import json
import os
import subprocess
import sys
import time
from typing import NamedTuple

COMMAND = (sys.executable, "-m", "spacebase_core", "simulate", "--json", "--bots", ",".join(["random"] * 4))
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float  # of all its processes
    megabytes: float  # the peak of its largest process
    result: object


def simulate(games: int, jobs: int) -> Run:
    started = time.perf_counter()
    command = [*COMMAND, "--games", str(games), "--jobs", str(jobs)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        output = process.stdout.read() if process.stdout else b""
        _, _, usage = os.wait4(process.pid, 0)
    seconds, cpu_seconds = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    return Run(seconds, cpu_seconds, usage.ru_maxrss * RSS_UNIT / 1e6, json.loads(output))


def report_cores(games: int) -> None:
    print(f"{'simulate, four random bots':34}{'seconds':>10}{'of CPU':>10}{'peak MB':>10}")
    runs = []
    for count, jobs in ((games // 10, 2), (games, 2), (games, 1)):
        runs.append(run := simulate(count, jobs))
        label = f"{count:,} games, --jobs {jobs}"
        print(f"{label:34}{run.seconds:10.1f}{run.cpu_seconds:10.1f}{run.megabytes:10.1f}", flush=True)
    short, on_two, on_one = runs
    if on_two.result != on_one.result:
        sys.exit("One core and two gave different results.")
    print(f"Two cores are {on_one.seconds / on_two.seconds:.2f} times as fast as one.")
    print(f"Ten times the games take {on_two.megabytes / short.megabytes:.2f} times the memory.")
