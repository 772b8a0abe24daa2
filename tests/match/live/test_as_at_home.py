"""A guest can do what a person at the host's own screen can, and it comes out the same."""

from spacebase_core import new_game
from spacebase_core.interspace.assistance import BATTLE, fighting_it_out
from spacebase_core.match import Device
from spacebase_core.spacebase.assistance import REMINDER
from tests.match.live.room import Room
from tests.match.playing import seated


def both_ways(game, play):
    """`play` is given seat 0's screen, and yields after each press. Returns the guest's match."""
    rivals = ",cadet" * (game.players - 1)
    here = seated(game.copy(), f"human{rivals}")
    here.run()
    for _ in play(Device(here)):
        here.run()
    room = Room(seated(game.copy(), f"guest{rivals}"))
    for _ in play(room.guests[0]):
        room.settle()
    assert room.match.game.moves() == here.game.moves()
    return room.match


def test_a_reminder_stops_play_for_a_guest():
    def play(screen):
        screen.amend_orders({"grissom": REMINDER})
        yield
        screen.choose([("pass",)])
        yield

    seats = [{"deployed": {"3": ["grissom"]}, "charges": {"grissom": 2}}, {}, {}]
    position = {"first": 0, "active": 1, "rolls": [[5, 6]], "seats": seats}
    game = both_ways(new_game("spacebase", 3, 1, position=position), play).game
    assert (game.state.active, game.decision.seat) == (1, 0)
    assert ("use", "grissom") in game.decision.options


def test_a_guest_has_a_battle_fought_out():
    def play(screen):
        screen.choose([("attack", "0:0,1")])
        yield
        screen.give_orders({BATTLE: fighting_it_out(screen.view.game.state)})
        yield

    units = [
        {"seat": 0, "kind": "cruiser", "hex": "0:0,1", "count": 5},
        {"seat": 1, "kind": "galaxy_station", "hex": "0:0,1"},
    ]
    position = {"step": "contact", "units": units, "dice": [6] * 12}
    match = both_ways(new_game("interspace", seed=1, position=position), play)
    assert any(event[0] == "fired" for event in match.game.events)
    assert any(mark.seat == 0 for mark in match.memory.unasked)


def test_a_guest_changes_a_standing_answer():
    def play(screen):
        screen.choose([next(option for option in screen.view.decision.options if option[0] == "stance")])
        yield

    match = both_ways(new_game("interspace", seed=1, position={"step": "economy"}), play)
    assert any(move.option[0] == "stance" for move in match.game.moves() if move.seat == 0)
