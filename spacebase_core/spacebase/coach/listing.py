"""Which ways of being paid a hint lists: those of the page, and any that it leaves out but should not."""

from collections.abc import Sequence

from ...table.thinking import Thought
from ..advice.ways import Way, way_along, ways, worth_showing
from ..certainty.ranking import Certainties
from ..certainty.wins import Path
from ..payout.odds import haul
from ..payout.trials import open_choice
from ..state import STEPS, State
from ..vocabulary.options import Option


def ways_to_list(state: State, certainties: Certainties, played: Sequence[Option]) -> Thought[list[Way]]:
    """The page lists a shifted sum once, though it may matter which card pays for the shift."""
    found: dict[Path, Way] = {}
    for way in worth_showing(ways(state)):
        # In 2018 a path ends where a double is offered, and the arrows after it are chosen later.
        found[way.path] = max(found.get(way.path, way), way, key=lambda way: haul(*way.gains.values()))
    for path in list(found):
        yield
        line = yield from certainties.comparison.line_that_beats(path, list(found))
        if line and (better := _way_along(state, line)).path not in found:
            if found[path].cards_used:
                del found[path]
            found[better.path] = better
    if not (yield from certainties.wins.winning(list(found))):
        line = yield from certainties.wins.winning_payout()
        if line:
            winner = _way_along(state, line)
            found.setdefault(winner.path, winner)
    if played and not any(path == tuple(played[: len(path)]) for path in found):
        taken = _way_along(state, played)
        found[taken.path] = taken
    return list(found.values())


def _way_along(state: State, options: Sequence[Option]) -> Way:
    """A way declines a double that is offered along it, so the answers about one are left out."""
    ahead, kept, is_offered = state.copy(), [], False
    for done, option in enumerate(options):
        decision = open_choice(ahead)
        if not decision or decision.seat != state.asked.seat:
            break
        is_offered |= done > 0 and decision.kind == "offer_double"
        if not (is_offered and decision.kind in ("offer_double", "double")):
            kept.append(option)
        STEPS.apply(ahead, option)
    return way_along(state, kept)
