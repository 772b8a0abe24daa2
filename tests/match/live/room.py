"""A host and its guests in one process, joined by lists of messages."""

import json
from collections import defaultdict
from itertools import count

from harness.card_tables import ship
from spacebase_core import new_game
from spacebase_core.match import Device, Preferences
from spacebase_core.match.live.guest import Guest
from spacebase_core.match.live.host import Host
from tests.match.playing import seated
from tests.spacebase.helpers import position

RELEASE = "r1"
DICE, SUM = ("dice", 1, 2), ("sum", 3)


def always_asked():
    return Preferences(take_dice=False)


class Room:
    def __init__(self, match, preferences=Preferences):
        self.preferences = preferences
        self.up, self.down = defaultdict(list), defaultdict(list)  # by seat: messages on their way
        self.said, self.heard = defaultdict(list), defaultdict(list)  # by seat: all that were delivered
        self.guests = {}
        self.open(match)
        for seat in match.memory.live.guests:
            self.join(seat)
        self.settle()

    def open(self, match):
        self.match, self.device = match, Device(match)
        self.host = Host(match, RELEASE, count().__next__)

    def join(self, seat, guest=None):
        self.guests[seat] = guest = guest or Guest(RELEASE, preferences=self.preferences)
        self.up[seat].clear()
        self.down[seat].clear()
        self.host.connect(seat, self.down[seat].append)
        guest.connect(self.up[seat].append)
        return guest

    def deliver(self):
        for seat in self.guests:
            while self.up[seat]:
                self.said[seat].append(text := self.up[seat].pop(0))
                self.host.receive(seat, text)
        self.host.publish()
        for seat, guest in self.guests.items():
            while self.down[seat]:
                self.heard[seat].append(text := self.down[seat].pop(0))
                guest.receive(text)
        assert self.match.fault is None

    def settle(self):
        """Until only people have anything to do."""
        self.deliver()
        while self.host.has_begun and self.match.moves_by_itself:
            if self.match.step() is not None:
                self.deliver()

    def screen(self, seat):
        return self.guests.get(seat, self.device)

    def press(self, seat, *options):
        self.screen(seat).choose(options)
        self.settle()

    def asked(self):
        return [screen for screen in (self.device, *self.guests.values()) if screen.view.asking]

    def forge(self, seat, *request):
        """A request that the page would never make, but with the right number."""
        guest = self.guests[seat]
        guest._request(json.loads(json.dumps(request)))
        self.deliver()

    def question(self, seat):
        return json.loads(self.heard[seat][-1])[1]["sight"]["question"]


def room(name, seats, seed, preferences=Preferences, **options):
    game = new_game(name, len(seats.split(",")), seed, **options)
    return Room(seated(game, seats, preferences=preferences), preferences)


def rolled(seats="human,guest,guest"):
    """Seat 0 has rolled 1 and 2. For every other seat, the dice pay 2 credits and the sum pays 1 VP."""
    rivals = range(1, len(seats.split(",")))
    cards = [ship(f"coin-{seat}", "1 credit", "2 credits") for seat in rivals]
    cards += [ship(f"star-{seat}", "1 credit", "1 VP", sector=3) for seat in rivals]
    consoles = [{"deployed": {1: [f"coin-{seat}"], 3: [f"star-{seat}"]}} for seat in rivals]
    game = position({}, *consoles, rolls=[(1, 2)], cards=cards).game
    table = Room(seated(game, seats, preferences=always_asked), always_asked)
    table.press(0, ("roll",))
    return table


def play_at_random(table, random, presses=10_000):
    """Whoever is asked answers, in any order. Yields before each press."""
    for _ in range(presses):
        if table.match.game.over:
            return
        yield
        screen = random.choice(table.asked())
        if screen.view.covered:
            screen.uncover()
        screen.choose([random.choice(screen.view.decision.options)])
        table.settle()
