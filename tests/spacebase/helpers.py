"""Lets a test read like a rulebook's example: set up a position, play, assert the numbers."""

from types import SimpleNamespace

from harness.card_tables import card_table
from spacebase_core import new_game

PASS = ("pass",)
EDITIONS = (2022, 2018)


def position(*seats, rolls=(), players=2, shipyard=(), colonies=(), active=0, cards=(), **options):
    """The start of a turn. Seats that are not described have only their starting ships."""
    players = max(players, len(seats))
    layout = {
        "active": active,
        "rolls": rolls,
        "shipyard": shipyard,
        "colonies": colonies,
        "seats": [*seats, *[{}] * (players - len(seats))],
    }
    layout |= {key: options.pop(key) for key in ("first", "market") if key in options}
    options.setdefault("seed", 1)
    own_cards = card_table(*cards) if cards else None
    return Table(new_game("spacebase", players, position=layout, cards=own_cards, **options))


def deal(players=2, seed=1, cards=(), **options):
    return Table(new_game("spacebase", players, seed, cards=card_table(*cards) if cards else None, **options))


class Table:
    """Each move is made by the seat that is being asked, and returns the table for the next."""

    def __init__(self, game):
        self.game = game

    @property
    def asked(self):
        return self.game.decision.seat, self.game.decision.kind

    @property
    def options(self):
        return list(self.game.decision.options)

    @property
    def view(self):
        return self.game.view(None)

    def seat(self, seat=0):
        return SimpleNamespace(**self.view["seats"][seat])

    def has(self, seat=0):
        """The seat's resources that are not 0."""
        console = self.view["seats"][seat]
        return {name: console[name] for name in ("credits", "income", "vp", "tokens") if console.get(name)}

    def offered(self, verb):
        """The first argument of each option with this verb."""
        return {option[1] for option in self.options if option[0] == verb}

    def events(self, kind):
        return [event[1:] for event in self.game.events if event[0] == kind]

    def choose(self, *option):
        self.game.apply(option)
        return self

    def roll(self):
        return self.choose("roll")

    def skip(self):
        return self.choose("pass")

    def use(self, card_id):
        return self.choose("use", card_id)

    def take_dice(self):
        return self._first("dice")

    def take_sum(self):
        return self._first("sum")

    def follow(self, sector):
        (option,) = (option for option in self.options if option[0] == "follow" and option[2] == sector)
        return self.choose(*option)

    def buy(self, card_id):
        return self._first("buy", card_id)

    def claim(self, card_id):
        return self._first("claim", card_id)

    def until(self, seat, kind):
        """Play on idly until this question is asked, which must be within the turn."""
        turn = self.game.turn
        while self.asked != (seat, kind):
            self._idle()
            assert self.game.turn == turn, f"seat {seat} was never asked '{kind}'"
        return self

    def finish_turns(self, count=1):
        """Roll, take each die, and pass on all else."""
        last = self.game.turn + count
        while not self.game.over and self.game.turn < last:
            self._idle()
        return self

    def _idle(self):
        self.choose(*self.options[0])

    def _first(self, *start):
        matching = [option for option in self.options if option[: len(start)] == start]
        assert matching, f"{start} is not among {self.options}"
        return self.choose(*matching[0])
