"""Links that are on their way when a release comes out must still open, unless it corrects a rule."""

import pytest

from harness.turn_links import opened

SPACE_BASE = (
    "AJrWOU3qAWyLvQ6CQBCEex9j6i0AiSKd8hiXi1lgTYjrSe6nIMZ3987Cyqkm3zdjUP1JDUJYeZKRg4BeWJU38QH9PguRGX1N"
    "iMm7qy6PJaJv32QMzs7xKJrfurg7qCKA2saSweX5o_WXHgodNp9CFhPPEkFNMS6pWptXpRTVdqfu2IBurEHywu4-YmAEQgSA"
    "8XiBNDOIzQgVZhABkYABAAA"
)
INTERSPACE = (
    "ALXn7aVVAWzKMQ7CMAyF4Z1jvNlDWwiVusE1ogiF1pEijKmatBJC3B2zMOHtfb89mj_XgpC18lLmODLohVni0yaGjlCYJwwt"
    "YVmFjRCnLepoSKjrohfJ91zt9U3e46QaryzWJOsN1BBA_SGQx_nx0_arRxeCdV1FCL1zad-lBEpRClsPuw8JYpACMBCDQDVG"
    "mktb6P__2sAqDI6ASk4VD58b7zRoihvtBGu7qsGVMb6Gk30MMMWwKfwDAAA"
)


@pytest.mark.parametrize(
    ("code", "moves", "scores"),
    [(SPACE_BASE, 46, [7, 4, 0]), (INTERSPACE, 74, [11, 20])],
    ids=["spacebase", "interspace"],
)
def test_a_link_of_the_first_format_opens(code, moves, scores):
    game = opened(code).match.game
    assert (game.over, game.move_count, game.scores) == (True, moves, scores)
