"""The two outcomes that bad input may have."""

import json

from spacebase_core import GameError, bot, loads
from tests.fuzz.browserless import draw
from tests.table.helpers import play


def check_plays_on(game):
    draw(game)
    if not game.over:
        assert bot("captain").choose(game) in game.decision.options
    play(game, 30)
    assert game.over == bool(game.winners)
    assert json.loads(game.dumps())["state"]["turn"] == game.view(0)["turn"]
    assert loads(game.dumps()).view(0) == game.view(0)


def refused(read, check=check_plays_on):
    """What is read passes the check, or is refused with a message fit to show."""
    try:
        found = read()
    except GameError as error:
        message = str(error)
    else:
        check(found)
        return False
    assert message.isprintable(), ascii(message)
    assert 10 < len(message) < 1000
    return True
