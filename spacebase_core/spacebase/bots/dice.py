"""Captain and the dice: setting, rerolling, taking, shifting, following arrows and doubling."""

from ...table.decision import Option
from ..cards.model import DEPLOYED, SECTORS, STATION, Card
from ..payout.odds import ROLLS
from ..payout.rewards import LOW_SECTORS, doubled_spots, spent_spots
from ..payout.routes import OFFSET
from ..state import PASS
from .appraisal import Appraisal, Layout, appraise, each_die_worths
from .board import Rolls, chain_from, chain_worths, chains_from
from .horizon import horizon_of
from .outlook import Outlook

Shift = tuple[float, Option | None]
"""The least that charges cost to reach a sum, and the first ability to use on the way."""


def take(outlook: Outlook) -> Option:
    ways = [option for option in outlook.options if option[0] != "use"]
    hauls = [(*_haul(outlook, option[1:]), option) for option in ways]
    total = sum(outlook.state.current_dice()) + outlook.state.shift
    for sector, (cost, first_use) in _reachable_sums(outlook, total).items():
        if first_use:
            credits, rest = _haul(outlook, (sector,))
            hauls.append((credits, rest - cost, first_use))
    richest = max(hauls, key=lambda haul: haul[:2])
    if all(rest <= richest[1] for _, rest, _ in hauls):
        return richest[2]  # best on both counts, whatever a credit is worth
    return max(hauls, key=lambda haul: _credits_gain(outlook, haul[0]) + haul[1])[2]


def shift(outlook: Outlook) -> Option:
    total = sum(outlook.state.current_dice()) + outlook.state.shift

    def best_end(option: Option) -> float:
        ends = _reachable_sums(outlook, total + option[1])
        return max(_haul_worth(outlook, (sector,)) - cost for sector, (cost, _) in ends.items())

    return max(outlook.options, key=best_end)


def follow(outlook: Outlook) -> Option:
    layout = _layout(outlook)
    spent = [OFFSET[side] + sector for side, sector in spent_spots(outlook.state)]

    def onward_worth(option: Option) -> float:
        chain = chain_from(OFFSET[option[1]] + option[2], layout.worth, layout.routes, spent)
        return _spots_worth(outlook, chain)

    return max(outlook.options, key=onward_worth)


def offer_double(outlook: Outlook) -> Option:
    best = max(_spots_worth(outlook, chain) for chain in _doubled(outlook))
    option = min(outlook.options_to("use"), key=lambda option: outlook.reserve(option[1]))
    return option if best > outlook.reserve(option[1]) else PASS


def double(outlook: Outlook) -> Option:
    chains = _doubled(outlook)
    return max(outlook.options, key=lambda option: _spots_worth(outlook, chains[option[1]]))


def set_die(outlook: Outlook) -> Option:
    rolls, already_set = _roll_table(outlook), outlook.state.set_dice
    if already_set:
        return max(outlook.options, key=lambda option: rolls[already_set[0], option[1]])
    if "set_die" in outlook.console.ready:  # the other die can be set too
        return "set", max(rolls, key=lambda roll: rolls[roll])[0]
    return max(outlook.options, key=lambda option: _mean(rolls, option[1]))


def die_to_set(outlook: Outlook) -> Option | None:
    """The 'set a die' ability to use before this roll, if one is worth its charge."""
    ready = [card_id for card_id, _ in outlook.console.ready.get("set_die", ())]
    uses = [option for option in outlook.options_to("use") if option[1] in ready]
    if not uses:
        return None
    rolls = _roll_table(outlook)
    if outlook.state.set_dice:
        face = outlook.state.set_dice[0]
        gain = max(rolls[face, other] for other in LOW_SECTORS) - _mean(rolls, face)
    else:
        gain = max(_mean(rolls, face) for face in LOW_SECTORS) - _mean(rolls)
    # Setting a die gains about as much on any turn, so there is no better moment to wait for.
    return uses[0] if gain > 0 else None


def keep_dice(outlook: Outlook) -> Option:
    rolls = _roll_table(outlook)
    first, second = outlook.state.current_dice()
    gain = max(_mean(rolls), _mean(rolls, first), _mean(rolls, second)) - rolls[first, second]
    option = min(outlook.options_to("use"), key=lambda option: outlook.reserve(option[1]))
    return option if gain > outlook.reserve(option[1]) else PASS


def reroll(outlook: Outlook) -> Option:
    rolls, total = _roll_table(outlook), sum(outlook.state.current_dice())
    return max(outlook.options, key=lambda option: _mean(rolls, total - sum(option[1:])))


def _layout(outlook: Outlook) -> Layout:
    first, second = outlook.state.current_dice()
    return outlook.now.on_doubles if first == second else outlook.now.usual


def expected_chains(outlook: Outlook, starts: tuple[int, ...]) -> list[list[int]]:
    """The spots that it expects each of these sectors to pay."""
    layout = _layout(outlook)
    offset = OFFSET[STATION if outlook.state.is_roller(outlook.seat) else DEPLOYED]
    spots = [offset + sector for sector in starts]
    return chains_from(spots, layout.worth, layout.routes, outlook.state.settings.edition)


def _doubled(outlook: Outlook) -> list[list[int]]:
    """What a double would repeat for each start. In 2018 it is declared before the chains are known."""
    state = outlook.state
    assert state.payout is not None
    return [
        [OFFSET[side] + sector for side, sector in doubled_spots(state, chain)]
        for chain in range(len(state.payout.chains))
    ] or expected_chains(outlook, state.payout.starts)


def _haul(outlook: Outlook, starts: tuple[int, ...]) -> tuple[int, float]:
    """The credits from taking these sectors, and the worth of all else they pay."""
    chains = expected_chains(outlook, starts)
    credits, rest = _split(outlook, [spot for chain in chains for spot in chain])
    own_turn = outlook.state.is_roller(outlook.seat)
    for card_id, ability in outlook.console.ready.get("double", ()):
        if ability.works(own_turn=own_turn):
            repeats = [chain[:1] for chain in chains] if outlook.state.settings.edition == 2022 else chains
            rest += max(
                0.0, max(_spots_worth(outlook, spots) for spots in repeats) - outlook.reserve(card_id)
            )
    return credits, rest


def _split(outlook: Outlook, spots: list[int]) -> tuple[int, float]:
    first, second = outlook.state.current_dice()
    worth, console = _layout(outlook).worth, outlook.console
    credits, total = 0, 0.0
    charged: list[Card] = []
    for spot in spots:
        total += worth[spot]
        name = DEPLOYED if spot > OFFSET[DEPLOYED] else STATION
        for card in console.cards_at(name, spot - OFFSET[name]):
            side = card.side(name)
            credits += (side.on_doubles if first == second else side.reward).credits
            if side.ability:
                room = console.empty_squares(card.id) - charged.count(card)
                total += outlook.charge_gain(card.id, room) - outlook.now.charge_worth(side)
                charged.append(card)
    # Rounded, so that two hauls of credits alone tie exactly on the rest.
    return credits, int((total - credits * outlook.now.prices.credit) * 1e6 + 0.5) / 1e6


def _spots_worth(outlook: Outlook, spots: list[int]) -> float:
    credits, rest = _split(outlook, spots)
    return credits * outlook.now.prices.credit + rest


def _haul_worth(outlook: Outlook, starts: tuple[int, ...]) -> float:
    credits, rest = _haul(outlook, starts)
    return _credits_gain(outlook, credits) + rest


def _credits_gain(outlook: Outlook, credits: int) -> float:
    return outlook.credits_worth(outlook.console.credits + credits)


def _reachable_sums(outlook: Outlook, total: int) -> dict[int, Shift]:
    """Every sum that the charged shifts can reach from this one."""
    console, own_turn = outlook.console, outlook.state.is_roller(outlook.seat)
    sums: dict[int, Shift] = {total: (0.0, None)}
    for card_id, ability in console.ready.get("shift", ()):
        use = ("use", card_id)
        if not ability.works(own_turn=own_turn) or (
            outlook.decision.kind == "take" and use not in outlook.options
        ):
            continue
        steps = [step for part in ability.parts if part.kind == "shift" for step in part.values if step]
        price = outlook.reserve(card_id)
        for _ in range(console.charges[card_id] // console.squared[card_id].price(console.players)):
            for start, (cost, first_use) in list(sums.items()):
                for end in (start + step for step in steps):
                    if end in SECTORS and (end not in sums or cost + price < sums[end][0]):
                        sums[end] = cost + price, first_use or use
    return sums


def _roll_table(outlook: Outlook) -> Rolls:
    """The worth of each roll to the roller, less what it gives the average rival."""
    state, weights = outlook.state, outlook.weights
    shares = [(outlook.now, STATION, 1.0)]
    if not state.bonus_dice:
        rivals = state.settings.seats_from[outlook.seat][1:]
        for rival in rivals:
            theirs = appraise(state.consoles[rival], horizon_of(state, rival, weights), weights, later=False)
            shares.append((theirs, DEPLOYED, -1 / len(rivals)))
    rolls = {(first, second): 0.0 for first in LOW_SECTORS for second in LOW_SECTORS}
    for appraisal, side, share in shares:
        for roll, worth in roll_worths(appraisal, side, state.settings.edition).items():
            rolls[roll] += share * worth
    return rolls


def roll_worths(appraisal: Appraisal, side: str, edition: int) -> Rolls:
    """The worth of the better way to take each of the 36 rolls."""
    usual, on_doubles = (
        chain_worths(layout.worth, layout.routes)[OFFSET[side] :]
        for layout in (appraisal.usual, appraisal.on_doubles)
    )
    shared = each_die_worths(appraisal.usual, appraisal.on_doubles, side, edition)
    rolls = {}
    for low, high, _ in ROLLS:
        sectors = on_doubles if low == high else usual
        each_die = shared.get((low, high), sectors[low] + sectors[high])
        rolls[low, high] = rolls[high, low] = max(each_die, sectors[low + high])
    return rolls


def _mean(rolls: Rolls, kept: int = 0) -> float:
    """The mean roll with one die kept on a face, or with none kept."""
    total = 0.0
    faces = (kept,) if kept else LOW_SECTORS
    for first in faces:
        for second in LOW_SECTORS:
            total += rolls[first, second]
    return total / (6 * len(faces))
