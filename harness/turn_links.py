"""Friends who play by turn links, each on a device of their own."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from spacebase_core import Seating, bot, new_game
from spacebase_core.match import Device, Match
from spacebase_core.match.links import sending
from spacebase_core.match.links.receiving import Arrival, receive
from spacebase_core.match.links.turn_link import read_code
from spacebase_core.match.memory import Memory
from spacebase_core.match.opening import resume_match
from spacebase_core.table.thinking import finished

NAMES = ("Annabel", "Bo", "Cyrus", "Dimitra", "Ed", "Florence", "Gus", "Halvard")


class Sent(NamedTuple):
    code: str
    by: Match[Any]  # the sender's
    to: int | None  # a device; None for the result


def dealt(name: str, seats: str, seed: int, **options: Any) -> Match[Any]:
    players = tuple(seats.split(","))
    game = new_game(name, len(players), seed, **options)
    game.seating = Seating(NAMES[: len(players)], players)
    return Match(game, Memory(f"{seed:021x}"))


def opened(code: str, saved: Match[Any] | None = None) -> Arrival:
    return finished(receive(read_code(code), saved))


def play_here(match: Match[Any], player: str = "captain", seed: int = 0) -> str:
    """The people at this device play as that bot would, until a link is due. Returns its code."""
    person, device = bot(player, seed), Device(match)
    match.run()
    while match.asked_seat in match.seating.people:
        device.uncover()
        device.choose([person.choose(match.game)])
        match.run()
    return sending.turn_link(match).code


class Friends:
    def __init__(
        self, first: Match[Any], player: str = "captain", order: str = "", *, reloads: bool = False
    ) -> None:
        """With `reloads`, a device keeps nothing but its save between links."""
        self.matches: dict[int, Match[Any]] = {}  # by device
        self._first, self._player, self._order, self._reloads = first, player, order, reloads

    def links(self) -> Iterator[Sent]:
        """Each is opened when the next is asked for."""
        match = self._first
        while True:
            for seat in match.seating.people:
                sending.give_order(match, seat, self._order)
            code = play_here(match, self._player, match.game.move_count)
            self.matches[sending.own_device(match)] = resume_match(match.dumps()) if self._reloads else match
            devices = [sending.links_of(match).devices[seat] for seat in sending.addressees(match)]
            yield Sent(code, match, None if match.game.over else devices[0])
            if match.game.over:
                self.matches |= {device: opened(code, self.matches.get(device)).match for device in devices}
                return
            match = opened(code, self.matches.get(devices[0])).match
