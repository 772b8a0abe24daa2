"""Lets a test read like a rulebook's example: set up a position, play, assert the numbers."""

import csv
import io
from types import SimpleNamespace

from spacebase_core import new_game
from spacebase_core.spacebase.cards.rows import COLUMNS
from spacebase_core.spacebase.cards.sets import built_in

PASS = ("pass",)
EDITIONS = (2022, 2018)


def ship(card_id, station="", deployed="", *, sector=1, cost=2, deck=1, **columns):
    """A row of a card table. `station` and `deployed` are the two rewards."""
    return {
        "id": card_id,
        "deck": deck,
        "name": card_id.title(),
        "cost": cost,
        "sector": sector,
        "station_reward": station,
        "deployed_reward": deployed,
        **columns,
    }


def able_ship(card_id, ability, squares=1, **columns):
    """A ship with the same squares and ability on both sides."""
    sides = {f"{side}_squares": squares for side in ("station", "deployed")}
    sides |= {f"{side}_ability": ability for side in ("station", "deployed")}
    return ship(card_id, **sides, **columns)


def left_out(*decks, but=()):
    """Rows that leave out the base cards of these decks."""
    cards = built_in("base").values()
    return [{"id": card.id, "deck": "out"} for card in cards if card.deck in decks and card.id not in but]


def card_table(*rows):
    output = io.StringIO()
    writer = csv.DictWriter(output, COLUMNS, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return output.getvalue()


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
