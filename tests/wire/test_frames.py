import pytest

from spacebase_core.match.live.allowance import Allowance
from spacebase_web.shell.wire.frames import LONGEST_FRAME, PIECE_LENGTH, Joiner, split


def joined(frames, longest=10**6):
    joiner = Joiner(longest)
    return [message for frame in frames if (message := joiner.take(frame)) is not None]


@pytest.mark.parametrize("length", [0, 1, PIECE_LENGTH, PIECE_LENGTH + 1, 3 * PIECE_LENGTH, 50_001])
def test_a_message_is_carried_up_to_the_limit_and_not_beyond(length):
    text = ("+1,0,2:é🚀\n" * length)[:length]
    frames = list(split(text, 7))
    assert max(map(len, frames)) <= LONGEST_FRAME
    assert joined(frames, length) == [text]
    assert joined(frames, length - 1) == []


def test_repeated_and_garbled_frames_do_not_disturb_a_long_message():
    text = "".join(map(str, range(12_000)))
    rubbish = ["", "?", "+", "+1,1,4:short", "+1,9,4:x", "+2,0,0:", "+2,0,99:x", "+٣,0,1:x", "+9,1,2:x"]
    assert joined([each for frame in split(text, 1) for each in (frame, *rubbish, frame)]) == [text]


def test_a_message_that_lacks_a_piece_is_dropped_and_the_next_arrives():
    first, second = list(split("a" * 40_000, 1)), list(split("b" * 40_000, 2))
    assert joined([first[0], first[2], *second]) == ["b" * 40_000]


def test_an_allowance_runs_out_and_fills_up_again_but_no_further_than_its_brim():
    allowance = Allowance(at_once=10, a_second=4)

    def admitted(at_ms):
        return sum(allowance.admits(at_ms / 1000) for _ in range(100))

    assert [admitted(at_ms) for at_ms in (0, 0, 1_000, 60_000)] == [10, 0, 4, 10]
    allowance.charge(3)
    assert admitted(61_000) == 1
