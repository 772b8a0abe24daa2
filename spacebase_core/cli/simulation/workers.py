"""Plays a match in batches, on one core or on several."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import cast

from ... import GameError
from .match import Match
from .tally import Tally

LARGEST_BATCH = 10


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_match(match: Match, games: int, jobs: int, on_progress: Callable[[int], None]) -> Tally:
    # Short matches get small batches, so that no core idles while another plays the last one.
    size = max(1, min(LARGEST_BATCH, games // (jobs * 20)))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    total = Tally(len(match.bots))

    def count(tally: Tally) -> None:
        total.merge(tally)
        on_progress(total.games)

    if min(jobs, games) == 1:
        for batch in batches:
            count(match.play(batch))
    else:
        with _workers(match, min(jobs, games)) as pipes:
            _share_out(batches, pipes, count)
    return total


def _share_out(batches: Iterator[range], pipes: list[Connection], count: Callable[[Tally], None]) -> None:
    """Each worker holds one batch at a time, so memory does not grow with the number of games."""
    busy: list[Connection] = []
    idle = pipes
    try:
        while True:
            for pipe, batch in zip(idle, islice(batches, len(idle)), strict=False):
                pipe.send(batch)
                busy.append(pipe)
            if not busy:
                return
            idle = cast("list[Connection]", wait(busy))
            for pipe in idle:
                busy.remove(pipe)
                answer = pipe.recv()
                if isinstance(answer, GameError):
                    raise answer
                count(answer)
    except (EOFError, ConnectionError):
        raise GameError("A worker process stopped before its games were done.") from None


@contextmanager
def _workers(match: Match, jobs: int) -> Iterator[list[Connection]]:
    context = get_context("spawn")  # the one start method that every platform has
    processes, pipes = [], []
    try:
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(match, theirs), daemon=True)
            with _ignoring_interrupts():
                process.start()
                processes.append(process)
            theirs.close()
            pipes.append(ours)
        yield pipes
    finally:
        for process in processes:
            process.terminate()
            process.join()
        for pipe in pipes:
            pipe.close()


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    """A process started meanwhile inherits this, so Ctrl-C prints no traceback even while it imports."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _work(match: Match, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not inherit it
    try:
        while True:
            batch = pipe.recv()
            try:
                pipe.send(match.play(batch))
            except GameError as error:
                pipe.send(error)
    except (EOFError, ConnectionError):
        return  # the parent has gone
