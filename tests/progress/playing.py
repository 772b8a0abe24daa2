"""Matches that are played as the page's table plays them, with a scorekeeper."""

from itertools import count

from spacebase_core import Seating, bot, new_game
from spacebase_core.match import Match, load_match
from spacebase_core.match.memory import Memory
from spacebase_core.progress.daily import daily_game
from spacebase_core.progress.scorekeeper import Scorekeeper

CAPTAIN = bot("captain")
CLOCK = count(1_000)


def dealt(seed=1, players=("human", "captain"), mark="fresh", take_backs=False, game="spacebase", **options):
    game = new_game(game, len(players), seed, **options)
    game.seating = Seating(tuple("ABCDE"[: len(players)]), players, take_backs)
    return Match(game, Memory(mark=mark))


def daily(day):
    """Captains stand in for admiral, which is slower."""
    game = daily_game(day)
    game.seating = Seating(tuple("ABCDE"[: game.players]), ("human", *["captain"] * (game.players - 1)))
    return Match(game, Memory(mark="fresh", daily=str(day)))


class Sitting:
    def __init__(self, match, book):
        """`match` may be a save."""
        self.match = load_match(match) if isinstance(match, str) else match
        self.keeper = Scorekeeper(self.match, book)
        self.keeper.compare_with_copies()

    def play(self, until_turn=None, player=CAPTAIN, now=None):
        match = self.match
        match.run()
        while not (match.game.over or (until_turn and match.game.turn >= until_turn)):
            match.choose([player.choose(match.game)])
            match.run()
        self.keeper.note_any_result(now or next(CLOCK), "save")
        self.keeper.note_progress(now or next(CLOCK))
        return self
