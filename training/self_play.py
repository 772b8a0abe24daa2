"""One game of admiral against itself, written down as rows of numbers to learn from."""

from array import array
from collections.abc import Callable
from random import Random

from spacebase_core import Option, new_game
from spacebase_core.spacebase import rules, shipyard
from spacebase_core.spacebase.admiral.features import BLOCK_SIZES, blocks, rivals_of, runners
from spacebase_core.spacebase.admiral.fleet import BELOW, fleet_of
from spacebase_core.spacebase.admiral.foresight import TURN_START, best_first
from spacebase_core.spacebase.admiral.habits import plainly_best
from spacebase_core.spacebase.admiral.hauls import amounts, weight
from spacebase_core.spacebase.admiral.network import Network
from spacebase_core.spacebase.admiral.search import Search
from spacebase_core.spacebase.cards.model import Card
from spacebase_core.spacebase.state import Dice, State
from spacebase_core.table.thinking import finished

FIRST_SEED = 10**12
"""Training games are dealt from here up, far from any seed that a benchmark uses."""
INPUTS = sum(BLOCK_SIZES)
LUCK_OF_A_SEAT = 8
LUCK = 3 * LUCK_OF_A_SEAT
"""How far the turn's roll paid above the mean: for the seat, its foremost rival, and the others."""
# A row is the inputs, the luck, and then these.
EXPLORED, IS_LAST, RESULT, MARGIN, TURNS_LEFT, PLAYERS = range(INPUTS + LUCK, INPUTS + LUCK + 6)
WIDTH = PLAYERS + 1
WHOLE_WIN = 420
"""Divides evenly among any number of winners."""

TABLE_SIZES = (2,) * 26 + (3,) * 3 + (4,) * 8 + (5, 6, 7)
MOST_ROUNDS = 40
EXPLORATION = 0.05
"""The share of buys at which a good option is tried instead of the best."""
HEAD_STARTS = 0.3
"""The share of games in which players get random ships, so that unloved cards are tried too."""
_LARGEST = 2**15 - 1


class _Moment:
    """The start of a turn or its buy, as each watched seat sees it."""

    def __init__(self, state: State, watched: list[int]) -> None:
        field = runners(state, rolled=state.dice is not None)
        self.turn = state.turn
        self.inputs = {seat: blocks(state, field, seat) for seat in watched}
        self.rivals = {seat: [rival.seat for rival in rivals_of(field, seat)] for seat in watched}
        self.luck = [[0] * LUCK_OF_A_SEAT] * state.settings.players
        self.explored = False


def play(network: Network | None, number: int) -> bytes:
    """Rows of 16-bit numbers: the whole game from one seat, then from another. No network: random play."""
    uniform = Random(number).random
    state = _deal(number, uniform)
    first = int(uniform() * state.settings.players)
    watched = list(state.settings.seats_from[first][:2])
    moments: list[_Moment] = []
    start: State | None = None  # of this turn, until its roll is known
    on_sale: set[Card] = set(shipyard.ships_on_sale(state))
    has_seen_buy = False
    while decision := state.decision:
        if decision.kind in TURN_START and (not moments or moments[-1].turn < state.turn):
            start, has_seen_buy = _before_the_refill(state, on_sale), False
            moments.append(_Moment(start, watched))
        elif decision.kind == "buy" and not has_seen_buy:
            has_seen_buy, on_sale = True, set(shipyard.ships_on_sale(state))
            moments.append(_Moment(state, watched))
        option, explored = _choose(network, state, uniform)
        if explored and moments:
            moments[-1].explored = True
        for event in rules.apply(state, option):
            if event[0] == "roll" and start:
                moments[-1].luck = _luck(start, (event[2], event[3]))
            if event[0] in ("roll", "set_die"):
                start = None
    return b"".join(_rows(moments, state, seat) for seat in watched)


def _deal(number: int, uniform: Callable[[], float]) -> State:
    extras = uniform()
    state: State = new_game(
        players=TABLE_SIZES[int(uniform() * len(TABLE_SIZES))],
        seed=FIRST_SEED + number,
        edition=2018 if uniform() < 0.08 else 2022,
        light_speed=uniform() < 0.08,
        miners=extras < 0.08,
        frontier=extras < 0.1,
        turn_limit=MOST_ROUNDS,
    ).state
    if uniform() < HEAD_STARTS:
        levels = [1 + int(uniform() * 3) for _ in range(1 + int(uniform() * 2))]
        for console in state.consoles:
            for level in levels:
                for card in shipyard.draw(state, level, 1):
                    console.station(card, card.sector)
    return state


def _choose(network: Network | None, state: State, uniform: Callable[[], float]) -> tuple[Option, bool]:
    """An option, and whether it is other than the best."""
    decision = state.decision
    assert decision is not None
    options = list(decision.options)
    if only := options[0] if len(options) == 1 else plainly_best(state, decision):
        return only, False
    if network is None:
        return options[int(uniform() * len(options))], False
    order = best_first(finished(Search(network, state, thorough=False).rate()))
    if decision.kind == "buy" and uniform() < EXPLORATION:
        return options[order[1 + int(uniform() * uniform() * (len(order) - 1))]], True
    return options[order[0]], False


def _before_the_refill(state: State, on_sale: set[Card]) -> State:
    """As the search sees the start of a turn: with gaps where ships were taken."""
    twin = state.copy()
    twin.rows = {level: tuple(card for card in row if card in on_sale) for level, row in state.rows.items()}
    return twin


def _luck(state: State, dice: Dice) -> list[list[int]]:
    """By seat. Over all rolls it comes to nothing, so taking it out of a result leaves no bias."""
    luck = []
    for seat, console in enumerate(state.consoles):
        ships, offset = fleet_of(console), 0 if seat == state.active else BELOW
        above_mean = []
        for board in (ships.early, ships.late):
            paid, mean = board.roll(*dice, offset) * 36, board.all_rolls(offset)
            above_mean += [
                got - usual for got, usual in zip(amounts(paid)[:3], amounts(mean)[:3], strict=True)
            ]
            above_mean.append((weight(paid) - weight(mean)) // 8)
        luck.append(above_mean)
    return luck


def _rows(moments: list[_Moment], end: State, seat: int) -> bytes:
    scores = rules.scores(end)
    margin = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
    result = WHOLE_WIN * (seat in end.winners) // len(end.winners)
    numbers: list[int] = []
    for moment in moments:
        for block in moment.inputs[seat]:
            numbers += block
        first, *others = moment.rivals[seat]
        numbers += moment.luck[seat] + moment.luck[first]
        numbers += [sum([moment.luck[other][kind] for other in others]) for kind in range(LUCK_OF_A_SEAT)]
        numbers += [
            moment.explored,
            moment is moments[-1],
            result,
            margin,
            end.turn - moment.turn,
            len(scores),
        ]
    try:
        return array("h", numbers).tobytes()
    except OverflowError:
        return array("h", [max(-_LARGEST, min(_LARGEST, number)) for number in numbers]).tobytes()
