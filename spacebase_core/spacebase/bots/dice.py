"""Captain and the dice: setting, rerolling, taking, shifting, following arrows and doubling."""

from ..cards.model import DEPLOYED, SECTORS, STATION, Card
from ..payout.board import ROLLS, Layout
from ..payout.chains import chain_from, chains_in_turn
from ..payout.rewards import LOW_SECTORS, doubled_spots, spent_spots
from ..payout.routes import OFFSET
from ..vocabulary.options import PASS, Follow, Option
from .appraisal import appraise
from .horizon import horizon_of
from .weighing import Weighing

Rolls = dict[tuple[int, int], float]
Shift = tuple[float, Option | None]
"""The least that charges cost to reach a sum, and the first ability to use on the way."""


def take(weighing: Weighing) -> Option:
    hauls: list[tuple[int, float, Option]] = [
        (*_haul(weighing, way[1:]), way) for way in weighing.options if way[0] in ("dice", "sum")
    ]
    total = sum(weighing.state.current_dice()) + weighing.state.shift
    for sector, (cost, first_use) in _reachable_sums(weighing, total).items():
        if first_use:
            credits, rest = _haul(weighing, (sector,))
            hauls.append((credits, rest - cost, first_use))
    richest = max(hauls, key=lambda haul: haul[:2])
    if all(rest <= richest[1] for _, rest, _ in hauls):
        return richest[2]  # best on both counts, whatever a credit is worth
    return max(hauls, key=lambda haul: _credits_gain(weighing, haul[0]) + haul[1])[2]


def shift(weighing: Weighing) -> Option:
    total = sum(weighing.state.current_dice()) + weighing.state.shift

    def best_end(distance: int) -> float:
        ends = _reachable_sums(weighing, total + distance)
        return max(_haul_worth(weighing, (sector,)) - cost for sector, (cost, _) in ends.items())

    return "shift", max((option[1] for option in weighing.options if option[0] == "shift"), key=best_end)


def follow(weighing: Weighing) -> Option:
    layout = _layout(weighing)
    spent = [OFFSET[side] + sector for side, sector in spent_spots(weighing.state)]

    def onward_worth(option: Follow) -> float:
        return _spots_worth(weighing, chain_from(layout, OFFSET[option[1]] + option[2], spent))

    return max((option for option in weighing.options if option[0] == "follow"), key=onward_worth)


def offer_double(weighing: Weighing) -> Option:
    return _use_for(weighing, max(_spots_worth(weighing, chain) for chain in _doubled(weighing)))


def double(weighing: Weighing) -> Option:
    worths = [_spots_worth(weighing, chain) for chain in _doubled(weighing)]
    return weighing.options[worths.index(max(worths))]


def set_die(weighing: Weighing) -> Option:
    rolls, already_set = _roll_table(weighing), weighing.state.set_dice
    if already_set:
        return "set", max(LOW_SECTORS, key=lambda face: rolls[already_set[0], face])
    if "set_die" in weighing.console.ready:  # the other die can be set too
        return "set", max(rolls, key=lambda roll: rolls[roll])[0]
    return "set", max(LOW_SECTORS, key=lambda face: _mean(rolls, face))


def die_to_set(weighing: Weighing) -> Option | None:
    """The 'set a die' ability to use before this roll, if one is worth its charge."""
    setters = [card for card, _ in weighing.console.ready.get("set_die", ()) if card in weighing.usable]
    if not setters:
        return None
    rolls = _roll_table(weighing)
    if weighing.state.set_dice:
        face = weighing.state.set_dice[0]
        gain = max(rolls[face, other] for other in LOW_SECTORS) - _mean(rolls, face)
    else:
        gain = max(_mean(rolls, face) for face in LOW_SECTORS) - _mean(rolls)
    # Setting a die gains about as much on any turn, so there is no better moment to wait for.
    return ("use", setters[0]) if gain > 0 else None


def keep_dice(weighing: Weighing) -> Option:
    rolls = _roll_table(weighing)
    first, second = weighing.state.current_dice()
    rerolled = max(_mean(rolls), _mean(rolls, first), _mean(rolls, second))
    return _use_for(weighing, rerolled - rolls[first, second])


def reroll(weighing: Weighing) -> Option:
    rolls, total = _roll_table(weighing), sum(weighing.state.current_dice())
    options = [option for option in weighing.options if option[0] == "reroll"]
    return max(options, key=lambda option: _mean(rolls, total - sum(option[1:])))


def _use_for(weighing: Weighing, gain: float) -> Option:
    """The ability on offer that is least worth keeping, if this gain is worth more."""
    card_id = min(weighing.usable, key=weighing.reserve)
    return ("use", card_id) if gain > weighing.reserve(card_id) else PASS


def _layout(weighing: Weighing) -> Layout[float]:
    first, second = weighing.state.current_dice()
    return weighing.now.on_doubles if first == second else weighing.now.usual


def expected_chains(weighing: Weighing, starts: tuple[int, ...]) -> list[list[int]]:
    """The spots that it expects each of these sectors to pay."""
    offset = OFFSET[STATION if weighing.state.is_roller(weighing.seat) else DEPLOYED]
    spots = [offset + sector for sector in starts]
    return chains_in_turn(_layout(weighing), spots, weighing.state.settings.edition)


def _doubled(weighing: Weighing) -> list[list[int]]:
    """What a double would repeat for each start. In 2018 it is declared before the chains are known."""
    state = weighing.state
    assert state.payout is not None
    return [
        [OFFSET[side] + sector for side, sector in doubled_spots(state, chain)]
        for chain in range(len(state.payout.chains))
    ] or expected_chains(weighing, state.payout.starts)


def _haul(weighing: Weighing, starts: tuple[int, ...]) -> tuple[int, float]:
    """The credits from taking these sectors, and the worth of all else they pay."""
    chains = expected_chains(weighing, starts)
    credits, rest = _split(weighing, [spot for chain in chains for spot in chain])
    own_turn = weighing.state.is_roller(weighing.seat)
    for card_id, ability in weighing.console.ready.get("double", ()):
        if ability.works(own_turn=own_turn):
            repeats = [chain[:1] for chain in chains] if weighing.state.settings.edition == 2022 else chains
            best = max(_spots_worth(weighing, spots) for spots in repeats)
            rest += max(0.0, best - weighing.reserve(card_id))
    return credits, rest


def _split(weighing: Weighing, spots: list[int]) -> tuple[int, float]:
    first, second = weighing.state.current_dice()
    worth, console = _layout(weighing).worth, weighing.console
    credits, total = 0, 0.0
    charged: list[Card] = []
    for spot in spots:
        total += worth[spot]
        name = DEPLOYED if spot > OFFSET[DEPLOYED] else STATION
        for card in console.cards_at(name, spot - OFFSET[name]):
            side = card.side(name)
            credits += side.pays(first == second).credits
            if side.ability:
                room = console.empty_squares(card.id) - charged.count(card)
                total += weighing.charge_gain(card.id, room) - weighing.now.charge_worth(side)
                charged.append(card)
    # Rounded, so that two hauls of credits alone tie exactly on the rest.
    return credits, int((total - credits * weighing.now.prices.credit) * 1e6 + 0.5) / 1e6


def _spots_worth(weighing: Weighing, spots: list[int]) -> float:
    credits, rest = _split(weighing, spots)
    return credits * weighing.now.prices.credit + rest


def _haul_worth(weighing: Weighing, starts: tuple[int, ...]) -> float:
    credits, rest = _haul(weighing, starts)
    return _credits_gain(weighing, credits) + rest


def _credits_gain(weighing: Weighing, credits: int) -> float:
    return weighing.credits_worth(weighing.console.credits + credits)


def _reachable_sums(weighing: Weighing, total: int) -> dict[int, Shift]:
    """Every sum that the charged shifts can reach from this one."""
    console, own_turn = weighing.console, weighing.state.is_roller(weighing.seat)
    sums: dict[int, Shift] = {total: (0.0, None)}
    for card_id, ability in console.ready.get("shift", ()):
        is_barred = weighing.decision.kind == "take" and card_id not in weighing.usable
        if is_barred or not ability.works(own_turn=own_turn):
            continue
        steps = [step for part in ability.parts if part.kind == "shift" for step in part.values if step]
        price = weighing.reserve(card_id)
        for _ in range(console.charges[card_id] // console.price_of(card_id)):
            for start, (cost, first_use) in list(sums.items()):
                for end in (start + step for step in steps):
                    if end in SECTORS and (end not in sums or cost + price < sums[end][0]):
                        sums[end] = cost + price, first_use or ("use", card_id)
    return sums


def _roll_table(weighing: Weighing) -> Rolls:
    """The worth of each roll to the roller, less what it gives the average rival."""
    state, weights = weighing.state, weighing.weights
    shares = [(weighing.now, STATION, 1.0)]
    if not state.bonus_dice:
        rivals = state.settings.seats_from[weighing.seat][1:]
        for rival in rivals:
            theirs = appraise(state.consoles[rival], horizon_of(state, rival, weights), weights, later=False)
            shares.append((theirs, DEPLOYED, -1 / len(rivals)))
    rolls = {(first, second): 0.0 for first in LOW_SECTORS for second in LOW_SECTORS}
    for appraisal, side, share in shares:
        board = appraisal.board()
        for low, high, _ in ROLLS:
            rolls[low, high] += share * board.roll(low, high, OFFSET[side])
            rolls[high, low] = rolls[low, high]
    return rolls


def _mean(rolls: Rolls, kept: int = 0) -> float:
    """The mean roll with one die kept on a face, or with none kept."""
    total = 0.0
    faces = (kept,) if kept else LOW_SECTORS
    for first in faces:
        for second in LOW_SECTORS:
            total += rolls[first, second]
    return total / (6 * len(faces))
