"""The result says how the game was won, and leads to the log."""

import pytest

from spacebase_core import Seating, new_game
from spacebase_core.match import Match
from tests.fuzz.browserless import whole_result
from tests.spacebase_page.tables import inside, position, text_of

LEVEL = {"vp": 40}


def explanation(game):
    game.seating = Seating.unnamed(game.players)
    while not game.over:
        game.apply(game.decision.options[0])
    nodes = list(inside(whole_result(Match(game))))
    assert [
        node.attributes["aria-keyshortcuts"]
        for node in nodes
        if text_of(node) == "Log" and node.tag == "button"
    ] == ["L"]
    panel = next(node for node in nodes if node.has_class("result"))
    return [text_of(node) for node in inside(panel) if node.has_class("muted")]


@pytest.mark.parametrize(
    ("game", "told"),
    [
        (
            position(phase="buy", active=1, first=0, options={"turn_limit": 1}),
            "Player 1 and Player 2 were tied for the most VP at the round limit, and shared the win.",
        ),
        (
            position(LEVEL, LEVEL, phase="buy", active=1, first=0, ending=True, overtime=True),
            "Player 1 and Player 2 were still tied for the most VP after an extra round, and shared the win.",
        ),
        (position(LEVEL, phase="buy", active=1, first=0), "Player 1 won with the most VP."),
    ],
)
def test_a_tie_is_explained(game, told):
    assert explanation(game) == [told]


def test_each_who_shares_a_win_of_interspace_is_told_of():
    told = explanation(new_game("interspace", seed=1, turn_limit=1))
    assert [line.partition(" with ")[0] for line in told] == [
        "Player 1 shares the win",
        "Player 2 shares the win",
    ]
