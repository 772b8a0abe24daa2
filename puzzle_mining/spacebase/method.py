"""How a Space Base puzzle is proved, themed and graded: see `proving.Method`."""

from collections.abc import Hashable, Sequence

from spacebase_core.puzzles.puzzle import Goal, Puzzle
from spacebase_core.spacebase.advice.ways import ways, worth_showing
from spacebase_core.spacebase.payout.trials import PAYING_KINDS
from spacebase_core.spacebase.puzzling import in_order
from spacebase_core.spacebase.state import State
from spacebase_core.spacebase.vocabulary.options import Option
from spacebase_core.spacebase.vocabulary.steps import EffectKind

from ..proving import Detector, Path, as_bot, own_moves, tempting_line
from .obvious import GREEDY

MOST_POSITIONS = 6_000
OBVIOUS = GREEDY
REARRANGING: tuple[EffectKind, ...] = ("swap", "exchange")


def worth_trying(goal: Goal, state: State, without: str = "") -> Sequence[Option]:
    return in_order(state)


def presses(goal: Goal, state: State) -> Sequence[Path]:
    if state.asked.kind in PAYING_KINDS:
        return [way.path for way in worth_showing(ways(state))]
    # Of answers that are equally long, one that uses its abilities before the buy reads best.
    options = sorted(
        likely_options(state), key=lambda option: (option[0], state.asked.kind) != ("use", "buy")
    )
    return [(option,) for option in options]


def likely_options(state: State) -> list[Option]:
    return [option for option in in_order(state) if not _is_idle_ship(state, option)]


def _is_idle_ship(state: State, option: Option) -> bool:
    """Whether it gains a ship that will hardly matter this turn, since it deploys no charged card."""
    if option[0] != "buy" and option[0] != "claim":
        return False
    console = state.consoles[state.asked.seat]
    is_colony = state.settings.cards.by_id[option[1]].is_colony
    return not is_colony and console.stationed[option[2]].id not in console.charges


def grade(puzzle: Puzzle) -> int:
    """Easy if a bot that plays by rules of thumb finds it. Otherwise by how much there is to see."""
    if not tempting_line(puzzle, [as_bot("cadet"), as_bot("captain")]):
        return 1
    deeds = [option[0] for before, option, _ in own_moves(puzzle) if before.asked.kind != "take"]
    points = len(puzzle.themes) + sum(deed in ("use", "buy", "claim", "exchange") for deed in deeds)
    return 1 + (points > 2) + (points > 5)


def labels(puzzle: Puzzle) -> Sequence[str]:
    """Nearly every answer spends a charge. Beside another theme, it is listed only if it also gains one."""
    gained, spends_a_new_one = set(), False
    for _, option, after in own_moves(puzzle):
        spends_a_new_one |= option[0] == "use" and option[1] in gained
        gained |= {event[2] for event in after.events if event[:2] == ("charge", puzzle.seat)}
    others = [theme for theme in puzzle.themes if theme != "charges"]
    return puzzle.themes if spends_a_new_one or not others else others


def kind_of(puzzle: Puzzle) -> Hashable:
    """The cards whose abilities it uses, other than to shift."""
    used = [
        option[1]
        for before, option, _ in own_moves(puzzle)
        if option[0] == "use" and before.asked.kind != "take"
    ]
    return frozenset(used)


def uses_one_of(state: State, option: Option, kinds: Sequence[EffectKind]) -> bool:
    return option[0] == "use" and any(map(state.consoles[state.asked.seat].ability_of(option[1]).has, kinds))


def _times_a_colony(before: State, option: Option, _: State) -> bool:
    """Any purchase of a colony but the dearest, with the turn's own buy."""
    if option[0] != "buy" or not before.settings.cards.by_id[option[1]].is_colony:
        return False
    return before.asked.kind != "buy" or option != in_order(before)[0]


THEME_MOVES: dict[str, Detector] = {
    "arrows": lambda before, _, after: any(
        event[:2] == ("arrow", before.asked.seat) for event in after.events
    ),
    "shifts": lambda before, option, _: uses_one_of(before, option, ["shift"]),
    "charges": lambda before, option, _: (
        option[0] == "use" and not uses_one_of(before, option, ["shift", *REARRANGING])
    ),
    "swaps": lambda before, option, _: uses_one_of(before, option, REARRANGING),
    "colonies": _times_a_colony,
}
