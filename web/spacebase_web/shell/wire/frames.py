"""What goes over a data channel. A frame is text: a whole message, a piece of one, or a signal."""

import re
from collections.abc import Iterator
from typing import NamedTuple

WHOLE, PIECE, SIGNAL = "=", "+", "!"
PIECE_LENGTH = 16_000  # characters, so at most 64 kB, which every browser carries
LONGEST_FRAME = PIECE_LENGTH + 32

_PIECE = re.compile(r"\+([0-9]{1,9}),([0-9]{1,6}),([0-9]{1,6}):")


class Limits(NamedTuple):
    """What one side takes from the other."""

    longest_message: int  # characters
    frames_at_once: int
    frames_a_second: int


FROM_A_GUEST = Limits(16_384, 300, 100)
FROM_THE_HOST = Limits(16_000_000, 5_000, 2_000)


def split(text: str, serial: int) -> Iterator[str]:
    if len(text) <= PIECE_LENGTH:
        yield WHOLE + text
        return
    starts = range(0, len(text), PIECE_LENGTH)
    for index, start in enumerate(starts):
        yield f"{PIECE}{serial},{index},{len(starts)}:{text[start : start + PIECE_LENGTH]}"


class Joiner:
    """Puts messages together again. A frame that does not fit is dropped, and disturbs nothing."""

    def __init__(self, longest: int) -> None:
        self._longest = longest
        self._message = (0, 0)  # the serial and the number of pieces
        self._pieces: list[str] = []

    def take(self, frame: str) -> str | None:
        """The message that this frame completes, if any."""
        if frame.startswith(WHOLE):
            return frame[1:] if len(frame) - 1 <= self._longest else None
        if not (header := _PIECE.match(frame)):
            return None
        serial, index, count = map(int, header.groups())
        piece = frame[header.end() :]
        is_last = index == count - 1
        is_in_shape = index < count and (is_last or len(piece) == PIECE_LENGTH)
        if not is_in_shape or (count - 1) * PIECE_LENGTH + (len(piece) if is_last else 1) > self._longest:
            return None
        if index == 0 and (serial, count) != self._message:
            self._message, self._pieces = (serial, count), []
        if (serial, count) != self._message or index != len(self._pieces):
            return None
        self._pieces.append(piece)
        if not is_last:
            return None
        pieces, self._pieces = self._pieces, []
        return "".join(pieces)
