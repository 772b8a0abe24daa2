"""What flies across the table, and the banners of the last round and the win."""

from dataclasses import replace
from random import Random

import pytest

from spacebase_core import new_game
from spacebase_core.spacebase.cards.model import RESOURCES
from tests.spacebase_page.tables import Table, position, text_of

# isort: split
from spacebase_web.spacebase.flights import card_at, flights_of
from spacebase_web.spacebase.milestones import Milestones
from spacebase_web.spacebase.scene import Scene


def tracks(game):
    return {
        (seat, resource): getattr(console, resource)
        for seat, console in enumerate(game.state.consoles)
        for resource in RESOURCES
    }


@pytest.mark.parametrize("seed", range(8))
def test_what_flies_to_a_track_is_what_it_grew_by_apart_from_spending(seed):
    game, random = new_game("spacebase", players=2 + seed % 4, seed=seed, miners=seed > 3), Random(seed)
    while not game.turn:
        game.apply(random.choice(game.decision.options))
    while not game.over:
        expected = tracks(game)
        events = game.apply(random.choice(game.decision.options))
        for flight in flights_of(events, game.state.consoles):
            expected[flight.seat, flight.resource] += flight.amount
        for kind, seat, *values in events:
            if kind in ("buy", "buy_die"):
                expected[seat, "credits" if kind == "buy" else "tokens"] -= values[-1]
        assert tracks(game) == expected


def test_each_gain_sets_off_from_the_card_that_paid_it():
    game = position({}, {"deployed": {"8": ["mcnair"]}}, rolls=[[4, 4]])
    events = [*game.apply(("roll",)), *game.apply(("sum", 8)), *game.apply(("sum", 8))]
    own, rivals = flights_of(events, game.state.consoles)[:2]
    assert (own.seat, own.amount, own.source[0]) == (0, 3, card_at(0, "station", 8)[0])
    assert (rivals.seat, rivals.amount, rivals.source[0]) == (1, 1, card_at(1, "deployed", 8)[0])


class Watcher:
    def __init__(self, game, **changes):
        self.table, self.changes = Table(game, people=2), changes
        self.milestones = Milestones(self.scene())

    def scene(self):
        return Scene(replace(self.table.screen.device.view, **self.changes), self.table.app.settings)

    def banner(self):
        banner = self.milestones.banner(self.scene())
        return banner and text_of(banner)

    def banners_to_the_end(self):
        match = self.table.match
        while decision := match.game.decision:
            passing = [option for option in decision.options if option[0] == "pass"]
            if match.moves_by_itself:
                match.step()
            else:
                match.choose((passing or decision.options)[-1:])
            if banner := self.banner():
                yield banner


def test_the_last_round_and_the_win_are_each_announced_once():
    watcher = Watcher(position({"vp": 39, "stationed": {"11": "musgrave"}}, rolls=[[5, 6], [1, 1]]))
    assert list(watcher.banners_to_the_end()) == ["Last round You have 43 VP.", "You won"]


def test_a_table_that_opens_in_the_last_round_announces_only_a_tie_break():
    watcher = Watcher(position({"vp": 40}, {"vp": 40}, rolls=[[1, 1]] * 4))
    assert watcher.banner() is None
    assert next(watcher.banners_to_the_end()).startswith("Tie-break")


@pytest.mark.parametrize(("scores", "banners"), [((40, 0), ["You won"]), ((0, 40), [])])
def test_a_puzzle_announces_no_win_but_its_solvers(scores, banners):
    game = position(*({"vp": vp} for vp in scores), rolls=[[1, 1]] * 2)
    assert list(Watcher(game, lesson="A puzzle's goal", viewer=0).banners_to_the_end()) == banners
