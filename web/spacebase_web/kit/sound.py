"""Quiet sounds, made on the spot from a few tones."""

from functools import cache
from typing import Any

import js

from .browser import listen

VOLUME = 0.06

# Each tone: its start and length in seconds, and its pitch in hertz.
SOUNDS = {
    "dice": ((0, 0.04, 220), (0.07, 0.04, 310), (0.15, 0.04, 190), (0.26, 0.06, 260)),
    "gain": ((0, 0.09, 880), (0.08, 0.16, 1320)),
    "buy": ((0, 0.12, 330), (0.1, 0.12, 440), (0.2, 0.22, 660)),
    "alert": ((0, 0.2, 520), (0.22, 0.3, 390)),
    "hit": ((0, 0.06, 1400), (0.04, 0.08, 900), (0.2, 0.14, 330)),
    "blast": ((0, 0.06, 1400), (0.04, 0.08, 900), (0.2, 0.3, 110), (0.24, 0.5, 82)),
    "turn": ((0, 0.14, 784), (0.16, 0.3, 1175)),
    "win": ((0, 0.16, 523), (0.15, 0.16, 659), (0.3, 0.16, 784), (0.45, 0.5, 1047)),
}


@cache
def _context() -> Any:
    # After a call, an iPhone lets sound resume only during a press, and a bot's move is none.
    for press in ("click", "keydown"):
        listen(js.document, press, lambda _: _resume(), capture=True)
    return js.AudioContext.new()


def _resume() -> None:
    if _context().state != "running":
        _context().resume().catch(js.Boolean)  # a refusal is no error


def play(name: str, delay: float = 0) -> None:
    context = _context()
    _resume()
    if context.state == "interrupted":  # or all that was missed would sound at once afterwards
        return
    for offset, length, pitch in SOUNDS[name]:
        start = context.currentTime + delay + offset
        tone, envelope = context.createOscillator(), context.createGain()
        tone.type = "triangle"
        tone.frequency.value = pitch
        envelope.gain.setValueAtTime(VOLUME, start)
        envelope.gain.exponentialRampToValueAtTime(0.0001, start + length)
        tone.connect(envelope).connect(context.destination)
        tone.start(start)
        tone.stop(start + length)
