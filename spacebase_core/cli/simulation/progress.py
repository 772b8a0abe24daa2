"""Progress on stderr: one line redrawn on a terminal, or a line for each tenth in a log."""

import sys
import time

REDRAW_SECONDS = 0.1


class Progress:
    def __init__(self, games: int) -> None:
        self._games = games
        self._started = time.monotonic()
        self._on_terminal = sys.stderr.isatty()
        self._shown_at = 0.0
        self._shown_tenths = 0

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._on_terminal and self._shown_at:
            print(file=sys.stderr)

    def __call__(self, done: int) -> None:
        now, tenths = time.monotonic(), done * 10 // self._games
        redraw = self._on_terminal and now - self._shown_at > REDRAW_SECONDS
        if not (redraw or tenths > self._shown_tenths):
            return
        self._shown_at, self._shown_tenths = now, tenths
        elapsed = now - self._started
        timing = f"about {elapsed * (self._games - done) / done:.0f} s left"
        line = f"{done:,} of {self._games:,} games, {timing if done < self._games else f'{elapsed:.1f} s'}"
        if self._on_terminal:
            print(f"\r{line:60}", end="", file=sys.stderr, flush=True)
        else:
            print(line, file=sys.stderr, flush=True)
