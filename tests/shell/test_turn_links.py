"""What Home says of games by turn links, and what it makes of a pasted message."""

import pytest

from harness.turn_links import dealt, opened, play_here
from spacebase_core import GameError
from spacebase_core.match import load_match
from spacebase_core.match.links.sending import let_go
from tests.fuzz import browserless  # noqa: F401

# isort: split
from spacebase_web.shell.pasting import route_in
from spacebase_web.shell.screens.waiting_games import waiting_for_others, waiting_for_you
from spacebase_web.shell.storage.summaries import Summary


def test_home_tells_the_games_that_wait_for_you_from_those_that_wait_for_others():
    sent = dealt("spacebase", "human,link", 1)
    received = opened(play_here(sent)).match
    at_one_screen, finished = dealt("spacebase", "human,human", 1), dealt("spacebase", "human,link", 1)
    while not finished.game.over:
        finished.follow(finished.game.decision.options[-1], unasked=False)
    matches = {"sent": sent, "received": received, "one": at_one_screen, "finished": finished}
    saves = [Summary.blank(name).brought_up_to(match, 0, "") for name, match in matches.items()]
    yours, theirs = waiting_for_you(saves).html, waiting_for_others(saves).html
    assert [name for name in matches if f"#/play/{name}" in yours] == ["received"]
    assert [name for name in matches if f"#/play/{name}" in theirs] == ["sent"]
    assert "waiting for <bdi>Bo" in theirs
    assert waiting_for_you(saves[2:]) is waiting_for_others(saves[2:]) is None


@pytest.mark.parametrize(
    ("message", "route"),
    [
        ("https://example.org/games/#/turn/Ab-_9A", "turn/Ab-_9A"),
        ("Your go: <https://example.org/#/turn/Ab\r\n9A>. See https://example.org/x", "turn/Ab9A"),
        ("https://example.org/#/turn/", "turn/-"),
        ("Join me at https://example.org/#/join/Q7x now", "join/Q7x"),
    ],
)
def test_a_link_is_found_in_a_pasted_message(message, route):
    assert route_in(message) == route


@pytest.mark.parametrize("message", ["", "hello", "https://example.org/#/play/abc"])
def test_a_message_without_a_link_says_so(message):
    with pytest.raises(GameError, match="no turn link or invitation"):
        route_in(message)


def test_home_says_so_until_the_latest_link_has_been_sent():
    def is_unsent():
        summary = Summary.blank("id").brought_up_to(load_match(match.dumps()), 0, "")
        return "not sent yet" in waiting_for_others([summary]).html

    match = dealt("spacebase", "human,link", 1)
    play_here(match)
    assert is_unsent()
    let_go(match)
    assert not is_unsent()
