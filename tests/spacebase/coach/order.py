"""Faults in the order of a hint: an option above one that beats it, and a certain win that is missed."""

from itertools import combinations, pairwise

from tests.spacebase.coach.engine import PAYING, RESOURCES, Wins, after, payout_lines, with_dice


def beaten_options(state, ranked):
    if any(above.chance < below.chance for above, below in pairwise(ranked)):
        yield "the chances contradict the order"
    paths = [advice.path for advice in ranked]
    if state.decision.kind in PAYING:
        lines = payout_lines(state)
        ends = {}
        for line in lines:
            for length in range(1, len(line.options) + 1):
                ends.setdefault(line.options[:length], []).append(line.holds)
        pairs = [*combinations(paths, 2), *((paths[0], way) for way in dict.fromkeys(map(_as_hinted, lines)))]
        beaten = [(above, below) for above, below in pairs if _more(ends[below], ends[above])]
    else:
        beaten = [pair for pair in combinations(paths, 2) if _beats(state, pair[1][0], pair[0][0])]
        if _does_nothing(state, paths[0][0]):
            beaten.insert(0, (paths[0], "not using it"))
    if beaten:
        above, below = min(beaten, key=lambda pair: paths.index(pair[0]))
        yield f"{'the first' if above == paths[0] else 'a lower'} option is beaten: {above} by {below}"


def _as_hinted(line):
    """A hinted way stops where a double or a pick of sectors is offered."""
    stops = [index for index, kind in enumerate(line.questions) if index and kind in ("offer_double", "any")]
    return line.options[: min(stops, default=None)]


def _as_much(ends, others):
    return all(any(end >= other for end in ends) for other in others)


def _more(ends, others):
    return _as_much(ends, others) and not _as_much(others, ends)


def _beats(state, one, other):
    verbs = one[0], other[0]
    if verbs in (("buy", "buy"), ("claim", "claim")):
        return _is_the_better_ship(state, one, other)
    if verbs == ("buy_die", "buy_die"):
        return _is_the_better_die(state, one, other)
    if verbs == ("buy", "pass"):
        return _is_a_free_colony(state, one)
    return verbs == ("set", "set") and bool(state.set_dice) and _is_the_better_face(state, one, other)


def _is_the_better_ship(state, one, other):
    """For the same sector, it pays as much on both sides and leaves as many credits."""
    cards = [state.settings.cards.by_id[option[1]] for option in (one, other)]
    if one[2] != other[2] or any(card.is_colony for card in cards):
        return False
    if one[0] == "claim" and cards[0].level != cards[1].level:
        return False
    amounts = []
    for card in cards:
        rewards = [paid for side in (card.station, card.deployed) for paid in (side.reward, side.on_doubles)]
        if (
            card.station.ability
            or card.deployed.ability
            or any(paid.routes or paid.later for paid in rewards)
        ):
            return False
        cost = card.cost * (one[0] == "buy" and state.decision.kind != "buy")
        amounts.append([-cost, *(getattr(paid, name) for paid in rewards for name in RESOURCES)])
    return amounts[0] != amounts[1] and all(ours >= theirs for ours, theirs in zip(*amounts, strict=True))


def _is_the_better_die(state, one, other):
    seat = state.decision.seat
    tokens = [after(state, option).consoles[seat].tokens for option in (one, other)]
    return state.market[one[1]] == state.market[other[1]] and tokens[0] > tokens[1]


def _is_a_free_colony(state, option):
    """In the last round, credits and station cards are of no more use to a seat that has only plain cards."""
    console = state.consoles[state.decision.seat]
    sides = [side for card, _, _ in console.places() for side in (card.station, card.deployed)]
    is_plain = not console.dice and all(side.is_plain and not side.ability for side in sides)
    is_last = state.ending and state.decision.kind == "buy"
    return is_last and is_plain and state.settings.cards.by_id[option[1]].is_colony


def _is_the_better_face(state, one, other):
    """As the second die, it pays the roller more and every rival the same."""

    def ends(seat, option):
        taking = with_dice(state, seat, (state.set_dice[0], option[1]), own_roll=seat == state.active)
        return [line.holds for line in payout_lines(taking)] if taking.decision else []

    rivals = [seat for seat in range(len(state.consoles)) if seat != state.active]
    return _more(ends(state.active, one), ends(state.active, other)) and all(
        ends(seat, one) == ends(seat, other) for seat in rivals
    )


def _does_nothing(state, option):
    if option[0] != "use":
        return False
    then = after(state, option)
    is_asked_again = then.decision and then.decision.kind == state.decision.kind
    return is_asked_again and [event[0] for event in then.events] == ["use"]


def could_be_won(state):
    """Only to spare the search: the turn closes a round that may be the last, or Armstrong is charged."""
    closes_round = state.turn and (state.active + 1) % len(state.consoles) == state.first
    console = state.consoles[state.decision.seat]
    return bool(closes_round and (console.vp >= 20 or state.ending)) or "armstrong" in console.charges


def wrong_wins(state, ranked, seen, most):
    wins = Wins(state, most)
    claimed = [advice for advice in ranked if "wins the game" in advice.reason]
    for advice in claimed:
        if not wins.by(advice.path):
            yield f"a win is promised but not certain: {advice.path}"
    winning = next((option for option in state.decision.options if wins.by((option,))), None)
    if winning and not wins.sampled:
        seen["with a certain win"] += 1
        if not wins.by(ranked[0].path):
            yield f"a certain win is missed: {winning}"
        elif ranked[0] not in claimed or ranked[0].chance != 1:
            yield f"a certain win is not called one: {ranked[0].path}"
