"""A quick look at each late turn, with each roll, for a goal that greed misses. It proves nothing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import count, islice

from spacebase_core import Game
from spacebase_core.puzzles.puzzle import Goal, Puzzle
from spacebase_core.puzzles.search import Search, TooManyPositionsError
from spacebase_core.spacebase.advice.ways import ways
from spacebase_core.spacebase.cards.model import WINNING_VP
from spacebase_core.spacebase.console import Console
from spacebase_core.spacebase.payout.board import ROLLS
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.views import view
from spacebase_core.spacebase.vocabulary.options import ROLL, Option
from spacebase_core.spacebase.vocabulary.values import Dice
from spacebase_core.table import chance
from spacebase_core.table.rules import Json
from spacebase_core.table.thinking import finished

from ..proving import played_out
from ..vein import Vein
from .glancing import A_WIN, PAYOUT_EVENTS, TAKERS, Glance
from .method import likely_options
from .obvious import GREEDY
from .selfplay import late_turns

QUICK_LOOK, BARREN_TURNS = 1_500, 8
CREDITS_A_VP, A_GOOD_ROLL = 3, 8
_DICE: list[Dice] = [(low, high) for low, high, _ in ROLLS]


VEINS = [
    Vein("arrows", False, 32, 0),
    Vein("shifts", False, 32, 10_000),
    Vein("swaps", False, 34, 20_000),
    Vein("charges", False, 26, 30_000),
    Vein("colonies", False, 30, 40_000),
    Vein("charges", True, 40, 50_000),
    Vein("colonies", True, 16, 60_000),
    Vein("charges", True, 26, 70_000, least_grade=2),
    Vein("arrows", False, 14, 80_000, least_grade=2),
    Vein("shifts", False, 12, 90_000, least_grade=2),
    Vein("swaps", False, 14, 100_000, least_grade=2),
    Vein("colonies", False, 14, 110_000, least_grade=2),
    Vein("arrows", False, 14, 120_000, least_grade=2),
    Vein("charges", True, 10, 130_000),
]


def drafts(vein: Vein, seed: int) -> Iterator[Puzzle]:
    """From one game, and at most one from each turn. A game that has given one is looked at for longer."""
    patience = BARREN_TURNS
    for game in late_turns(seed, vein.theme):
        if "reroll" in game.state.consoles[game.state.active].ready or (vein.wins and not _may_win(game)):
            continue
        patience -= 1
        with suppress(TooManyPositionsError):
            found = (draft for draft in _in_one_turn(game, vein) if "win" in draft.goal or not vein.wins)
            for draft in islice(found, 1):
                patience = BARREN_TURNS
                yield draft
        if not patience:
            return


def _in_one_turn(game: Game[State], vein: Vein) -> Iterator[Puzzle]:
    glance = Glance(game.state, vein.theme, must_win=vein.wins)
    if vein.theme == "swaps" and (gain := glance.gain_by_a_swap()):
        yield _before_the_roll(game, *gain)
    for dice in chance.shuffled(_DICE, game.state.seed, f"dice/{game.turn}"):
        if glance.finds_a_trick(dice):
            yield from _after_the_roll(game, dice, from_the_take=vein.theme in PAYOUT_EVENTS)


def _may_win(game: Game[State]) -> bool:
    console = game.state.consoles[game.state.active]
    in_reach = console.vp + console.credits // CREDITS_A_VP + A_GOOD_ROLL
    return _may_win_outright(console) or in_reach >= max(WINNING_VP, *game.scores)


def _may_win_outright(console: Console) -> bool:
    return any(
        console.ability_of(card).has("win") and console.empty_squares(card) <= 2 for card in console.squared
    )


def _before_the_roll(game: Game[State], lead: int, face: int) -> Puzzle:
    seat, scores = game.state.active, game.scores
    vp = None if lead > A_WIN // 2 else lead + max(scores[:seat] + scores[seat + 1 :])
    return _draft(game, Goal(game, seat, 1, vp), {"rolls": [[face % 6 + 1, face]]})


def _after_the_roll(start: Game[State], dice: Dice, *, from_the_take: bool) -> Iterator[Puzzle]:
    """Unless the take is the theme, a puzzle starts at the buy if an obvious take will do."""
    game, seat = _rolled(start, dice), start.state.active
    found = ways(game.state)
    taken = [_after(game, path) for path in dict.fromkeys(player.pick(found).path for player in TAKERS)]
    goal = _goal(game, [played_out(after, Goal(game, seat, 1), GREEDY[0]) for after in taken])
    if goal is None:
        return
    search = _quick(goal)
    sound = [after for after in taken if not from_the_take and finished(search.forces(after.state))]
    if not sound:
        yield _draft(start, goal, {"phase": "take", "rolls": [[*dice]]})
    elif (later := _at_the_buy(sound[0], goal)) and goal.verdict(later.state) is None:
        yield _draft(later, goal, {"phase": "buy"})


def _goal(game: Game[State], greedy_ends: Sequence[Game[State]]) -> Goal | None:
    """A win if it can be forced, or else the most VP. Either must be beyond the greedy lines."""
    state, seat = game.state, game.state.active
    greedy_vp = max(end.scores[seat] for end in greedy_ends)
    if any(end.winners == [seat] for end in greedy_ends):
        return None
    if _may_win(game) and finished(_quick(win := Goal(game, seat, 1)).forces(state)):
        return win
    best = None
    for vp in count(greedy_vp + 1):
        if not finished(_quick(goal := Goal(game, seat, 1, vp)).forces(state)):
            break
        best = goal
    return best


def _at_the_buy(game: Game[State], goal: Goal) -> Game[State] | None:
    """If nobody has a real choice on the way there."""
    while goal.verdict(game.state) is None and game.state.asked.kind != "buy":
        if game.state.asked.seat == goal.seat and game.state.asked.kind != "before_buy":
            return None
        game.apply(goal.puzzling.replies(game.state)[0])
    return game


def _quick(goal: Goal) -> Search:
    return Search(goal, QUICK_LOOK, partial(_likely, goal))


def _likely(goal: Goal, state: State) -> Sequence[Option]:
    if state.asked.seat != goal.seat and goal.vp:
        return state.asked.options[:1]
    return likely_options(state)


def _rolled(start: Game[State], dice: Dice) -> Game[State]:
    game = start.copy()
    game.state.rolls = (dice,)
    game.apply(ROLL)
    return game


def _after(start: Game[State], path: Sequence[Option]) -> Game[State]:
    game = start.copy()
    for option in path:
        game.apply(option)
    return game


def _draft(game: Game[State], goal: Goal, phase: Json) -> Puzzle:
    """The position is what the seat's screen shows, less what goes without saying."""
    seen: Json = dict(view(game.state, goal.seat))
    starting = {str(card.sector): card.id for card in game.state.settings.cards.starting}
    for console in seen["seats"]:
        console["stationed"] = {at: card for at, card in console["stationed"].items() if card != starting[at]}
    kept = ("turn", "round", "active", "first", "ending", "overtime", "shipyard", "colonies", "seats")
    position = {**{key: seen[key] for key in kept}, **phase}
    options = {"game": game.name, "players": game.players, "seed": game.state.seed, "position": position}
    aim: Json = {"vp": goal.vp} if goal.vp else {"win": True}
    return Puzzle("", options, goal.seat, goal.turns, aim, (), (), (), 0)
