"""Which channel and which invitation each guest's seat has, as connections come and go."""

import asyncio
from itertools import count
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from spacebase_core import GameError, Seating, new_game
from spacebase_core.match import Match
from spacebase_core.match.live.guest import Guest
from spacebase_core.match.live.host import Host
from tests.fuzz.browserless import DEFAULTS
from tests.match.live.room import play_at_random, room

# isort: split
from spacebase_web.shell.live import presence, switchboard


class Wire:
    """An invitation and its channel. Its reply is its own code."""

    serials = count()

    def __init__(self):
        self.code, self.channel, self.state, self.trouble = f"<{next(self.serials)}>", self, "waiting", ""
        self.send = Mock()

    @property
    def is_over(self):
        return self.state in ("failed", "closed")

    def is_answered_by(self, reply):
        return reply == self.code

    async def accept(self, reply):
        self.become("connecting")

    def close(self):
        self.state = "closed"

    def become(self, state, trouble=""):
        self.state, self.trouble = state, trouble
        self.on_change()


@pytest.fixture
def table(monkeypatch):
    """Its `after` does something, and then lets whatever that began finish."""

    async def invite(_):
        return Wire()

    async def settled(deed, *arguments):
        deed(*arguments)
        for _ in range(3):
            await asyncio.sleep(0)

    monkeypatch.setattr(switchboard.pairing, "invite", invite)
    monkeypatch.setattr(switchboard, "ice_servers", Mock())
    game = new_game("spacebase", players=3, seed=1)
    game.seating = Seating(("Ann", "Bo", "Cy"), ("human", "guest", "guest"))
    board = switchboard.Switchboard(Host(Match(game), "r1"), DEFAULTS, Mock(), Mock())
    with asyncio.Runner() as runner:
        runner.run(board.open({}))
        yield SimpleNamespace(board=board, after=lambda *deed: runner.run(settled(*deed)))


def seat_a_guest(table, wire, release="r1"):
    table.after(table.board.accept, wire.code)
    table.after(wire.become, "open")
    table.after(Guest(release).connect, wire.on_message)
    return wire


def statuses(table):
    return [place.status for place in table.board.host.places]


def test_a_reply_finds_its_own_seat_and_an_earlier_code_still_works(table):
    line = table.board.lines[2]
    (earlier,) = line.offers
    table.after(table.board.invite_again, 2)
    later = line.offers[-1]
    assert line.link.endswith(later.code)
    seat_a_guest(table, earlier)
    assert (statuses(table), line.link, later.state) == (["empty", "here"], "", "closed")
    with pytest.raises(GameError, match="used up"):
        table.board.accept(later.code)
    with pytest.raises(GameError, match="Cy already sits"):
        table.board.accept(earlier.code)


def test_a_lost_seat_has_an_invitation_until_it_heals(table):
    line = table.board.lines[1]
    wire = seat_a_guest(table, line.offers[0])
    table.after(wire.become, "lost")
    (offer,) = line.offers
    table.after(wire.become, "open")
    assert (line.link, line.channel, offer.state) == ("", wire, "closed")


def test_a_new_scan_replaces_a_lost_channel(table):
    line = table.board.lines[1]
    lost = seat_a_guest(table, line.offers[0])
    table.after(lost.become, "lost")
    new = seat_a_guest(table, line.offers[0])
    assert (line.channel, lost.state, statuses(table)) == (new, "closed", ["here", "empty"])


def test_a_failed_pairing_says_why_and_gets_a_new_code(table):
    line = table.board.lines[1]
    (wire,) = line.offers
    table.after(table.board.accept, wire.code)
    assert not line.link
    table.after(wire.become, "failed", "No route.")
    assert line.trouble == "No route."
    assert wire.code not in line.link
    seat_a_guest(table, line.offers[0])
    assert not line.trouble


def test_a_guest_with_another_release_is_told_and_frees_the_seat(table):
    line = table.board.lines[1]
    wire = seat_a_guest(table, line.offers[0], "r2")
    assert "other_release" in wire.send.call_args[0][0]
    assert (wire.state, bool(line.link), table.board.has_guests) == ("closed", True, False)


def test_closing_withdraws_the_invitations_and_keeps_the_guests_for_a_rematch(table):
    wire = seat_a_guest(table, table.board.lines[1].offers[0])
    (unused,) = table.board.lines[2].offers
    assert table.board.detach() == {1: wire}
    assert (wire.state, unused.state) == ("open", "closed")


@pytest.mark.parametrize("name", ["spacebase", "interspace"])
@pytest.mark.parametrize("seed", range(3))
def test_a_guest_is_called_once_for_each_run_of_questions(name, seed, monkeypatch):
    monkeypatch.setattr(presence, "js", browser := Mock())
    live, call = room(name, "human,guest,guest", seed), presence.TurnCall(DEFAULTS)
    runs, was_asked = 0, False
    for _ in play_at_random(live, Random(seed), 80):
        call.notice(live.guests[1].view)
        is_asked = 1 in live.match.awaited
        runs, was_asked = runs + (is_asked and not was_asked), is_asked
        assert (call.is_on, browser.navigator.vibrate.call_count) == (is_asked, runs)
    assert runs
